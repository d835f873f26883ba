#include "core/traces/import/text_lines.h"

#include "core/formats/quantities.h"
#include "core/formats/text_decoding.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"

#include <QFileInfo>

namespace rackwright {
namespace {

constexpr qint64 chunkBytes = 1 << 20;

/// A stray control character in a cell does not make a file binary.
bool isBinary(QByteArrayView start)
{
    const auto controls = std::ranges::count_if(start, [](uchar byte) { return byte < '\t'; });
    return controls > 0 && (controls * 50 > start.size() ||
                            start.first(std::min<qsizetype>(16, start.size())).contains('\0'));
}

} // namespace

TextLines::TextLines(const QString& path) : m_file(path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        m_error = {TraceCause::NotAFile};
    else if (!m_file.open(QFile::ReadOnly))
        m_error = {TraceCause::CannotRead, {m_file.errorString()}};
    else if (m_file.size() > maxTraceBytes)
        m_error = {TraceCause::TooLarge,
                   {bytesText(static_cast<double>(m_file.size())), bytesText(maxTraceBytes)}};
    if (m_error)
        return;
    m_decoder = markedDecoder(m_file.peek(4));
    if (readMore() && isBinary(m_buffer))
        m_error = {TraceCause::NotText};
}

bool TextLines::readMore()
{
    m_buffer.remove(0, std::exchange(m_at, 0));
    const QByteArray chunk = m_file.read(chunkBytes);
    if (m_file.error() != QFile::NoError)
        m_error = {TraceCause::CannotRead, {m_file.errorString()}};
    else if (m_buffer.size() > maxLineBytes)
        m_error = {TraceCause::LineTooLong, {bytesText(maxLineBytes)}, m_number + 1};
    m_buffer += m_decoder ? QString(m_decoder->decode(chunk)).toUtf8() : chunk;
    return !chunk.isEmpty() && !m_error;
}

std::optional<QByteArrayView> TextLines::next()
{
    if (m_error || (m_at == m_buffer.size() && !readMore()))
        return std::nullopt;
    if (std::exchange(m_afterReturn, false) && m_buffer.at(m_at) == '\n' &&
        ++m_at == m_buffer.size() && !readMore())
        return std::nullopt;

    qsizetype length = 0;
    do {
        const char* start = m_buffer.constData() + m_at;
        length = std::find_if(start + length, m_buffer.cend(),
                              [](char byte) { return byte == '\n' || byte == '\r'; }) -
                 start;
    } while (m_at + length == m_buffer.size() && readMore());
    if (m_error)
        return std::nullopt;

    const QByteArrayView line(m_buffer.constData() + m_at, length);
    m_at += length;
    m_afterReturn = m_at < m_buffer.size() && m_buffer.at(m_at++) == '\r';
    ++m_number;
    return line;
}

double TextLines::shareRead() const
{
    return static_cast<double>(m_file.pos()) / static_cast<double>(std::max(1LL, m_file.size()));
}

} // namespace rackwright
