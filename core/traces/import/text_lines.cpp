#include "core/traces/import/text_lines.h"

#include "core/formats/quantities.h"
#include "core/formats/text_decoding.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"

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

TextLines::TextLines(const QString& path) : m_content(path, maxTraceBytes)
{
    // Most readers want only the head.
    const QByteArray start = m_content.read(chunkBytes / 16);
    m_decoder = markedDecoder(start.left(4));
    if (take(start) && isBinary(m_buffer))
        m_error = {TraceCause::NotText};
}

bool TextLines::readMore()
{
    return take(m_content.read(chunkBytes));
}

bool TextLines::take(const QByteArray& chunk)
{
    m_buffer.remove(0, std::exchange(m_at, 0));
    if (m_content.error())
        m_error = m_content.error();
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

} // namespace rackwright
