#include "core/engine/step/weight_loading.h"

namespace rackwright {

double checkpointBytes(const Job& job)
{
    return memoryFit(job, Layout()).weightBytes;
}

double loadingS(const WorkerClass& kind, double workers, WeightSource source,
                double storageBytesPerS, double poolBytesPerS)
{
    const Job& job = kind.job();
    const double rankBytes = kind.memory().weightBytes;
    const double linkS = rankBytes * job.chip->ranks /
                         (job.chip->hostLinkGBPerS.value * 1e9 * job.params.networkEfficiency);
    if (source == WeightSource::LocalCopy)
        return linkS;
    const double copyS = checkpointBytes(job) / storageBytesPerS;
    if (source == WeightSource::Storage)
        return std::max(workers * copyS, linkS);
    const double poolS =
        std::max(linkS, workers * kind.worker().layout.ranks() * rankBytes / poolBytesPerS);
    return source == WeightSource::Pool ? poolS : std::max(copyS, poolS);
}

} // namespace rackwright
