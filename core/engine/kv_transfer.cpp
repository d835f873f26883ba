#include "core/engine/kv_transfer.h"

#include "core/engine/model_size.h"

namespace rackwright {
namespace {

/// The share of requests that can have both ends in the same place.
double sharedShare(const PoolSide& a, const PoolSide& b, std::map<int, double> PoolSide::* places)
{
    double share = 0;
    for (const auto& [place, count] : a.*places)
        if (const auto other = (b.*places).find(place); other != (b.*places).end())
            share += std::min(count / a.accelerators, other->second / b.accelerators);
    return share > 1 - 1e-9 ? 1 : share;
}

} // namespace

KvTransfer kvTransferBetween(const PoolSide& prefill, const PoolSide& decode, const Fabric& fabric)
{
    const Job& job = *decode.job;
    KvTransfer transfer;
    transfer.bytesPerRequest =
        kvBytes(*job.model, job.formats.kv, job.service->workload.inputTokens);
    transfer.scaleUpShare = sharedShare(prefill, decode, &PoolSide::byLink);
    const double nearShare =
        std::max(transfer.scaleUpShare, sharedShare(prefill, decode, &PoolSide::byRack));
    const double fabricLoad =
        nearShare - transfer.scaleUpShare + (1 - nearShare) * fabric.oversubscription;

    double slowestS = 0;
    for (const PoolSide* side : {&prefill, &decode}) {
        const double seconds =
            transfer.bytesPerRequest / job.tuning.networkEfficiency *
            (transfer.scaleUpShare / side->scaleUpBytesPerS + fabricLoad / side->scaleOutBytesPerS);
        slowestS = std::max(slowestS, seconds);
        transfer.passage.latencyS =
            std::max(transfer.passage.latencyS, seconds / side->requestShare);
    }
    transfer.passage.latencyS += (1 - transfer.scaleUpShare) * fabric.latencyUs * 1e-6;
    transfer.passage.requestsPerS = 1 / slowestS;
    return transfer;
}

} // namespace rackwright
