#include "core/storage/hf_config/model_text.h"

#include "core/catalog/model_size.h"
#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "core/storage/hf_config/caveats.h"

namespace rackwright {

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
        phrases.append(attentionName(attention));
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

} // namespace rackwright
