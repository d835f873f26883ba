#include "core/optimiser/tail_check.h"

#include "core/optimiser/goal.h"
#include "core/power/study_text.h"
#include "core/wording/problem_text.h"
#include "core/wording/simulation_text.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class TailText {
    Q_DECLARE_TR_FUNCTIONS(TailText)
};

} // namespace

TailCheck checkTail(Design design, const Catalog& catalog, const QMap<QString, Trace>& traces,
                    const JobControl& control)
{
    constexpr double firstRunShare = 0.15;
    design.scenario.incidents.clear();
    const auto found = traces.constFind(design.scenario.traceId);
    const Trace* trace = found == traces.cend() ? nullptr : &*found;
    if (design.scenario.arrivals != Arrivals::Trace)
        design.scenario.loadScale = 1;

    TailCheck check{simulate(design, catalog, trace, control.part(0, firstRunShare))};
    check.simulation.requests.clear();
    check.wasSearched = check.simulation.ran() && !check.holds() &&
                        verdictOf(check.simulation, design, catalog).kind !=
                            SimulationVerdict::Kind::NothingToJudge;
    if (check.wasSearched)
        check.highest = highestRate(design, catalog, trace, control.part(firstRunShare, 1));
    return check;
}

QString tailCheckText(const TailCheck& check, const Design& design, const Catalog& catalog)
{
    const Simulation& simulation = check.simulation;
    if (simulation.refusal)
        return refusalText(*simulation.refusal);
    if (!simulation.ran())
        return problemText(simulation.problems.first(), design, catalog);
    const SimulationVerdict verdict = verdictOf(simulation, design, catalog);
    QStringList sentences{TailText::tr("Simulated: %1.").arg(verdict.headline), verdict.detail};
    const Arrivals arrivals = design.scenario.arrivals;
    if (check.wasSearched && (arrivals == Arrivals::ClosedLoop ||
                              (arrivals == Arrivals::AsLoad && !hasFixedRates(design))))
        sentences.append(TailText::tr("That is for a fixed number of users, who keep the queue "
                                      "full. Requests that arrive at random queue differently."));
    if (check.wasSearched)
        sentences.append(highestRateText(check.highest));
    return paragraphOf(sentences);
}

} // namespace rackwright
