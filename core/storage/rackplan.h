#pragma once

#include "core/base/expected.h"
#include "core/design/trace.h"
#include "core/formats/input_error.h"

#include <QJsonValue>
#include <QMap>

// The SQLite container of a .rackplan file. docs/reference/files.md gives its schema.

namespace rackwright {

/// Of both file formats. Raise it with any change that an older program would misread.
constexpr int fileVersion = 5;

struct StoredTrace {
    QJsonValue json;
    QByteArray data; ///< its packed requests
};

/// A project as JSON, not yet checked.
struct StoredProject {
    QList<QJsonValue> designs;
    QJsonValue catalog;
    QList<StoredTrace> traces;
    QList<QJsonValue> lessons;
    QString outputStamp; ///< empty unless a command wrote it
    int version = fileVersion;
    QList<QJsonValue> studies;
};

/// SQLite checks its pages, not what is in them: a flipped digit would pass for a figure.
QString checksum(const QByteArray& bytes);

bool isSqlite(const QByteArray& bytes);
/// Of the start of an SQLite file.
bool isRackplan(const QByteArray& bytes);
/// `bytes` are those of the file at `path`. Writes nothing, in the file or beside it.
Expected<StoredProject, InputError> readRackplan(const QString& path, const QByteArray& bytes);
Expected<QByteArray, InputError> rackplanBytes(const StoredProject& project);

StoredTrace storedTrace(const QString& id, const Trace& trace);

/// Checks everything, so that each result keeps every rule of trace.h.
Expected<QMap<QString, Trace>, InputError> tracesFrom(const QList<StoredTrace>& stored);

} // namespace rackwright
