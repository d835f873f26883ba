#include "core/studies/cache/cache_bench.h"

#include "core/design/lookup.h"
#include "core/engine/search/merit.h"
#include "core/engine/service_result.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace rackwright {
namespace {

/// The blocks in the order of their last use: a Fenwick tree with a 1 at the time of each.
class Recency {
public:
    explicit Recency(const QList<quint32>& uses)
        : m_marks(uses.size() + 1), m_lastUse(uses.isEmpty() ? 0 : std::ranges::max(uses) + 1ULL)
    {
    }

    /// 1 for the block that was used last; 0 for one that never was.
    quint32 depthOf(quint32 block) const
    {
        if (m_lastUse[block] == 0)
            return 0;
        quint32 older = 0;
        for (size_t time = m_lastUse[block] - 1; time > 0; time &= time - 1)
            older += m_marks[time];
        return m_known - older;
    }
    void use(quint32 block)
    {
        if (m_lastUse[block] == 0)
            ++m_known;
        else
            mark(m_lastUse[block], -1);
        mark(m_lastUse[block] = ++m_now, 1);
    }

private:
    void mark(size_t time, int change)
    {
        for (; time < m_marks.size(); time += time & -time)
            m_marks[time] += change;
    }

    std::vector<int> m_marks;
    std::vector<quint32> m_lastUse; ///< from 1
    quint32 m_now = 0;
    quint32 m_known = 0;
};

} // namespace

TraceReuse::TraceReuse(const Trace& trace, const std::stop_token& stop)
{
    Recency recency(trace.blocks);
    for (qsizetype request = 0; request < trace.requests.size() && !stop.stop_requested();
         ++request) {
        const std::span<const quint32> blocks = trace.blocksOf(request);
        m_promptTokens += trace.requests[request].inputTokens;
        // The last token is always computed, since it yields the first of the answer.
        int left = trace.requests[request].inputTokens - 1;
        size_t room = 0;
        for (const quint32 block : blocks) {
            const size_t depth = recency.depthOf(block);
            if (depth == 0)
                break;
            room = std::max(room, depth);
            if (room >= m_tokens.size())
                m_tokens.resize(room + 1);
            const int found = std::min(left, trace.blockTokens);
            m_tokens[room] += found;
            left -= found;
        }
        // From the end, so that a prefix is evicted after all that follows it.
        for (const quint32 block : blocks | std::views::reverse)
            recency.use(block);
    }
    std::partial_sum(m_tokens.begin(), m_tokens.end(), m_tokens.begin());
}

double TraceReuse::hitRate(double roomBlocks) const
{
    // A size in bytes that was made from a whole number of blocks must come back to it.
    const double whole = roomBlocks * (1 + 1e-12);
    const auto room =
        static_cast<size_t>(std::clamp(whole, 0.0, static_cast<double>(neededBlocks())));
    return static_cast<double>(m_tokens[room]) / static_cast<double>(m_promptTokens);
}

CacheBench::CacheBench(Design design, const Catalog& catalog, int service, RecordedReuse recorded,
                       const std::stop_token& stop)
    : m_design(std::move(design)), m_catalog(catalog), m_service(service), m_recorded(recorded),
      m_operation(m_design, catalog, stop)
{
    const PlacedDeployment* chosen = m_operation.placement();
    if (!chosen)
        return;
    const Deployment& deployment = m_operation.deployment();
    m_readers = sideOf(deployment, chosen->layouts(), service, {Role::Prefill, Role::Both});
    if (!runs())
        return;

    ThrottleWeights throttleWeights(deployment.pools.size(), 1);
    for (const PlacedWorker& worker : chosen->workers())
        throttleWeights[worker.pool] = chosen->give(worker.workerClass);
    m_placement.emplace(deployment, chosen->layouts(), throttleWeights);
    const std::vector<PlacedService>& services = m_placement->services();
    m_index = std::ranges::find(services, service, &PlacedService::service) - services.begin();
    if (recorded.reuse) {
        m_loads = loadsOf(*m_placement);
        present({LoadKind::Offline});
    }
    m_loads = settle(*m_placement).loads;
}

double CacheBench::prefillingAccelerators() const
{
    double count = 0;
    for (const WorkerClass& workers : m_placement->services()[m_index].model.classes)
        if (runsPrefill(workers.job().role))
            count += workers.count() * workers.worker().layout.ranks() / workers.job().chip->ranks;
    return count;
}

double CacheBench::blockBytes() const
{
    return promptTokenBytes(*m_readers.job) * m_recorded.blockTokens;
}

