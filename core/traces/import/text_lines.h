#pragma once

#include "core/formats/input_error.h"
#include "core/formats/packed/unpacked.h"

#include <QStringDecoder>

#include <optional>

namespace rackwright {

constexpr qsizetype maxLineBytes = 64'000'000;

/// The lines of a file of any size, packed or not, with any line ends. A file with a byte-order
/// mark comes as UTF-8, and any other as it is.
class TextLines {
public:
    explicit TextLines(const QString& path);

    /// Valid until the next call. Absent at the end, and after an error.
    std::optional<QByteArrayView> next();
    /// That of the last line, from 1.
    qint64 number() const { return m_number; }
    double shareRead() const { return m_content.shareRead(); }
    bool isPacked() const { return m_content.isPacked(); }
    const std::optional<InputError>& error() const { return m_error; }

private:
    bool readMore();
    bool take(const QByteArray& chunk);

    Unpacked m_content;
    std::optional<QStringDecoder> m_decoder;
    QByteArray m_buffer;
    qsizetype m_at = 0;
    bool m_afterReturn = false;
    qint64 m_number = 0;
    std::optional<InputError> m_error;
};

} // namespace rackwright
