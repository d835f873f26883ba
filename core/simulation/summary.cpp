#include "core/simulation/summary.h"

#include "core/engine/evaluate.h"
#include "core/engine/placement/confidence.h"
#include "core/engine/unused_inputs.h"
#include "core/simulation/load_plan.h"

#include <numeric>

namespace rackwright {
namespace {

/// Between the two nearest samples, as NumPy and the benchmarks' clients take a percentile.
std::optional<Distribution> distributionOf(std::vector<float> samples)
{
    if (samples.empty())
        return std::nullopt;
    std::ranges::sort(samples);
    const auto count = static_cast<double>(samples.size());
    Distribution distribution{std::accumulate(samples.begin(), samples.end(), 0.0) / count};
    for (int step = 0; step <= Distribution::steps; ++step) {
        const double place = (count - 1) * step / Distribution::steps;
        const double below = samples[static_cast<size_t>(std::floor(place))];
        const double above = samples[static_cast<size_t>(std::ceil(place))];
        distribution.quantiles.append(std::lerp(below, above, place - std::floor(place)));
    }
    return distribution;
}

/// The mean length of a trace says nothing of its longest request.
void checkContext(Simulation& simulation, const Design& design, const Catalog& catalog)
{
    const int index = traceServiceOf(design);
    const Service& service = design.services[index];
    simulation.problems.removeIf([&](const Problem& problem) {
        return problem.code == ProblemCode::ContextTooLong && problem.service == service.id;
    });
    int longest = 0;
    for (const RequestRecord& request : std::as_const(simulation.requests))
        if (request.service == index)
            longest = std::max(longest, request.inputTokens + request.outputTokens);
    if (const int most = catalog.model(service.modelId).maxContextTokens; longest > most)
        simulation.problems.append({.code = ProblemCode::ContextTooLong,
                                    .severity = Severity::Warning,
                                    .values = {1.0 * longest, 1.0 * most},
                                    .specId = service.modelId,
                                    .service = service.id});
}

int promptAtP99(const Simulation& simulation, qsizetype service)
{
    std::vector<int> prompts;
    for (const RequestRecord& request : simulation.requests)
        if (request.service == service)
            prompts.push_back(request.inputTokens);
    if (prompts.empty())
        return 1;
    const auto tail = prompts.begin() + std::ssize(prompts) * 99 / 100;
    std::ranges::nth_element(prompts, tail);
    return *tail;
}

bool wasThrottled(const Simulation& simulation)
{
    return std::ranges::any_of(simulation.timeline,
                               [](const Moment& moment) { return moment.lowestClock < 1; });
}

/// That of the steady state, unless the prompts that make the tail are longer than any measured.
void addConfidence(Simulation& simulation, Design design, const Catalog& catalog,
                   const std::stop_token& stop)
{
    Evaluation steady = evaluateWithoutCurves(design, catalog, stop);
    // A rate above the capacity has no steady state.
    if (!steady.runs()) {
        for (Service& service : design.services)
            service.load.kind = LoadKind::Offline;
        steady = evaluateWithoutCurves(design, catalog, stop);
    }
    simulation.confidence = steady.confidence;
    simulation.powerConfidence = steady.powerConfidence;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        Service& tail = design.services[index];
        tail.workload.inputTokens = promptAtP99(simulation, index);
        for (const PoolResult& pool : std::as_const(steady.services[index].pools))
            if (!extrapolationReasons(Aspect::Speed, pool, tail, catalog).isEmpty())
                simulation.confidence = std::max(simulation.confidence, Confidence::Extrapolated);
    }
    if (wasThrottled(simulation))
        simulation.confidence = std::max(simulation.confidence, Confidence::Extrapolated);
}

} // namespace

