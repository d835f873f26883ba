#include "core/engine/site/kv_transfer.h"

#include "core/catalog/model_size.h"

namespace rackwright {
namespace {

double withoutRoundingLoss(double share)
{
    return share > 1 - 1e-9 ? 1 : share;
}

/// The share of requests that can have both ends on the same scale-up link.
double shareOnOneLink(const PoolSide& a, const PoolSide& b)
{
    double share = 0;
    for (const auto& [link, count] : a.byLink)
        if (const auto other = b.byLink.find(link); other != b.byLink.end())
            share += std::min(count / a.accelerators, other->second / b.accelerators);
    return withoutRoundingLoss(share);
}

double shareInOneRack(const PoolSide& a, const PoolSide& b)
{
    double share = 0;
    for (size_t rack = 0; rack < a.byRack.size(); ++rack)
        share += std::min(a.byRack[rack] / a.accelerators, b.byRack[rack] / b.accelerators);
    return withoutRoundingLoss(share);
}

} // namespace

KvTransfer kvTransferBetween(const PoolSide& prefill, const PoolSide& decode, const Fabric& fabric)
{
    const Job& job = *decode.job;
    KvTransfer transfer;
    transfer.bytesPerRequest =
        kvBytes(*job.model, job.formats.kv, job.service->workload.inputTokens);
    transfer.scaleUpShare = shareOnOneLink(prefill, decode);
    const double nearShare = std::max(transfer.scaleUpShare, shareInOneRack(prefill, decode));
    const double fabricLoad =
        nearShare - transfer.scaleUpShare + (1 - nearShare) * fabric.oversubscription;

    double slowestS = 0;
    for (const PoolSide* side : {&prefill, &decode}) {
        const double seconds =
            transfer.bytesPerRequest / job.params.networkEfficiency *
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
