#pragma once

#include "core/catalog/figure.h"

#include <QList>

#include <optional>

namespace rackwright {

enum class WeightFormat { Bf16, Fp8, Int8, Nvfp4, Mxfp4, Int4 };
enum class KvFormat { Bf16, Fp8 };

enum class AttentionKind {
    Gqa,   ///< grouped-query, which includes plain multi-head and sliding-window layers
    Mla,   ///< multi-head latent attention
    Linear ///< a recurrent state of constant size, as in gated DeltaNet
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
    int queryRank = 0;  ///< MLA
    int kvRank = 0;     ///< MLA
    int ropeDim = 0;    ///< MLA
    int convKernel = 0; ///< linear

    bool operator==(const AttentionSpec&) const = default;
};

/// The shape of a decoder-only language model. Feed-forward blocks are gated: three matrices.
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

    int denseLayers = 0;
    int denseWidth = 0;
    int moeLayers = 0;
    int experts = 0;
    int expertsPerToken = 0;
    int expertWidth = 0;
    int sharedWidth = 0; ///< of all shared experts together

    int mtpLayers = 0;
    /// Quantised checkpoints keep attention in this format when it is wider than their own.
    std::optional<WeightFormat> attentionFormat;
    /// The 4-bit format that the publisher ships, for chips without 4-bit arithmetic.
    std::optional<WeightFormat> nativeFormat;

    int layers() const { return denseLayers + moeLayers; }
    bool operator==(const ModelSpec&) const = default;
};

} // namespace rackwright
