#pragma once

#include "core/studies/hall/hall_files.h"
#include "views/floor/floor_painter.h"

namespace rackwright {

enum class HallFile { FloorSvg, BillCsv, Workbook, CablesCsv };

/// Or why there is none, in words.
Expected<QByteArray, QString> hallFileOf(HallFile file, const HallReport& report,
                                         canvas::FloorColouring colouring = {});

} // namespace rackwright
