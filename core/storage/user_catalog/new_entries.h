#pragma once

#include "core/design/design.h"
#include "core/storage/user_catalog/entry.h"

// Each has an id with a random part, so that those of two people do not clash.

namespace rackwright::library {

/// With no figure, and so not yet sound.
Entry blankEntry(Kind kind);
/// Its figures keep their grades and sources.
Entry copyOf(const Entry& original);

/// Results depend on a chip's usable memory alone. So when its marketed memory changes, that
/// follows in proportion, unless the user has typed it.
QJsonObject withUsableMemoryFollowing(const QJsonObject& before, QJsonObject after);

/// A template of one copy of the block, with its trays, roles and domains.
Entry systemFrom(const Design& design, const Block& block, const Catalog& catalog);
/// Copies of the system and its compute trays, in which `chipId` takes the place of the last kind
/// of accelerator that decodes. The system comes last.
Entries systemWithChip(const Catalog& catalog, const QString& systemId, const QString& chipId);

/// One such system, running the job of `service` at the most load within its targets. Absent if it
/// cannot be placed.
std::optional<Design> trialOf(const Catalog& catalog, const QString& systemId,
                              const Service& service);

} // namespace rackwright::library
