#include "core/engine/tuning.h"

#include <algorithm>

namespace rackwright {
namespace {

using enum FittedTo;

constexpr Parameter table[] = {
    {"matmul_efficiency", &Tuning::matmulEfficiency, 0.2, 0.95, Speed, 0.7},
    {"expert_efficiency", &Tuning::expertEfficiency, 0.1, 0.95, Speed, 0.55},
    {"attention_efficiency", &Tuning::attentionEfficiency, 0.1, 0.95, Speed, 0.75},
    {"decode_attention_efficiency", &Tuning::decodeAttentionEfficiency, 0.1, 0.95, Speed, 0.6},
    {"weight_bandwidth_efficiency", &Tuning::weightBandwidthEfficiency, 0.25, 0.98, Speed, 0.85},
    {"expert_bandwidth_efficiency", &Tuning::expertBandwidthEfficiency, 0.2, 0.98, Speed, 0.8},
    {"kv_bandwidth_efficiency", &Tuning::kvBandwidthEfficiency, 0.15, 0.98, Speed, 0.8},
    {"all_reduce_efficiency", &Tuning::allReduceEfficiency, 0.2, 0.98, Speed, 0.7},
    {"all_to_all_efficiency", &Tuning::allToAllEfficiency, 0.15, 0.95, Speed, 0.6},
    {"network_efficiency", &Tuning::networkEfficiency, 0.3, 0.98, Speed, 0.8},
    {"network_collective_share", &Tuning::networkCollectiveShare, 0.05, 1, Speed, 0.7, 3},
    {"fp4_efficiency", &Tuning::fp4Efficiency, 0.3, 1, Speed, 0.8},
    {"fp4_surplus_share", &Tuning::fp4SurplusShare, 0, 1, Speed, 0.6},
    {"fp4_bandwidth_share", &Tuning::fp4BandwidthShare, 0.3, 1, Speed, 0.8},
    {"widened_efficiency", &Tuning::widenedEfficiency, 0.2, 1, Speed, 0.8},
    {"widened_bandwidth_share", &Tuning::widenedBandwidthShare, 0.2, 1, Speed, 0.8},
    {"block_scaled_efficiency", &Tuning::blockScaledEfficiency, 0.3, 1, Speed, 0.75},
    {"block_scaled_bandwidth_share", &Tuning::blockScaledBandwidthShare, 0.3, 1, Speed, 0.85},
    {"matmul_tile_tokens", &Tuning::matmulTileTokens, 0, 256, Speed, 16},
    {"expert_tile_tokens", &Tuning::expertTileTokens, 1, 256, Speed, 16},
    {"attention_tile_rows", &Tuning::attentionTileRows, 0, 128, Speed, 16},
    {"attention_ramp_tokens", &Tuning::attentionRampTokens, 0, 16384, Speed, 1024},
    {"compute_ramp_width", &Tuning::computeRampWidth, 0, 4096, Speed, 256},
    {"bandwidth_ramp_width", &Tuning::bandwidthRampWidth, 0, 2048, Speed, 64},
    {"activation_passes", &Tuning::activationPasses, 2, 30, Speed, 8},
    {"routing_diversity", &Tuning::routingDiversity, 0.2, 1, Speed, 0.7},
    {"popularity_variance", &Tuning::popularityVariance, 0, 4, Speed, 0.4},
    {"routing_skew", &Tuning::routingSkew, 0.03, 1, Speed, 0.2},
    {"redundancy_gain", &Tuning::redundancyGain, 0, 40, Speed, 4},
    {"prompt_routing_skew", &Tuning::promptRoutingSkew, 0, 1.5, Speed, 0.25},
    {"data_skew", &Tuning::dataSkew, 0, 1.5, Speed, 0.2},
    {"microbatch_hiding", &Tuning::microbatchHiding, 0.05, 0.95, Speed, 0.6},
    {"microbatch_sharing", &Tuning::microbatchSharing, 0, 0.9, Speed, 0.2, 2},
    {"reduced_value_bytes", &Tuning::reducedValueBytes, 0.5, 2, Speed, 1.7},
    {"all_reduce_ramp_mb", &Tuning::allReduceRampMB, 0, 64, Speed, 1},
    {"kernel_us", &Tuning::kernelUs, 0.5, 15, Speed, 3},
    {"routing_kernel_us", &Tuning::routingKernelUs, 0.5, 30, Speed, 3},
    {"quantise_us", &Tuning::quantiseUs, 0, 20, Speed, 2},
    {"block_quantise_us", &Tuning::blockQuantiseUs, 0, 20, Speed, 2},
    {"launch_us", &Tuning::launchUs, 3, 150, Speed, 20},
    {"step_us", &Tuning::stepUs, 30, 8000, Speed, 500},
    {"sequence_us", &Tuning::sequenceUs, 0.5, 150, Speed, 10},
    {"draft_us", &Tuning::draftUs, 30, 4000, Speed, 300},
    {"all_reduce_us", &Tuning::allReduceUs, 2, 80, Speed, 10},
    {"all_to_all_us", &Tuning::allToAllUs, 20, 400, Speed, 50},
    {"network_us", &Tuning::networkUs, 0, 1000, Speed, 40, 3},
    {"request_ms", &Tuning::requestMs, 2, 300, Speed, 20},
    {"prompt_token_us", &Tuning::promptTokenUs, 0, 30, Speed, 2},
    {"handover_ms", &Tuning::handoverMs, 3, 800, Speed, 50},
    {"first_token_steps", &Tuning::firstTokenSteps, 0, 40, Speed, 2},
    {"handover_steps", &Tuning::handoverSteps, 0, 100, Speed, 3},
    {"polling_steps", &Tuning::pollingSteps, 0, 8, Speed, 1},
    {"unmixed_share", &Tuning::unmixedShare, 0, 1, Speed, 0.3},
    {"gather_steps", &Tuning::gatherSteps, 1, 100, Speed, 16},
    {"reserved_output_share", &Tuning::reservedOutputShare, 0.5, 1.25, Speed, 0.65},
    {"queue_variability", &Tuning::queueVariability, 0.05, 8, Speed, 0.5},
    {"wave_gain", &Tuning::waveGain, 1, 30, Speed, 3},
    {"busy_power", &Tuning::busyPower, 0.03, 0.6, Power, 0.2},
    {"compute_power", &Tuning::computePower, 0.3, 4, Power, 1.2},
    {"memory_power", &Tuning::memoryPower, 0.1, 1.5, Power, 0.5},
    {"compute_time_power", &Tuning::computeTimePower, 0, 2, Power, 0.3},
    {"power_knee", &Tuning::powerKnee, 2, 16, Power, 6, 0.3},
    {"reference_range_w", &Tuning::referenceRangeW, 0, 1e6, Nothing},
    {"reference_bf16_tflops", &Tuning::referenceBf16Tflops, 0, 1e7, Nothing},
    {"reference_memory_tb_per_s", &Tuning::referenceMemoryTBPerS, 0, 1e5, Nothing},
    {"balanced_attention_share", &Tuning::balancedAttentionShare, 0.1, 1, Nothing},
    {"unbalanced_attention_share", &Tuning::unbalancedAttentionShare, 0.1, 1, Nothing},
    {"split_prompt_share", &Tuning::splitPromptShare, 0.1, 1, Nothing},
    {"stream_efficiency", &Tuning::streamEfficiency, 0.1, 1, Nothing},
    {"reused_token_cost", &Tuning::reusedTokenCost, 0.01, 1, Nothing},
    {"usable_memory_share", &Tuning::usableMemoryShare, 0.5, 1, Nothing},
    {"runtime_gb", &Tuning::runtimeGB, 0, 32, Nothing},
    {"host_cache_share", &Tuning::hostCacheShare, 0.1, 1, Nothing},
    {"voltage_floor", &Tuning::voltageFloor, 0.3, 1, Nothing},
    {"dram_power_share", &Tuning::dramPowerShare, 0, 1, Nothing, 0.25},
    {"step_jitter", &Tuning::stepJitter, 0, 0.3, Nothing},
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

Tuning tuningOf(const SoftwareProfile& profile, const QString& family)
{
    Tuning tuning = tuningOf(profile);
    if (family != profile.families.value(0))
        tuning.referenceRangeW = tuning.referenceBf16Tflops = tuning.referenceMemoryTBPerS = 0;
    return tuning;
}

} // namespace rackwright
