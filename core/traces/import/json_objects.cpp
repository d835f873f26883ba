#include "core/traces/import/json_objects.h"

#include "core/traces/import/trace_causes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace rackwright {

QByteArray cellText(const QJsonValue& value)
{
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact);
    // Nanoseconds since 1970 need more digits than a double has.
    if (const qint64 whole = value.toInteger(); whole != 0)
        return QByteArray::number(whole);
    return value.isDouble()
               ? QByteArray::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
               : value.toVariant().toString().toUtf8().trimmed();
}

bool JsonObjects::nextObject()
{
    if (!findObject() || !takeObject())
        return false;
    QJsonParseError parsed;
    m_object = QJsonDocument::fromJson(m_text, &parsed).object();
    if (parsed.error == QJsonParseError::NoError)
        return true;
    // A conversation is one long line, so its number alone would not lead to the fault.
    constexpr qsizetype around = 25;
    const QByteArray excerpt =
        m_text.mid(std::max<qsizetype>(0, parsed.offset - around), 2 * around);
    m_error = {
        TraceCause::BadJson, {shownCell(excerpt)}, m_line + m_text.left(parsed.offset).count('\n')};
    return false;
}

bool JsonObjects::findObject()
{
    for (;;) {
        while (!m_rest.isEmpty() && QByteArrayView(" \t,[]").contains(m_rest.front()))
            m_rest = m_rest.sliced(1);
        m_line = m_lines.number();
        if (m_rest.startsWith('{'))
            return true;
        if (!m_rest.isEmpty() && !isRemark(m_rest)) {
            m_error = {TraceCause::BadJson, {shownCell(m_rest)}, m_line};
            return false;
        }
        const std::optional<QByteArrayView> line = m_lines.next();
        if (!line)
            return false;
        m_rest = *line;
    }
}

/// Up to the brace that closes it, which may be in a later line.
bool JsonObjects::takeObject()
{
    m_text.resize(0);
    for (int depth = 0; m_text.size() <= maxLineBytes;) {
        bool inString = false;
        for (qsizetype at = 0; at < m_rest.size(); ++at) {
            const char byte = m_rest[at];
            at += inString && byte == '\\' ? 1 : 0;
            inString = inString != (byte == '"');
            depth += !inString && byte == '{' ? 1 : 0;
            if (!inString && byte == '}' && --depth == 0) {
                m_text.append(m_rest.first(at + 1));
                m_rest = m_rest.sliced(at + 1);
                return true;
            }
        }
        m_text.append(m_rest).append('\n');
        const std::optional<QByteArrayView> line = m_lines.next();
        if (!line)
            break;
        m_rest = *line;
    }
    m_error = m_lines.error().value_or(InputError{TraceCause::CutShort, {}, m_line});
    return false;
}

} // namespace rackwright
