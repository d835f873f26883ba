#include "core/storage/hf_config/model_config.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/ranges.h"
#include "core/storage/hf_config/config_causes.h"
#include "core/storage/hf_config/layer_plan.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

bool matches(const QString& text, const char* pattern)
{
    return QRegularExpression(pattern).match(text).hasMatch();
}

/// The config of the text model, and those of the multimodal models around it, innermost first.
struct Nesting {
    QList<QJsonObject> levels;
    QString prefix;

    const QJsonObject& text() const { return levels.first(); }
    QJsonValue nearest(const char* key) const
    {
        for (const QJsonObject& level : levels)
            if (const QJsonValue json = level[QLatin1String(key)];
                !json.isUndefined() && !json.isNull())
                return json;
        return {};
    }
};

Expected<Nesting, InputError> nestingOf(const QJsonObject& config)
{
    Nesting nesting{{config}};
    for (const char* key : {"thinker_config", "text_config", "llm_config", "language_config"}) {
        const QJsonValue inner = nesting.text()[QLatin1String(key)];
        if (inner.isUndefined() || inner.isNull())
            continue;
        if (!inner.isObject())
            return InputError{ConfigCause::NotAnObject, {nesting.prefix + key, shownValue(inner)}};
        nesting.levels.prepend(inner.toObject());
        nesting.prefix += QString(key) + '.';
    }
    return nesting;
}

std::optional<InputError> checkIsConfig(const QJsonObject& config)
{
    for (const char* key : {"model_type", "architectures", "hidden_size", "n_embd", "text_config"})
        if (config.contains(QLatin1String(key)))
            return std::nullopt;
    if (config.contains("quantization") || config.contains("quant_algo"))
        return InputError{ConfigCause::QuantisationAlone};
    if (config["_class_name"].isString() && config.contains("_diffusers_version"))
        return InputError{ConfigCause::NotGenerative, {config["_class_name"].toString().left(60)}};
    return InputError{config.contains("peft_type") ? ConfigCause::Adapter
                                                   : ConfigCause::NotAConfig};
}

/// The class name tells a generator from a classifier or an embedder of the same model type.
void checkArchitecture(const Nesting& nesting, bool known, ConfigKeys& keys)
{
    const QString name = nesting.nearest("architectures")[0].toString().left(60);
    if (name.isEmpty() || matches(name, "CausalLM|LMHead|ConditionalGeneration|Chat"))
        return;
    if (known && name.endsWith("Model") && !name.contains("Reward"))
        keys.note(Caveat::NoOutputHead, name);
    else
        keys.fail({ConfigCause::NotGenerative, {name}});
}

void noteTowers(const Nesting& nesting, ConfigKeys& keys)
{
    for (const QJsonObject& level : nesting.levels)
        for (auto entry = level.begin(); entry != level.end(); ++entry) {
            if (!entry->isObject() && !entry->isString())
                continue;
            if (matches(entry.key(),
                        "^(visual|(mm_)?vision_(config|tower|encoder)|img_processor)$"))
                keys.note(Caveat::VisionLeftOut);
            if (matches(entry.key(), "^(audio|speech|sound|talker)_(config|processor)$"))
                keys.note(Caveat::AudioLeftOut);
        }
}

