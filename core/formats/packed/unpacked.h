#pragma once

// Files as people have them: plain, compressed, in a zip file, as a workbook, or from a pipe.

#include "core/base/expected.h"
#include "core/formats/input_error.h"

#include <memory>
#include <optional>

class QTemporaryDir;

namespace rackwright {

class ArchiveReader;
class WorkbookReader;

/// The content of one file, piece by piece. A workbook's is its table as CSV.
class Unpacked {
public:
    /// `mostBytes` holds for the content.
    Unpacked(const QString& path, qint64 mostBytes);
    ~Unpacked();
    Q_DISABLE_COPY_MOVE(Unpacked)

    /// About so many bytes; none at the end, or after an error.
    QByteArray read(qint64 bytes);
    /// False if the content is the file as it is.
    bool isPacked() const;
    double shareRead() const;
    const std::optional<InputError>& error() const { return m_error; }

private:
    std::unique_ptr<ArchiveReader> m_archive;
    std::unique_ptr<WorkbookReader> m_workbook;
    qint64 m_mostBytes;
    qint64 m_bytes = 0;
    std::optional<InputError> m_error;
};

/// A file that can be read more than once. What comes from a pipe, or with "-" from standard
/// input, is kept in a temporary file for as long as a copy of this lives.
struct Rereadable {
    QString path;
    std::shared_ptr<QTemporaryDir> copy;
};

Expected<Rereadable, InputError> rereadable(const QString& path, qint64 mostBytes);

Expected<QByteArray, InputError> readUnpacked(const QString& path, qint64 mostBytes);

struct UnpackedMember {
    QString name; ///< empty unless it is one of several in a zip file
    QByteArray bytes;
};

/// The same for a zip file that may hold several. The limit holds for them together.
Expected<QList<UnpackedMember>, InputError> readMembers(const QString& path, qint64 mostBytes);

/// The start of the content, or of a zip file's first member. Empty if it cannot be read.
QByteArray unpackedStart(const QString& path, qint64 bytes);

/// "day.csv" for "logs/day.csv.gz".
QString unpackedName(const QString& path);

/// The patterns for a file dialog: those of the plain files, and of their packed forms.
QString withPackedPatterns(const QString& plain);

} // namespace rackwright
