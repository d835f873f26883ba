#include "views/panels/library/user_library.h"

#include "core/storage/carried_catalog.h"
#include "core/storage/user_catalog/catalog_update.h"
#include "views/document/document.h"

namespace rackwright::library {

UserLibrary::UserLibrary(Document& document, Catalog shipped, QString path)
    : m_document(document), m_shipped(std::move(shipped)), m_path(std::move(path)),
      m_held{{}, m_shipped}
{
    reload();
}

QString UserLibrary::faults() const
{
    return m_unread + m_held.faults.join('\n');
}

bool UserLibrary::holds(const Key& key) const
{
    return std::ranges::count(m_held.entries, key, &Entry::key) > 0;
}

Catalog UserLibrary::choices() const
{
    return withMissingFrom(m_held.catalog, m_document.catalog());
}

void UserLibrary::reload()
{
    const auto read = readLibrary(m_path, m_shipped);
    m_unread = read ? QString() : read.error();
    adopt(read ? *read : m_held);
}

void UserLibrary::adopt(const Library& library)
{
    m_held = library;
    m_document.setKnown(m_held.catalog);
}

QString UserLibrary::put(const Entries& entries)
{
    const auto after =
        changeLibrary(m_path, m_shipped, withNeeds(entries, choices(), m_held.catalog));
    if (!after)
        return after.error();
    adopt(*after);
    Project project = m_document.project();
    for (const Entry& each : entries)
        withList(each.kind, [&, id = each.key().id](auto list) {
            (project.catalog.*list).insert(id, (m_held.catalog.*list).value(id));
        });
    if (project == m_document.project())
        return {};
    if (const QString conflict = conflictIn(project); conflict.isEmpty())
        m_document.editProject(tr("Change own hardware"), project, m_document.designIndex());
    else
        emit message(
            tr("It is saved, but this project keeps the earlier version. %1").arg(conflict));
    return {};
}

QString UserLibrary::remove(const Key& key)
{
    const Catalog carried = carriedCatalog(m_document.project(), m_held.catalog);
    const auto after = changeLibrary(m_path, m_shipped, {}, {key});
    if (!after)
        return after.error();
    adopt(*after);
    if (has(carried, key) || has(m_shipped, key))
        return {};
    Project project = m_document.project();
    withList(key.kind, [&](auto list) { (project.catalog.*list).remove(key.id); });
    m_document.editProject(tr("Remove own hardware"), project, m_document.designIndex());
    return {};
}

} // namespace rackwright::library
