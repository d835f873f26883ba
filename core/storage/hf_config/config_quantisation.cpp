#include "core/storage/hf_config/layer_plan.h"

#include "core/catalog/model_size.h"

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
    if (lower == "nvfp4" || lower == "w4a16_nvfp4")
        return {name, Nvfp4, lower == "nvfp4"};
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

Reading formatOf(const QJsonObject& scheme)
{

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
                add(entry.toString().remove(wrapper).replace("backbone", "model"));
    }

    bool isComplete() const { return m_patterns.size() < maxPatterns; }

    bool hasAny(const QStringList& modules, qsizetype layer) const
    {
        return std::ranges::any_of(modules, [&](const QString& module) {
            return contains(QString("model.layers.%1.%2").arg(layer).arg(module));
        });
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

using PartOfLayer = std::pair<ModelPart, qsizetype>;

/// What ModelOpt lists for mixed precision. Of a part's matrices in one layer, the widest counts.
QMap<PartOfLayer, Reading> listedFormats(const QJsonObject& scheme)
{
    static const QRegularExpression numbered(R"(^(?!.*(mtp|vis)).*layers\.(\d{1,4})\.)");
    const QJsonObject layers = scheme["quantized_layers"].toObject();
    const auto widthOf = [](const Reading& reading) {
        return reading.format ? bytesPerWeight(*reading.format) : INFINITY;
    };
    QMap<PartOfLayer, Reading> listed;
    for (auto entry = layers.begin(); entry != layers.end(); ++entry) {
        const QRegularExpressionMatch number = numbered.match(entry.key());
        const auto names = std::ranges::find_if(vocabulary().modules, [&](const ModuleNames& each) {
            return entry.key().contains(each.pattern);
        });
        if (!number.hasMatch() || names == vocabulary().modules.end())
            continue;
        const PartOfLayer place{names->part, number.captured(2).toInt()};
        const Reading reading = fromName(entry->toObject().value("quant_algo").toString());
        if (!listed.contains(place) || widthOf(reading) > widthOf(listed[place]))
            listed[place] = reading;
    }
    return listed;
}

bool hasPart(const PlannedLayer& layer, ModelPart part, const ModelSpec& model)
{
    if (part == ModelPart::Attention || !layer.feedForward)
        return part == ModelPart::Attention && layer.attention;
    const bool isSparse = layer.feedForward->kind == LayerType::Kind::Experts;
    return part == ModelPart::Dense
               ? !isSparse
               : isSparse && (part == ModelPart::Experts || model.sharedWidth > 0);
}

/// Says how a checkpoint keeps each part of each layer.
class Precisions {
public:
    Precisions(const QJsonObject& scheme, const QString& expertType)
        : m_isMixed(scheme["quant_algo"] == "MIXED_PRECISION"),
          m_excluded(m_isMixed ? QJsonObject() : scheme), m_listed(listedFormats(scheme))
    {
        // What ModelOpt leaves alone stays as the checkpoint that it began with had it.
        m_usual = m_experts = !m_isMixed                        ? formatOf(scheme)
                              : scheme["quant_method"] == "fp8" ? fromName("fp8")
                                                                : Reading{{}, Bf16};
        if (m_usual.format == Fp8 && !expertType.isEmpty())
            m_experts = fromName(expertType);
        if (m_isMixed && m_listed.isEmpty())
            m_experts = m_usual = fromName(scheme["moe_quant_algo"].toString("MIXED_PRECISION"));
    }

    bool isComplete() const { return m_excluded.isComplete(); }
    std::optional<WeightFormat> usual() const { return m_usual.format; }

    Reading of(const ModuleNames& names, const PlannedLayer& layer, qsizetype index) const
    {
        const bool isLinear =
            names.part == ModelPart::Attention && layer.attention->kind == LayerType::Kind::Linear;
        const Reading& usual = names.part == ModelPart::Experts ? m_experts : m_usual;
        if (usual.format && m_excluded.hasAny(isLinear ? names.linearProbes : names.probes, index))
            return {{}, Bf16};
        return m_isMixed ? m_listed.value({names.part, index}, usual) : usual;
    }

private:
    bool m_isMixed;
    Exclusions m_excluded;
    QMap<PartOfLayer, Reading> m_listed;
    Reading m_usual;
    Reading m_experts;
};

/// Empty, with a caveat, if any of them is not modelled.
QList<PartFormat> partFormatsOf(const QJsonObject& scheme, const Precisions& precisions,
                                ConfigKeys& keys, const LayerPlan& plan, const ModelSpec& model)
{
    QMap<std::pair<ModelPart, WeightFormat>, int> counts;
    for (const ModuleNames& names : vocabulary().modules)
        for (qsizetype index = 0; index < plan.size(); ++index) {
            if (!hasPart(plan[index], names.part, model))
                continue;
            const Reading reading = precisions.of(names, plan[index], index);
            if (!reading.format) {
                keys.note(Caveat::UnknownQuantisation,
                          reading.name.isEmpty() ? shownValue(scheme) : reading.name);
                return {};
            }
            if (!reading.exact)
                keys.note(Caveat::NearestFormat, reading.name);
            ++counts[{names.part, *reading.format}];
        }
    QList<PartFormat> parts;
    for (const auto& [kind, layers] : counts.asKeyValueRange())
        parts.append({kind.first, kind.second, layers});
    return parts;
}

bool hasBlockScales(const QJsonObject& scheme)
{
    return scheme["weight_block_size"].isArray() ||
           scheme["quant_algo"].toString().startsWith("FP8_PB") ||
           std::ranges::any_of(scheme["config_groups"].toObject(), [](const auto& group) {
               return QJsonValue(group)["weights"]["strategy"] == "block";
           });
}

} // namespace

std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             const LayerPlan& plan, ModelSpec& model)
{
    const QString expertType = keys.text("expert_dtype");
    model.checkpointWeights = Bf16;
    model.checkpointKv = kvFormatOf(scheme);
    if (scheme.isEmpty())
        return std::nullopt;
    const Precisions precisions(scheme, expertType);
    const QList<PartFormat> parts = partFormatsOf(scheme, precisions, keys, plan, model);
    if (parts.isEmpty())
        return std::nullopt;
    if (!precisions.isComplete())
        keys.note(Caveat::MixedPrecision);

    // The feed-forward layers hold most of the weights, and name the checkpoint.
    const WeightFormat format =
        usualFormat(parts, model.moeLayers > 0 ? ModelPart::Experts : ModelPart::Dense)
            .value_or(parts.first().format);
    const WeightFormat attention = usualFormat(parts, ModelPart::Attention).value_or(format);
    model.checkpointWeights = format;
    if (bytesPerWeight(format) < 1)
        model.nativeFormat = format;
    if (bytesPerWeight(attention) >= 1 && attention != Int8)
        model.attentionFormat = attention;
    if (format == Fp8 || precisions.usual() == Fp8)
        model.blockScaled = hasBlockScales(scheme);
    for (const PartFormat& each : parts)
        if (std::ranges::any_of(parts, [&](const PartFormat& other) {
                return other.part == each.part && other.format != format;
            }))
            model.partFormats.append(each);
    return format;
}

} // namespace rackwright
