#include "core/storage/hf_config/families.h"

#include "core/storage/hf_config/config_causes.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

using Window = Family::Window;
using Dialect = Family::Dialect;

QStringList words(const char* text)
{
    return QString(text).split(' ');
}

QJsonObject shape(int vocabulary, int hidden, int width, int layers, int heads, int context)
{
    return {{"vocab_size", vocabulary},     {"hidden_size", hidden},
            {"intermediate_size", width},   {"num_hidden_layers", layers},
            {"num_attention_heads", heads}, {"max_position_embeddings", context}};
}

QJsonObject with(QJsonObject object, const QJsonObject& more)
{
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        object.insert(entry.key(), entry.value());
    return object;
}

QList<Family> denseFamilies()
{
    const QStringList kvHeads{"num_key_value_heads"};
    return {
        {.types = words("llama"), .nestedDefaults = shape(32'000, 4096, 11'008, 32, 32, 2048)},
        {.types = words("olmo olmo2 olmo3 granite internlm2 internlm3 stablelm exaone")},
        {.types = words("baichuan chatglm"), .multiHead = true},
        {.types = words("qwen"), .dialect = Dialect::FirstQwen, .multiHead = true},
        {.types = words("phi3"), .window = Window::All},
        {.types = words("mistral"),
         .required = words("num_key_value_heads"),
         .defaults = {{"sliding_window", 4096}},
         .nestedDefaults =
             with(shape(32'000, 4096, 14'336, 32, 32, 131'072), {{"num_key_value_heads", 8}}),
         .window = Window::All},
        {.types = words("ministral ministral3"),
         .required = words("num_key_value_heads head_dim"),
         .window = Window::All},
        {.types = words("qwen2 qwen2_vl qwen2_vl_text qwen2_5_vl qwen2_5_vl_text"),
         .required = kvHeads,
         .defaults = {{"use_sliding_window", false}},
         .window = Window::Late},
        {.types = words("qwen3 qwen3_vl_text"),
         .required = kvHeads,
         .defaults = {{"use_sliding_window", false}, {"head_dim", 128}},
         .window = Window::Late},
        {.types = words("glm glm4 seed_oss"), .required = words("num_key_value_heads head_dim")},
        {.types = words("cohere smollm3"), .tied = true},
        {.types = words("cohere2"),
         .required = words("sliding_window"),
         .defaults = {{"sliding_window_pattern", 4}},
         .window = Window::Pattern,
         .tied = true},
        {.types = words("gemma"),
         .required = kvHeads,
         .defaults = {{"head_dim", 256}},
         .tied = true},
        {.types = words("gemma2"),
         .required = kvHeads,
         .defaults = {{"head_dim", 256}, {"sliding_window", 4096}, {"sliding_window_pattern", 2}},
         .window = Window::Pattern,
         .tied = true},
        {.types = words("gemma3_text"),
         .required = words("num_key_value_heads head_dim sliding_window"),
         .defaults = {{"sliding_window_pattern", 6}},
         .nestedDefaults =
             with(shape(262'208, 2304, 9216, 26, 8, 131'072),
                  {{"num_key_value_heads", 4}, {"head_dim", 256}, {"sliding_window", 4096}}),
         .window = Window::Pattern,
         .tied = true}};
}

QList<Family> ungatedFamilies()
{
    return {
        {.types = words("gpt2 bloom opt"),
         .tied = true,
         .gated = false,
         .fourfoldWidth = true,
         .multiHead = true},
        {.types = words("gpt_bigcode"),
         .defaults = {{"multi_query", true}},
         .tied = true,
         .gated = false,
         .fourfoldWidth = true,
         .multiHead = true},
        {.types = words("gptj codegen"), .gated = false, .fourfoldWidth = true, .multiHead = true},
        {.types = words("gpt_neox"), .gated = false, .multiHead = true},
        {.types = words("phi nemotron"), .gated = false},
        {.types = words("starcoder2"),
         .required = words("num_key_value_heads"),
         .window = Window::All,
         .tied = true,
         .gated = false},
        {.types = words("falcon"),
         .defaults = {{"multi_query", true}, {"max_position_embeddings", 2048}},
         .dialect = Dialect::Falcon,
         .tied = true,
         .gated = false,
         .fourfoldWidth = true,
         .multiHead = true}};
}

QList<Family> expertFamilies()
{
    const QStringList deepSeek =
        words("n_routed_experts n_shared_experts moe_intermediate_size first_k_dense_replace");
    const QStringList latent = deepSeek + words("kv_lora_rank q_lora_rank");
    const QStringList qwen = words("num_key_value_heads num_experts moe_intermediate_size");
    const QStringList sharedExpert{"shared_expert_intermediate_size"};
    const QJsonObject noWindow{{"use_sliding_window", false}};
    const QJsonObject hybrid{{"full_attention_interval", 4}, {"attn_output_gate", true}};
    return {
        {.types = words("mixtral phimoe"),
         .required = words("num_key_value_heads num_local_experts"),
         .window = Window::All},
        {.types = words("olmoe"), .required = words("num_experts")},
        {.types = words("granitemoe"), .required = words("num_local_experts")},
        {.types = words("minimax_m2"),
         .required = words("num_key_value_heads head_dim num_local_experts")},
        {.types = words("gpt_oss"),
         .required = words("num_key_value_heads head_dim num_local_experts sliding_window"),
         .defaults = {{"sliding_window_pattern", 2}},
         .window = Window::Pattern},
        {.types = words("llama4_text"),
         .required = words("num_key_value_heads head_dim num_local_experts attention_chunk_size "
                           "interleave_moe_layer_step"),
         .dialect = Dialect::Llama4},
        {.types = words("qwen2_moe"), .required = qwen + sharedExpert, .defaults = noWindow},
        {.types = words("qwen3_moe qwen3_vl_moe_text"),
         .required = qwen + words("head_dim"),
         .defaults = noWindow},
        {.types = words("qwen3_next qwen3_5_moe_text"),
         .required = qwen + sharedExpert + words("head_dim"),
         .defaults = hybrid},
        {.types = words("qwen3_5_text"),
         .required = words("num_key_value_heads head_dim"),
         .defaults = hybrid},
        {.types = words("deepseek"), .required = deepSeek},
        {.types = words("glm4_moe glm4v_moe_text"),
         .required = deepSeek + words("num_key_value_heads head_dim")},
        {.types = words("deepseek_v2 deepseek_v3 kimi_k2"), .required = latent},
        {.types = words("deepseek_v32 glm_moe_dsa"), .required = latent + words("index_topk")},
        {.types = words("deepseek_v4"),
         .required = words("n_routed_experts n_shared_experts moe_intermediate_size "
                           "compress_ratios index_topk")},
        {.types = words("nemotron_h"),
         .required = words("hybrid_override_pattern num_key_value_heads"),
         .dialect = Dialect::NemotronH,
         .gated = false}};
}

} // namespace

std::optional<Family> familyOf(const QString& modelType)
{
    for (const Family& family : denseFamilies() + ungatedFamilies() + expertFamilies())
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
    if (typeIs(
            "whisper|wav2vec|hubert|wavlm|speech|audio|seamless|musicgen|encodec|^bark$|^vits$") ||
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
