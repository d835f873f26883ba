#include "core/engine/step/profile_parameters.h"

#include <algorithm>

namespace rackwright {
namespace {

using enum FittedTo;

constexpr Parameter table[] = {
    {"flop_picojoules", &ProfileParameters::flopPicojoules, 0, 2, Kernels},
    {"fp4_energy_share", &ProfileParameters::fp4EnergyShare, 0.4, 1, Kernels},
    {"fp8_attention_share", &ProfileParameters::fp8AttentionShare, 0.3, 1, KernelsAndSpeed},
    {"index_score_bytes", &ProfileParameters::indexScoreBytes, 0, 400, KernelsAndSpeed},
    {"index_us", &ProfileParameters::indexUs, 0, 400, KernelsAndSpeed},
    {"matmul_efficiency", &ProfileParameters::matmulEfficiency, 0.2, 0.95, KernelsAndSpeed},
    {"expert_efficiency", &ProfileParameters::expertEfficiency, 0.1, 0.95, KernelsAndSpeed},
    {"attention_efficiency", &ProfileParameters::attentionEfficiency, 0.1, 0.95, KernelsAndSpeed},
    {"decode_attention_efficiency", &ProfileParameters::decodeAttentionEfficiency, 0.1, 0.95,
     KernelsAndSpeed},
    {"weight_bandwidth_efficiency", &ProfileParameters::weightBandwidthEfficiency, 0.25, 0.98,
     KernelsAndSpeed},
    {"expert_bandwidth_efficiency", &ProfileParameters::expertBandwidthEfficiency, 0.2, 0.98,
     KernelsAndSpeed},
    {"kv_bandwidth_efficiency", &ProfileParameters::kvBandwidthEfficiency, 0.15, 0.98,
     KernelsAndSpeed},
    {"batched_kv_share", &ProfileParameters::batchedKvShare, 0.3, 1, Speed},
    {"all_reduce_efficiency", &ProfileParameters::allReduceEfficiency, 0.2, 0.98, Speed},
    {"all_to_all_efficiency", &ProfileParameters::allToAllEfficiency, 0.15, 0.95, Speed},
    {"network_efficiency", &ProfileParameters::networkEfficiency, 0.3, 0.98, Speed},
    {"network_collective_share", &ProfileParameters::networkCollectiveShare, 0.05, 1, Speed, 3},
    {"network_reduce_share", &ProfileParameters::networkReduceShare, 0.05, 1, Speed, 3},
    {"fp4_efficiency", &ProfileParameters::fp4Efficiency, 0.3, 1, KernelsAndSpeed},
    {"fp4_surplus_share", &ProfileParameters::fp4SurplusShare, 0, 1, KernelsAndSpeed},
    {"fp4_bandwidth_share", &ProfileParameters::fp4BandwidthShare, 0.3, 1, KernelsAndSpeed},
    {"widened_efficiency", &ProfileParameters::widenedEfficiency, 0.2, 1, Speed},
    {"widened_bandwidth_share", &ProfileParameters::widenedBandwidthShare, 0.2, 1, Speed},
    {"block_scaled_efficiency", &ProfileParameters::blockScaledEfficiency, 0.3, 1, KernelsAndSpeed},
    {"block_scaled_bandwidth_share", &ProfileParameters::blockScaledBandwidthShare, 0.3, 1,
     KernelsAndSpeed},
    {"matmul_tile_tokens", &ProfileParameters::matmulTileTokens, 0, 256, KernelsAndSpeed},
    {"expert_tile_tokens", &ProfileParameters::expertTileTokens, 1, 256, KernelsAndSpeed},
    {"attention_tile_rows", &ProfileParameters::attentionTileRows, 0, 128, KernelsAndSpeed},
    {"attention_ramp_tokens", &ProfileParameters::attentionRampTokens, 0, 16384, KernelsAndSpeed},
    {"compute_ramp_width", &ProfileParameters::computeRampWidth, 0, 4096, KernelsAndSpeed},
    {"bandwidth_ramp_width", &ProfileParameters::bandwidthRampWidth, 0, 2048, KernelsAndSpeed},
    {"activation_passes", &ProfileParameters::activationPasses, 2, 30, Speed},
    {"routing_diversity", &ProfileParameters::routingDiversity, 0.2, 1, Speed},
    {"popularity_variance", &ProfileParameters::popularityVariance, 0, 4, Speed},
    {"routing_skew", &ProfileParameters::routingSkew, 0.03, 1, Speed},
    {"redundancy_gain", &ProfileParameters::redundancyGain, 0, 40, Speed},
    {"prompt_routing_skew", &ProfileParameters::promptRoutingSkew, 0, 1.5, Speed},
    {"data_skew", &ProfileParameters::dataSkew, 0, 1.5, Speed},
    {"microbatch_hiding", &ProfileParameters::microbatchHiding, 0.05, 0.95, Speed},
    {"microbatch_sharing", &ProfileParameters::microbatchSharing, 0, 0.9, Speed, 2},
    {"reduced_value_bytes", &ProfileParameters::reducedValueBytes, 0.5, 2, Speed},
    {"all_reduce_ramp_mb", &ProfileParameters::allReduceRampMB, 0, 64, Speed},
    {"kernel_us", &ProfileParameters::kernelUs, 0.5, 15, Speed},
    {"routing_kernel_us", &ProfileParameters::routingKernelUs, 0.5, 30, Speed},
    {"quantise_us", &ProfileParameters::quantiseUs, 0, 20, Speed},
    {"block_quantise_us", &ProfileParameters::blockQuantiseUs, 0, 20, Speed},
    {"launch_us", &ProfileParameters::launchUs, 3, 150, Speed},
    {"step_us", &ProfileParameters::stepUs, 30, 8000, Speed},
    {"sequence_us", &ProfileParameters::sequenceUs, 0.5, 150, Speed},
    {"host_overlap", &ProfileParameters::hostOverlap, 0, 1, Speed},
    {"draft_us", &ProfileParameters::draftUs, 30, 4000, Speed},
    {"all_reduce_us", &ProfileParameters::allReduceUs, 2, 80, Speed},
    {"all_to_all_us", &ProfileParameters::allToAllUs, 20, 400, Speed},
    {"network_us", &ProfileParameters::networkUs, 0, 1000, Speed, 3},
    {"request_ms", &ProfileParameters::requestMs, 2, 300, Speed},
    // Servers tokenise with the same library, whatever the accelerator.
    {"prompt_token_us", &ProfileParameters::promptTokenUs, 0, 30, Speed, 0.25},
    {"handover_ms", &ProfileParameters::handoverMs, 3, 800, Speed},
    {"first_token_steps", &ProfileParameters::firstTokenSteps, 0, 40, Speed},
    {"handover_steps", &ProfileParameters::handoverSteps, 0, 100, Speed},
    {"polling_steps", &ProfileParameters::pollingSteps, 0, 8, Speed},
    {"unmixed_share", &ProfileParameters::unmixedShare, 0, 1, Speed},
    {"gather_steps", &ProfileParameters::gatherSteps, 1, 100, Speed},
    {"reserved_output_share", &ProfileParameters::reservedOutputShare, 0.5, 1.25, Speed},
    {"split_prompt_share", &ProfileParameters::splitPromptShare, 0.1, 1, Speed},
    {"pipeline_bubble", &ProfileParameters::pipelineBubble, 0, 0.5, Speed},
    {"host_read_efficiency", &ProfileParameters::hostReadEfficiency, 0.1, 0.98, Speed},
    {"remote_read_efficiency", &ProfileParameters::remoteReadEfficiency, 0.02, 0.98, Speed},
    {"cache_request_us", &ProfileParameters::cacheRequestUs, 10, 100'000, Speed},
    {"cache_block_us", &ProfileParameters::cacheBlockUs, 0.1, 10'000, Speed, 5},
    {"cache_read_exposure", &ProfileParameters::cacheReadExposure, 0, 1, Speed},
    {"queue_variability", &ProfileParameters::queueVariability, 0.05, 8, Speed},
    {"wave_gain", &ProfileParameters::waveGain, 1, 30, Speed},
    {"busy_power", &ProfileParameters::busyPower, 0.03, 0.6, Power},
    {"compute_power", &ProfileParameters::computePower, 0.3, 4, Power},
    {"memory_power", &ProfileParameters::memoryPower, 0.1, 1.5, Power},
    {"compute_time_power", &ProfileParameters::computeTimePower, 0, 2, Power},
    {"power_knee", &ProfileParameters::powerKnee, 2, 16, Power, 0.3},
    {"reference_range_w", &ProfileParameters::referenceRangeW, 0, 1e6, Nothing},
    {"reference_bf16_tflops", &ProfileParameters::referenceBf16Tflops, 0, 1e7, Nothing},
    {"reference_memory_tb_per_s", &ProfileParameters::referenceMemoryTBPerS, 0, 1e5, Nothing},
    {"balanced_attention_share", &ProfileParameters::balancedAttentionShare, 0.1, 1, Nothing},
    {"unbalanced_attention_share", &ProfileParameters::unbalancedAttentionShare, 0.1, 1, Nothing},

    {"stream_efficiency", &ProfileParameters::streamEfficiency, 0.1, 1, Nothing},
    {"audio_window_ms", &ProfileParameters::audioWindowMs, 0, 1000, Nothing},
    {"host_cache_share", &ProfileParameters::hostCacheShare, 0.1, 1, Nothing},
    {"voltage_floor", &ProfileParameters::voltageFloor, 0.3, 1, Nothing},
    {"dram_power_share", &ProfileParameters::dramPowerShare, 0, 1, Nothing},
    {"step_jitter", &ProfileParameters::stepJitter, 0, 0.3, Nothing},
};

} // namespace

std::span<const Parameter> parameterTable()
{
    return table;
}

ProfileParameters parametersOf(const SoftwareProfile& profile)
{
    ProfileParameters params;
    for (const Parameter& parameter : table) {
        double& value = params.*parameter.member;
        value = std::clamp(profile.parameters.value(QLatin1String(parameter.name), value),
                           parameter.min, parameter.max);
    }
    return params;
}

ProfileParameters parametersOf(const SoftwareProfile& profile, const QString& family)
{
    ProfileParameters params = parametersOf(profile);
    if (family != profile.families.value(0))
        params.referenceRangeW = params.referenceBf16Tflops = params.referenceMemoryTBPerS = 0;
    return params;
}

} // namespace rackwright