PerTier<double> CacheBench::roomOf(const Cache& cache) const
{
    PerTier<double> bytes = cache.roomBytes(m_service);
    if (!m_recorded.reuse)
        return bytes;
    // A trace's sizes count every block of a prompt, whether it comes again or not.
    bytes.front() = 0;
    for (const WorkerClass& workers : m_placement->services()[m_index].model.classes)
        bytes.front() +=
            workers.count() * prefixRoomBytes(workers.job(), workers.worker().layout, 1);
    return bytes;
}

ServiceState CacheBench::stateAt(const Load& load) const
{
    Loads loads = m_loads;
    loads[m_index] = load;
    return solve(*m_placement, loads).services[m_index];
}

double CacheBench::bytesToFind(double share, const Load& held)
{
    if (m_recorded.reuse)
        return static_cast<double>(m_recorded.reuse->neededBlocks()) * blockBytes();
    // The traffic is that with such a cache, not that of a smaller one which thrashes.
    CacheModel cache = m_placement->cache().modelOf(m_service, m_readers);
    cache.assumed = {share};
    m_placement->assumeCache(m_index, cache);
    const OperatingPoint point = stateAt(held).point;
    return promptTokenBytes(*m_readers.job) *
           tokensToFind(share, workload(), {point.requestsPerS, point.concurrency});
}

double CacheBench::reuse() const
{
    return m_recorded.reuse
               ? m_recorded.reuse->hitRate(static_cast<double>(m_recorded.reuse->neededBlocks()))
               : reuseOf(workload());
}

double CacheBench::recordedRate(double tokens) const
{
    return m_recorded.reuse->hitRate(tokens / m_recorded.blockTokens);
}

CacheModel CacheBench::assumeSize(double bytes)
{
    Cache cache = m_placement->cache();
    if (bytes > reachBytes().back()) {
        const auto [accelerator, host, ssd] = roomOf(cache);
        cache.addMemory(m_service, *cacheTrayFor(m_design, m_catalog, TrayKind::Memory),
                        bytes - host - ssd);
    }
    CacheModel model = cache.modelOf(m_service, m_readers, roomOf(cache).front());
    const double tokenBytes = promptTokenBytes(*m_readers.job);
    for (double& tokens : model.reachTokens)
        tokens = std::min(tokens, bytes / tokenBytes);

    if (m_recorded.reuse)
        model.assumed = byTier(model.reachTokens,
                               [&](double tokens) { return recordedRate(tokens) / reuse(); });
    m_placement->assumeCache(m_index, model);
    return model;
}

std::optional<double> CacheBench::leastBytesWithinTargets(const Load& held, double leastBytes,
                                                          double mostBytes)
{
    if (!cacheTrayFor(m_design, m_catalog, TrayKind::Memory))
        mostBytes = reachBytes().back();
    // It falls as the cache shrinks.
    const auto marginAt = [&](double shrinking) {
        assumeSize(mostBytes / std::exp(shrinking));
        const ServiceState state = stateAt(held);
        return state.overloaded ? -1 : state.margin();
    };
    if (const double margin = marginAt(0); margin < 0 || std::isinf(margin))
        return std::nullopt;
    return mostBytes / std::exp(largestWithin(0, std::log(mostBytes / leastBytes), 1e-3, marginAt));
}

CacheFigures CacheBench::sized(double bytes, const Load& held)
{
    const CacheModel model = assumeSize(bytes);
    const ServiceState atHeld = stateAt(held);
    CacheFigures figures{
        m_recorded.reuse
            ? byTier(model.reachTokens, [this](double tokens) { return recordedRate(tokens); })
            : atHeld.hitRates};
    if (held.kind != LoadKind::Offline && !atHeld.overloaded)
        figures.ttftS = atHeld.point.ttftS;

    Loads loads = m_loads;
    const Service& service = m_design.services.at(m_service);
    loads[m_index] = capacityLoad(service);
    const SiteState state = solve(*m_placement, loads);
    for (qsizetype index = 0; index < state.services.size(); ++index)
        figures.drawnW += pointOf(*m_placement, state, index).drawnW;
    const OperatingPoint& most = state.services[m_index].point;
    figures.tokensPerS =
        service.phases == Phases::PrefillOnly ? most.inputTokensPerS : most.outputTokensPerS;
    figures.people = most.people;
    figures.meetsTargets = most.meetsTargets;
    figures.bottleneck = limitOf(*m_placement, state, m_index);
    return figures;
}

const TraySpec* cacheTrayFor(const Design& design, const Catalog& catalog, TrayKind kind)
{
    const auto suits = [&](const TraySpec& spec) { return spec.kind == kind && canBePooled(spec); };
    const TraySpec* own = nullptr;
    forEachTray(design, [&](const Location& at) {
        if (const TraySpec& spec = catalog.tray(at.tray->specId); suits(spec))
            own = &spec;
    });
    const auto first = std::ranges::find_if(catalog.trays, suits);
    return own || first == catalog.trays.end() ? own : &*first;
}

} // namespace rackwright
