#pragma once

#include "core/base/expected.h"
#include "core/design/design.h"
#include "core/formats/input_error.h"

#include <QJsonObject>

// One design as JSON. docs/reference/files.md describes the keys.

namespace rackwright {

class JsonFields;

/// Fills in what was left out and checks everything, so that the result keeps every rule of
/// design.h. Errors are placed under `place`.
Expected<Design, InputError> designFromJson(const QJsonValue& json, const Catalog& catalog,
                                            const QString& place);
QJsonObject designToJson(Design design);

// These check each value by itself, and not what it refers to.
void describeService(JsonFields& fields, Service& service);
void describeEconomics(JsonFields& fields, Economics& economics);
void describeFabric(JsonFields& fields, Fabric& fabric);
void describeHall(JsonFields& fields, Hall& hall);

QJsonObject serviceToJson(Service service);
/// With the arrivals and the length distribution of `traffic`.
QJsonObject scenarioToJson(Scenario scenario, Workload traffic);
QJsonObject layoutToJson(Layout layout);

Expected<Layout, InputError> layoutFromJson(const QJsonValue& json);

} // namespace rackwright
