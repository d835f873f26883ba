#include "core/studies/cache/cache_study.h"

#include "core/design/lookup.h"
#include "core/simulation/load_plan.h"
#include "core/simulation/trace_workload.h"

#include <set>

namespace rackwright {
namespace {

constexpr int evenSteps = 40;
/// The curve starts this far below the size that is needed, and ends this far beyond every mark.
constexpr double reachBelow = 100;
constexpr double reachBeyond = 2;
/// A tray that adds less than this share of what an average compute tray gives adds next to
/// nothing.
constexpr double leastWorth = 0.1;
/// Cache options that come this near in throughput count as equal, and the cheaper one is taken.
constexpr double nearlyEqual = 0.99;

std::set<double> sizesOf(const CacheStudy& study, bool canGrow)
{
    std::set<double> sizes(study.reachBytes.begin(), study.reachBytes.end());
    sizes.erase(0);
    sizes.insert(study.neededBytes);
    const double least = std::min(*sizes.begin() / reachBeyond, study.neededBytes / reachBelow);
    const double most = *sizes.rbegin() * reachBeyond;
    for (int step = 0; step <= evenSteps; ++step)
        sizes.insert(least * std::pow(most / least, 1.0 * step / evenSteps));
    if (!canGrow)
        sizes.erase(sizes.upper_bound(study.reachBytes.back()), sizes.end());
    return sizes;
}

/// The trace's own rate if the design can serve it, and else the design's load.
Load heldLoadOf(CacheBench& bench, const Trace* trace, const Scenario& scenario, const Load& asked)
{
    if (trace && trace->requests.last().atS > 0) {
        const Load rate{.kind = LoadKind::RequestRate,
                        .requestsPerS = static_cast<double>(trace->requests.size()) /
                                        trace->requests.last().atS * scenario.loadScale};
        if (bench.present(rate).ttftS)
            return rate;
    }
    return asked.kind == LoadKind::MostWithinTargets ? bench.presentLoad() : asked;
}

double workingTrays(const Design& design, Id service)
{
    double trays = 0;
    forEachTray(design, [&](const Location& at) {
        if (std::ranges::count(at.tray->roles, service, &Assignment::service) > 0)
            trays += at.block->copies;
    });
    return trays;
}

void recommend(CacheStudy& study, double trays)
{
    const QList<CacheOption>& options = study.options;
    const auto isCache = [](const CacheOption& option) {
        return option.addition.kind != Addition::Kind::PrefillTray;
    };
    const auto gainOf = [&](const CacheOption& option) {
        return option.figures.tokensPerS - study.present.tokensPerS;
    };
    double mostGain = 0;
    for (const CacheOption& option : options)
        mostGain = std::max(mostGain, isCache(option) ? gainOf(option) : 0);
    const auto rankOf = [&](const CacheOption& option) {
        const bool isNearBest = gainOf(option) >= nearlyEqual * mostGain;
        return std::tuple(!isNearBest, option.addition.trays, option.figures.drawnW);
    };
    for (qsizetype index = 0; index < options.size(); ++index)
        if (!isCache(options[index]))
            study.prefill = index;
        else if (!study.bestCache || rankOf(options[index]) < rankOf(options[*study.bestCache]))
            study.bestCache = index;

    double best = leastWorth * study.present.tokensPerS / trays;
    for (const std::optional<qsizetype> index : {study.bestCache, study.prefill}) {
        if (!index)
            continue;
        const CacheOption& option = options[*index];
        // Host memory takes no tray, and is set against one in each copy.
        const double added = std::max(1, option.addition.trays) * option.addition.copies;
        if (const double each = gainOf(option) / added; each > best) {
            best = each;
            study.recommended = index;
        }
    }
}

} // namespace

Expected<CacheStudy, NoCacheStudy> studyCache(const Design& design, const Catalog& catalog,
                                              int service, const Trace* trace,
                                              const std::stop_token& stop)
{
    const Trace* replayed = usedTrace(design, trace);
    const Trace* own = service == traceServiceOf(design) ? replayed : nullptr;
    std::optional<TraceReuse> reuse;
    RecordedReuse recorded;
    if (own && !own->blocks.isEmpty())
        recorded = {&reuse.emplace(*own, stop), own->blockTokens};
    QList<Service> services = withTraceWorkload(design, replayed).services;
    CacheStudy study{.service = services[service]};
    // Layouts that were chosen for a light load would hide what the hardware can serve.
    services[service].load = capacityLoad(study.service);
    const auto benchOf = [&](Design hardware) {
        hardware.services = services;
        return std::make_unique<CacheBench>(std::move(hardware), catalog, service, recorded, stop);
    };

    if (study.service.phases == Phases::DecodeOnly)
        return NoCacheStudy::NoPrefill;
    if (recorded.reuse && recorded.reuse->neededBlocks() == 0)
        return NoCacheStudy::NoReuseInTrace;
    if (reuseOf(study.service.workload) <= 0)
        return NoCacheStudy::NoReuse;
    const auto bench = benchOf(design);
    if (!bench->runs())
        return NoCacheStudy::CannotRun;

    if (recorded.reuse)
        study.traceName = own->name;
    study.heldLoad = heldLoadOf(*bench, own, design.scenario, study.service.load);
    study.reachBytes = bench->reachBytes();
    const bool converses = study.service.workload.hasConversations();
    study.neededBytes = bench->bytesToFind(converses ? PeopleNeeds::allShare : 1, study.heldLoad);
    study.mostHitRate = bench->reuse();
    if (converses) {
        const double ownBytes = study.reachBytes.front();
        const double soonBytes = bench->bytesToFind(PeopleNeeds::dramShare, study.heldLoad);
        // What the workers keep is also written to the pool.
        PeopleNeeds& needs = study.people.emplace(soonBytes > ownBytes ? soonBytes : 0);
        needs.ssdBytes = study.neededBytes > ownBytes ? study.neededBytes - needs.dramBytes : 0;
        needs.leastBytes = bench->leastBytesWithinTargets(
            study.heldLoad, study.neededBytes / reachBelow,
            reachBeyond * std::max(study.neededBytes, study.reachBytes.back()));
    }
    study.present = bench->present(study.heldLoad);
    for (const double bytes : sizesOf(study, cacheTrayFor(design, catalog, TrayKind::Memory)))
        if (!stop.stop_requested())
            study.points.append({bytes, bench->sized(bytes, study.heldLoad)});

    const auto prefillsMore = [&](const CacheBench& larger) {
        return larger.prefillingAccelerators() > bench->prefillingAccelerators();
    };
    const auto tryOut = [&](const Design& larger) {
        const auto trial = stop.stop_requested() ? nullptr : benchOf(larger);
        return !trial || !trial->runs() ? CacheTrial::CannotRun
               : prefillsMore(*trial)   ? CacheTrial::Works
                                        : CacheTrial::Idle;
    };
    const Id id = study.service.id;
    for (const std::optional<Addition>& addition :
         {withHostMemory(design, catalog), withCacheTray(design, catalog, id, TrayKind::Memory),
          withCacheTray(design, catalog, id, TrayKind::Ssd),
          withPrefillTrays(design, catalog, id, tryOut)}) {
        const auto larger =
            addition && !stop.stop_requested() ? benchOf(addition->design) : nullptr;
        if (larger && larger->runs())
            study.options.append(
                {*addition, larger->present(study.heldLoad),
                 addition->kind == Addition::Kind::PrefillTray && !prefillsMore(*larger)});
    }
    recommend(study, workingTrays(design, id));
    return study;
}

} // namespace rackwright
