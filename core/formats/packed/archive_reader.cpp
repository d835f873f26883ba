#include "core/formats/packed/archive_reader.h"

#include "core/formats/input_causes.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/quantities.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>
#include <utility>
#include <zlib.h>

namespace rackwright {

ArchiveReader::ArchiveReader(const QString& path, qint64 mostBytes)
    : m_file(path), m_archive(archive_read_new(), archive_read_free), m_mostBytes(mostBytes)
{

    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_zstd,
                               archive_read_support_filter_xz, archive_read_support_filter_bzip2,
                               archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_raw, archive_read_support_format_empty})
        support(m_archive.get());
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        m_error = {FileCause::NotAFile};
    else if (!m_file.open(QFile::ReadOnly))
        m_error = {PackedCause::CannotRead, {m_file.errorString()}};
    else if (!startReading())
        fail();
    QIODevice::open(ReadOnly | Unbuffered);
}

/// Through QFile, which also reads the program's resources.
bool ArchiveReader::startReading()
{
    archive_read_set_callback_data(m_archive.get(), this);
    archive_read_set_read_callback(
        m_archive.get(), [](archive*, void* reader, const void** data) -> la_ssize_t {
            auto* self = static_cast<ArchiveReader*>(reader);
            *data = self->m_block.constData();
            return self->m_file.read(self->m_block.data(), self->m_block.size());
        });
    archive_read_set_seek_callback(
        m_archive.get(), [](archive*, void* reader, la_int64_t offset, int whence) -> la_int64_t {
            QFile& file = static_cast<ArchiveReader*>(reader)->m_file;
            const qint64 place = offset + (whence == SEEK_END   ? file.size()
                                           : whence == SEEK_CUR ? file.pos()
                                                                : 0);
            return place >= 0 && file.seek(place) ? place : ARCHIVE_FATAL;
        });
    return archive_read_open1(m_archive.get()) >= ARCHIVE_WARN;
}

std::optional<QString> ArchiveReader::nextMember()
{
    m_isMemberOver = true;
    for (archive_entry* entry = nullptr; !m_error;) {
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status < ARCHIVE_WARN)
            fail();
        if (status == ARCHIVE_EOF || m_error)
            break;
        // Windows writes names in its own code page, which libarchive may be unable to convert.
        const QString name = QFile::decodeName(archive_entry_pathname(entry));
        if (holdsFiles() && (archive_entry_filetype(entry) != AE_IFREG ||
                             name.startsWith("__MACOSX/") || name.endsWith(".DS_Store")))
            continue;
        m_unpackedBytes = 0;
        m_isMemberOver = false;
        checkSize(isCompressed() ? archive_entry_size(entry) : m_file.size());
        return m_error ? std::nullopt : std::optional(name);
    }
    return std::nullopt;
}

bool ArchiveReader::findMember(const QString& name)
{
    while (const std::optional<QString> next = nextMember())
        if (next == name)
            return true;
    return false;
}

bool ArchiveReader::holdsFiles() const
{
    const int format = archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK;
    return format == ARCHIVE_FORMAT_ZIP || format == ARCHIVE_FORMAT_TAR;
}

bool ArchiveReader::isCompressed() const
{
    return holdsFiles() || archive_filter_count(m_archive.get()) > 1;
}

double ArchiveReader::shareRead() const
{
    return std::min(1.0, static_cast<double>(archive_filter_bytes(m_archive.get(), -1)) /
                             static_cast<double>(std::max(1LL, m_file.size())));
}

qint64 ArchiveReader::readData(char* data, qint64 most)
{
    if (m_isMemberOver || m_error || most == 0)
        return 0;
    const qint64 bytes = archive_read_data(m_archive.get(), data, most);
    if (bytes < 0)
        fail();
    if (bytes == 0 && archive_filter_code(m_archive.get(), 0) == ARCHIVE_FILTER_GZIP)
        verifyGzip();
    checkSize(m_unpackedBytes += bytes);
    m_isMemberOver = bytes <= 0 || m_error;
    return m_isMemberOver ? 0 : bytes;
}

/// libarchive does not compare gzip's checksum, so a changed byte would change a number unseen.
void ArchiveReader::verifyGzip()
{
    if (std::exchange(m_isVerified, true))
        return;
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        gzopen(QFile::encodeName(m_file.fileName()).constData(), "rb"), gzclose);
    QByteArray block(m_block.size(), Qt::Uninitialized);
    int bytes = 1;
    for (qint64 all = 0; bytes > 0 && all <= m_mostBytes; all += bytes)
        bytes = gzread(file.get(), block.data(), static_cast<unsigned>(block.size()));
    if (bytes < 0)
        m_error = {PackedCause::Damaged, {"CRC"}};
}

void ArchiveReader::fail()
{
    m_error = {PackedCause::Damaged, {QString(archive_error_string(m_archive.get())).simplified()}};
}

void ArchiveReader::checkSize(qint64 bytes)
{
    if (bytes > m_mostBytes)
        m_error = {PackedCause::TooLarge, {bytesText(static_cast<double>(m_mostBytes))}};
}

} // namespace rackwright
