#include "core/storage/hf_config/config_keys.h"

#include "core/catalog/model_size.h"
#include "core/storage/hf_config/model_text.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

using enum WeightFormat;

constexpr int modelledGroup = 32; ///< weights for each scale, in INT4 and MXFP4
constexpr int maxPatterns = 2000;

struct Reading {
    QString name; ///< of the scheme, for a caveat
    std::optional<WeightFormat> format;
    bool exact = true;
};

Reading integers(const QString& method, int bits, int group, bool quantisesActivations)
{
    QString name = bits > 0 ? QString("%1 int%2").arg(method).arg(bits).trimmed() : method;
    if (group > 0)
        name += QString(" g%1").arg(group);
    if (bits == 4)
        return {name, Int4, group == modelledGroup && !quantisesActivations};
    return bits == 8 ? Reading{name, Int8, quantisesActivations} : Reading{name};
}

/// compressed-tensors, and newer versions of ModelOpt.
Reading fromGroups(const QString& method, const QJsonObject& groups)
{
    std::optional<Reading> all;
    for (const auto& entry : groups) {
        const QJsonObject group = entry.toObject();
        const QJsonObject weights = group["weights"].toObject();
        const int bits = weights["num_bits"].toInt();
        const int size = weights["group_size"].toInt();
        const bool activations = group["input_activations"].isObject();
        Reading one{method, {}, activations};
        if (weights["type"] != "float")
            one = integers(method, bits, size, activations);
        else if (bits == 8)
            one.format = Fp8;
        else if (bits == 4)
            one.format = size == modelledGroup ? Mxfp4 : Nvfp4;
        if (all && all->format != one.format)
            return {method};
        all = one;
    }
    return all.value_or(Reading{method});
}

/// The names that ModelOpt, Quark and Transformers give to formats.
Reading fromName(const QString& name)
{
    const QString lower = name.toLower();
    if (lower == "nvfp4")
        return {name, Nvfp4};
    if (lower == "mxfp4" || lower == "fp4")
        return {name, Mxfp4};
    if (lower.startsWith("fp8") || lower == "fbgemm_fp8")
        return {name, Fp8};
    if (lower.startsWith("int4") || lower.startsWith("w4a16_awq") || lower.startsWith("w4a8_awq"))
        return {name, Int4, false};
    if (lower.startsWith("int8") || lower.startsWith("w8a8_sq"))
        return {name, Int8};
    return {name};
}

/// ModelOpt's format for each layer. The feed-forward layers hold most of the weights.
Reading fromLayers(const QJsonObject& scheme)
{
    const QJsonObject layers = scheme["quantized_layers"].toObject();
    QMap<QString, int> counts;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer)
        if (layer.key().contains(".experts") ||
            (layer.key().contains(".mlp.") && !layer.key().contains("shared")))
            ++counts[layer->toObject()["quant_algo"].toString().remove("W4A16_")];
    return fromName(scheme["moe_quant_algo"].toString(
        counts.isEmpty() ? "MIXED_PRECISION"
                         : std::max_element(counts.begin(), counts.end()).key()));
}

Reading formatOf(const QJsonObject& scheme)
{
    if (scheme["quant_algo"] == "MIXED_PRECISION")
        return fromLayers(scheme);
    const QString method = scheme["quant_method"].toString();
    if (scheme["quant_algo"].isString())
        return fromName(scheme["quant_algo"].toString());
    if (scheme["config_groups"].isObject())
        return fromGroups(method, scheme["config_groups"].toObject());
    if (const QJsonValue type = scheme["global_quant_config"]["weight"]["dtype"]; type.isString())
        return fromName(type.toString());
    if (scheme["load_in_4bit"].toBool() || scheme["load_in_8bit"].toBool())
        return integers("bitsandbytes", scheme["load_in_4bit"].toBool() ? 4 : 8, 0, false);
    if (const Reading named = fromName(method); named.format || !scheme["bits"].isDouble())
        return named;
    return integers(method, scheme["bits"].toInt(), scheme["group_size"].toInt(), false);
}

/// As vLLM resolves its "auto": FP8 only if the checkpoint was calibrated for it.
KvFormat kvFormatOf(const QJsonObject& scheme)
{
    for (const char* key : {"kv_cache_scheme", "kv_cache_quant_algo"}) {
        const QJsonValue kv = scheme[QLatin1String(key)];
        if (kv.toString().startsWith("fp8", Qt::CaseInsensitive) ||
            (kv["num_bits"] == 8 && kv["type"] == "float"))
            return KvFormat::Fp8;
    }
    return KvFormat::Bf16;
}

