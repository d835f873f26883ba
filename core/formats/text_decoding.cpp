#include "core/formats/text_decoding.h"

namespace rackwright {

std::optional<QStringDecoder> markedDecoder(QByteArrayView start, char16_t expectedFirst)
{
    if (const auto encoding = QStringConverter::encodingForData(start, expectedFirst))
        return QStringDecoder(*encoding);
    return std::nullopt;
}

QString asciiOf(const QByteArray& start)
{
    std::optional<QStringDecoder> marked = markedDecoder(start, u'{');
    return marked ? QString(marked->decode(start)) : QString::fromLatin1(start);
}

std::optional<QString> decodedText(QByteArrayView bytes, OtherEncoding other)
{
    auto marked = markedDecoder(bytes, u'{');
    const bool isGbk = other == OtherEncoding::Gbk && !marked && !bytes.isValidUtf8();
    QStringDecoder decoder =
        std::move(marked).value_or(QStringDecoder(isGbk ? "GB18030" : "UTF-8"));
    QString text = decoder(bytes);
    // ICU marks a bad sequence in the text, and sets no error.
    if (decoder.hasError() || (isGbk && text.contains(QChar::ReplacementCharacter)))
        return std::nullopt;
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace rackwright
