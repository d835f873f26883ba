#include "core/formats/text_decoding.h"

namespace rackwright {

std::optional<QString> decodedText(QByteArrayView bytes, OtherEncoding other)
{
    const auto marked = QStringConverter::encodingForData(bytes, u'{');
    const bool isGbk = other == OtherEncoding::Gbk && !marked && !bytes.isValidUtf8();
    QStringDecoder decoder(
        isGbk ? "GB18030"
              : QStringConverter::nameForEncoding(marked.value_or(QStringConverter::Utf8)));
    QString text = decoder(bytes);
    // ICU marks a bad sequence in the text, and sets no error.
    if (decoder.hasError() || (isGbk && text.contains(QChar::ReplacementCharacter)))
        return std::nullopt;
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace rackwright
