#pragma once

#include "core/catalog/model.h"

// A model's size and shape, as figures and as plain text in the current language.

namespace rackwright {

struct ModelSummary {
    double parameters = 0;
    double activeParameters = 0;
    // The KV cache in BF16, over all layers.
    double kvBytesPerToken = 0;     ///< before any window fills
    double longKvBytesPerToken = 0; ///< once all have
    double stateBytes = 0;          ///< of the linear layers, for each request
};

ModelSummary summaryOf(const ModelSpec& model);

QString parametersText(double count); ///< "774M", "37.6B", "1.03T"
QString attentionName(const AttentionSpec& attention);
/// Short phrases: "MoE, 8 of 256 experts", "61 layers", "MLA", "context of 163,840 tokens".
QStringList shapePhrases(const ModelSpec& model);
/// The layers as the publisher counts them, which is one by one if they stand alone.
int publishedLayers(const ModelSpec& model);

} // namespace rackwright
