#pragma once

#include "core/catalog/profile.h"

#include <span>

namespace rackwright {

/// The engine's parameters: what software makes of a data sheet. A fit starts from the
/// defaults, and a parameter stays there if no measurement moves it.
struct ProfileParameters {
    // Watts are a second roof over arithmetic. 0 picojoules: the data sheet's peak is the only one.
    double flopPicojoules = 0.3;  ///< with 8-bit numbers, and twice that with 16-bit ones
    double fp4EnergyShare = 0.65; ///< of that, with 4-bit ones

    // Shares of the rate that the chip sustains under both roofs, or of its peak bandwidth.
    double matmulEfficiency = 0.7;
    double expertEfficiency = 0.55;
    double attentionEfficiency = 0.75; ///< in prefill
    double fp8AttentionShare = 0.75;   ///< of that, what is left with FP8
    double decodeAttentionEfficiency = 0.6;
    double weightBandwidthEfficiency = 0.85;
    double expertBandwidthEfficiency = 0.8;
    double kvBandwidthEfficiency = 0.8;
    /// Of that, what a large batch gets from an 8-bit cache, whose kernels are less mature.
    double batchedKvShare = 0.8;
    double allReduceEfficiency = 0.7;
    double allToAllEfficiency = 0.6;
    double networkEfficiency = 0.8;      ///< from one rank to another
    double networkCollectiveShare = 0.7; ///< of that, what an all-to-all gets
    double networkReduceShare = 0.7;     ///< and an all-reduce

    // What is left of those shares with 4-bit weights, multiplied as they are or widened first.
    double fp4Efficiency = 0.8;
    double fp4SurplusShare =
        0.6; ///< of an FP4 peak beyond twice that of FP8, what kernels can feed
    double fp4BandwidthShare = 0.8;
    double widenedEfficiency = 0.8;
    double widenedBandwidthShare = 0.8;

    // And with FP8 weights that have a scale for each block.
    double blockScaledEfficiency = 0.75;
    double blockScaledBandwidthShare = 0.85;

    // Kernels work in tiles, and narrow matrices do not fill the chip.
    double matmulTileTokens = 16;      ///< padding that each matrix computes
    double expertTileTokens = 16;      ///< padding that each touched expert computes
    double attentionTileRows = 16;     ///< padding of the queries that share a KV head in decode
    double attentionRampTokens = 1024; ///< a context this short reaches half the prefill efficiency
    double computeRampWidth = 256;     ///< a matrix this narrow reaches half the compute efficiency
    double bandwidthRampWidth = 64;

    double activationPasses = 8;   ///< over the hidden state in a layer's norms and residuals
    double indexScoreBytes = 40;   ///< moved to pick the top entries, for each that an index scores
    double routingDiversity = 0.7; ///< below 1, tokens tend to choose the same experts
    double popularityVariance = 0.4; ///< of an expert's chance to be chosen, over its mean squared
    double routingSkew = 0.2;        ///< standard deviation of an expert's load, over the mean
    double redundancyGain = 4;       ///< redundant experts divide it by 1 + this x their share
    double promptRoutingSkew = 0.25; ///< more, in prefill: a prompt's tokens share a topic
    double dataSkew = 0.2;           ///< of sequences over data-parallel ranks; 1 is as at random
    double microbatchHiding = 0.6;   ///< share of communication that a second microbatch hides
    double microbatchSharing = 0.2;  ///< and of its memory and fixed time, if both run at once
    double reducedValueBytes = 1.7;  ///< less where an all-reduce is quantised
    double allReduceRampMB = 1;      ///< a message of this size reaches half the link's efficiency