void summarise(SimulatedService& summary, const QList<RequestRecord>& records,
               const QList<Service>& services, std::optional<int> service)
{
    const auto isOwn = [&](const RequestRecord& record) {
        return record.service == service.value_or(record.service);
    };
    qint64 quick = 0;
    qint64 fast = 0;
    qint64 both = 0;
    bool hasTargets = false;
    for (const RequestRecord& record : records) {
        if (!isOwn(record))
            continue;
        ++summary.arrived;
        ++(record.status == RequestStatus::Finished   ? summary.finished
           : record.status == RequestStatus::Rejected ? summary.rejected
           : record.status == RequestStatus::TimedOut ? summary.timedOut
                                                      : summary.unfinished);
        const Service& own = services[record.service];
        const Targets targets =
            own.load.kind == LoadKind::Offline
                ? Targets{.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt}
                : own.targets;
        hasTargets = hasTargets || targets.ttftS || targets.tokensPerSPerUser;
        if (record.status != RequestStatus::Finished)
            continue;
        // A time that is NaN misses nothing.
        const bool isQuick = !(targets.ttftS && record.ttftS > *targets.ttftS);
        const bool isFast =
            !(targets.tokensPerSPerUser && record.tpotS * *targets.tokensPerSPerUser > 1);
        quick += isQuick ? 1 : 0;
        fast += isFast ? 1 : 0;
        both += isQuick && isFast ? 1 : 0;
    }
    if (hasTargets)
        summary.shareWithinTargets =
            static_cast<double>(both) / static_cast<double>(summary.arrived);
    const bool isServed = summary.arrived > 0 && !summary.overloaded && !summary.outOfService;
    const auto reaches = [&](qint64 count, Percentile percentile) {
        return 100 * count >= qToUnderlying(percentile) * summary.arrived;
    };
    const Targets& set = services[service.value_or(0)].targets;
    summary.holdsP99 = isServed && reaches(std::min(quick, fast), Percentile::P99);
    summary.meetsTargets = isServed && reaches(quick, set.ttftPercentile) &&
                           reaches(fast, set.speedPercentile) &&
                           reaches(summary.finished, Percentile::P99);

    const auto of = [&](float RequestRecord::* time) {
        std::vector<float> samples;
        for (const RequestRecord& record : records)
            if (isOwn(record) && record.status == RequestStatus::Finished &&
                !std::isnan(record.*time))
                samples.push_back(record.*time);
        return distributionOf(std::move(samples));
    };
    summary.ttft = of(&RequestRecord::ttftS);
    summary.tpot = of(&RequestRecord::tpotS);
    summary.endToEnd = of(&RequestRecord::endToEndS);
}

SimulatedService totalOf(const QList<SimulatedService>& parts,
                         const std::vector<double>& promptTokens,
                         const QList<RequestRecord>& records, const QList<Service>& services)
{
    SimulatedService total = parts.size() == 1 ? parts.first() : SimulatedService();
    total.service = Id::None;
    if (parts.size() == 1)
        return total;
    const double allTokens = std::accumulate(promptTokens.begin(), promptTokens.end(), 0.0);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const SimulatedService& part = parts[index];
        const double weight = allTokens > 0 ? promptTokens[index] / allTokens : 0;
        total.preemptions += part.preemptions;
        total.interrupted += part.interrupted;
        total.arrivalsPerS += part.arrivalsPerS;
        total.requestsPerS += part.requestsPerS;
        total.outputTokensPerS += part.outputTokensPerS;
        total.cacheHitRate += weight * part.cacheHitRate;
        for (size_t tier = 0; tier < total.hitRateByTier.size(); ++tier)
            total.hitRateByTier[tier] += weight * part.hitRateByTier[tier];
        total.overloaded = total.overloaded || part.overloaded;
        total.outOfService = total.outOfService || part.outOfService;
        if (part.users)
            total.users = total.users.value_or(0) + *part.users;
        if (part.people)
            total.people = total.people.value_or(0) + *part.people;
        if (!total.saturatedLink)
            total.saturatedLink = part.saturatedLink;
    }
    summarise(total, records, services, std::nullopt);
    // A large service must not hide a small one's misses.
    total.holdsP99 = total.holdsP99 && std::ranges::all_of(parts, [](const SimulatedService& part) {
                         return part.arrived == 0 || part.holdsP99;
                     });
    total.meetsTargets =
        total.arrived > 0 && std::ranges::all_of(parts, [](const SimulatedService& part) {
            return part.arrived == 0 || part.meetsTargets;
        });
    return total;
}

void assess(Simulation& simulation, const Operation& operation, bool hasTrace,
            const std::stop_token& stop)
{
    simulation.problems = operation.problems();
    std::ranges::stable_sort(simulation.problems, std::greater{}, &Problem::severity);
    if (!simulation.ran())
        return;
    const Inventory& inventory = operation.deployment().inventory;
    for (const Problem& problem : std::as_const(simulation.problems))
        if (problem.code == ProblemCode::ServiceUnpowered) {
            std::ranges::find(simulation.services, problem.service, &SimulatedService::service)
                ->outOfService = true;
            simulation.total->outOfService = true;
            simulation.total->holdsP99 = simulation.total->meetsTargets = false;
        }
    simulation.problems += unusedScenarioInputs(inventory.design, wasThrottled(simulation));
    if (hasTrace)
        checkContext(simulation, inventory.design, inventory.catalog);
    addConfidence(simulation, inventory.design, inventory.catalog, stop);
    simulation.keptTraysOff = operation.deployment().powerOn.isShed() &&
                              std::ranges::count(inventory.design.scenario.incidents,
                                                 Incident::Kind::Budget, &Incident::kind) > 0;
}

} // namespace rackwright
