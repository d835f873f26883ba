#include "core/catalog/model_size.h"
#include "core/storage/hf_config/caveats.h"
#include "core/storage/hf_config/model_config.h"
#include "core/storage/hf_config/model_text.h"
#include "tests/support/compare.h"
#include "tests/support/model_configs.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

ImportedModel imported(const QJsonObject& config)
{
    const auto read = modelFromConfig(config);
    if (!read)
        qFatal("%s", qPrintable(errorText(read.error())));
    return *read;
}

/// Members for the sizes that most configs spell alike.
QString sizes(const char* type, int hidden, int layers, int heads, int vocabulary)
{
    return QString("'model_type':'%1', 'hidden_size':%2, 'num_hidden_layers':%3,"
                   "'num_attention_heads':%4, 'vocab_size':%5, 'max_position_embeddings':32768,")
        .arg(type)
        .arg(hidden)
        .arg(layers)
        .arg(heads)
        .arg(vocabulary);
}

/// A list with an entry for each layer, counted from 0.
QString perLayer(int layers, const std::function<QString(int)>& entryOf)
{
    QStringList entries;
    for (int layer = 0; layer < layers; ++layer)
        entries.append(entryOf(layer));
    entries.removeAll(QString());
    return '[' + entries.join(',') + ']';
}

int windowedLayers(const ModelSpec& model)
{
    int layers = 0;
    for (const AttentionSpec& attention : model.attention)
        layers += attention.windowTokens > 0 ? attention.layers : 0;
    return layers;
}

} // namespace

class ModelConfigTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachFamily_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("billions");
        QTest::addColumn<int>("kvValues"); // of all layers
        QTest::addColumn<int>("windowed");
        QTest::newRow("Mixtral 8x7B")
            << sizes("mixtral", 4096, 32, 32, 32000) +
                   "'intermediate_size':14336, 'num_key_value_heads':8, 'num_local_experts':8,"
                   "'num_experts_per_tok':2, 'sliding_window':null, 'router_aux_loss_coef':0.02"
            << 46.7 << 32 * 8 * 256 << 0;
        QTest::newRow("Qwen1.5 MoE")
            << sizes("qwen2_moe", 2048, 24, 16, 151936) +
                   "'intermediate_size':5632, 'num_key_value_heads':16, 'num_experts':60,"
                   "'num_experts_per_tok':4, 'moe_intermediate_size':1408, 'sliding_window':4096,"
                   "'shared_expert_intermediate_size':5632, 'decoder_sparse_step':1"
            << 14.3 << 24 * 16 * 256 << 0;
        const QString qwen = sizes("qwen2", 3584, 28, 28, 152064) +
                             "'intermediate_size':18944, 'num_key_value_heads':4,"
                             "'sliding_window':4096, 'max_window_layers':21, 'use_sliding_window':";
        QTest::newRow("Qwen2.5 7B") << qwen + "false" << 7.62 << 28 * 4 * 256 << 0;
        QTest::newRow("Qwen2.5 7B, windows on") << qwen + "true" << 7.62 << 28 * 4 * 256 << 7;
        QTest::newRow("Mistral 7B")
            << sizes("mistral", 4096, 32, 32, 32000) +
                   "'intermediate_size':14336, 'num_key_value_heads':8, 'sliding_window':4096"
            << 7.24 << 32 * 8 * 256 << 32;
        QTest::newRow("Gemma 2 9B")
            << sizes("gemma2", 3584, 42, 16, 256000) +
                   "'intermediate_size':14336, 'num_key_value_heads':8, 'head_dim':256,"
                   "'sliding_window':4096, 'sliding_window_size':4096, 'attn_logit_softcapping':50"
            << 9.24 << 42 * 8 * 512 << 21;
        QTest::newRow("Falcon 7B") << sizes("falcon", 4544, 32, 71, 65024) +
                                          "'multi_query':true, 'num_kv_heads':71,"
                                          "'new_decoder_architecture':false, 'parallel_attn':true"
                                   << 6.92 << 32 * 128 << 0;
        QTest::newRow("Falcon 40B") << sizes("falcon", 8192, 60, 128, 65024) +
                                           "'num_kv_heads':8, 'new_decoder_architecture':true"
                                    << 41.3 << 60 * 8 * 128 << 0;
        QTest::newRow("Pythia 6.9B") << sizes("gpt_neox", 4096, 32, 32, 50432) +
                                            "'intermediate_size':16384, 'rotary_pct':0.25"
                                     << 6.86 << 32 * 8192 << 0;
        QTest::newRow("OPT 6.7B") << sizes("opt", 4096, 32, 32, 50272) +
                                         "'ffn_dim':16384, 'word_embed_proj_dim':4096,"
                                         "'do_layer_norm_before':true"
                                  << 6.66 << 32 * 8192 << 0;
        QTest::newRow("Phi-2") << sizes("phi", 2560, 32, 32, 51200) +
                                      "'intermediate_size':10240, 'num_key_value_heads':32"
                               << 2.78 << 32 * 5120 << 0;
        QTest::newRow("GLM-4.5 Air")
            << sizes("glm4_moe", 4096, 46, 96, 151552) +
                   "'intermediate_size':10944, 'num_key_value_heads':8, 'head_dim':128,"
                   "'n_routed_experts':128, 'n_shared_experts':1, 'num_experts_per_tok':8,"
                   "'moe_intermediate_size':1408, 'first_k_dense_replace':1,"
                   "'num_nextn_predict_layers':1"
            << 106.9 << 46 * 8 * 256 << 0;
        QTest::newRow("DeepSeek-V2 Lite")
            << sizes("deepseek_v2", 2048, 27, 16, 102400) +
                   "'intermediate_size':10944, 'num_key_value_heads':16, 'q_lora_rank':null,"
                   "'kv_lora_rank':512, 'qk_nope_head_dim':128, 'qk_rope_head_dim':64,"
                   "'v_head_dim':128, 'n_routed_experts':64, 'n_shared_experts':2,"
                   "'num_experts_per_tok':6, 'moe_intermediate_size':1408,"
                   "'first_k_dense_replace':1, 'moe_layer_freq':1"
            << 15.7 << 27 * 576 << 0;
        QTest::newRow("OLMo 7B") << sizes("olmo", 4096, 32, 32, 50304) +
                                        "'intermediate_size':11008, 'num_key_value_heads':32"
                                 << 6.89 << 32 * 8192 << 0;
        QTest::newRow("Qwen 7B") << sizes("qwen", 4096, 32, 32, 151936) +
                                        "'intermediate_size':22016, 'kv_channels':128"
                                 << 7.72 << 32 * 8192 << 0;
        QTest::newRow("OLMoE") << sizes("olmoe", 2048, 16, 16, 50304) +
                                      "'intermediate_size':1024, 'num_key_value_heads':16,"
                                      "'num_experts':64, 'num_experts_per_tok':8"
                               << 6.92 << 16 * 4096 << 0;
        QTest::newRow("StarCoder")
            << "'model_type':'gpt_bigcode', 'n_embd':6144, 'n_layer':40, 'n_head':48,"
               "'n_inner':24576, 'n_positions':8192, 'vocab_size':49152, 'multi_query':true"
            << 15.5 << 40 * 256 << 0;
        QTest::newRow("ChatGLM3")
            << "'model_type':'chatglm', 'architectures':['ChatGLMModel'], 'hidden_size':4096,"
               "'num_layers':28, 'num_attention_heads':32, 'kv_channels':128, 'seq_length':8192,"
               "'ffn_hidden_size':13696, 'multi_query_attention':true, 'multi_query_group_num':2,"
               "'padded_vocab_size':65024"
            << 6.24 << 28 * 2 * 256 << 0;
    }

    void readsEachFamily()
    {
        QFETCH(QString, members);
        QFETCH(double, billions);
        QFETCH(int, kvValues);
        const ModelSpec model = imported(jsonOf(members)).model;
        COMPARE_NEAR(totalParameters(model), billions * 1e9, 0.003);
        QCOMPARE(kvBytesPerToken(model, KvFormat::Bf16), 2.0 * kvValues);
        QTEST(windowedLayers(model), "windowed");
        QCOMPARE(model.caveats, QStringList());
    }

    void readsLayersOfSeveralKinds_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("billions");
        QTest::addColumn<int>("kvBytes");
        QTest::newRow("Kimi K3")
            << sizes("kimi_linear", 7168, 93, 96, 163840) +
                   "'intermediate_size':33792, 'first_k_dense_replace':1, 'kv_lora_rank':512,"
                   "'q_lora_rank':1536, 'qk_nope_head_dim':128, 'qk_rope_head_dim':64,"
                   "'v_head_dim':128, 'mla_use_output_gate':true, 'num_experts':896,"
                   "'num_experts_per_token':16, 'moe_intermediate_size':3072,"
                   "'num_shared_experts':2, 'routed_expert_hidden_size':3584,"
                   "'linear_attn_config':{'head_dim':128, 'num_heads':96,"
                   "'short_conv_kernel_size':4, 'use_full_rank_gate':true, 'kda_layers':" +
                   perLayer(92, [](int at) { return at % 4 == 3 ? "" : QString::number(at + 1); }) +
                   '}'
            << 2'780.0 << 27'648;
        QTest::newRow("Gemma 4 26B")
            << sizes("gemma4_text", 2816, 30, 16, 262144) +
                   "'attention_k_eq_v':true, 'enable_moe_block':true, 'global_head_dim':512,"
                   "'head_dim':256, 'intermediate_size':2112, 'moe_intermediate_size':704,"
                   "'num_experts':128, 'top_k_experts':8, 'num_global_key_value_heads':2,"
                   "'num_key_value_heads':8, 'sliding_window':1024, 'tie_word_embeddings':true,"
                   "'layer_types':" +
                   perLayer(30,
                            [](int at) {
                                return at % 6 == 5 ? "'full_attention'" : "'sliding_attention'";
                            })
            << 25.23 << 225'280;
        QTest::newRow("MiMo-V2-Flash")
            << sizes("mimo_v2_flash", 4096, 48, 64, 152576) +
                   "'num_key_value_heads':4, 'head_dim':192, 'v_head_dim':128,"
                   "'intermediate_size':16384, 'sliding_window':128, 'swa_num_key_value_heads':8,"
                   "'moe_intermediate_size':2048, 'n_routed_experts':256, 'num_experts_per_tok':8,"
                   "'hybrid_layer_pattern':" +
                   perLayer(48, [](int at) { return at == 0 || at % 6 == 5 ? "0" : "1"; }) +
                   ", 'moe_layer_freq':" + perLayer(48, [](int at) { return at == 0 ? "0" : "1"; })
            << 308.78 << 222'720;
        const QString fromFourth = perLayer(60, [](int at) { return at < 3 ? "0" : "1"; });
        QTest::newRow("MiniMax-M3")
            << sizes("minimax_m3", 6144, 60, 64, 200064) +
                   "'num_key_value_heads':4, 'head_dim':128, 'dense_intermediate_size':12288,"
                   "'moe_intermediate_size':3072, 'num_local_experts':128, 'num_experts_per_tok':4,"
                   "'shared_intermediate_size':3072, 'moe_layer_freq':" +
                   fromFourth +
                   ", 'sparse_attention_config':{'use_sparse_attention':true,"
                   "'sparse_block_size':128, 'sparse_index_dim':128, 'sparse_num_index_heads':4,"
                   "'sparse_topk_blocks':16, 'sparse_attention_freq':" +
                   fromFourth + '}'
            << 427.0 << 122'880 + 57 * 128 * 2;
        QTest::newRow("Whisper large-v3")
            << "'model_type':'whisper', 'is_encoder_decoder':true, 'd_model':1280,"
               "'decoder_attention_heads':20, 'decoder_ffn_dim':5120, 'decoder_layers':32,"
               "'encoder_attention_heads':20, 'encoder_ffn_dim':5120, 'encoder_layers':32,"
               "'max_source_positions':1500, 'max_target_positions':448, 'num_mel_bins':128,"
               "'vocab_size':51866"
            << 1.55 << 32 * 2 * 1280 * 2;
    }

    void readsLayersOfSeveralKinds()
    {
        QFETCH(QString, members);
        QFETCH(double, billions);
        QFETCH(int, kvBytes);
        const ModelSpec model = imported(jsonOf(members)).model;
        COMPARE_NEAR(totalParameters(model), billions * 1e9, 0.01);
        QCOMPARE(kvBytesPerToken(model, KvFormat::Bf16), 1.0 * kvBytes);
    }

    void readsMixedPrecisionLayerByLayer()
    {
        const QString layers = perLayer(32, [](int at) {
            return QString("'model.layers.%1.self_attn.q_proj':{'quant_algo':'FP8'},"
                           "'model.layers.%1.mlp.down_proj':{'quant_algo':'%2'}")
                .arg(at)
                .arg(at < 8 ? "FP8" : "NVFP4");
        });
        const ModelSpec model =
            imported(llamaConfig("'quantization_config':{'quant_method':'modelopt',"
                                 "'quant_algo':'MIXED_PRECISION', 'quantized_layers':{" +
                                 layers.sliced(1).chopped(1) + "}}"))
                .model;
        QCOMPARE(model.checkpointWeights, WeightFormat::Nvfp4);
        QVERIFY(
            model.partFormats.contains(PartFormat{ModelPart::Attention, WeightFormat::Fp8, 32}));
        QVERIFY(model.partFormats.contains(PartFormat{ModelPart::Dense, WeightFormat::Fp8, 8}));
    }

    void countsAMambaHybrid()
    {
        const ModelSpec model =
            imported(jsonOf(sizes("nemotron_h", 64, 5, 4, 100) +
                            "'hybrid_override_pattern':'M-M*E', 'num_key_value_heads':2,"
                            "'intermediate_size':256, 'mamba_num_heads':8, 'mamba_head_dim':16,"
                            "'n_groups':2, 'ssm_state_size':32, 'conv_kernel':4,"
                            "'n_routed_experts':4, 'num_experts_per_tok':1,"
                            "'moe_intermediate_size':32, 'moe_shared_expert_intermediate_size':48,"
                            "'head_dim':16"))
                .model;
        // In: z, x, B, C and the time step. Out: 128 wide.
        const double mamba = 64 * (128 + 128 + 64 + 64 + 8) + 128 * 64;
        const double attention = 64 * (64 + 32 + 32 + 64);
        const double rest = 2 * 64 * (256 + 48) + 4 * (2 * 64 * 32 + 64) + 2 * 64 * 100;
        // A gated DeltaNet has one more scalar for each head.
        QCOMPARE(totalParameters(model), 2 * (mamba + 64 * 8) + attention + rest);
        QCOMPARE(publishedLayers(model), 5);
        const ModelSummary summary = summaryOf(model);
        QCOMPARE(summary.kvBytesPerToken, 2 * 2 * 16 * 2.0);
        QCOMPARE(summary.stateBytes, 2 * (8 * 16 * 32 * 4 + (128 + 64 + 64) * 3 * 2.0));
    }

    void compressedAttentionKeepsAndReadsLess()
    {
        const ModelSpec model =
            imported(jsonOf(sizes("deepseek_v4", 1024, 3, 8, 1000) +
                            "'compress_ratios':[0,4,128,0], 'num_nextn_predict_layers':1,"
                            "'head_dim':512, 'sliding_window':128, 'q_lora_rank':256, 'o_groups':2,"
                            "'o_lora_rank':256, 'index_topk':512, 'index_n_heads':4,"
                            "'index_head_dim':128, 'n_routed_experts':8, 'n_shared_experts':1,"
                            "'num_experts_per_tok':2, 'moe_intermediate_size':64"))
                .model;
        const double tokens = 16'384;
        QCOMPARE(kvBytes(model, KvFormat::Fp8, tokens), 3 * 128 * 512 + 4096 * 640 + 128 * 512.0);
        QCOMPARE(summaryOf(model).longKvBytesPerToken, 2 * (640 / 4.0 + 512 / 128.0));
        QCOMPARE(attendedEntries(model.attention[0], tokens), 128.0);
        QCOMPARE(attendedEntries(model.attention[1], tokens), 128.0 + 512);
        QCOMPARE(attendedEntries(model.attention[2], tokens), 128.0 + 128);
        QCOMPARE(indexedEntries(model.attention[1], tokens), 4096.0);
        QCOMPARE(indexedEntries(model.attention[2], tokens), 0.0);
        for (const AttentionSpec& attention : model.attention) {
            double pairs = 0;
            for (int position = 0; position < tokens; ++position)
                pairs += attendedEntries(attention, position + 0.5);
            COMPARE_NEAR(attendedPairs(attention, tokens), pairs, 1e-9);
        }
        // Queries, down and up; the entry; the output, in groups and then whole.
        QCOMPARE(attentionParameters(model, model.attention[0]),
                 1024 * 256 + 256 * 4096 + 1024 * 512 + 4096 * 256 + 2 * 256 * 1024.0);
    }

    void sparseAttentionKeepsAllAndReadsTheTop()
    {
        const QString latent = "'model_type':'x', 'kv_lora_rank':512, 'q_lora_rank':1024,"
                               "'qk_nope_head_dim':128, 'qk_rope_head_dim':64, 'v_head_dim':128";
        const ModelSpec dense = imported(llamaConfig(latent)).model;
        const ModelSpec sparse =
            imported(llamaConfig(latent + ",'index_topk':2048, 'index_n_heads':16,"
                                          "'index_head_dim':128"))
                .model;
        QCOMPARE(kvBytes(sparse, KvFormat::Fp8, 10'000), 32 * 10'000 * (576 + 128.0));
        QCOMPARE(attendedEntries(sparse.attention[0], 10'000), 2048.0);
        QCOMPARE(attendedEntries(sparse.attention[0], 100), 100.0);
        QCOMPARE(totalParameters(sparse) - totalParameters(dense),
                 32 * (1024 * 16 * 128 + 4096 * (128 + 16.0)));
    }

    void nestedConfigTakesTheLibrarysDefaults()
    {
        const ModelSpec model =
            imported(jsonOf("'model_type':'gemma3', 'vision_config':{}, 'text_config':{"
                            "'model_type':'gemma3_text', 'hidden_size':2560, 'sliding_window':1024,"
                            "'intermediate_size':10240, 'num_hidden_layers':34}"))
                .model;
        COMPARE_NEAR(totalParameters(model), 3.88e9, 0.003);
        QCOMPARE(windowedLayers(model), 29);
        QCOMPARE(model.caveats, QStringList({"library_defaults:head_dim, max_position_embeddings, "
                                             "num_attention_heads, num_key_value_heads, vocab_size",
                                             "vision_left_out"}));
    }

    void yarnLengthensTheContext()
    {
        QCOMPARE(imported(llamaConfig("'max_position_embeddings':32768, 'rope_scaling':{'factor':4,"
                                      "'type':'yarn', 'original_max_position_embeddings':32768}"))
                     .model.maxContextTokens,
                 131'072);
    }

    void namesWhatItAssumes_data()
    {
        QTest::addColumn<QJsonObject>("config");
        QTest::addColumn<QString>("caveats");
        const auto row = [](const QJsonObject& config, const char* caveats) {
            QTest::newRow(caveats) << config << caveats;
        };
        row(llamaConfig("'model_type':'novel'"), "unknown_model_type:novel assumed_gated");
        row(llamaConfig("'model_type':'novel', 'hidden_act':'gelu'", "tie_word_embeddings"),
            "unknown_model_type:novel assumed_ungated assumed_tied");
        row(llamaConfig({}, "model_type"), "no_model_type assumed_gated");
        row(llamaConfig({}, "num_key_value_heads"), "assumed_multi_head");
        row(llamaConfig({}, "max_position_embeddings"), "no_context_limit");
        row(llamaConfig("'sliding_window':1024"), "unread_keys:sliding_window");
        row(llamaConfig("'model_type':'mistral'"), "library_defaults:sliding_window");
        row(llamaConfig("'full_attention_layer_ids':[0]"), "unread_keys:full_attention_layer_ids");
        row(llamaConfig("'n_layer':40"), "unread_keys:n_layer");
        row(llamaConfig("'adapter_rank':64, 'spare_size':0"), "unread_keys:adapter_rank");
        row(llamaConfig("'architectures':['LlamaModel']"), "no_output_head:LlamaModel");
        row(llamaConfig("'audio_config':{}"), "audio_left_out");
    }

    void namesWhatItAssumes()
    {
        QFETCH(QJsonObject, config);
        const QStringList caveats = imported(config).model.caveats;
        QTEST(caveats.join(' '), "caveats");
        for (const QString& caveat : caveats)
            QVERIFY(caveatText(caveat).endsWith('.') &&
                    caveatText(caveat).contains(caveat.section(':', 1)));
    }

    void refusesByName_data()
    {
        QTest::addColumn<QJsonObject>("config");
        const auto row = [](const QJsonObject& config, const char* message) {
            QTest::newRow(message) << config;
        };
        row(llamaConfig("'model_type':'bert'"), "'bert' is an encoder");
        row(llamaConfig("'model_type':'x', 'is_encoder_decoder':true"), "an encoder-decoder");
        row(llamaConfig("'model_type':'wav2vec2'"), "'wav2vec2' is a speech");
        row(llamaConfig("'model_type':'vit'"), "'vit' is a vision");
        row(jsonOf("'model_type':'clip', 'text_config':{'model_type':'clip_text_model'}"),
            "'clip_text_model' is a vision");
        row(llamaConfig("'model_type':'mamba2'"), "recurrent");
        row(llamaConfig("'architectures':['LlamaForSequenceClassification']"), "Classification'");
        row(llamaConfig("'model_type':'jamba', 'mamba_d_state':16"), "'mamba_d_state' describes");
        row(llamaConfig("'model_type':'x', 'moe_num_experts':64"), "type 'x' is not known");
        row(llamaConfig("'cross_attention_layers':[3]"), "'cross_attention_layers' describes");
        row(llamaConfig("'num_experts_per_tok':2"), "'num_experts_per_tok' describes");
        row(llamaConfig("'num_hidden_layers':1, 'layer_types':['conv']"), "of type 'conv'");
        row(llamaConfig("'layer_types':['full_attention']"), "1 layers, and the model has 32");
        row(llamaConfig("'model_type':'mixtral'"), "'num_local_experts' is missing");
        row(llamaConfig("'model_type':'qwen2'", "num_key_value_heads"), "value_heads' is missing");
        row(llamaConfig({}, "hidden_size"), "'hidden_size' is missing");
        row(llamaConfig("'vocab_size':null"), "'vocab_size' is null");
        row(llamaConfig("'hidden_size':'4096'"), "'hidden_size' is '4096'. Write one whole");
        row(llamaConfig("'num_hidden_layers':31.5"), "'num_hidden_layers' is 31.5");
        row(llamaConfig("'num_hidden_layers':1e9"), "from 1 to 1024");
        row(llamaConfig("'num_attention_heads':0"), "'num_attention_heads' is 0");
        row(llamaConfig("'num_key_value_heads':5"), "among 5 KV heads");
        row(llamaConfig("'hidden_size':4097"), "'head_dim' is missing");
        row(llamaConfig("'tie_word_embeddings':'no'"), "Write true or false");
        row(llamaConfig("'num_local_experts':4, 'num_experts_per_tok':8"), "from 1 to 4");
        row(llamaConfig("'quantization_config':'fp8'"), "curly brackets");
        row(jsonOf("'text_config':{'model_type':'olmo'}"), "'text_config.hidden_size' is missing");
        row(jsonOf("'quantization':{'quant_algo':'NVFP4'}"), "only says how");
        row(jsonOf("'peft_type':'LORA'"), "an adapter");
        row(jsonOf("'temperature':0.6"), "not a model");
    }

    void refusesByName()
    {
        QFETCH(QJsonObject, config);
        const auto read = modelFromConfig(config);
        QVERIFY(!read);
        const QString text = errorText(read.error());
        QVERIFY2(text.contains(QString(QTest::currentDataTag()).replace('\'', '"')),
                 qPrintable(text));
    }

    void readsTheQuantisation()
    {
        using enum WeightFormat;
        using Format = std::optional<WeightFormat>;
        const QString groups = "'quant_method':'compressed-tensors', 'config_groups':{'g':{%1}}";
        const QString int4 = groups.arg("'weights':{'num_bits':4, 'type':'int', 'group_size':32}");
        const QList<std::tuple<QString, Format, Format, QString>> cases{
            {"'quant_method':'fp8'", Fp8, Fp8, ""},
            {"'quant_method':'fp8', 'ignored_layers':['self_attn']", Fp8, Bf16, ""},
            {"'quant_method':'awq', 'bits':4, 'group_size':128",
             Int4,
             {},
             "nearest_format:awq int4 g128"},
            {"'quant_method':'gptq', 'bits':3", {}, {}, "unknown_quantisation:gptq int3"},
            {"'quant_method':'aqlm'", {}, {}, "unknown_quantisation:aqlm"},
            {"'quant_method':'mxfp4', 'modules_to_not_convert':['model.layers.*.self_attn']", Mxfp4,
             Bf16, ""},
            {"'quant_algo':'NVFP4', 'ignore':['vision_model.model.layers.*.self_attn', 'gate']",
             Nvfp4,
             {},
             ""},
            {"'quant_algo':'NVFP4', 'ignore':['language_model.model.layers.0.self_attn*']",
             Nvfp4,
             {},
             ""},
            {int4 + ", 'ignore':['re:.*self_attn.*']", Int4, Bf16, ""},
            {int4 + ", 'ignore':['re:.*mlp.*']", Bf16, {}, ""},
            {groups.arg("'weights':{'num_bits':8, 'type':'int'}, 'input_activations':{}"),
             Int8,
             {},
             ""}};
        for (const auto& [scheme, weights, attention, caveats] : cases) {
            const ImportedModel read =
                imported(llamaConfig("'quantization_config':{" + scheme + '}'));
            QVERIFY2(read.weights == weights && read.model.attentionFormat == attention,
                     qPrintable(scheme));
            QCOMPARE(read.model.caveats.join(' '), caveats);
            QCOMPARE(read.model.partFormats.contains(PartFormat{ModelPart::Attention, Int4, 32}),
                     scheme.contains("re:.*mlp.*"));
            QCOMPARE(read.model.partFormats.contains(PartFormat{ModelPart::Attention, Bf16, 32}),
                     attention == Bf16);
            QCOMPARE(read.model.partFormats.contains(PartFormat{ModelPart::Attention, Bf16, 1}),
                     scheme.contains("language_model.model.layers.0."));
        }
    }
};

QTEST_GUILESS_MAIN(ModelConfigTest)
#include "model_config_test.moc"
