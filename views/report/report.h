#pragma once

#include "core/calibration/scoring.h"
#include "core/formats/json_fields.h"
#include "core/formats/language.h"
#include "core/studies/compare/comparison.h"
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
            return each.isOf(entry.design, entry.catalog);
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
    Comparison comparison;
    Studies studies;
    QList<MeasuredError> errors;
};

/// Safe on any thread.
Material materialFor(const Comparison& comparison);

/// Those that may be left out. The first page is always there.
enum class Section { Comparison, Designs, Studies, Assumptions };

inline constexpr Choices<Section> sectionIds{{Section::Comparison, "comparison"},
                                             {Section::Designs, "designs"},
                                             {Section::Studies, "studies"},
                                             {Section::Assumptions, "assumptions"}};

struct Options {
    QString title; ///< empty for the usual one
    QString author;
    QList<Language> languages{Language::English}; ///< one or two
    QPageSize::PageSizeId paper = QPageSize::A4;
    QList<Section> sections{Section::Comparison, Section::Designs, Section::Studies,
                            Section::Assumptions};
    QString version; ///< the program's
    QDate date;
};

/// In the languages of the options, whatever the program's own is. Safe on any thread.
QByteArray pdfOf(const Material& material, const Options& options, const JobControl& control = {});

} // namespace rackwright::report
