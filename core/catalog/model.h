#pragma once

#include "core/catalog/figure.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace rackwright {

enum class WeightFormat { Bf16, Fp8, Int8, Nvfp4, Mxfp4, Int4 };
enum class KvFormat { Bf16, Fp8, Int8 };

enum class AttentionKind {
    Gqa,    ///< grouped-query, which includes plain multi-head and sliding-window layers
    Mla,    ///< multi-head latent attention
    Linear, ///< a recurrent state of constant size, as in gated DeltaNet and Mamba-2
    /// One head that is both key and value, over a window and a compressed copy of the context
    Compressed
};

/// All the layers of a model that have the same attention.
struct AttentionSpec {
    AttentionKind kind = AttentionKind::Gqa;
    int layers = 0;
    int heads = 0;   ///< query heads; value heads of a linear layer
    int kvHeads = 0; ///< key heads of a linear layer; unused by MLA
    int headDim = 0; ///< of queries and keys; for MLA, without the rotary part
    int valueDim = 0;
    int windowTokens = 0; ///< 0 if the layer sees the whole context
    bool outputGate = false;
    bool keysAsValues = false; ///< grouped-query: one projection makes both, and both are cached
    int queryRank = 0;         ///< MLA and compressed
    int kvRank = 0;            ///< MLA
    int ropeDim = 0;           ///< MLA
    int convKernel = 0;        ///< linear

    int compression = 0;  ///< compressed: tokens in one entry; 0 if the layer has only its window
    int outputGroups = 0; ///< compressed: the output goes through so many projections,
    int outputRank = 0;   ///< each of this rank; linear: of its gate, or 0 if that has full rank

    /// Sparse attention: an index scores every entry, and only so many are attended. 0 if dense.
    int topEntries = 0;
    int indexHeads = 0; ///< 0 if the layer takes over an earlier layer's choice
    int indexDim = 0;
    int indexBlockTokens = 0; ///< above 0, the index picks whole blocks of so many entries

    bool operator==(const AttentionSpec&) const = default;
};

/// The matrices of a layer, which a checkpoint may keep in different formats.
enum class ModelPart { Attention, Dense, Shared, Experts };

/// So many layers keep this part in this format.
struct PartFormat {
    ModelPart part = ModelPart::Attention;
    WeightFormat format = WeightFormat::Bf16;
    int layers = 0;

    bool operator==(const PartFormat&) const = default;
};

/// Turns a window of audio, padded to its full length, into positions that every layer of the
/// decoder attends to. It is as wide as the decoder, and its feed-forward layers are not gated.
struct AudioEncoder {
    int layers = 0;
    int heads = 0;
    int width = 0; ///< of its feed-forward layers
    int melBins = 0;
    int positions = 0; ///< of one window
    int windowS = 0;

    bool operator==(const AudioEncoder&) const = default;
};

/// The shape of a decoder that generates text, from a prompt or from audio.
struct ModelSpec {
    QString id;
    LocalText name;
    LocalText note;
    QString sourceId;

    int hidden = 0;
    int vocabulary = 0;
    bool tiedEmbeddings = false;
    int maxContextTokens = 0;
    QList<AttentionSpec> attention;
    std::optional<AudioEncoder> encoder; ///< with one, the context is the text of one window

    int denseLayers = 0;
    int denseWidth = 0;
    int moeLayers = 0;
    int experts = 0;
    int expertsPerToken = 0;
    int expertWidth = 0;
    int expertLatent = 0; ///< above 0, routed experts work in a space of this width
    int sharedWidth = 0;  ///< of all shared experts together

    bool gatedFeedForward = true; ///< three matrices; otherwise two
    /// Each layer is attention or feed-forward alone, so the two counts need not agree.
    bool standaloneLayers = false;

    int mtpLayers = 0;
    /// Quantised checkpoints keep attention in this format when it is wider than their own.
    std::optional<WeightFormat> attentionFormat;
    /// The 4-bit format that the publisher ships, for chips without 4-bit arithmetic.
    std::optional<WeightFormat> nativeFormat;

    /// An imported checkpoint runs in these unless a service asks for others. The catalog's own
    /// models have none: they stand for whichever checkpoint suits the chip.
    std::optional<WeightFormat> checkpointWeights;
    std::optional<KvFormat> checkpointKv;
    /// The parts that are not all in that format, or for a catalog model not all in 4 bits.
    QList<PartFormat> partFormats;
    /// Its FP8 has a scale for each block of 128 x 128 weights. Absent: as is usual, if it has
    /// experts.
    std::optional<bool> blockScaled;

    /// Stable codes for what an import approximated or left out.
    QStringList caveats;

    int attentionLayers() const
    {
        int count = 0;
        for (const AttentionSpec& each : attention)
            count += each.layers;
        return count;
    }
    int layers() const { return std::max(attentionLayers(), denseLayers + moeLayers); }
    int expertInputs() const { return expertLatent > 0 ? expertLatent : hidden; }
    bool operator==(const ModelSpec&) const = default;
};

} // namespace rackwright
