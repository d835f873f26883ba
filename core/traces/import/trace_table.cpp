#include "core/traces/import/trace_table.h"

#include "core/formats/text_decoding.h"
#include "core/traces/import/trace_causes.h"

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
    return lines.error().value_or(InputError{TraceCause::EmptyFile});
}

QString shownCell(QByteArrayView cell)
{
    constexpr qsizetype longest = 60;
    const QString text = decodedText(cell, OtherEncoding::Gbk)
                             .value_or(QString::fromUtf8(cell))
                             .replace(QChar::Null, ' ');
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

bool isRemark(QByteArrayView trimmedLine)
{
    return trimmedLine.startsWith("```") || trimmedLine.startsWith("//");
}

} // namespace rackwright
