#pragma once

#include "core/design/design.h"

namespace rackwright {

/// A kind of traffic with its targets, as a start for a service and the scenario.
struct Preset {
    /// What no source gives.
    enum class Assumed { OnlyTargets, Spread, Prompt, All };

    QString id;
    LocalText name;
    LocalText note;
    Assumed assumed = Assumed::All;
    QString modelId; ///< that a benchmark prescribes; empty for any

    Workload workload;
    Targets targets; ///< at p99
};

/// Those of resources/presets, in the order in which they are offered.
const QList<Preset>& presets();
/// Null if there is none.
const Preset* findPreset(const QString& id);

/// Sets the workload and targets of `service`, or of all services for Id::None, and ends the
/// replay of a trace. The model and the load stay as they are.
Design withPreset(Design design, const Preset& preset, Id service = Id::None);
/// The one whose workload and targets the service has, or null.
const Preset* presetOf(const Service& service);

/// Its note, what of it is assumed, and whether it is meant for another model than the service's:
/// plain text in the current language.
QString presetText(const Preset& preset, const Service& service, const Catalog& catalog);

} // namespace rackwright
