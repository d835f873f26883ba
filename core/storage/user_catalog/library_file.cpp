#include "core/storage/user_catalog/library_file.h"

#include "core/formats/input_causes.h"
#include "core/formats/json_text.h"
#include "core/formats/sqlite_connection.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>

namespace rackwright::library {
namespace {

constexpr qint32 applicationId = 0x52'4b'57'4c; // "RKWL"
constexpr int libraryVersion = 1;
constexpr auto waitsForOthers = "QSQLITE_BUSY_TIMEOUT=3000";

QString failure(const QString& path, const QSqlError& error)
{
    return Tr::tr("The library %1 cannot be used: %2. Check that its disk has room and that you "
                  "may write to it, or move the file away to start a new one.")
        .arg(path, error.text());
}

/// Leaves `query` ready for the next statement.
std::optional<qint64> numberFrom(QSqlQuery& query, const char* statement)
{
    if (!query.exec(statement) || !query.next())
        return std::nullopt;
    const qint64 number = query.value(0).toLongLong();
    query.finish();
    return number;
}

/// Whether it has its table yet.
Expected<bool, QString> checkHeading(QSqlQuery& query, const QString& path)
{
    const auto tables = numberFrom(query, "SELECT count(*) FROM sqlite_master");
    if (!tables)
        return failure(path, query.lastError());
    if (*tables == 0)
        return false;
    if (numberFrom(query, "PRAGMA application_id") != applicationId)
        return Tr::tr("%1 is not a Rackwright library. Move it away to start a new one.").arg(path);
    if (const auto version = numberFrom(query, "PRAGMA user_version"); version > libraryVersion)
        return errorText({FileCause::NewerVersion,
                          {QString::number(version.value_or(0)), QString::number(libraryVersion)},
                          QString(),
                          path});
    return true;
}

Library libraryOf(Entries entries, const Catalog& shipped)
{
    std::ranges::stable_sort(entries, {}, &Entry::kind);
    Library library{entries, shipped};
    // An entry that has since been shipped gives way.
    entries.removeIf([&](const Entry& each) { return has(shipped, each.key()); });
    if (const auto whole = withEntries(shipped, entries)) {
        library.catalog = *whole;
        return library;
    }
    for (const Entry& each : std::as_const(entries)) {
        if (const auto grown = withEntries(library.catalog, {each}))
            library.catalog = *grown;
        else
            library.faults.append(Tr::tr("“%1”: %2").arg(each.name(), errorText(grown.error())));
    }
    return library;
}

Expected<Library, QString> readRows(QSqlQuery& query, const QString& path, const Catalog& shipped)
{
    if (!query.exec("SELECT list, id, json FROM entries ORDER BY rowid"))
        return failure(path, query.lastError());
    Entries entries;
    while (query.next()) {
        if (entries.size() == mostEntries)
            return Tr::tr("A library holds at most %1 entries. Remove some first.")
                .arg(mostEntries);
        const auto json = parseJson(query.value(2).toString().toUtf8());
        // A damaged row is listed by its id, so that it can be removed.
        QJsonObject object = json ? json->toObject() : QJsonObject();
        object["id"] = query.value(1).toString();
        for (const auto& [kind, name] : listNames)
            if (query.value(0).toString() == name)
                entries.append({kind, object});
    }
    if (query.lastError().isValid())
        return failure(path, query.lastError());
    return libraryOf(entries, shipped);
}

bool makeTable(QSqlQuery& query)
{
    return query.exec(QString("PRAGMA application_id = %1").arg(applicationId)) &&
           query.exec(QString("PRAGMA user_version = %1").arg(libraryVersion)) &&
           query.exec("CREATE TABLE entries (list TEXT NOT NULL, id TEXT NOT NULL, "
                      "json TEXT NOT NULL, PRIMARY KEY (list, id))");
}

bool run(QSqlQuery& query, const char* statement, const Key& key, const QStringList& more = {})
{
    if (!query.prepare(statement))
        return false;
    for (const QString& value : QStringList{choiceName(key.kind, listNames), key.id} + more)
        query.addBindValue(value);
    return query.exec();
}

bool writeRows(QSqlQuery& query, const Entries& put, const QList<Key>& drop)
{
    const auto store = [&](const Entry& each) {
        return run(query, "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", each.key(),
                   {QJsonDocument(each.json).toJson(QJsonDocument::Compact)});
    };
    const auto remove = [&](const Key& key) {
        return run(query, "DELETE FROM entries WHERE list = ? AND id = ?", key);
    };
    return std::ranges::all_of(put, store) && std::ranges::all_of(drop, remove);
}

std::optional<QString> objectionTo(const Library& before, const Entries& put,
                                   const QList<Key>& drop, const Catalog& shipped)
{
    for (const Entry& each : put)
        if (has(shipped, each.key()))
            return Tr::tr("“%1” has the id of a built-in entry, %2. Give it an id of its own.")
                .arg(each.name(), each.key().id);
    for (const Entry& each : before.entries)
        for (const Key& needed : referencesOf(each))
            if (drop.contains(needed) && !drop.contains(each.key()) && !has(shipped, needed))
                return Tr::tr("“%1” uses this entry. Change or remove “%1” first.")
                    .arg(each.name());
    if (const auto changed = withEntries(before.catalog, put); !changed)
        return errorText(changed.error());
    return std::nullopt;
}

} // namespace

Expected<Library, QString> readLibrary(const QString& path, const Catalog& shipped)
{
    if (!QFileInfo::exists(path))
        return Library{{}, shipped};
    // Not read-only, so that SQLite can roll back a change that a crash cut short.
    const SqliteConnection connection(path, waitsForOthers);
    if (!connection.database().isOpen())
        return failure(path, connection.database().lastError());
    QSqlQuery query(connection.database());
    const auto hasTable = checkHeading(query, path);
    if (!hasTable)
        return hasTable.error();
    return *hasTable ? readRows(query, path, shipped) : Library{{}, shipped};
}

Expected<Library, QString> changeLibrary(const QString& path, const Catalog& shipped,
                                         const Entries& put, const QList<Key>& drop)
{
    QDir().mkpath(QFileInfo(path).path());
    const SqliteConnection connection(path, waitsForOthers);
    if (!connection.database().isOpen())
        return failure(path, connection.database().lastError());
    QSqlQuery query(connection.database());
    // Closing without a commit rolls back.
    if (!query.exec("BEGIN IMMEDIATE"))
        return failure(path, query.lastError());
    const auto hasTable = checkHeading(query, path);
    if (!hasTable)
        return hasTable.error();
    if (!*hasTable && !makeTable(query))
        return failure(path, query.lastError());
    const auto before = readRows(query, path, shipped);
    if (!before)
        return before.error();
    if (const auto objection = objectionTo(*before, put, drop, shipped))
        return *objection;
    if (!writeRows(query, put, drop))
        return failure(path, query.lastError());
    auto after = readRows(query, path, shipped);
    if (after && !query.exec("COMMIT"))
        return failure(path, query.lastError());
    return after;
}

} // namespace rackwright::library
