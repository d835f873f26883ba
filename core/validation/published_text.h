#pragma once

#include "core/validation/run_comparison.h"

// The words for published deployments, as plain text in the current language.

namespace rackwright {

/// "+4.2%", "−12.0%".
QString signedPercentText(double share);
/// "×1.094", or a range.
QString gainText(double low, double high);

QString fittedName(bool fitted);
QString fittedMeaning(bool fitted);

/// "Published: 5,655 input tokens/s per NPU", with its basis unless it was measured.
QString publishedLine(const PublishedEntry& entry);
/// The summary, the published figure, the source and the assumptions. It holds no prediction.
QString publishedNotes(const PublishedDeployment& deployment);

/// One line of a table that sets predictions beside what was published.
struct ComparisonLine {
    QString id;
    QString title;
    QString unit;
    QString published;
    QString basis;
    QString predicted;
    QString error;
    std::optional<Prediction> prediction;
    bool fitted = false;
    QString summary;
    QString source;
    QStringList assumptions;
    std::optional<PublishedDeployment> deployment; ///< absent for a gain, or a figure of caching
};

struct ComparisonSection {
    QString title;
    QList<ComparisonLine> lines;
};

/// The deployments group by group, the figures of caching, and then the gains.
QList<ComparisonSection> comparisonSections(const PublishedComparison& comparison);

} // namespace rackwright
