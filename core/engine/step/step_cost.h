#pragma once

#include "core/base/small_list.h"
#include "core/engine/step/throttle.h"
#include "core/engine/step/worker.h"

#include <array>

namespace rackwright {

/// What one step carries through a whole worker.
struct StepLoad {
    double sequences = 0; ///< in decode, each 1 + draft tokens wide
    double contextTokens = 0;
    double prompts = 0;      ///< in prefill
    double promptTokens = 0; ///< of each prompt, in this step
    double promptOffset = 0; ///< tokens of each prompt that came before
    /// Below 1, the prompts are those of the busiest attention group, counted for every group, and
    /// the mean group has this share of their tokens.
    double promptEvenness = 1;
};

/// The time for one step to pass through every pipeline stage, by what it waits for.
struct StepCost {
    double computeS = 0;
    double memoryS = 0;
    double communicationS = 0;
    double overheadS = 0;

    // Of memoryS. The rest of it moves activations.
    double weightsS = 0;
    double kvS = 0;

    double flops = 0; ///< of the mean rank
    // The work of the mean rank, as seconds at the data sheet's peak. These decide the power.
    double peakComputeS = 0;
    double peakMemoryS = 0;
    double meanComputeS = 0; ///< of computeS, what the mean rank does not spend waiting for others

    double seconds() const { return computeS + memoryS + communicationS + overheadS; }
    void add(const StepCost& other, double times);
};

/// The cost of any step on one worker, operator by operator. docs/how-it-works/engine.md gives the
/// equations.
class StepModel {
public:
    explicit StepModel(const Worker& worker);

    StepCost cost(const StepLoad& load, Throttle throttle = {}) const
    {
        return m_encoding.empty() ? generating(load, throttle) : transcribing(load, throttle);
    }

    /// What the host takes to launch the kernels of a step that no graph holds.
    double launchS() const { return m_kernels * m_job->params.launchUs * 1e-6; }

    /// Matrix FLOPs of one token in all layers, before attention over the context.
    double flopsPerToken() const { return m_flopsPerToken; }
    /// The bytes that one token takes from a pipeline stage to the next.
    double stageBytesPerToken() const { return m_sentBytes; }

    /// What the busiest rank sends in a step, over all stages: on the scale-up link, and on the
    /// fabric.
    std::array<double, 2> sentBytes(const StepLoad& load) const;

    // Operators on their own, with their kernels' fixed times, as benchmarks of kernels time them.

    double matrixS(double tokens, double inputs, double outputs) const;
    double attentionCoresS(const StepLoad& load) const;
    /// With their projections.
    double attentionLayersS(const StepLoad& load) const;
    double routedExpertsS(const StepLoad& load) const;

private:
    /// A kind of matrix multiplication whose weights every step reads once.
    struct Matmul {
        double times = 0; ///< how many layers have it
        double flopsPerToken = 0;
        double peakSPerToken = 0;
        double efficiency = 1;
        double bandwidthEfficiency = 1;
        double weightPeakS = 0;
        double trafficPeakSPerToken = 0; ///< reading its input and writing its output
    };
    struct AttentionCore {
        const AttentionSpec* spec = nullptr;
        double decodePeakSPerPair = 0;
        double prefillPeakSPerPair = 0;
        double softmaxSPerPair = 0;
        double kvPeakSPerToken = 0;
        double trafficPeakSPerToken = 0; ///< queries, keys and values in; results out
        double passesPeakSPerToken = 0;  ///< over its queries and results, outside the core
        double expandPeakSPerToken = 0;
        double statePeakS = 0;
        double recurrencePeakSPerToken = 0;
        double indexPeakSPerPair = 0;
        double indexPeakSPerEntry = 0; ///< reading its key
        double selectPeakSPerPair = 0; ///< picking the top entries from the index's scores
        double decodeEfficiency = 1;
        double prefillEfficiency = 1;
        double indexEfficiency = 1;
        double peakFlops = 0;
        double decodeRows = 0; ///< query heads that share one KV head
    };
    struct Batch;

    /// `inputs` and `outputs` are the values that one token has on their two sides, and `width` is
    /// the narrowest side of the matrices.
    Matmul matmul(double times, double parameters, double inputs, double outputs, double width,
                  WeightFormat format) const;
    Matmul feedForward(double times, double parameters, double width, ModelPart part) const;
    double quantiseUs(WeightFormat format) const;
    void describeAttention(const AttentionSpec& attention);
    void describeExperts();
    void describeEncoder();
    void addKernels(double layers, double kernels, WeightFormat format);
    void describeCommunication(const Links& links);

    /// `audio` is the step as the engine counts it, with the positions of its audio as prompts.
    StepCost transcribing(const StepLoad& audio, Throttle throttle) const;
    StepCost generating(const StepLoad& load, Throttle throttle) const;
    Batch batchOf(const StepLoad& load, double share, double clock) const;
    StepCost layers(const Batch& batch) const;
    void addMatmul(StepCost& cost, const Matmul& matmul, double tokens, const Batch& batch) const;
    void addElementwise(StepCost& cost, double layers, double tokens, const Batch& batch) const;
    void addAttention(StepCost& cost, const AttentionCore& core, const Batch& batch) const;
    void addExperts(StepCost& cost, const Batch& batch) const;
    /// The sum of `cost(transfer, bytes)` over the collectives of all layers.
    template <typename Cost>
    double overCollectives(const Batch& batch, Cost cost) const;
    double communicationS(const Batch& batch) const;
    double matmulS(const Matmul& matmul, double tokens) const;

    const Job* m_job;
    Layout m_layout;
    double m_bytesPerS;
    double m_flopsPerToken = 0;
    double m_kernels = 0;
    double m_kernelsS = 0;          ///< their fixed time on the device
    double m_attentionKernelsS = 0; ///< of that, in the attention layers
    double m_layers = 0;
    double m_attentionLayers = 0;
    double m_dataExtreme = 0; ///< as m_extreme, for data-parallel groups

    SmallList<Matmul, 4> m_matmuls;
    SmallList<AttentionCore, 2> m_cores;
    Matmul m_head;
    std::vector<Matmul> m_encoding; ///< for each position of audio
    double m_windows = 1;           ///< in a request

    Matmul m_expert; ///< one expert, as far as one rank holds it
    double m_expertSlots = 0;
    double m_logUntouched = 0;    ///< ln of the chance that a token misses a given slot
    double m_extreme = 0;         ///< standard deviations from the mean rank to the busiest
    double m_decodeImbalance = 1; ///< the busiest rank's routed tokens over the mean
    double m_prefillImbalance = 1;

    bool m_exchangesTokens = false;
    double m_sentBytes = 0;
    double m_kvBytesPerToken = 0;
    Transfer m_tensorReduce;
    Transfer m_expertReduce;
    Transfer m_sequenceGather;
    Transfer m_decodeExchange;
    Transfer m_prefillExchange;
    Transfer m_stageSend;
};

} // namespace rackwright
