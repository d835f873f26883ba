#pragma once

#include "core/design/design.h"
#include "core/design/service.h"

// What things are called, in the current language. All of it is plain text, and names may be the
// user's own: escape them before they go into rich text.

namespace rackwright {

struct Study;

QString designName(const Design& design, const Catalog& catalog);
/// Of the site, or of any group, block, rack, tray or service.
QString itemName(const Design& design, const Catalog& catalog, Id id);

/// Of the accelerator or tray with this id.
QString pricedItemName(const QString& id, const Catalog& catalog);
QString studyName(const Study& study);
QString quotedItemName(Quote::Unit unit, const QString& id, const Catalog& catalog);

QString roleName(Role role);
QString priorityName(Priority priority);
QString gradeName(Grade grade);
QString formatName(WeightFormat format);
QString formatName(KvFormat format);
QString percentileName(Percentile percentile); ///< "median", "p99"
QString confidenceName(Confidence confidence);
QString confidenceMeaning(Confidence confidence);
/// Says which tokens and which watts: "output tokens/s per drawn IT watt".
QString efficiencyName(EfficiencyBasis basis);
/// The degrees above 1: "TP4 · PP2", "DP32 · EP32".
QString layoutName(const Layout& layout);

/// "reported withdrawn in 2026-03". Empty if the system does not say.
QString availabilityText(const QString& systemId, const Catalog& catalog);
/// The same in one word, and empty too if it ships.
QString availabilityTag(const QString& systemId, const Catalog& catalog);

} // namespace rackwright
