#pragma once

#include "core/design/design.h"
#include "core/simulation/simulate.h"

// A simulation as plain text in the current language, for the window and the
// command line. `design` is the one that was simulated. `service` is an index into its services;
// without one, the words are for all of them together.

namespace rackwright {

/// The cause and the remedy.
QString refusalText(SimulationRefusal refusal);

/// The part of a simulation that ran which `service` stands for.
const SimulatedService& summaryOf(const Simulation& simulation, std::optional<qsizetype> service);

/// The longest acceptable times. Absent where there is no target, or the services' targets differ.
struct TimeTargets {
    std::optional<double> ttftS;
    std::optional<double> tpotS;
};
TimeTargets timeTargetsOf(const Design& design, std::optional<qsizetype> service);

struct SimulationVerdict {
    enum class Kind {
        Holds,
        HoldsUntested, ///< but an event that was to test it did not take place
        Misses,
        Overloaded,
        OutOfService,
        NothingToJudge
    };

    Kind kind = Kind::NothingToJudge;
    QString headline; ///< a few words: "Misses its targets"
    QString detail;   ///< sentences: which target, and by how much
};
/// The simulation must have run.
SimulationVerdict verdictOf(const Simulation& simulation, const Design& design,
                            const Catalog& catalog, std::optional<qsizetype> service = {});

/// What else a reader of the figures has to know, the gravest first. The simulation must have run.
QStringList findingsOf(const Simulation& simulation, std::optional<qsizetype> service = {});

/// The shares of the columns p50 to p99.
inline constexpr std::array tablePercentiles{0.5, 0.75, 0.9, 0.95, 0.99};
/// The headings, and rows for TTFT, TPOT and the end-to-end time: the name, tablePercentiles, the
/// mean and the target. An unknown is a dash.
QList<QStringList> percentileTable(const Simulation& simulation, const Design& design,
                                   std::optional<qsizetype> service = {});

/// Rounded down to a tenth of a percent, so that a share which misses 99% never reads as 99%.
QString shareText(double share);
/// "10,000 arrived: 9,990 finished, 0 rejected, 10 unfinished"
QString requestCountsText(const SimulatedService& summary);
/// A sentence on what highestRate() found.
QString highestRateText(const std::optional<HighestRate>& rate);
/// What to choose in order to simulate that rate: "Poisson, load scale 0.832".
QString loadOfRateText(const HighestRate& rate);
/// That of one service, or the sum.
double requestsPerSOf(const HighestRate& rate, std::optional<qsizetype> service);

} // namespace rackwright
