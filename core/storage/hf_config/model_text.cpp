#include "core/storage/hf_config/model_text.h"

#include "core/catalog/model_size.h"
#include "core/catalog/ranges.h"
#include "core/design/lookup.h"
#include "core/design/speech.h"
#include "core/design/text/names.h"
#include "core/engine/step/formats.h"
#include "core/formats/quantities.h"
#include "core/storage/hf_config/caveats.h"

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

ModelSummary summaryOf(const ModelSpec& model)
{
    const auto bytesAt = [&](double tokens) { return kvBytes(model, KvFormat::Bf16, tokens); };
    const double beyondWindows = ranges::tokens.max;
    return {totalParameters(model), activeParameters(model), kvBytesPerToken(model, KvFormat::Bf16),
            (bytesAt(2 * beyondWindows) - bytesAt(beyondWindows)) / beyondWindows, bytesAt(0)};
}

QString parametersText(double count)
{
    if (count >= 999.5e9)
        return numberText(count / 1e12) + 'T';
    return count >= 999.5e6 ? numberText(count / 1e9) + 'B' : numberText(count / 1e6) + 'M';
}

QString attentionName(const AttentionSpec& attention)
{
    switch (attention.kind) {
    case AttentionKind::Mla:
        return attention.topEntries > 0 ? Tr::tr("sparse MLA") : QStringLiteral("MLA");
    case AttentionKind::Linear: return Tr::tr("linear attention");
    case AttentionKind::Compressed:
        if (attention.compression == 0)
            return Tr::tr("sliding window");
        return attention.topEntries > 0 ? Tr::tr("compressed sparse attention")
                                        : Tr::tr("compressed attention");
    case AttentionKind::Gqa:
        if (attention.windowTokens > 0)
            return Tr::tr("sliding window");
        if (attention.topEntries > 0)
            return Tr::tr("sparse attention");
        return attention.kvHeads == attention.heads ? "MHA"
               : attention.kvHeads == 1             ? "MQA"
                                                    : "GQA";
    }
    Q_UNREACHABLE();
}

QStringList shapePhrases(const ModelSpec& model)
{
    const int layers = publishedLayers(model);
    QStringList phrases{
        model.moeLayers > 0
            ? Tr::tr("MoE, %1 of %2 experts").arg(model.expertsPerToken).arg(model.experts)
            : Tr::tr("Dense"),
        Tr::tr("%n layer(s)", nullptr, layers)};
    for (const AttentionSpec& attention : model.attention)
        phrases.append(
            model.encoder
                ? Tr::tr("speech, in windows of %1").arg(secondsText(model.encoder->windowS))
                : attentionName(attention));
    phrases.removeDuplicates();
    if (model.mtpLayers > 0)
        phrases.append("MTP");
    if (!model.caveats.contains(storedCaveat(Caveat::NoContextLimit)))
        phrases.append(Tr::tr("context of %1 tokens").arg(countText(model.maxContextTokens)));
    return phrases;
}

int publishedLayers(const ModelSpec& model)
{
    return model.standaloneLayers ? model.attentionLayers() + model.denseLayers + model.moeLayers
                                  : model.layers();
}

Service withModel(Service service, const QString& modelId, const Catalog& catalog)
{
    const std::optional<WeightFormat> imported = catalog.model(service.modelId).checkpointWeights;
    if (std::exchange(service.modelId, modelId) != modelId && service.weights == imported &&
        imported != WeightFormat::Bf16)
        service.weights.reset();
    // A length that was typed for text would be more than anyone says in that time.
    if (const ModelSpec& model = catalog.model(modelId);
        model.encoder &&
        service.workload.outputTokens > mostTranscriptTokens(service.workload, model))
        service.workload.outputTokens = usualTranscriptTokens(service.workload);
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
