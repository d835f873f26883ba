#pragma once

#include "core/base/job_control.h"
#include "core/metrics/metric.h"
#include "core/studies/sweep/sweep.h"

// The figures of a design that a lesson can quote. docs/reference/lesson-files.md lists their keys.

namespace rackwright::lesson {

/// How a figure is put into words.
enum class Format { Number, Count, Seconds, Watts, Bytes, Percent, Times, Change, Money };

struct Subject {
    Variant variant;
    Evaluation evaluation;
    std::optional<Variant> against;
    QString publishedId; ///< if it is that deployment, unchanged
};

struct LessonFigure {
    QString key;
    QString label; ///< in the current language, with a unit if its format has none
    Format format = Format::Number;
    /// Absent if the design does not have it. A few run a search or a simulation.
    std::function<std::optional<double>(const Subject&, const JobControl&)> of;
};

QList<LessonFigure> lessonFigures();
/// The keys of those that can be drawn as curves, and the metric of one.
QStringList curveFigures();
std::optional<Metric> curveMetricOf(const QString& key);
/// For the figure of a chip, the chip that has it; otherwise null.
const AcceleratorSpec* chipOf(const QString& key, const Subject& subject);
QString formatName(Format format);

std::optional<Format> formatNamed(const QString& name);
QString formatNames();
/// "?" for NaN.
QString figureText(double value, Format format);

} // namespace rackwright::lesson
