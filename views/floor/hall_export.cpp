#include "views/floor/hall_export.h"

#include "core/design/text/names.h"
#include "core/storage/file_kind.h"
#include "core/studies/hall/hall_text.h"

namespace rackwright {

Expected<QByteArray, QString> hallFileOf(HallFile file, const HallReport& report,
                                         canvas::FloorColouring colouring)
{
    const HallText words(report);
    if (file == HallFile::BillCsv)
        return billCsv(report).toUtf8();
    if (file == HallFile::Workbook) {
        const auto workbook = hallWorkbook(report);
        if (!workbook)
            return errorText(workbook.error());
        return markedAsOwn(*workbook);
    }
    if (!report.floor)
        return words.finding(HallText::Topic::Floor);
    if (file == HallFile::FloorSvg)
        return canvas::floorSvg({report.plan, *report.floor, colouring},
                                designName(report.design, report.catalog),
                                {words.verdict(), HallText::scope()});
    if (report.cables.isEmpty())
        return words.finding(HallText::Topic::Network);
    return cablesCsv(report).toUtf8();
}

} // namespace rackwright
