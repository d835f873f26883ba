#pragma once

#include "core/design/design.h"
#include "core/storage/hf_config/model_config.h"

namespace rackwright {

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
