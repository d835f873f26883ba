#pragma once

#include "core/design/study.h"
#include "core/formats/json_fields.h"

// docs/reference/study.md describes the keys.
namespace rackwright {

constexpr int mostOtherModels = 4;

/// Reading also checks the ids against the catalog.
void describeBrief(JsonFields& fields, StudyBrief& brief, const Catalog& catalog);
QJsonObject briefToJson(StudyBrief brief);

} // namespace rackwright
