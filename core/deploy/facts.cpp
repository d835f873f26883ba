#include "core/deploy/facts.h"

#include "core/catalog/catalog_json.h"
#include "core/deploy/processes.h"
#include "core/design/speculation.h"
#include "core/engine/step/memory.h"

namespace rackwright::deploy {
namespace {

constexpr int templateTokens = 256; // that a chat template and the drafts may add

qint64 roundedUp(double value, int step)
{
    return static_cast<qint64>(std::ceil(value / step)) * step;
}

class Facts {
public:
    Facts(const Plan& plan, const PlannedPool& pool)
        : m_plan(plan), m_pool(pool), m_layout(pool.result.layout),
          m_techniques(plan.service().techniques)
    {
        addKind();
        addDegrees();
        addLimits();
        addMemory();
        addTechniques();
        addPartners();
    }

    const QJsonObject& all() const { return m_all; }

private:
    void flag(const QString& name, bool holds)
    {
        if (holds)
            m_all[name] = true;
    }

    void count(const QString& name, qint64 value)
    {
        if (value > 0)
            m_all[name] = value;
    }

    int drafts() const
    {
        return m_plan.service().phases == Phases::PrefillOnly
                   ? 0
                   : draftTokensOf(m_techniques, m_plan.model());
    }

    void addKind()
    {
        const PoolResult& result = m_pool.result;
        const ModelSpec& model = m_plan.model();
        m_all["checkpoint"] = m_plan.request.checkpoint;
        m_all["draft_checkpoint"] = m_plan.request.draftCheckpoint;
        flag(vendorOf(m_plan.catalog.accelerator(result.acceleratorId)), true);
        flag("prefill", result.role == Role::Prefill);
        flag("decode", result.role == Role::Decode);
        flag("aggregated", isAggregated(result.role));
        flag("speech", model.encoder.has_value());
        flag("experts", model.moeLayers > 0);
        flag("recurrent",
             std::ranges::count(model.attention, AttentionKind::Linear, &AttentionSpec::kind) > 0);
        flag("quantised", result.weights != WeightFormat::Bf16);
        flag("kv_bf16", result.kv == KvFormat::Bf16);
        flag("kv_fp8", result.kv == KvFormat::Fp8);
        flag("kv_int8", result.kv == KvFormat::Int8);
    }

    void addDegrees()
    {
        for (const auto& [name, degree] : {std::pair("tp", m_layout.tensor),
                                           {"pp", m_layout.pipeline},
                                           {"sp", m_layout.sequence},
                                           {"dp", m_layout.data},
                                           {"ep", m_layout.expert}}) {
            count(name, degree);
            flag(QString("has_") + name, degree > 1);
        }
        count("stage_ranks", m_layout.stageRanks());
        count("attention_ranks", m_layout.stageRanks() / m_layout.sequence);
        count("expert_tp", m_layout.stageRanks() / m_layout.expert);
        flag("partial_ep", m_layout.expert > 1 && m_layout.expert < m_layout.stageRanks());
        count("devices_per_node", m_pool.devicesPerNode);
        count("groups_per_node", m_pool.devicesPerNode / groupRanks(m_layout));
        // An operator joins the nodes itself.
        count("nodes", m_pool.nodes() > 1 && !m_plan.target->isOperator() ? m_pool.nodes() : 0);
    }

    /// For each group of attention. A server sizes its sampler by this, so it is not simply all
    /// that the memory holds.
    int batch() const
    {
        constexpr double usualMost = 1024;
        const PoolResult& result = m_pool.result;
        if (!runsDecode(result.role))
            return 0;
        const double enough = std::max(usualMost, 1.5 * result.batchPerWorker / m_layout.data);
        return m_techniques.maxBatchPerRank.value_or(static_cast<int>(
            std::ceil(std::min(enough, result.maxBatchPerWorker / m_layout.data))));
    }

