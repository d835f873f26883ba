#include "core/traces/import/json_objects.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_table.h"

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

/// Each object is a row.
class JsonTraceTable : public JsonObjects {
public:
    JsonTraceTable(const QString& path, QList<QStringList> paths)
        : JsonObjects(path), m_paths(std::move(paths))
    {
        nameColumns();
    }

    const QList<QStringList>& paths() const { return m_paths; }

    bool next() override
    {
        if (!nextObject())
            return false;
        for (std::optional<QByteArray>& cell : m_cells)
            cell.reset();
        // A key may first appear in any row.
        if (std::ranges::count_if(m_topKeys, [this](const QString& key) {
                return object().contains(key);
            }) < object().size()) {
            addPaths(object(), {}, m_paths);
            nameColumns();
        }
        return true;
    }

    QByteArrayView cell(qsizetype column) override
    {
        // Made once a row, since views of it that were given out must stay valid.
        std::optional<QByteArray>& text = m_cells[column];
        if (!text) {
            QJsonValue value = object();
            for (const QString& key : m_paths.at(column))
                value = value[key];
            text = cellText(value);
        }
        return *text;
    }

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

    QList<QStringList> m_paths;
    QStringList m_topKeys;
    QList<std::optional<QByteArray>> m_cells;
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
