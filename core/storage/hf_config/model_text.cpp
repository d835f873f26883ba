#include "core/storage/hf_config/model_text.h"

#include "core/catalog/model_size.h"
#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "core/storage/hf_config/caveats.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class ModelText {
    Q_DECLARE_TR_FUNCTIONS(ModelText)
};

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
        return attention.topEntries > 0 ? ModelText::tr("sparse MLA") : QStringLiteral("MLA");
    case AttentionKind::Linear: return ModelText::tr("linear attention");
    case AttentionKind::Compressed:
        if (attention.compression == 0)
            return ModelText::tr("sliding window");
        return attention.topEntries > 0 ? ModelText::tr("compressed sparse attention")
                                        : ModelText::tr("compressed attention");
    case AttentionKind::Gqa:
        if (attention.windowTokens > 0)
            return ModelText::tr("sliding window");
        if (attention.topEntries > 0)
            return ModelText::tr("sparse attention");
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
            ? ModelText::tr("MoE, %1 of %2 experts").arg(model.expertsPerToken).arg(model.experts)
            : ModelText::tr("Dense"),
        ModelText::tr("%n layer(s)", nullptr, layers)};
    for (const AttentionSpec& attention : model.attention)
        phrases.append(attentionName(attention));
    phrases.removeDuplicates();
    if (model.mtpLayers > 0)
        phrases.append("MTP");
    if (!model.caveats.contains(storedCaveat(Caveat::NoContextLimit)))
        phrases.append(
            ModelText::tr("context of %1 tokens").arg(countText(model.maxContextTokens)));
    return phrases;
}

int publishedLayers(const ModelSpec& model)
{
    return model.standaloneLayers ? model.attentionLayers() + model.denseLayers + model.moeLayers
                                  : model.layers();
}

} // namespace rackwright
