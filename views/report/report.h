#pragma once

#include "core/base/expected.h"
#include "core/calibration/scoring.h"
#include "core/formats/input_error.h"
#include "core/formats/json_fields.h"
#include "core/formats/language.h"
#include "core/storage/file_kind.h"
#include "core/studies/compare/comparison.h"
#include "core/studies/decision/decision.h"
#include "views/figures/sweep_charts.h"
#include "views/pages/simulation_runner.h"
#include "views/report/pages.h"

#include <QDate>
#include <QPageSize>

namespace rackwright::report {

/// What has been run besides the steady state.
struct Studies {
    QList<SimulatedOutcome> simulations; ///< each is shown with the design that it is of, if any
    QList<SweptOutcome> sweeps;

    /// Null if none is.
    const SimulatedOutcome* of(const ComparisonEntry& entry) const
    {
        const auto found = std::ranges::find_if(simulations, [&](const SimulatedOutcome& each) {
            // A comparison gives the ports of scaled designs other watts.
            Design own = entry.design;
            if (!each.design.network.fabric.wattsPerPort && entry.scale >= 2)
                own.network.fabric.wattsPerPort.reset();
            return each.isOf(own, entry.catalog);
        });
        return found == simulations.end() ? nullptr : &*found;
    }
};

/// The engine's error in one figure, on runs that its fit did not see.
struct MeasuredError {
    RunFigure figure = nullptr;
    ErrorSummary all;
    ErrorSummary disaggregated;
};

/// All that a report is made from, in no language.
struct Material {
    /// Beside a decision, its two best contenders. It has no entry if none meets the brief.
    Comparison comparison;
    Studies studies;
    QList<MeasuredError> errors;
    std::shared_ptr<const decision::Decision> decision; ///< null unless it is about one
};

// Both are safe on any thread.
Material materialFor(const Comparison& comparison);
Material materialFor(const std::shared_ptr<const decision::Decision>& decision);

/// The one that is set, or else the first that the study and the project have something to say on.
ReportSettings::Subject subjectOf(const Study& study, const Project& project);

struct Options {
    ReportSettings settings; ///< with a language
    QString version;         ///< the program's
    QDate date;              ///< unless it is about a decision, which has its own
    QString studyName;       ///< the title of a decision, unless another is set
};

enum class Format { Pdf, Odt, Xlsx };

/// By its suffix.
Format formatOf(const QString& path);
FileKind kindOf(Format format);

/// In the languages of the options, whatever the program's own is. Only a decision has a workbook.
/// Safe on any thread.
Expected<QByteArray, InputError> fileOf(Format format, const Material& material,
                                        const Options& options, const JobControl& control = {});
QByteArray pdfOf(const Material& material, const Options& options, const JobControl& control = {});

} // namespace rackwright::report