/// The text model's keys with the family's defaults filled in.
ConfigKeys keysOf(const Nesting& nesting, const Family& family)
{
    // For these, null is a value: none, or as many as there are heads.
    const QStringList nullable{"sliding_window", "attention_chunk_size", "q_lora_rank",
                               "n_shared_experts", "num_key_value_heads"};
    QJsonObject object = nesting.text();
    for (const QString& outer : vocabulary().nested)
        if (const QJsonObject inner = object.value(outer).toObject(); !inner.isEmpty()) {
            object.remove(outer);
            for (const QString& key : inner.keys())
                object.insert(outer + '.' + key, inner[key]);
        }
    const auto lacks = [&](const QString& key) {
        return std::ranges::all_of(family.namesOf(key), [&](const QString& name) {
            return !object.contains(name) ||
                   (object.value(name).isNull() && !nullable.contains(key));
        });
    };
    if (lacks("tie_word_embeddings"))
        object.insert("tie_word_embeddings", nesting.nearest("tie_word_embeddings"));

    QStringList filled;
    for (const QString& key : family.nestedDefaults.keys())
        if (nesting.levels.size() > 1 && !object.contains(key)) {
            object.insert(key, family.nestedDefaults[key]);
            filled.append(key);
        }
    for (const QString& key : family.defaults.keys()) {
        if (!lacks(key))
            continue;
        object.insert(key, family.defaults[key]);
        // The other defaults are the family's design, which its publisher's files never state.
        if (key == "sliding_window" || key == "head_dim")
            filled.append(key);
    }

    ConfigKeys keys(object, nesting.prefix, family);
    if (!filled.isEmpty())
        keys.note(Caveat::LibraryDefaults, filled.join(", "));
    for (const QString& key : family.required)
        if (lacks(key))
            keys.fail(keys.peek(key).isNull() ? ConfigCause::NullValue : ConfigCause::MissingKey,
                      keys.spelling(key));
    return keys;
}

/// Nearly every model with SiLU gates it, and most with another activation do not.
void guessFamily(const QString& type, ConfigKeys& keys, Family& family)
{
    keys.note(type.isEmpty() ? Caveat::NoType : Caveat::UnknownType, type);
    const QString activation = keys.text("hidden_act").toLower();
    family.gated = activation.isEmpty() || matches(activation, "silu|swish|glu|gated");
    keys.note(family.gated ? Caveat::AssumedGated : Caveat::AssumedUngated);
    // The library's own default, which it leaves out of the files that it saves.
    family.tied = true;
    if (!keys.has("tie_word_embeddings"))
        keys.note(Caveat::AssumedTied);
}

int contextTokens(ConfigKeys& keys)
{
    if (!keys.has("max_position_embeddings"))
        keys.note(Caveat::NoContextLimit);
    double tokens = keys.sizeOr("max_position_embeddings", INT_MAX, INT_MAX);
    // Publishers tell users to add YaRN for long contexts, and to leave the limit as it is.
    const QJsonValue rope = keys.value("rope_scaling");
    if (rope["type"] == "yarn" || rope["rope_type"] == "yarn")
        tokens = std::max(tokens, rope["factor"].toDouble() *
                                      rope["original_max_position_embeddings"].toDouble());
    return static_cast<int>(std::min(tokens, ranges::tokens.max));
}

int mtpLayers(ConfigKeys& keys)
{
    constexpr int most = 16;
    const int modules = keys.count("num_nextn_predict_layers", most);
    const int depth = keys.sizeOr("mtp_transformer_layers", 1, most / std::max(1, modules));
    return keys.flag("use_mtp", true) ? modules * depth : 0;
}

ModelSpec readShape(ConfigKeys& keys, LayerPlan& plan)
{
    ModelSpec model;
    model.hidden = keys.size("hidden_size");
    plan = layerPlanOf(keys);
    model.vocabulary = keys.size("vocab_size", 16 * ConfigKeys::maxWidth);
    model.tiedEmbeddings = keys.flag("tie_word_embeddings", keys.family().tied);
    model.maxContextTokens = contextTokens(keys);
    model.mtpLayers = mtpLayers(keys);
    readAttention(keys, plan, model);
    readFeedForward(keys, plan, model);
    if (keys.count("hc_mult") > 1)
        keys.note(Caveat::HyperConnections);
    if (keys.sizeOr("word_embed_proj_dim", model.hidden) != model.hidden)
        keys.note(Caveat::UnreadKeys, "word_embed_proj_dim");
    return model;
}

