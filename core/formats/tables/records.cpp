#include "core/formats/tables/records.h"

#include <QJsonObject>

namespace rackwright {

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QString csvText(QString text)
{
    // A spreadsheet would run it as a formula, even inside quotes.
    const QString trimmed = text.trimmed();
    if (!trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front()))
        text.prepend('\'');
    const bool plain = std::ranges::none_of(
        std::as_const(text), [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); });
    return plain ? text : '"' + text.replace('"', "\"\"") + '"';
}

QJsonArray recordsJson(const Records& records)
{
    QJsonArray array;
    for (const Record& record : records) {
        QJsonObject object;
        for (const auto& [name, value] : record)
            object.insert(name, value);
        array.append(object);
    }
    return array;
}

QString recordsCsv(const Records& records, QChar separator)
{
    QString text;
    for (const Record& record : records) {
        QStringList names;
        QStringList cells;
        for (const auto& [name, value] : record) {
            names.append(name);
            cells.append(value.isDouble()   ? QString::number(value.toDouble(), 'g', 12)
                         : value.isString() ? csvText(value.toString())
                                            : value.toVariant().toString());
        }
        if (text.isEmpty())
            text = names.join(separator) + '\n';
        text += cells.join(separator) + '\n';
    }
    return text;
}

} // namespace rackwright
