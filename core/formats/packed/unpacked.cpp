#include "core/formats/packed/unpacked.h"

#include "core/formats/packed/packed_causes.h"
#include "core/formats/packed/workbook_reader.h"
#include "core/formats/quantities.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace rackwright {
namespace {

constexpr qint64 pieceBytes = 1 << 20;
constexpr int mostMembers = 5000;

QStringList compressedSuffixes()
{
    return {"gz", "zst", "xz", "bz2", "zip", "tar", "tgz"};
}

InputError tooLarge(qint64 mostBytes)
{
    return {PackedCause::TooLarge, {bytesText(static_cast<double>(mostBytes))}};
}

/// Empty unless it is a zip or tar file.
Expected<QStringList, InputError> membersOf(const QString& path)
{
    ArchiveReader archive(path, std::numeric_limits<qint64>::max());
    QStringList names;
    while (const std::optional<QString> name = archive.nextMember()) {
        if (!archive.holdsFiles())
            break;
        if (names.size() == mostMembers)
            return InputError{PackedCause::TooManyMembers, {countText(mostMembers)}};
        names.append(*name);
    }
    if (archive.error())
        return *archive.error();
    if (names.isEmpty() && archive.holdsFiles())
        return InputError{PackedCause::NoMember};
    return names;
}

bool areSeveralFiles(const QStringList& members)
{
    return members.size() > 1 && !members.contains(WorkbookReader::mainPart);
}

template <typename Source>
QByteArray readUpTo(Source& source, qint64 bytes)
{
    QByteArray read;
    while (read.size() < bytes) {
        const QByteArray piece = source.read(std::min(pieceBytes, bytes - read.size()));
        if (piece.isEmpty())
            break;
        read += piece;
    }
    return read;
}

} // namespace

Unpacked::Unpacked(const QString& path, qint64 mostBytes) : m_mostBytes(mostBytes)
{
    constexpr int mostNamed = 8;
    const auto members = membersOf(path);
    if (!members) {
        m_error = members.error();
    } else if (areSeveralFiles(*members)) {
        m_error = {PackedCause::SeveralMembers, members->mid(0, mostNamed)};
    } else if (members->contains(WorkbookReader::mainPart)) {
        m_workbook = std::make_unique<WorkbookReader>(path);
        m_error = m_workbook->error();
    } else {
        m_archive = std::make_unique<ArchiveReader>(path, mostBytes);
        m_archive->nextMember();
        m_error = m_archive->error();
    }
}

Unpacked::~Unpacked() = default;

QByteArray Unpacked::read(qint64 bytes)
{
    if (m_error)
        return {};
    const QByteArray piece = m_workbook ? m_workbook->read(bytes) : readUpTo(*m_archive, bytes);
    m_error = m_workbook ? m_workbook->error() : m_archive->error();
    if (m_bytes == 0 && piece.startsWith("PAR1"))
        m_error = {PackedCause::Parquet};
    m_bytes += piece.size();
    if (m_bytes > m_mostBytes)
        m_error = tooLarge(m_mostBytes);
    return m_error ? QByteArray() : piece;
}

bool Unpacked::isPacked() const
{
    return !m_archive || m_archive->isCompressed();
}

double Unpacked::shareRead() const
{
    return m_archive ? m_archive->shareRead() : m_workbook ? m_workbook->shareRead() : 0;
}

Expected<Rereadable, InputError> rereadable(const QString& path, qint64 mostBytes)
{
    const bool isStandardInput = path == "-" || path == "/dev/stdin";
    std::error_code unknown;
    if (!isStandardInput &&
        !std::filesystem::is_fifo(QFile::encodeName(path).toStdString(), unknown))
        return Rereadable{path};
    QFile pipe(path);
    if (isStandardInput ? !pipe.open(stdin, QFile::ReadOnly) : !pipe.open(QFile::ReadOnly))
        return InputError{PackedCause::CannotRead, {pipe.errorString()}};
    const auto folder = std::make_shared<QTemporaryDir>();
    QFile copy(folder->filePath(isStandardInput ? "stdin" : QFileInfo(path).fileName()));
    bool isWritten = folder->isValid() && copy.open(QFile::WriteOnly);
    for (QByteArray piece; isWritten && !(piece = pipe.read(pieceBytes)).isEmpty();) {
        if (copy.pos() + piece.size() > mostBytes)
            return tooLarge(mostBytes);
        isWritten = copy.write(piece) == piece.size();
    }
    if (!isWritten || !copy.flush())
        return InputError{PackedCause::NoScratchFile, {QDir::tempPath(), copy.errorString()}};
    return Rereadable{copy.fileName(), folder};
}

Expected<QByteArray, InputError> readUnpacked(const QString& path, qint64 mostBytes)
{
    const auto file = rereadable(path, mostBytes);
    if (!file)
        return file.error();
    Unpacked content(file->path, mostBytes);
    const QByteArray bytes = readUpTo(content, mostBytes + 1);
    if (content.error())
        return *content.error();
    return bytes;
}

Expected<QList<UnpackedMember>, InputError> readMembers(const QString& path, qint64 mostBytes)
{
    if (const auto names = membersOf(path); !names || !areSeveralFiles(*names)) {
        const auto bytes = readUnpacked(path, mostBytes);
        if (!bytes)
            return bytes.error();
        return QList<UnpackedMember>{{{}, *bytes}};
    }
    QList<UnpackedMember> members;
    ArchiveReader archive(path, mostBytes);
    for (qint64 left = mostBytes; const std::optional<QString> name = archive.nextMember();) {
        left -=
            members.emplace_back(UnpackedMember{*name, readUpTo(archive, left + 1)}).bytes.size();
        if (left < 0)
            return tooLarge(mostBytes);
    }
    if (archive.error())
        return *archive.error();
    return members;
}

QByteArray unpackedStart(const QString& path, qint64 bytes)
{
    constexpr qint64 unlimited = std::numeric_limits<qint64>::max();
    if (const auto names = membersOf(path); !names || !areSeveralFiles(*names))
        return Unpacked(path, unlimited).read(bytes);
    ArchiveReader archive(path, unlimited);
    archive.nextMember();
    return readUpTo(archive, bytes);
}

QString unpackedName(const QString& path)
{
    const QFileInfo file(path);
    return compressedSuffixes().contains(file.suffix(), Qt::CaseInsensitive)
               ? file.completeBaseName()
               : file.fileName();
}

QString withPackedPatterns(const QString& plain)
{
    return plain + " *.xlsx *." + compressedSuffixes().join(" *.");
}

} // namespace rackwright
