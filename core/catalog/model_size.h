#pragma once

#include "core/catalog/model.h"

// Counts that follow from a model's shape. Norms and biases, about 0.01%, are left out.

namespace rackwright {

double bytesPerWeight(WeightFormat format); ///< block scales included
double bytesPerKvValue(KvFormat format);
/// That of the most layers; absent if the part is not listed.
std::optional<WeightFormat> usualFormat(const QList<PartFormat>& formats, ModelPart part);

/// The projection weights of one layer, on one of `tensor` ranks.
double attentionParameters(const ModelSpec& model, const AttentionSpec& attention, int tensor = 1);
double denseParameters(const ModelSpec& model);  ///< of one dense layer
double sharedParameters(const ModelSpec& model); ///< of one MoE layer, but for its routed experts
double expertParameters(const ModelSpec& model); ///< of one routed expert
double headParameters(const ModelSpec& model);
// Of a speech model; otherwise 0.
double encoderLayerParameters(const ModelSpec& model); ///< of one layer
/// With its convolutions, and the decoder's cross-attention.
double encoderParameters(const ModelSpec& model);

/// With embeddings and the output head, without the MTP module.
double totalParameters(const ModelSpec& model);
double activeParameters(const ModelSpec& model);

/// One entry of one layer's cache on one of `tensor` ranks. 0 for a linear layer.
double kvValuesPerToken(const AttentionSpec& attention, int tensor = 1);
/// The constant state of one linear layer for one request, on one of `tensor` ranks.
double stateBytes(const AttentionSpec& attention, int tensor = 1);
/// The entries that a layer keeps for a context, and those that a query at its end attends to.
double keptEntries(const AttentionSpec& attention, double tokens);
double attendedEntries(const AttentionSpec& attention, double tokens);
/// The entries that a sparse layer's index keeps, and scores for each query.
double indexedEntries(const AttentionSpec& attention, double tokens);
/// attendedEntries() summed over every position of a context.
double attendedPairs(const AttentionSpec& attention, double tokens);

/// What a token adds to the caches of all layers, before any window fills.
double kvBytesPerToken(const ModelSpec& model, KvFormat format);
/// The cache of one request of `tokens`, in all layers, on one of `tensor` ranks.
double kvBytes(const ModelSpec& model, KvFormat format, double tokens, int tensor = 1);

} // namespace rackwright