/// The modules that a scheme leaves unquantised: names, parts of names, wildcards or "re:"
/// patterns.
class Exclusions {
public:
    explicit Exclusions(const QJsonObject& scheme)
    {
        static const QRegularExpression wrapper(R"(language_model\\?\.)");
        for (const char* key : {"ignore", "exclude", "exclude_modules", "ignored_layers",
                                "modules_to_not_convert", "llm_int8_skip_modules"})
            for (const auto& entry : scheme[QLatin1String(key)].toArray())
                add(entry.toString().remove(wrapper));
    }

    bool isComplete() const { return m_patterns.size() < maxPatterns; }

    /// The layers in which any of `modules` is excluded.
    int layersWith(const QStringList& modules, int layers) const
    {
        int count = 0;
        for (int layer = 0; layer < layers; ++layer)
            count += std::ranges::any_of(modules, [&](const QString& module) {
                return contains(QString("model.layers.%1.%2").arg(layer).arg(module));
            });
        return count;
    }

private:
    void add(const QString& entry)
    {
        if (!entry.startsWith("re:") && !entry.contains('*')) {
            m_names.insert(entry);
            return;
        }
        const QRegularExpression pattern(
            entry.startsWith("re:")
                ? "^(?:" + entry.mid(3) + ')'
                : '^' + QRegularExpression::escape(entry).replace("\\*", ".*") + R"((\.|$))");
        if (isComplete() && pattern.isValid())
            m_patterns.append(pattern);
    }

    bool contains(const QString& module) const
    {
        const QStringList parts = module.split('.');
        for (qsizetype first = 0; first < parts.size(); ++first)
            for (qsizetype count = 1; first + count <= parts.size(); ++count)
                if (m_names.contains(parts.mid(first, count).join('.')))
                    return true;
        return std::ranges::any_of(m_patterns, [&](const QRegularExpression& pattern) {
            return pattern.match(module).hasMatch();
        });
    }

    QSet<QString> m_names;
    QList<QRegularExpression> m_patterns;
};

/// Sets the attention's format. False if some layers are wider than the model can say.
bool applyExclusions(const Exclusions& excluded, WeightFormat format, ModelSpec& model)
{
    const int layers = publishedLayers(model);
    const int attention = excluded.layersWith(
        {"self_attn.q_proj", "self_attn.q_b_proj", "self_attn.qkv_proj", "linear_attn.in_proj_qkv",
         "linear_attn.in_proj_qkvz", "mixer.q_proj", "mixer.in_proj"},
        layers);
    QStringList feedForward{"mlp.experts.0.down_proj"};
    if (model.denseLayers > 0)
        feedForward << "mlp.down_proj" << "feed_forward.down_proj";
    if (model.sharedWidth > 0)
        feedForward << "mlp.shared_experts.down_proj" << "mlp.shared_expert.down_proj"
                    << "feed_forward.shared_expert.down_proj";

    const bool wide = 2 * attention >= model.attentionLayers();
    if (wide)
        model.attentionFormat = Bf16;
    // The engine gives attention a format of its own only beside 4-bit weights.
    return excluded.isComplete() && excluded.layersWith(feedForward, layers) == 0 &&
           (attention == 0 || (wide && bytesPerWeight(format) < 1));
}

} // namespace

std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             ModelSpec& model)
{
    const QString expertType = keys.text({"expert_dtype"});
    model.checkpointWeights = Bf16;
    model.checkpointKv = kvFormatOf(scheme);
    if (scheme.isEmpty())
        return std::nullopt;
    Reading reading = formatOf(scheme);
    if (reading.format == Fp8)
        model.attentionFormat = Fp8;
    if (reading.format == Fp8 && !expertType.isEmpty()) {
        reading = fromName(expertType);
        if (reading.format != Fp8 && model.sharedWidth + model.denseLayers > 0)
            keys.note(Caveat::MixedPrecision);
    }
    if (!reading.format) {
        keys.note(Caveat::UnknownQuantisation,
                  reading.name.isEmpty() ? shownValue(scheme) : reading.name);
        return std::nullopt;
    }
    if (scheme["quant_algo"] == "MIXED_PRECISION") {
        model.attentionFormat = Fp8;
        keys.note(Caveat::MixedPrecision);
    }
    if (!reading.exact)
        keys.note(Caveat::NearestFormat, reading.name);
    if (bytesPerWeight(*reading.format) < 1)
        model.nativeFormat = reading.format;
    if (!applyExclusions(Exclusions(scheme), *reading.format, model))
        keys.note(Caveat::MixedPrecision);
    model.checkpointWeights = reading.format;
    return reading.format;
}

} // namespace rackwright