    // Fixed times.
    double kernelUs = 3;        ///< on the device
    double routingKernelUs = 3; ///< for those that route tokens to experts
    double quantiseUs = 2;      ///< turning a matrix's input into 4 bits
    double blockQuantiseUs = 2; ///< or into FP8 with block scales
    double indexUs = 20;        ///< picking the top entries, in a layer with an index
    double launchUs = 20;       ///< on the host, for each kernel outside a CUDA graph
    double stepUs = 500;
    double sequenceUs = 10;
    double hostOverlap = 0.9; ///< share of that which the host does while the device runs a step
    double draftUs = 300;
    double allReduceUs = 10;  ///< among eight ranks
    double allToAllUs = 50;   ///< dispatch and combine together
    double networkUs = 40;    ///< software's part of a transfer over the fabric
    double requestMs = 20;    ///< routing a request and streaming its first token
    double promptTokenUs = 2; ///< tokenising
    double handoverMs = 50;   ///< setting up a KV transfer

    // Scheduling.
    double firstTokenSteps = 2; ///< decode steps that an aggregated worker adds to TTFT
    double handoverSteps = 3;   ///< and that a decode worker adds, before it takes a request over
    double pollingSteps = 1;    ///< steps that a prefill worker adds, while it is busy
    double unmixedShare = 0.3;  ///< of prefill steps, those in which decoding stands still
    double gatherSteps = 16;    ///< data-parallel ranks hold prompts this long to run together
    double splitPromptShare = 0.9; ///< of the time, what ranks that share a prompt work for
    double pipelineBubble = 0.03; ///< idle time that each further stage adds, over the working time
    double reservedOutputShare = 0.65; ///< of a request's output, what it holds KV room for

    // Reading a prefix from a cache pool.
    double hostReadEfficiency = 0.7;   ///< share of the host link
    double remoteReadEfficiency = 0.3; ///< share of the network link
    double cacheRequestUs = 500;       ///< for each request that reads
    double cacheBlockUs = 2;           ///< for each block of 16 tokens
    double cacheReadExposure = 0.6;    ///< share of the read in which its ranks do nothing else

    // Users in a closed loop start together and return in waves.
    double queueVariability = 0.5; ///< (ca^2 + cs^2) / 2 of their prefill queue
    double waveGain = 3;           ///< their rate within a wave, over the mean

    // Power, as shares of TDP less idle, for a chip that is fully busy, computing or streaming.
    double busyPower = 0.2;
    double computePower = 1.2;
    double memoryPower = 0.5;
    double computeTimePower =
        0.3;              ///< in kernels that arithmetic limits, padding and stalls included
    double powerKnee = 6; ///< the higher, the more abruptly the draw levels off at TDP

    // The chip whose TDP and peaks those shares are of. The others of its family are the same
    // silicon, and pay the same joules for a FLOP and a byte. 0: each chip is its own reference.
    double referenceRangeW = 0; ///< TDP less idle
    double referenceBf16Tflops = 0;
    double referenceMemoryTBPerS = 0;

    // Not fitted: docs/how-it-works/engine.md gives the source of each.
    double balancedAttentionShare = 0.9;
    double unbalancedAttentionShare = 0.65;

    double streamEfficiency = 0.8;

    /// What a window of audio takes beside its arithmetic and its memory traffic.
    double audioWindowMs = 2.5;
    double hostCacheShare = 0.8;
    double voltageFloor = 0.6;
    double dramPowerShare = 0.25; ///< of a byte's energy; the rest is spent at the core's voltage
    double stepJitter = 0.05;
};

/// Which measurements decide a parameter.
enum class FittedTo {
    Kernels,
    KernelsAndSpeed, ///< the kernels' value is where the fit to runs starts
    Speed,
    Power,
    Nothing
};

struct Parameter {
    const char* name;
    double ProfileParameters::* member;
    double min;
    double max;
    FittedTo fittedTo;

    double spread = 1; ///< how much more than most it differs between families and software
};

std::span<const Parameter> parameterTable();

/// The profile's values, each held within its bounds.
ProfileParameters parametersOf(const SoftwareProfile& profile);
/// For a chip of this family. One that only inherits the profile is other silicon, whose energies
/// follow from its own data sheet.
ProfileParameters parametersOf(const SoftwareProfile& profile, const QString& family);

} // namespace rackwright