/// A key that nothing read is harmless, suspect or grave, going by the words in it.
void checkUnread(ConfigKeys& keys, bool known)
{
    static const QRegularExpression harmless(
        "(^|_)(eps|epsilon|dropout|pdrop|layerdrop|drop|bias|norm|layernorm|theta|rope|nope|rotary|"
        "loss|coef|alpha|jitter|scale|scaling|scalar|multiplier|softcapping|dtype|fp32|act|init|"
        "activation|initializer|vision|visual|audio|image|video|mm|mtp|implementation|kernels|"
        "repeat_ngram)($|_)|^_|^output_|^(ep_size|topk_group|topk_method|parallel_attn|"
        "use_flash_attn|chunk_size_feed_forward|num_ln_in_parallel_attn)$");
    static const QRegularExpression suspect(
        "(^|_)(size|dims?|width|layers?|heads?|rank|window|kv|attn|attention|mlp|ffn|topk|shared?|"
        "sparse|dense|blocks?|conv|channels|experts?|moe|loops?)($|_)");
    static const QRegularExpression graveIfUnknown(
        "(^|_)(experts?|moe|mamba|ssm|linear|hybrid|lora|latent|swa|conv|lru|cla|kv|loops?)($|_)|"
        "^(attn|ffn)_(config|type)|per_layer|layers?_(types?|pattern)|block_types?");
    static const QRegularExpression grave(
        "cross_attention|^block_configs$|kv_shared|^num_experts_per_tok(en)?$|^top_k_experts$|^"
        "hidden_size_per_layer|^use_double_wide_mlp$");

    QStringList unmodelled;
    for (const QString& key : keys.unread()) {
        const auto is = [&](const QRegularExpression& kind) { return kind.match(key).hasMatch(); };
        if (is(harmless))
            continue;
        if (is(grave) || (!known && is(graveIfUnknown)))
            keys.fail(ConfigCause::UnmodelledKey, key);
        else if (is(suspect) || is(graveIfUnknown))
            unmodelled.append(key);
    }
    if (!unmodelled.isEmpty())
        keys.note(Caveat::UnreadKeys, unmodelled.join(", "));
}

QJsonObject schemeOf(const Nesting& nesting, const QJsonObject& beside, ConfigKeys& keys)
{
    for (const char* key : {"quantization_config", "compression_config", "quantization"}) {
        const QJsonValue json = nesting.nearest(key);
        if (!json.isNull() && !json.isObject())
            keys.fail({ConfigCause::NotAnObject, {key, shownValue(json)}});
        if (const QJsonObject scheme = json.toObject(); !scheme.isEmpty())
            return scheme["quantization"].toObject(scheme);
    }
    return beside["quantization"].toObject(beside);
}

/// A model that a project file would refuse could be used, but never saved.
std::optional<InputError> checkStorable(ModelSpec model)
{
    model.id = model.name.en = "model";
    const auto stored = catalogFromJson(catalogToJson({.models = {{model.id, model}}}));
    return stored ? std::nullopt : std::optional(stored.error());
}

} // namespace

Expected<ImportedModel, InputError> modelFromConfig(const QJsonObject& config,
                                                    const QJsonObject& quantisation)
{
    if (auto error = checkIsConfig(config))
        return *error;
    const auto nesting = nestingOf(config);
    if (!nesting)
        return nesting.error();
    const QJsonValue typeJson = nesting->nearest("model_type");
    if (!typeJson.isNull() && !typeJson.isString())
        return InputError{ConfigCause::NotText,
                          {nesting->prefix + "model_type", shownValue(typeJson)}};
    const QString type = typeJson.toString().trimmed().toLower().left(60);
    const std::optional<Family> known = familyOf(type);
    if (const auto refusal = known ? std::nullopt : unmodelledKind(type, nesting->text()))
        return *refusal;

    Family family = known.value_or(Family());
    ConfigKeys keys = keysOf(*nesting, family);
    checkArchitecture(*nesting, known.has_value(), keys);
    if (keys.error())
        return *keys.error();
    if (!known)
        guessFamily(type, keys, family);
    noteTowers(*nesting, keys);

    LayerPlan plan;
    ImportedModel imported{readShape(keys, plan), type};
    imported.weights =
        readQuantisation(schemeOf(*nesting, quantisation, keys), keys, plan, imported.model);
    checkUnread(keys, known.has_value());
    if (keys.error() && !known && !type.isEmpty())
        return InputError{ConfigCause::UnknownType, {type, errorText(*keys.error())}};
    if (keys.error())
        return *keys.error();
    imported.model.caveats = keys.caveats();
    if (auto error = checkStorable(imported.model))
        return *error;
    return imported;
}

} // namespace rackwright
