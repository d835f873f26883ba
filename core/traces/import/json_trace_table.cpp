#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackwright {
namespace {

/// Logs often have their counts one level down, as in "usage.prompt_tokens".
void addPaths(const QJsonObject& object, const QStringList& above, QList<QStringList>& paths)
{
    constexpr int mostColumns = 200;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QStringList path = above + QStringList(member.key());
        if (member->isObject())
            addPaths(member->toObject(), path, paths);
        else if (paths.size() < mostColumns && !paths.contains(path))
            paths.append(path);
    }
}

QByteArray textOf(const QJsonValue& value)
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

/// One object a line, or objects of any shape in one list.
class JsonTraceTable : public TraceTable {
public:
    JsonTraceTable(const QString& path, QList<QStringList> paths)
        : TraceTable(path), m_paths(std::move(paths))
    {
        nameColumns();
    }

    QChar decimalMark() const override { return '.'; }
    const QList<QStringList>& paths() const { return m_paths; }

    bool next() override
    {
        if (!findObject() || !takeObject())
            return false;
        for (std::optional<QByteArray>& cell : m_cells)
            cell.reset();
        QJsonParseError parsed;
        m_object = QJsonDocument::fromJson(m_text, &parsed).object();
        if (parsed.error != QJsonParseError::NoError)
            m_error = {TraceCause::BadJson, {}, m_line + m_text.left(parsed.offset).count('\n')};
        // A key may first appear in any row.
        if (std::ranges::count_if(m_topKeys, [this](const QString& key) {
                return m_object.contains(key);
            }) < m_object.size()) {
            addPaths(m_object, {}, m_paths);
            nameColumns();
        }
        return !m_error;
    }

    QByteArrayView cell(qsizetype column) override
    {
        // Made once a row, since views of it that were given out must stay valid.
        std::optional<QByteArray>& text = m_cells[column];
        if (!text) {
            QJsonValue value = m_object;
            for (const QString& key : m_paths.at(column))
                value = value[key];
            text = textOf(value);
        }
        return *text;
    }

    bool seemsARow(QByteArrayView line) const override { return line.startsWith('{'); }

private:
    void nameColumns()
    {
        for (const QStringList& keys : m_paths.mid(m_columns.size())) {
            m_columns.append(keys.join('.'));
            if (!m_topKeys.contains(keys.first()))
                m_topKeys.append(keys.first());
        }
        m_cells.resize(m_paths.size());
    }

    bool findObject()
    {
        for (;;) {
            while (!m_rest.isEmpty() && QByteArrayView(" \t,[]").contains(m_rest.front()))
                m_rest = m_rest.sliced(1);
            m_line = m_lines.number();
            if (m_rest.startsWith('{'))
                return true;
            if (!m_rest.isEmpty() && !isRemark(m_rest)) {
                m_error = {TraceCause::BadJson, {}, m_line};
                return false;
            }
            const std::optional<QByteArrayView> line = m_lines.next();
            if (!line)
                return false;
            m_rest = *line;
        }
    }

    /// Up to the brace that closes it, which may be in a later line.
    bool takeObject()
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

    QList<QStringList> m_paths;
    QStringList m_topKeys;
    QList<std::optional<QByteArray>> m_cells;
    QByteArrayView m_rest;
    QByteArray m_text;
    QJsonObject m_object;
};

} // namespace

OpenTable openJsonTable(const QString& path)
{
    JsonTraceTable start(path, {});
    for (int row = 0; row < TracePreview::maxRows; ++row)
        if (!start.next())
            break;
    if (const std::optional<InputError> error = start.error())
        return *error;
    if (start.paths().isEmpty())
        return InputError{TraceCause::NoTable};
    return {std::make_unique<JsonTraceTable>(path, start.paths())};
}

} // namespace rackwright
