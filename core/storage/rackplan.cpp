#include "core/storage/rackplan.h"

#include "core/catalog/ranges.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_fields.h"
#include "core/formats/json_text.h"
#include "core/formats/sqlite_connection.h"
#include "core/traces/trace_packing.h"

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

/// Reads the tables of a project. After the first error it runs no further statement.
class TableReader {
public:
    explicit TableReader(const QSqlDatabase& database) : m_query(database)
    {
        m_query.setForwardOnly(true);
        if (!finds("PRAGMA quick_check(1)"))
            failAsDamaged();
        else if (const QString finding = m_query.value(0).toString(); finding != "ok")
            fail({FileCause::Damaged, {finding.section('\n', -1)}});
    }

    const std::optional<InputError>& error() const { return m_error; }

    QList<QJsonValue> rowsOf(const QString& table, int most)
    {
        if (!finds(QString("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = '%1'")
                       .arg(table)))
            fail({FileCause::ContentChanged, {}, table});
        run(QString("SELECT json, sha256 FROM %1 ORDER BY position").arg(table));
        QList<QJsonValue> rows;
        while (next()) {
            const QByteArray json = m_query.value(0).toString().toUtf8();
            if (rows.size() == most)
                fail({FileCause::TooManyEntries, {QString::number(most)}, table});
            else if (checksum(json) != m_query.value(1).toString())
                fail({FileCause::ContentChanged, {}, table + QString("[%1]").arg(rows.size())});
            else if (const auto parsed = parseJson(json))
                rows.append(*parsed);
            else
                fail(parsed.error());
        }
        if (m_query.lastError().isValid())
            failAsDamaged();
        if (rows.isEmpty())
            fail({FileCause::ContentChanged, {}, table});
        return rows;
    }

    /// A table that would have no rows is left out of a file.
    QList<QJsonValue> anyRowsOf(const QString& table, int most)
    {
        return finds(QString("SELECT 1 FROM sqlite_master WHERE name = '%1'").arg(table))
                   ? rowsOf(table, most)
                   : QList<QJsonValue>();
    }

    /// A project without traces has neither of their tables.
    QList<StoredTrace> traces()
    {
        QList<StoredTrace> traces;
        if (!finds("SELECT 1 FROM sqlite_master WHERE name IN ('traces', 'trace_data')"))
            return traces;
        const QList<QJsonValue> rows = rowsOf("traces", ranges::maxTraces);
        run("SELECT data FROM trace_data ORDER BY position");
        for (const QJsonValue& json : rows)
            traces.append({json, next() ? m_query.value(0).toByteArray() : QByteArray()});
        return traces;
    }

private:
    void fail(const InputError& error) { m_error = m_error.value_or(error); }
    void failAsDamaged() { fail({FileCause::Damaged, {m_query.lastError().databaseText()}}); }
    bool next() { return !m_error && m_query.next(); }
    bool finds(const QString& statement) { return run(statement) && next(); }

    bool run(const QString& statement)
    {
        if (!m_error && !m_query.exec(statement))
            failAsDamaged();
        return !m_error;
    }

    QSqlQuery m_query;
    std::optional<InputError> m_error;
};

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

/// SQLite's reason, if it fails.
std::optional<QString> writeDatabase(const QString& path, const StoredProject& project)
{
    const SqliteConnection connection(path, {});
    if (!connection.database().isOpen())
        return connection.database().lastError().databaseText();
    QSqlQuery query(connection.database());
    // This is a scratch file: it needs neither a journal nor a wait for the disk.
    if (query.exec("PRAGMA journal_mode = OFF") && query.exec("PRAGMA synchronous = OFF") &&
        query.exec(QString("PRAGMA application_id = %1").arg(applicationId)) &&
        query.exec(QString("PRAGMA user_version = %1").arg(fileVersion)) &&
        writeTable(query, "designs", project.designs) &&
        writeTable(query, "catalog", {project.catalog}) && writeTraces(query, project.traces) &&
        (project.outputStamp.isEmpty() ||
         writeTable(query, "origin", {QJsonObject{{"output_stamp", project.outputStamp}}})) &&
        (project.studies.isEmpty() || writeTable(query, "studies", project.studies)) &&
        (project.lessons.isEmpty() || writeTable(query, "lessons", project.lessons)))
        return std::nullopt;
    return query.lastError().databaseText();
}

struct Heading {
    QString id;
    QString name;
    int skippedRows = 0;
    int blockTokens = Trace().blockTokens;
    QString checksum;
};

void describeHeading(JsonFields& fields, Heading& heading)
{
    fields.text("id", heading.id, JsonFields::Required);
    fields.text("name", heading.name);
    fields.number("skipped_rows", heading.skippedRows, {0, ranges::simulatedRequests.max});
    fields.number("block_tokens", heading.blockTokens, ranges::tokens);
    fields.text("data_sha256", heading.checksum, JsonFields::Required);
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
    TableReader reader(connection.database());
    StoredProject project{
        reader.rowsOf("designs", ranges::maxDesigns),
        reader.rowsOf("catalog", 1).value(0),
        reader.traces(),
        reader.anyRowsOf("lessons", ranges::maxLessons),
        reader.anyRowsOf("origin", 1).value(0).toObject().value("output_stamp").toString(),
        qFromBigEndian<qint32>(bytes.constData() + userVersionAt),
        reader.anyRowsOf("studies", ranges::maxStudies)};
    if (reader.error())
        return *reader.error();
    return project;
}

Expected<QByteArray, InputError> rackplanBytes(const StoredProject& project)
{
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return InputError{FileCause::NoSqlite};
    QTemporaryFile scratch;
    if (!scratch.open())
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), scratch.errorString()}};
    if (const auto reason = writeDatabase(scratch.fileName(), project))
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), *reason}};
    QByteArray bytes = scratch.readAll();
    if (checkHeader(bytes))
        return InputError{FileCause::NoScratchFile, {QDir::tempPath(), scratch.errorString()}};
    return bytes;
}

StoredTrace storedTrace(const QString& id, const Trace& trace)
{
    const QByteArray data = packedRequests(trace);
    Heading heading{id, trace.name, static_cast<int>(trace.skippedRows), trace.blockTokens,
                    checksum(data)};
    return {JsonFields::write([&](JsonFields& fields) { describeHeading(fields, heading); }), data};
}

Expected<QMap<QString, Trace>, InputError> tracesFrom(const QList<StoredTrace>& stored)
{
    QMap<QString, Trace> traces;
    for (const auto& [json, data] : stored) {
        const QString place =
            stored.size() == 1 ? QString("trace") : QString("traces[%1]").arg(traces.size());
        Heading heading;
        const auto describe = [&](JsonFields& fields) { describeHeading(fields, heading); };
        if (auto error = JsonFields::read(json, describe, place))
            return *error;
        if (traces.contains(heading.id))
            return InputError{FileCause::DuplicateId, {heading.id}, place + ".id"};
        std::optional<Trace> trace;
        if (checksum(data) == heading.checksum)
            trace = unpackedRequests(data);
        if (!trace)
            return InputError{FileCause::ContentChanged, {}, place + ".data"};
        trace->name = heading.name;
        trace->skippedRows = heading.skippedRows;
        trace->blockTokens = heading.blockTokens;
        traces.insert(heading.id, *trace);
    }
    return traces;
}

} // namespace rackwright
