#include "core/storage/hf_config/caveats.h"

#include <QCoreApplication>

#include <algorithm>

namespace rackwright {
namespace {

using enum Caveat;

class Caveats {
    Q_DECLARE_TR_FUNCTIONS(Caveats)

public:
    struct Row {
        Caveat caveat;
        const char* code;
        const char* text; ///< in English; %1 stands for the detail
    };

    static constexpr Row table[] = {
        {VisionLeftOut, "vision_left_out",
         QT_TR_NOOP("The vision tower is left out: neither its weights nor its time are counted.")},
        {AudioLeftOut, "audio_left_out",
         QT_TR_NOOP(
             "The audio modules are left out: neither their weights nor their time are counted.")},
        {UnknownType, "unknown_model_type",
         QT_TR_NOOP("The model type \"%1\" is not known, so it is read as an ordinary decoder. "
                    "Check the parameter count against the publisher's.")},
        {NoType, "no_model_type",
         QT_TR_NOOP("\"model_type\" is missing, so this is read as an ordinary decoder. Check the "
                    "parameter count against the publisher's.")},
        {AssumedGated, "assumed_gated",
         QT_TR_NOOP("Feed-forward layers are assumed to be gated, with three matrices.")},
        {AssumedUngated, "assumed_ungated",
         QT_TR_NOOP("Feed-forward layers are assumed to have two matrices, no gate.")},
        {AssumedTied, "assumed_tied",
         QT_TR_NOOP("\"tie_word_embeddings\" is not given, so the output head is assumed to share "
                    "the embeddings.")},
        {AssumedMultiHead, "assumed_multi_head",
         QT_TR_NOOP("\"num_key_value_heads\" is not given, so every attention head is taken to "
                    "have its own KV cache.")},
        {LibraryDefaults, "library_defaults",
         QT_TR_NOOP(
             "These keys are not given, and take the defaults of the Transformers library: %1.")},
        {UnreadKeys, "unread_keys",
         QT_TR_NOOP("These keys may change the model's size or speed, and are not modelled: %1.")},
        {NoOutputHead, "no_output_head",
         QT_TR_NOOP("The architecture \"%1\" may be an embedding model. It is planned as one that "
                    "generates text.")},
        {NoContextLimit, "no_context_limit",
         QT_TR_NOOP("\"max_position_embeddings\" is not given, so request lengths are not checked "
                    "against a limit.")},
        {ChunkedAttention, "chunked_attention",
         QT_TR_NOOP("Chunked attention is treated as a sliding window of one chunk, which "
                    "overstates its time on long contexts.")},
        {SparseAttention, "sparse_attention",
         QT_TR_NOOP("Sparse attention is estimated from its arithmetic, with its index kept in the "
                    "KV cache's format.")},
        {CompressedAttention, "compressed_attention",
         QT_TR_NOOP("Compressed attention is estimated from its arithmetic; the compressor's own "
                    "state is left out.")},
        {HyperConnections, "hyper_connections",
         QT_TR_NOOP("Hyper-connections and attention over residuals are treated as plain "
                    "residuals, which understates their "
                    "memory traffic.")},
        {HashRouting, "hash_routing",
         QT_TR_NOOP("Hash-routed layers are treated like those with a learnt router.")},
        {MambaLayers, "mamba_layers",
         QT_TR_NOOP("Mamba-2 layers are treated as linear attention with a state of the same size, "
                    "kept in FP32.")},
        {LatentExperts, "latent_experts",
         QT_TR_NOOP("Latent experts are treated as narrower experts with as many weights, which "
                    "overstates their communication.")},
        {UnknownQuantisation, "unknown_quantisation",
         QT_TR_NOOP("The quantisation \"%1\" is not modelled, so the weights count as BF16 until "
                    "you choose their format.")},
        {NearestFormat, "nearest_format",
         QT_TR_NOOP("The quantisation \"%1\" is treated as the nearest format that is modelled, "
                    "whose scales or arithmetic differ.")},
        {MixedPrecision, "mixed_precision",
         QT_TR_NOOP("The checkpoint keeps some layers at a higher precision than is assumed here, "
                    "so its weights take more memory.")}};
};

} // namespace

QString storedCaveat(Caveat caveat, const QString& detail)
{
    const QString code = std::ranges::find(Caveats::table, caveat, &Caveats::Row::caveat)->code;
    return detail.isEmpty() ? code : code + ':' + detail;
}

QString caveatCode(const QString& stored)
{
    return stored.section(':', 0, 0);
}

QString caveatText(const QString& stored)
{
    for (const auto& [caveat, code, english] : Caveats::table)
        if (caveatCode(stored) == code)
            return Caveats::tr(english).replace("%1", stored.section(':', 1));
    return stored;
}

} // namespace rackwright
