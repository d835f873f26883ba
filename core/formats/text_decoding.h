#pragma once

#include <QStringDecoder>

#include <optional>

namespace rackwright {

/// What a file is written in if it is not Unicode. Excel saves Chinese tables as GBK.
enum class OtherEncoding { None, Gbk };

/// For text that starts with a byte-order mark, or whose encoding shows in how it writes the
/// character that it is expected to start with.
std::optional<QStringDecoder> markedDecoder(QByteArrayView start, char16_t expectedFirst = 0);

/// For finding ASCII in the start of a file, which may end inside a character.
QString asciiOf(const QByteArray& start);

/// With "\n" for every line end. Absent if the bytes are not text in any of those encodings.
std::optional<QString> decodedText(QByteArrayView bytes, OtherEncoding other);

} // namespace rackwright
