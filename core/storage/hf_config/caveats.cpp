#include "core/storage/hf_config/caveats.h"

#include "core/formats/json_fields.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

using enum Caveat;

constexpr Choices<Caveat> codes{{VisionLeftOut, "vision_left_out"},
                                {AudioLeftOut, "audio_left_out"},
                                {UnknownType, "unknown_model_type"},
                                {NoType, "no_model_type"},
                                {AssumedGated, "assumed_gated"},
                                {AssumedUngated, "assumed_ungated"},
                                {AssumedTied, "assumed_tied"},
                                {AssumedMultiHead, "assumed_multi_head"},
                                {LibraryDefaults, "library_defaults"},
                                {UnreadKeys, "unread_keys"},
                                {NoOutputHead, "no_output_head"},
                                {NoContextLimit, "no_context_limit"},
                                {ChunkedAttention, "chunked_attention"},
                                {SparseAttention, "sparse_attention"},
                                {CompressedAttention, "compressed_attention"},
                                {HyperConnections, "hyper_connections"},
                                {HashRouting, "hash_routing"},
                                {MambaLayers, "mamba_layers"},
                                {LatentExperts, "latent_experts"},
                                {UnknownQuantisation, "unknown_quantisation"},
                                {NearestFormat, "nearest_format"},
                                {MixedPrecision, "mixed_precision"}};

class Caveats {
    Q_DECLARE_TR_FUNCTIONS(Caveats)

public:
    static QString text(Caveat caveat, const QString& detail);
};

QString Caveats::text(Caveat caveat, const QString& detail)
{
    switch (caveat) {
    case VisionLeftOut:
        return tr("The vision tower is left out: neither its weights nor its time are counted.");
    case AudioLeftOut:
        return tr("The audio modules are left out: neither their weights nor their time are "
                  "counted.");
    case UnknownType:
        return tr("The model type \"%1\" is not known, so it is read as an ordinary decoder. "
                  "Check the parameter count against the publisher's.")
            .arg(detail);
    case NoType:
        return tr("\"model_type\" is missing, so this is read as an ordinary decoder. Check the "
                  "parameter count against the publisher's.");
    case AssumedGated:
        return tr("Feed-forward layers are assumed to be gated, with three matrices.");
    case AssumedUngated:
        return tr("Feed-forward layers are assumed to have two matrices, no gate.");
    case AssumedTied:
        return tr("\"tie_word_embeddings\" is not given, so the output head is assumed to share "
                  "the embeddings.");
    case AssumedMultiHead:
        return tr("\"num_key_value_heads\" is not given, so every attention head is taken to have "
                  "its own KV cache.");
    case LibraryDefaults:
        return tr("These keys are not given, and take the defaults of the Transformers library: "
                  "%1.")
            .arg(detail);
    case UnreadKeys:
        return tr("These keys may change the model's size or speed, and are not modelled: %1.")
            .arg(detail);
    case NoOutputHead:
        return tr("The architecture \"%1\" may be an embedding model. It is planned as one that "
                  "generates text.")
            .arg(detail);
    case NoContextLimit:
        return tr("\"max_position_embeddings\" is not given, so request lengths are not checked "
                  "against a limit.");
    case ChunkedAttention:
        return tr("Chunked attention is treated as a sliding window of one chunk, which "
                  "overstates its time on long contexts.");
    case SparseAttention:
        return tr("Sparse attention is estimated from its arithmetic, with its index kept in the "
                  "KV cache's format.");
    case CompressedAttention:
        return tr("Compressed attention is estimated from its arithmetic; the compressor's own "
                  "state is left out.");
    case HyperConnections:
        return tr("Hyper-connections are treated as plain residuals, which understates their "
                  "memory traffic.");
    case HashRouting: return tr("Hash-routed layers are treated like those with a learnt router.");
    case MambaLayers:
        return tr("Mamba-2 layers are treated as linear attention with a state of the same size, "
                  "kept in FP32.");
    case LatentExperts:
        return tr("Latent experts are treated as narrower experts with as many weights, which "
                  "overstates their communication.");
    case UnknownQuantisation:
        return tr("The quantisation \"%1\" is not modelled, so the weights count as BF16 until you "
                  "choose their format.")
            .arg(detail);
    case NearestFormat:
        return tr("The quantisation \"%1\" is treated as the nearest format that is modelled, "
                  "whose scales or arithmetic differ.")
            .arg(detail);
    case MixedPrecision:
        return tr("The checkpoint keeps some layers at a higher precision than is assumed here, so "
                  "its weights take more memory.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString storedCaveat(Caveat caveat, const QString& detail)
{
    const QString code = choiceName(caveat, codes);
    return detail.isEmpty() ? code : code + ':' + detail;
}

QString caveatCode(const QString& stored)
{
    return stored.section(':', 0, 0);
}

QString caveatText(const QString& stored)
{
    for (const auto& [caveat, code] : codes)
        if (caveatCode(stored) == code)
            return Caveats::text(caveat, stored.section(':', 1));
    return stored;
}

} // namespace rackwright
