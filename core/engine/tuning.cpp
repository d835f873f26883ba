#include "core/engine/tuning.h"

#include <algorithm>

namespace rackwright {
namespace {

using enum FittedTo;

constexpr Parameter table[] = {
    {"matmul_efficiency", &Tuning::matmulEfficiency, 0.2, 0.95, Speed},
    {"fp4_efficiency", &Tuning::fp4Efficiency, 0.3, 1, Speed},
    {"expert_efficiency", &Tuning::expertEfficiency, 0.1, 0.95, Speed},
    {"attention_efficiency", &Tuning::attentionEfficiency, 0.1, 0.95, Speed},
    {"weight_bandwidth_efficiency", &Tuning::weightBandwidthEfficiency, 0.25, 0.98, Speed},
    {"kv_bandwidth_efficiency", &Tuning::kvBandwidthEfficiency, 0.15, 0.98, Speed},
    {"all_reduce_efficiency", &Tuning::allReduceEfficiency, 0.2, 0.98, Speed},
    {"all_to_all_efficiency", &Tuning::allToAllEfficiency, 0.15, 0.95, Speed},
    {"network_efficiency", &Tuning::networkEfficiency, 0.5, 0.98, Speed},
    {"activation_passes", &Tuning::activationPasses, 4, 30, Speed},
    {"expert_tile_tokens", &Tuning::expertTileTokens, 2, 256, Speed},
    {"routing_diversity", &Tuning::routingDiversity, 0.2, 1, Speed},
    {"routing_skew", &Tuning::routingSkew, 0.03, 1, Speed},
    {"microbatch_hiding", &Tuning::microbatchHiding, 0.05, 0.95, Speed},
    {"kernel_us", &Tuning::kernelUs, 0.5, 15, Speed},
    {"launch_us", &Tuning::launchUs, 3, 150, Speed},
    {"step_us", &Tuning::stepUs, 30, 8000, Speed},
    {"sequence_us", &Tuning::sequenceUs, 0.5, 150, Speed},
    {"draft_us", &Tuning::draftUs, 30, 4000, Speed},
    {"all_reduce_us", &Tuning::allReduceUs, 3, 80, Speed},
    {"all_to_all_us", &Tuning::allToAllUs, 20, 400, Speed},
    {"request_ms", &Tuning::requestMs, 2, 300, Speed},
    {"handover_ms", &Tuning::handoverMs, 3, 800, Speed},
    {"gather_steps", &Tuning::gatherSteps, 1, 100, Speed},
    {"queue_variability", &Tuning::queueVariability, 0.1, 4, Speed},
    {"wave_gain", &Tuning::waveGain, 1, 30, Speed},
    {"busy_power", &Tuning::busyPower, 0.03, 0.6, Power},
    {"compute_power", &Tuning::computePower, 0.3, 4, Power},
    {"memory_power", &Tuning::memoryPower, 0.1, 1.5, Power},
    {"balanced_attention_share", &Tuning::balancedAttentionShare, 0.1, 1, Nothing},
    {"unbalanced_attention_share", &Tuning::unbalancedAttentionShare, 0.1, 1, Nothing},
    {"split_prompt_share", &Tuning::splitPromptShare, 0.1, 1, Nothing},
    {"stream_efficiency", &Tuning::streamEfficiency, 0.1, 1, Nothing},
    {"redundancy_gain", &Tuning::redundancyGain, 0, 20, Nothing},
    {"reused_token_cost", &Tuning::reusedTokenCost, 0.01, 1, Nothing},
    {"usable_memory_share", &Tuning::usableMemoryShare, 0.5, 1, Nothing},
    {"runtime_gb", &Tuning::runtimeGB, 0, 32, Nothing},
    {"host_cache_share", &Tuning::hostCacheShare, 0.1, 1, Nothing},
    {"voltage_floor", &Tuning::voltageFloor, 0.3, 1, Nothing},
    {"step_jitter", &Tuning::stepJitter, 0, 0.3, Nothing},
    {"throughput_low", &Tuning::throughputLow, 0.01, 1, Nothing},
    {"throughput_high", &Tuning::throughputHigh, 1, 100, Nothing},
};

} // namespace

std::span<const Parameter> parameters()
{
    return table;
}

Tuning tuningOf(const SoftwareProfile& profile)
{
    Tuning tuning;
    for (const Parameter& parameter : table) {
        double& value = tuning.*parameter.member;
        value = std::clamp(profile.parameters.value(QLatin1String(parameter.name), value),
                           parameter.min, parameter.max);
    }
    return tuning;
}

} // namespace rackwright
