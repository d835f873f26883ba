#include "core/engine/text/service_text.h"

#include "core/base/mapped.h"
#include "core/design/text/names.h"

namespace rackwright {

QString numberedServiceName(const Design& design, const Catalog& catalog, Id service)
{
    const auto found = std::ranges::find(design.services, service, &Service::id);
    return QString("%1. %2").arg(QString::number(found - design.services.begin() + 1),
                                 itemName(design, catalog, service));
}

QString serviceFormatsText(const Service& service, const QList<PoolResult>& pools)
{
    if (pools.isEmpty() && !service.weights && !service.kv)
        return Tr::tr("automatic precision");
    // Pools of unlike chips may differ, so each distinct name is given.
    const auto nameOf = [&](const auto& chosen, auto member) {
        QStringList names =
            mapped(pools, [&](const PoolResult& pool) { return formatName(pool.*member); });
        names.removeDuplicates();
        return chosen            ? formatName(*chosen)
               : names.isEmpty() ? Tr::tr("automatic")
                                 : names.join(" + ");
    };
    const QString pattern = pools.isEmpty() || (service.weights && service.kv) ? Tr::tr("%1, KV %2")
                            : service.weights ? Tr::tr("%1, KV %2 (automatic)")
                            : service.kv      ? Tr::tr("%1 (automatic), KV %2")
                                              : Tr::tr("%1, KV %2 (both automatic)");
    return pattern.arg(nameOf(service.weights, &PoolResult::weights),
                       nameOf(service.kv, &PoolResult::kv));
}

QString bottleneckName(Bottleneck bottleneck)
{
    using enum Bottleneck;
    switch (bottleneck) {
    case Load: return Tr::tr("None at this load");
    case Power: return Tr::tr("Power limit");
    case PrefillCompute: return Tr::tr("Prefill compute");
    case PrefillMemoryBandwidth: return Tr::tr("Prefill bandwidth");
    case PrefillCommunication: return Tr::tr("Prefill communication");
    case PrefillOverhead: return Tr::tr("Prefill overhead");
    case DecodeCompute: return Tr::tr("Decode compute");
    case DecodeMemoryBandwidth: return Tr::tr("Decode bandwidth");
    case DecodeCommunication: return Tr::tr("Decode communication");
    case DecodeOverhead: return Tr::tr("Decode overhead");
    case KvCapacity: return Tr::tr("KV capacity");
    case BatchLimit: return Tr::tr("Batch limit");
    case KvTransfer: return Tr::tr("KV transfer");
    case CacheRead: return Tr::tr("Cache read");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
