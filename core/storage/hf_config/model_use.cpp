#include "core/storage/hf_config/model_use.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/step/formats.h"

namespace rackwright {
namespace {

ModelSpec entryFor(const ModelSpec& model, const Catalog& catalog)
{
    ModelSpec entry = model;
    const auto clashes = [&](const ModelSpec& other) {
        return other != entry && (other.id == entry.id || other.name.en == entry.name.en);
    };
    for (int number = 2; std::ranges::any_of(catalog.models, clashes); ++number) {
        entry.id = model.id + '-' + QString::number(number);
        entry.name.en = model.name.en + " (" + QString::number(number) + ')';
    }
    return entry;
}

bool chipsCanRun(const ModelUse& use, Id service, WeightFormat format)
{
    return std::ranges::all_of(poolsOf(use.design, use.catalog, service), [&](const PoolKey& pool) {
        return static_cast<bool>(formatsOn(use.catalog.accelerator(pool.second),
                                           use.catalog.model(use.modelId), {.weights = format}));
    });
}

} // namespace

Service withModel(Service service, const QString& modelId, const Catalog& catalog)
{
    const std::optional<WeightFormat> imported = catalog.model(service.modelId).checkpointWeights;
    if (std::exchange(service.modelId, modelId) != modelId && service.weights == imported &&
        imported != WeightFormat::Bf16)
        service.weights.reset();
    return service;
}

ModelUse useModel(const ImportedModel& imported, Design design, Catalog catalog,
                  const QList<Id>& services)
{
    const ModelSpec entry = entryFor(imported.model, catalog);
    catalog.models.insert(entry.id, entry);
    ModelUse use{std::move(design), std::move(catalog), entry.id};
    for (Service& service : use.design.services) {
        if (!services.contains(service.id))
            continue;
        service = withModel(service, entry.id, use.catalog);
        if (!imported.weights)
            continue;
        if (chipsCanRun(use, service.id, *imported.weights))
            service.weights = imported.weights;
        else
            use.formatUnsupported = true;
    }
    return use;
}

QString formatNotice(const ImportedModel& imported, const ModelUse& use, Id serviceId)
{
    const Service& service = *findService(use.design, serviceId);
    const WeightFormat weights = *imported.model.checkpointWeights;
    const KvFormat kv = *imported.model.checkpointKv;
    if (use.formatUnsupported)
        return Tr::tr("The checkpoint is in %1, which these accelerators cannot run.")
            .arg(formatName(weights));
    if (service.weights.value_or(weights) == weights && service.kv.value_or(kv) == kv)
        return Tr::tr("It runs in its checkpoint's formats, with %1 weights and a KV cache in %2.")
            .arg(formatName(weights), formatName(kv));
    return Tr::tr("The checkpoint has %1 weights and a KV cache in %2. The service keeps "
                  "the formats that you chose: %3 and %4.")
        .arg(formatName(weights), formatName(kv), formatName(service.weights.value_or(weights)),
             formatName(service.kv.value_or(kv)));
}

} // namespace rackwright
