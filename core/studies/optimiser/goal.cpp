#include "core/studies/optimiser/goal.h"

#include "core/engine/evaluate.h"
#include "core/engine/search/merit.h"
#include "core/metrics/cost.h"
#include "core/metrics/power_figures.h"

namespace rackwright {
namespace {

/// In Standing::shortfall. No latency misses its target by a factor of e to this power.
constexpr double absenceShortfall = 1000;

/// By how much `problem` says that a service misses. Absent if it is about something else.
std::optional<double> logFactorOf(const Problem& problem)
{
    using enum ProblemCode;
    if (problem.code == ServiceUnpowered)
        return absenceShortfall;
    if (problem.code != Overloaded && problem.code != TtftTargetMissed &&
        problem.code != SpeedTargetMissed && problem.code != HeadroomMissed)
        return std::nullopt;
    return problem.values.value(3, std::log(problem.values[0] / problem.values[1]));
}

/// Overload keeps a design from running, but here it is a miss: other roles may fix it.
Standing missesOf(const Design& design, const Evaluation& evaluation)
{
    Standing standing{std::ranges::count_if(evaluation.problems, [](const Problem& each) {
        return each.severity == Severity::Error && each.code != ProblemCode::Overloaded;
    })};
    for (qsizetype index = 0; standing.errors == 0 && index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        if (!isMissing(evaluation, index))
            continue;
        double logFactor =
            evaluation.runs() && !evaluation.services[index].point ? absenceShortfall : 0;
        for (const Problem& problem : evaluation.problems)
            if (problem.service == service.id)
                logFactor += logFactorOf(problem).value_or(0);
        standing.addMiss(service.priority, logFactor, isOverloaded(evaluation, service.id));
    }
    return standing;
}

} // namespace

bool isMiss(const Problem& problem)
{
    return logFactorOf(problem).has_value();
}

bool isMissing(const Evaluation& evaluation, qsizetype service)
{
    const ServiceResult& result = evaluation.services[service];
    if (evaluation.runs())
        return !result.point || !result.point->meetsTargets;
    return std::ranges::any_of(evaluation.problems, [&](const Problem& each) {
        return each.service == result.service && (isMiss(each) || each.severity == Severity::Error);
    });
}

bool isOverloaded(const Evaluation& evaluation, Id service)
{
    return std::ranges::any_of(evaluation.problems, [&](const Problem& each) {
        return each.code == ProblemCode::Overloaded && each.service == service;
    });
}

Yield yieldOf(const Design& design, const Evaluation& evaluation)
{
    return {countedTokensPerS(design, *evaluation.total), evaluation.total->drawnW,
            evaluation.power.value(design.site.id).idleW, evaluation.total->provisionedW,
            evaluation.claimedW};
}

bool Standing::beats(const Standing& other) const
{
    const auto key = [](const Standing& each) {
        return std::tuple(each.errors, each.isOverloaded, each.missed,
                          std::round(each.shortfall / Merit::noise), -each.score);
    };
    return key(*this) < key(other);
}

void Standing::addMiss(Priority priority, double logFactor, bool overloaded)
{
    ++missed[qToUnderlying(priority)];
    shortfall += logFactor;
    isOverloaded = isOverloaded || overloaded;
}

double Goal::scoreOf(const Design& design, const Yield& yield, double users) const
{
    if (countsUsers)
        return std::log(users);
    if (worth)
        return std::log(worth(yield));
    return hasFixedRates(design) ? -std::log(users) : std::log(yield.tokensPerS);
}

Standing Goal::standingOf(const Design& design, const Catalog& catalog,
                          const Evaluation& evaluation) const
{
    Standing standing = missesOf(design, evaluation);
    if (!evaluation.runs())
        return standing;
    for (const Design& ordeal : ordeals ? ordeals(design, evaluation) : QList<Design>()) {
        Standing under = missesOf(ordeal, evaluateWithoutCurves(ordeal, catalog));
        if (std::exchange(under.errors, 0) > 0)
            under.addMiss(design.services.first().priority, absenceShortfall, true);
        if (standing.beats(under))
            standing = under;
    }
    standing.score =
        scoreOf(design, yieldOf(design, evaluation),
                countsUsers ? evaluation.total->people : evaluation.total->concurrency);
    return standing;
}

Goal goalFor(Objective objective, const Design& design, const Catalog& catalog)
{
    if (objective == Objective::TokensPerWatt)
        return {[](const Yield& yield) { return yield.tokensPerS / yield.drawnW; }};
    const std::optional<double> hardware = hardwarePerHour(design, catalog);
    if (objective == Objective::Throughput || !hardware ||
        electricityPerHour(design, 1, 1).value_or(0) <= 0)
        return {};
    return {[design, hardware](const Yield& yield) {
        return yield.tokensPerS /
               (*hardware + *electricityPerHour(design, yield.idleW, yield.drawnW));
    }};
}

} // namespace rackwright
