#pragma once

#include "core/base/bad_input.h"
#include "core/base/expected.h"
#include "core/plan/design.h"

#include <QJsonObject>

// One design as JSON. docs/files.md describes the keys.

namespace rackwright {

/// Fills in what was left out and checks everything, so that the result keeps every rule of
/// design.h. Errors are placed under `place`.
Expected<Design, InputError> designFromJson(const QJsonValue& json, const Catalog& catalog,
                                            const QString& place);
QJsonObject designToJson(Design design);

QJsonObject serviceToJson(Service service);
QJsonObject scenarioToJson(Scenario scenario);
QJsonObject layoutToJson(Layout layout);

} // namespace rackwright
