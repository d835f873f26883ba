#include "app/cli/arguments/text_table.h"

#include "app/cli/arguments/command.h"
#include "core/formats/local_text.h"

#include <QJsonDocument>

#include <algorithm>

namespace rackwright::cli {
namespace {

qsizetype cells(const QString& text)
{
    // CJK punctuation, kana and ideographs, and the full-width forms.
    const auto isWide = [](QChar c) {
        return (c.unicode() >= 0x2E80 && c.unicode() <= 0xD7A3) ||
               (c.unicode() >= 0xFF01 && c.unicode() <= 0xFF60);
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace

QString printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text;
}

QString qualified(const QString& figure, const QString& qualifier)
{
    return Tr::tr("%1 (%2)").arg(figure, qualifier);
}

QString textTable(const Rows& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()), 0);
        // A row's last cell is never padded, so a long one must not widen its column.
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], cells(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            text += "  " + printable(row[column]);
            if (column + 1 < row.size())
                text += QString(widths[column] - cells(row[column]), ' ');
        }
        text += '\n';
    }
    return text;
}

QString textSection(const QString& heading, const Rows& rows)
{
    return '\n' + printable(heading) + '\n' + textTable(rows);
}

Rows rowsOf(const QStringList& lines)
{
    Rows rows;
    for (const QString& line : lines)
        rows.append(QStringList(line));
    return rows;
}

QString jsonText(const QJsonObject& json)
{
    return QJsonDocument(json).toJson();
}

void printNotes(const QStringList& notes, QTextStream& err)
{
    for (const QString& note : notes)
        err << "rackwright: " << printable(note) << '\n';
}

} // namespace rackwright::cli
