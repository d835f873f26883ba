#include "core/lessons/journey.h"

#include "core/design/text/names.h"
#include "core/lessons/lesson_file.h"

namespace rackwright::lesson {

QList<Leg> journeyOf(const Service& service, const ServiceResult& result)
{
    using enum Leg::Kind;
    if (service.load.kind == LoadKind::Offline)
        return {};
    QList<Leg> legs;
    if (const std::optional<TtftSplit>& split = result.ttftSplit)
        legs = {{Queue, Tr::tr("Queue"), split->queueS},
                {Cache, Tr::tr("Cache read"), split->cacheReadS},
                {Prefill, roleName(Role::Prefill), split->prefillS},
                {Transfer, Tr::tr("KV transfer"), split->transferS},
                {Overhead, Tr::tr("Overhead"), split->overheadS}};
    if (result.point && result.point->tokensPerSPerUser)
        legs.append({Decode, roleName(Role::Decode),
                     (service.workload.outputTokens - 1) / *result.point->tokensPerSPerUser});
    return legs;
}

} // namespace rackwright::lesson
