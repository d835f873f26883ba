#pragma once

#include "core/catalog/model.h"
#include "core/design/design.h"
#include "core/storage/hf_config/model_config.h"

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

struct ModelUse {
    Design design;
    Catalog catalog;
    QString modelId;
    /// The checkpoint's format was not taken, because a service has chips that cannot run it.
    bool formatUnsupported = false;
};

/// The service with another model. The format that importing a quantised checkpoint set goes with
/// that checkpoint; all that the user chose stays.
Service withModel(Service service, const QString& modelId, const Catalog& catalog);

/// Puts the model into the catalog and has `services` run it, in the checkpoint's format if it is
/// quantised. No entry is replaced: an equal one is used again, and if another has the id or the
/// name, this one gets a number.
ModelUse useModel(const ImportedModel& imported, Design design, Catalog catalog,
                  const QList<Id>& services);

/// The formats that the service now runs the model in, as a sentence.
QString formatNotice(const ImportedModel& imported, const ModelUse& use, Id service);

} // namespace rackwright
