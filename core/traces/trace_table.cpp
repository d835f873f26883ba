#include "core/traces/trace_table.h"

#include "core/calibration/csv_table.h"

namespace rackwright {

OpenTable openTraceTable(const QString& path)
{
    TextLines lines(path);
    while (const std::optional<QByteArrayView> line = lines.next()) {
        const QByteArrayView text = line->trimmed();
        if (text.isEmpty() || isRemark(text) || text == "[")
            continue;
        const bool isJson = text.sliced(text.startsWith('[') ? 1 : 0).trimmed().startsWith('{');
        return isJson ? openJsonTable(path) : openCsvTable(path);
    }
    return lines.error().value_or(TraceError{TraceError::Code::EmptyFile});
}

QString shownCell(QByteArrayView cell)
{
    constexpr qsizetype longest = 60;
    const QString text = decodedText(cell.toByteArray().replace('\0', ' ')).value_or(QString());
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

bool isRemark(QByteArrayView trimmedLine)
{
    return trimmedLine.startsWith("```") || trimmedLine.startsWith("//");
}

} // namespace rackwright
