#pragma once

#include "core/base/expected.h"
#include "core/catalog/catalog.h"
#include "core/formats/input_error.h"

#include <QJsonObject>

// A catalog as JSON: an object with any of the lists sources, accelerators, trays, racks, systems,
// equipment, models, profiles, prices and quotes. docs/reference/catalog.md describes the entries.

namespace rackwright {

class JsonFields;

/// Reading lays the entries over those that `catalog` already has, and checks each by itself.
/// The references between them are for checkCatalog().
void describe(JsonFields& fields, Catalog& catalog);

Expected<Catalog, InputError> catalogFromJson(const QJsonValue& json, Catalog base = {},
                                              const QString& place = {});
/// The catalog must hold the trays of its systems.
QJsonObject catalogToJson(Catalog catalog);

QJsonObject profileToJson(SoftwareProfile profile);

/// The catalog that is built into the program. It is read once; copies are cheap.
Catalog shippedCatalog();

/// Its own rules, or else those that are shipped for the software that its id names.
ServerRules serverOf(const SoftwareProfile& profile);
/// A project's copy of a shipped system that says nothing has the shipped one's.
std::optional<Availability> availabilityOf(const QString& systemId, const Catalog& catalog);

} // namespace rackwright
