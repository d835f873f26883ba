#pragma once

#include "core/catalog/profile.h"

#include <span>

namespace rackwright {

/// The engine's parameters: what software makes of a data sheet. The defaults are the starting
/// values of a fit, and stand wherever a profile does not name the parameter.
struct Tuning {
    // Shares of the data sheet's peak.
    double matmulEfficiency = 0.7;
    double fp4Efficiency = 0.8; ///< multiplies the matmul and expert shares in 4-bit arithmetic
    double expertEfficiency = 0.55;
    double attentionEfficiency = 0.6;
    double weightBandwidthEfficiency = 0.8;
    double kvBandwidthEfficiency = 0.8;
    double allReduceEfficiency = 0.65;
    double allToAllEfficiency = 0.6;
    double networkEfficiency = 0.8;

    double activationPasses = 8;   ///< over the hidden state in a layer's norms and residuals
    double expertTileTokens = 32;  ///< padding that each touched expert computes
    double routingDiversity = 0.7; ///< below 1, tokens tend to choose the same experts
    double routingSkew = 0.2;      ///< standard deviation of an expert's load, over the mean
    double microbatchHiding = 0.6; ///< share of communication that a second microbatch hides

    double kernelUs = 3;  ///< on the device
    double launchUs = 20; ///< on the host, for each kernel outside a CUDA graph
    double stepUs = 500;
    double sequenceUs = 10;
    double draftUs = 300;
    double allReduceUs = 12; ///< among eight ranks
    double allToAllUs = 50;  ///< dispatch and combine together
    double requestMs = 20;   ///< tokenising, routing and streaming the first token
    double handoverMs = 50;  ///< setting up a KV transfer

    double gatherSteps = 8;        ///< data-parallel ranks hold prompts this long to run together
                                   // Users in a closed loop start together and return in waves.
    double queueVariability = 0.5; ///< (ca^2 + cs^2) / 2 of their prefill queue
    double waveGain = 2;           ///< their rate within a wave, over the mean

    // Power, as shares of TDP less idle, for a chip that is fully busy, computing or streaming.
    double busyPower = 0.2;
    double computePower = 1.2;
    double memoryPower = 0.5;

    // Not fitted: docs/engine.md gives the source of each.
    double balancedAttentionShare = 0.9;
    double unbalancedAttentionShare = 0.65;
    double splitPromptShare = 0.9;
    double streamEfficiency = 0.8;
    double redundancyGain = 4;
    double reusedTokenCost = 1.0 / 3;
    double usableMemoryShare = 0.92;
    double runtimeGB = 4;
    double hostCacheShare = 0.8;
    double voltageFloor = 0.6;
    double stepJitter = 0.05;

    // Measured over predicted throughput, for the lowest and the highest tenth of held-out runs.
    double throughputLow = 0.5;
    double throughputHigh = 2;
};

/// Which measurements decide a parameter.
enum class FittedTo { Speed, Power, Nothing };

struct Parameter {
    const char* name;
    double Tuning::* member;
    double min;
    double max;
    FittedTo fittedTo;
};

std::span<const Parameter> parameters();

/// The profile's values, each held within its bounds.
Tuning tuningOf(const SoftwareProfile& profile);

} // namespace rackwright
