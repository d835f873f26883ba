#pragma once

#include "core/engine/step/worker_class.h"

namespace rackwright {

/// The size of the model's checkpoint, in the job's formats.
double checkpointBytes(const Job& job);

/// Where workers that start together get their weights.
enum class WeightSource {
    Storage,  ///< each reads the whole checkpoint, and they share the storage's bandwidth
    ColdPool, ///< the cache pool reads one copy from storage, and they all read that
    Pool,     ///< the cache pool holds them already
    LocalCopy ///< each has a copy in the DRAM of its own hosts
};

/// The time until `workers` equal workers can serve. From the pool, each rank takes its own weights
/// over its host link, while the pool sends at most `poolBytesPerS`.
double loadingS(const WorkerClass& kind, double workers, WeightSource source,
                double storageBytesPerS, double poolBytesPerS);

} // namespace rackwright
