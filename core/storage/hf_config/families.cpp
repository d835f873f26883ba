#include "core/storage/hf_config/families.h"

#include "core/formats/data_files.h"
#include "core/storage/hf_config/config_causes.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

using Window = Family::Window;
using Dialect = Family::Dialect;

constexpr int maxFamilies = 1000;

void describeFamily(JsonFields& fields, Family& family)
{
    fields.texts("types", family.types, JsonFields::Required);
    fields.texts("required", family.required);
    family.defaults = fields.unread("defaults").toObject();
    family.nestedDefaults = fields.unread("nested_defaults").toObject();
    fields.choice("window", family.window,
                  {{Window::All, "all"}, {Window::Pattern, "pattern"}, {Window::Late, "late"}});
    fields.choice("dialect", family.dialect,
                  {{Dialect::Falcon, "falcon"},
                   {Dialect::FirstQwen, "first_qwen"},
                   {Dialect::Llama4, "llama4"},
                   {Dialect::Compressed, "compressed"}});
    family.spellings = spellingsIn(fields);
    fields.texts("ignored", family.ignored);
    fields.number("audio_window_s", family.audioWindowS, {0, 3600});
    fields.flag("tied", family.tied);
    fields.flag("gated", family.gated);
    fields.flag("fourfold_width", family.fourfoldWidth);
    fields.flag("multi_head", family.multiHead);
}

QList<Family> readFamilies()
{
    QList<Family> families;
    readBuiltIn("hf_config/families.json", [&](JsonFields& fields) {
        fields.list("families", families, describeFamily, maxFamilies);
    });
    return families;
}

} // namespace

QStringList Family::namesOf(const QString& key) const
{
    if (spellings.contains(key))
        return spellings[key];
    for (const auto& [usual, others] : vocabulary().spellings.asKeyValueRange())
        if (usual == key || others.contains(key))
            return QStringList{key} + (QStringList{usual} + others);
    return {key};
}

std::optional<Family> familyOf(const QString& modelType)
{
    static const QList<Family> families = readFamilies();
    for (const Family& family : families)
        if (family.types.contains(modelType))
            return family;
    return std::nullopt;
}

std::optional<InputError> unmodelledKind(const QString& modelType, const QJsonObject& config)
{

    const auto typeIs = [&](const char* pattern) {
        return QRegularExpression(pattern).match(modelType).hasMatch();
    };
    const auto refusal = [&](InputCause code) { return InputError{code, {modelType}}; };
    if (typeIs("wav2vec|hubert|wavlm|speech|audio|seamless|musicgen|encodec|^bark$|^vits$") ||
        config.contains("num_mel_bins"))
        return refusal(ConfigCause::Speech);
    if (config["is_encoder_decoder"].toBool() || config.contains("encoder_layers") ||
        config.contains("num_decoder_layers") || typeIs("^(u?m|long)?t5|bart$|^marian$|^pegasus"))
        return refusal(ConfigCause::EncoderDecoder);
    if (typeIs("clip|siglip|vision|(^|_)vit($|_)|^swin|^dino|^[bd]eit$|resnet|convnext|detr") ||
        (config.contains("patch_size") && !config.contains("vocab_size")))
        return refusal(ConfigCause::Vision);
    if (typeIs("bert|^electra$|^mpnet$|^longformer$") || config.contains("type_vocab_size"))
        return refusal(ConfigCause::Encoder);
    if (typeIs("^(falcon_)?mamba2?$|^rwkv|^xlstm$"))
        return refusal(ConfigCause::Recurrent);
    return std::nullopt;
}

} // namespace rackwright
