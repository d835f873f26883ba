#include "core/storage/rackplan.h"

#include "core/catalog/ranges.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_text.h"
#include "core/formats/sqlite_connection.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryFile>
#include <QUrl>
#include <QVariant>
#include <QtEndian>

namespace rackwright {
namespace {

constexpr qint32 applicationId = 0x52'4b'57'52; // "RKWR"

// Offsets into the header: sqlite.org/fileformat.html, section 1.3.
constexpr int headerBytes = 100;
constexpr int pageSizeAt = 16;
constexpr int pageCountAt = 28;
constexpr int userVersionAt = 60;
constexpr int applicationIdAt = 68;

std::optional<InputError> checkHeader(const QByteArray& bytes)
{
    if (bytes.size() < headerBytes)
        return InputError{FileCause::Truncated};
    if (!isRackplan(bytes))
        return InputError{FileCause::ForeignDatabase};
    const auto version = qFromBigEndian<qint32>(bytes.constData() + userVersionAt);
    if (version > fileVersion)
        return InputError{FileCause::NewerVersion,
                          {QString::number(version), QString::number(fileVersion)}};
    if (version < 1)
        return InputError{FileCause::Damaged, {QString("user_version %1").arg(version)}};
    const qint64 pageSize = qFromBigEndian<quint16>(bytes.constData() + pageSizeAt);
    if (bytes.size() < pageSize * qFromBigEndian<quint32>(bytes.constData() + pageCountAt))
        return InputError{FileCause::Truncated};
    return std::nullopt;
}

InputError damaged(const QSqlQuery& query)
{
    return {FileCause::Damaged, {query.lastError().databaseText()}};
}

Expected<QList<QJsonValue>, InputError> readTable(QSqlQuery& query, const QString& table, int most)
{
    if (!query.exec(
            QString("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = '%1'").arg(table)))
        return damaged(query);
    if (!query.next())
        return InputError{FileCause::ContentChanged, {}, table};
    if (!query.exec(QString("SELECT json, sha256 FROM %1 ORDER BY position").arg(table)))
        return damaged(query);
    QList<QJsonValue> rows;
    while (query.next()) {
        if (rows.size() == most)
            return InputError{FileCause::TooManyEntries, {QString::number(most)}, table};
        const QByteArray json = query.value(0).toString().toUtf8();
        if (checksum(json) != query.value(1).toString())
            return InputError{
                FileCause::ContentChanged, {}, table + QString("[%1]").arg(rows.size())};
        const auto parsed = parseJson(json);
        if (!parsed)
            return parsed.error();
        rows.append(*parsed);
    }
    if (query.lastError().isValid())
        return damaged(query);
    if (rows.isEmpty())
        return InputError{FileCause::ContentChanged, {}, table};
    return rows;
}

/// A project without traces has neither of their tables.
Expected<QList<StoredTrace>, InputError> readTraces(QSqlQuery& query)
{
    QList<StoredTrace> traces;
    if (!query.exec("SELECT 1 FROM sqlite_master WHERE name IN ('traces', 'trace_data')"))
        return damaged(query);
    if (!query.next())
        return traces;
    const auto rows = readTable(query, "traces", ranges::maxTraces);
    if (!rows)
        return rows.error();
    if (!query.exec("SELECT data FROM trace_data ORDER BY position"))
        return damaged(query);
    for (const QJsonValue& json : *rows)
        traces.append({json, query.next() ? query.value(0).toByteArray() : QByteArray()});
    return traces;
}

/// A table that would have no rows is left out of a file.
Expected<QList<QJsonValue>, InputError> readOptionalTable(QSqlQuery& query, const QString& table,
                                                          int most)
{
    if (!query.exec(QString("SELECT 1 FROM sqlite_master WHERE name = '%1'").arg(table)))
        return damaged(query);
    if (!query.next())
        return QList<QJsonValue>();
    return readTable(query, table, most);
}

bool writeTable(QSqlQuery& query, const QString& table, const QList<QJsonValue>& rows)
{
    if (!query.exec(QString("CREATE TABLE %1 (position INTEGER PRIMARY KEY, json TEXT NOT NULL, "
                            "sha256 TEXT NOT NULL)")
                        .arg(table)) ||
        !query.prepare(QString("INSERT INTO %1 (json, sha256) VALUES (?, ?)").arg(table)))
        return false;
    for (const QJsonValue& row : rows) {
        const QByteArray json = QJsonDocument(row.toObject()).toJson(QJsonDocument::Compact);
        query.bindValue(0, QString::fromUtf8(json));
        query.bindValue(1, checksum(json));
        if (!query.exec())
            return false;
    }
    return true;
}

bool writeTraces(QSqlQuery& query, const QList<StoredTrace>& traces)
{
    if (traces.isEmpty())
        return true;
    if (!query.exec("CREATE TABLE trace_data (position INTEGER PRIMARY KEY, data BLOB NOT NULL)") ||
        !query.prepare("INSERT INTO trace_data (data) VALUES (?)"))
        return false;
    QList<QJsonValue> rows;
    for (const StoredTrace& trace : traces) {
        rows.append(trace.json);
        query.bindValue(0, trace.data);
        if (!query.exec())
            return false;
    }
    return writeTable(query, "traces", rows);
}

std::optional<InputError> writeDatabase(const QString& path, const StoredProject& project)
{
    const SqliteConnection connection(path, {});
    if (!connection.database().isOpen())
        return InputError{FileCause::CannotWrite,
                          {connection.database().lastError().databaseText()}};
    QSqlQuery query(connection.database());
    // This is a scratch file: it needs neither a journal nor a wait for the disk.
    if (query.exec("PRAGMA journal_mode = OFF") && query.exec("PRAGMA synchronous = OFF") &&
        query.exec(QString("PRAGMA application_id = %1").arg(applicationId)) &&
        query.exec(QString("PRAGMA user_version = %1").arg(fileVersion)) &&
        writeTable(query, "designs", project.designs) &&
        writeTable(query, "catalog", {project.catalog}) && writeTraces(query, project.traces) &&
        (project.outputStamp.isEmpty() ||
         writeTable(query, "origin", {QJsonObject{{"output_stamp", project.outputStamp}}})) &&
        (project.lessons.isEmpty() || writeTable(query, "lessons", project.lessons)))
        return std::nullopt;
    return InputError{FileCause::CannotWrite, {query.lastError().databaseText()}};
}

} // namespace

QString checksum(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

bool isSqlite(const QByteArray& bytes)
{
    return bytes.startsWith("SQLite format 3");
}

bool isRackplan(const QByteArray& bytes)
{
    return bytes.size() >= headerBytes &&
           qFromBigEndian<qint32>(bytes.constData() + applicationIdAt) == applicationId;
}

Expected<StoredProject, InputError> readRackplan(const QString& path, const QByteArray& bytes)
{
    if (auto error = checkHeader(bytes))
        return *error;
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return InputError{FileCause::NoSqlite};

    // Read-only alone would still let SQLite make -wal and -shm files beside it.
    const QString uri = "file://" +
                        QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath(), "/") +
                        "?immutable=1";
    const SqliteConnection connection(uri, "QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    if (!connection.database().isOpen())
        return InputError{FileCause::Damaged, {connection.database().lastError().databaseText()}};
    QSqlQuery query(connection.database());
    query.setForwardOnly(true);
    if (!query.exec("PRAGMA quick_check(1)") || !query.next())
        return damaged(query);
    if (const QString finding = query.value(0).toString(); finding != "ok")
        return InputError{FileCause::Damaged, {finding.section('\n', -1)}};

    const auto designs = readTable(query, "designs", ranges::maxDesigns);
    if (!designs)
        return designs.error();
    const auto catalog = readTable(query, "catalog", 1);
    if (!catalog)
        return catalog.error();
    const auto traces = readTraces(query);
    if (!traces)
        return traces.error();
    const auto lessons = readOptionalTable(query, "lessons", ranges::maxLessons);
    if (!lessons)
        return lessons.error();
    const auto origin = readOptionalTable(query, "origin", 1);
    if (!origin)
        return origin.error();
    return StoredProject{*designs,
                         catalog->first(),
                         *traces,
                         *lessons,
                         origin->value(0).toObject().value("output_stamp").toString(),
                         qFromBigEndian<qint32>(bytes.constData() + userVersionAt)};
}

Expected<QByteArray, InputError> rackplanBytes(const StoredProject& project)
{
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return InputError{FileCause::NoSqlite};
    QTemporaryFile scratch;
    if (!scratch.open())
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), scratch.errorString()}};
    if (auto error = writeDatabase(scratch.fileName(), project))
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), error->arguments.first()}};
    QByteArray bytes = scratch.readAll();
    if (checkHeader(bytes))
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), scratch.errorString()}};
    return bytes;
}

} // namespace rackwright
