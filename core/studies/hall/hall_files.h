#pragma once

#include "core/base/expected.h"
#include "core/formats/input_error.h"
#include "core/studies/hall/hall_report.h"

#include <QJsonObject>

// A hall for programs. docs/reference/hall.md describes the keys and columns.

namespace rackwright {

inline constexpr auto billHeaderStart = "kind,item,name,quantity,";
inline constexpr auto cablesHeaderStart = "tier,from,from_name,";

QJsonObject hallJson(const HallReport& report);

/// Its last row is the total of the known prices.
QString billCsv(const HallReport& report);
QString cablesCsv(const HallReport& report);
/// The bill, the findings and the cables, in the current language.
Expected<QByteArray, InputError> hallWorkbook(const HallReport& report);

} // namespace rackwright
