#include "core/engine/text/service_text.h"

#include "core/design/text/names.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class ServiceText {
    Q_DECLARE_TR_FUNCTIONS(ServiceText)
};

} // namespace

QString numberedServiceName(const Design& design, const Catalog& catalog, Id service)
{
    const auto found = std::ranges::find(design.services, service, &Service::id);
    return QString("%1. %2").arg(QString::number(found - design.services.begin() + 1),
                                 itemName(design, catalog, service));
}

QString serviceFormatsText(const Service& service, const QList<PoolResult>& pools)
{
    if (pools.isEmpty() && !service.weights && !service.kv)
        return ServiceText::tr("automatic precision");
    // Pools of unlike chips may differ, so each distinct name is given.
    const auto nameOf = [&](const auto& chosen, auto member) {
        QStringList names;
        for (const PoolResult& pool : pools)
            names.append(formatName(pool.*member));
        names.removeDuplicates();
        return chosen            ? formatName(*chosen)
               : names.isEmpty() ? ServiceText::tr("automatic")
                                 : names.join(" + ");
    };
    const QString pattern = pools.isEmpty() || (service.weights && service.kv)
                                ? ServiceText::tr("%1, KV %2")
                            : service.weights ? ServiceText::tr("%1, KV %2 (automatic)")
                            : service.kv      ? ServiceText::tr("%1 (automatic), KV %2")
                                              : ServiceText::tr("%1, KV %2 (both automatic)");
    return pattern.arg(nameOf(service.weights, &PoolResult::weights),
                       nameOf(service.kv, &PoolResult::kv));
}

QString bottleneckName(Bottleneck bottleneck)
{
    using enum Bottleneck;
    switch (bottleneck) {
    case Load: return ServiceText::tr("None at this load");
    case Power: return ServiceText::tr("Power limit");
    case PrefillCompute: return ServiceText::tr("Prefill compute");
    case PrefillMemoryBandwidth: return ServiceText::tr("Prefill bandwidth");
    case PrefillCommunication: return ServiceText::tr("Prefill communication");
    case PrefillOverhead: return ServiceText::tr("Prefill overhead");
    case DecodeCompute: return ServiceText::tr("Decode compute");
    case DecodeMemoryBandwidth: return ServiceText::tr("Decode bandwidth");
    case DecodeCommunication: return ServiceText::tr("Decode communication");
    case DecodeOverhead: return ServiceText::tr("Decode overhead");
    case KvCapacity: return ServiceText::tr("KV capacity");
    case BatchLimit: return ServiceText::tr("Batch limit");
    case KvTransfer: return ServiceText::tr("KV transfer");
    case CacheRead: return ServiceText::tr("Cache read");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
