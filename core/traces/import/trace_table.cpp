#include "core/traces/import/trace_table.h"

#include "core/formats/text_decoding.h"
#include "core/traces/import/trace_causes.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

QString startOfText(const QString& path)
{
    constexpr qsizetype mostBytes = 1 << 14;
    TextLines lines(path);
    QByteArray start;
    while (start.size() < mostBytes) {
        const std::optional<QByteArrayView> line = lines.next();
        if (!line)
            break;
        start.append(line->first(std::min(line->size(), mostBytes))).append(' ');
    }
    return QString::fromLatin1(start);
}

bool hasWekaKeys(const QString& start)
{
    static const QRegularExpression list(R"("requests"\s*:\s*\[)");
    static const QRegularExpression own(R"re("(block_size|in)"\s*:)re");
    return start.contains(list) ? start.contains(own) : start.contains("\"hash_id_scope\"");
}

} // namespace

InputError TraceTable::errorIn(qsizetype column, InputCause cause, const QStringList& more)
{
    InputError error{cause, QStringList(shownCell(cell(column))) + more, m_line};
    if (m_place.isEmpty())
        error.column = m_columns.at(column);
    else
        error.place = m_place + '.' + m_columns.at(column);
    return error;
}

bool hasTraceKeys(const QString& path)
{
    const QString start = startOfText(path);
    return hasWekaKeys(start) ||
           (start.contains("\"input_length\"") && start.contains("\"output_length\""));
}

OpenTable openTraceTable(const QString& path)
{
    TextLines lines(path);
    while (const std::optional<QByteArrayView> line = lines.next()) {
        const QByteArrayView text = line->trimmed();
        if (text.isEmpty() || isRemark(text) || text == "[")
            continue;
        const bool isJson = text.sliced(text.startsWith('[') ? 1 : 0).trimmed().startsWith('{');
        if (!isJson)
            return openCsvTable(path);
        return hasWekaKeys(startOfText(path)) ? openWekaTable(path) : openJsonTable(path);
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