    void addLimits()
    {

        constexpr int blockTokens = 64; // a multiple of the usual pages and blocks
        const Workload& workload = m_plan.service().workload;
        const ModelSpec& model = m_plan.model();
        const double longest = std::max(longestRequestTokens(workload, model, Role::Both),
                                        (workload.inputTokens + workload.outputTokens) *
                                            (1 + benchmarkSpread(m_plan)));
        count("context", model.encoder ? model.maxContextTokens
                                       : std::min<qint64>(
                                             model.maxContextTokens,
                                             roundedUp(longest + templateTokens, templateTokens)));
        const qint64 chunk = runsPrefill(m_pool.result.role)
                                 ? 1LL * m_techniques.chunkTokens * m_layout.sequence
                                 : 0;
        const qint64 step = std::max({chunk, 1LL * batch() * (1 + drafts()), 1LL * templateTokens});
        count("batch", batch());
        count("worker_batch", 1LL * batch() * m_layout.data);
        count("chunk", roundedUp(static_cast<double>(chunk), blockTokens));
        count("worker_chunk", m_all.value("chunk").toInteger() * m_layout.data);
        count("step_tokens", step);
        count("block_step_tokens", roundedUp(static_cast<double>(step), blockTokens));
    }

    void addMemory()
    {
        const MemoryUse& memory = m_pool.result.memory;
        const SoftwareProfile profile = m_plan.catalog.profiles.value(m_pool.result.profileId);
        m_all["memory_share"] = m_plan.service().memoryShare.value_or(
            serverOf(profile).memoryShare.value_or(ServerRules::usualShare));
        m_all["weights_and_kv_share"] =
            std::round(1000 * (1 - memory.reservedBytes / memory.capacityBytes())) / 1000;
        const double rankBytes = m_pool.hostCacheBytesPerRank;
        count("host_cache_rank_bytes", static_cast<qint64>(rankBytes));
        count("host_cache_rank_gb", static_cast<qint64>(rankBytes / 1e9));
        count("host_cache_gib", static_cast<qint64>(rankBytes * m_layout.tensor / (1 << 30)));
        // The cache in host memory lies behind the one in the accelerators.
        flag("no_prefix_cache", !m_techniques.acceleratorCache && rankBytes == 0);
    }

    void addTechniques()
    {
        const ModelSpec& model = m_plan.model();
        const bool isMtp = m_techniques.speculation == Speculation::Mtp;
        count("drafts", drafts());
        count("verified_tokens", drafts() > 0 ? drafts() + 1 : 0);
        flag(isMtp ? "mtp" : "eagle", drafts() > 0);
        flag("ragged_drafts",
             isMtp && drafts() > model.mtpLayers && drafts() % model.mtpLayers != 0);
        count("redundant", m_layout.expert > 1 ? m_pool.result.redundantExperts : 0);
        count("expert_slots", model.experts + m_pool.result.redundantExperts);
        flag("overlap", m_techniques.microbatchOverlap && m_layout.expert > 1);
        flag("balanced", m_techniques.balancedAttention);
        flag("no_graphs", !m_techniques.cudaGraphs);
    }

    /// A phase that runs elsewhere is taken to have this pool's layout.
    void addPartners()
    {
        const auto layoutOf = [this](Role role) {
            return m_plan.poolOf(role) ? m_plan.poolOf(role)->result.layout : m_layout;
        };
        const Layout prefill = layoutOf(Role::Prefill);
        const Layout decode = layoutOf(Role::Decode);
        count("prefill_tp", prefill.tensor);
        count("prefill_dp", prefill.data);
        count("decode_tp", decode.tensor);
        count("decode_dp", decode.data);
        flag("unequal_tp", prefill.tensor != decode.tensor);
        flag("wider_decode", prefill.tensor < decode.tensor);
        flag("mixed_role", m_plan.poolOf(m_pool.result.role) != &m_pool);
    }

    const Plan& m_plan;
    const PlannedPool& m_pool;
    const Layout& m_layout;
    const Techniques& m_techniques;
    QJsonObject m_all;
};

} // namespace

QJsonObject factsOf(const Plan& plan, const PlannedPool& pool)
{
    return Facts(plan, pool).all();
}

double benchmarkSpread(const Plan& plan)
{
    const Workload& workload = plan.service().workload;
    if (workload.hasLongTail() || workload.hasConversations())
        return 0;
    const double roomPercent = 100.0 * (plan.model().maxContextTokens - templateTokens) /
                                   (workload.inputTokens + workload.outputTokens) -
                               100;
    return std::clamp(std::floor(roomPercent) / 100, 0.0, workload.lengthSpread);
}

} // namespace rackwright::deploy
