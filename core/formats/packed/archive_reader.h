#pragma once

#include "core/formats/input_error.h"

#include <QFile>

#include <memory>
#include <optional>

struct archive;

namespace rackwright {

/// Reads the members of a zip or tar file in turn. Any other file is one member, which is
/// decompressed if it is gzip, zstd, xz or bzip2.
class ArchiveReader : public QIODevice {
public:
    /// No member may unpack to more than `mostBytes`.
    ArchiveReader(const QString& path, qint64 mostBytes);

    /// Moves to the next, and gives its name. Folders, and what a desktop adds, are passed over.
    std::optional<QString> nextMember();
    /// Moves on to the member of this name.
    bool findMember(const QString& name);
    bool holdsFiles() const;
    bool isCompressed() const;
    double shareRead() const;
    const std::optional<InputError>& error() const { return m_error; }
    bool isSequential() const override { return true; }
    bool atEnd() const override { return m_isMemberOver; }

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    bool startReading();
    void verifyGzip();
    void fail();
    void checkSize(qint64 bytes);

    QFile m_file;
    QByteArray m_block{1 << 16, Qt::Uninitialized};
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    qint64 m_mostBytes;
    qint64 m_unpackedBytes = 0;
    bool m_isMemberOver = true;
    bool m_isVerified = false;
    std::optional<InputError> m_error;
};

} // namespace rackwright
