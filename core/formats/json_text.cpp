#include "core/formats/json_text.h"

#include "core/formats/input_causes.h"
#include "core/formats/text_decoding.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace rackwright {
namespace {

constexpr int deepestNesting = 1024; ///< Qt's limit
constexpr int excerptLength = 24;    ///< on each side of an error

QString lineAt(const QByteArray& text, qsizetype offset)
{
    return QString::number(text.left(offset).count('\n') + 1);
}

InputError syntaxError(const QByteArray& text, qsizetype offset)
{
    const QString before = QString::fromUtf8(text.left(offset));
    const QString after = QString::fromUtf8(text.mid(offset, excerptLength));
    const qsizetype column = before.size() - before.lastIndexOf('\n');
    const QString excerpt = before.right(excerptLength) + after.section('\n', 0, 0);
    return {FileCause::BadJson,
            {lineAt(text, offset), QString::number(column), excerpt.simplified()}};
}

/// `text` is valid JSON. Qt's parser keeps the last of two equal keys and says nothing.
std::optional<InputError> repeatedKey(const QByteArray& text)
{
    QList<QSet<QByteArrayView>> objects;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '{') {
            objects.emplace_back();
        } else if (text[at] == '}') {
            objects.removeLast();
        } else if (text[at] == '"') {
            const qsizetype start = ++at;
            for (; text[at] != '"'; ++at)
                if (text[at] == '\\')
                    ++at;
            lastString = QByteArrayView(text).sliced(start, at - start);
        } else if (text[at] == ':') {
            if (objects.last().contains(lastString))
                return InputError{FileCause::DuplicateKey,
                                  {lineAt(text, at), QString::fromUtf8(lastString)}};
            objects.last().insert(lastString);
        }
    }
    return std::nullopt;
}

QByteArray withNonFiniteQuoted(const QByteArray& text)
{
    QByteArray quoted;
    bool inString = false;
    for (qsizetype at = 0; at < text.size();) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        qsizetype word = 0;
        for (const QByteArrayView each : {"NaN", "Infinity", "-Infinity"})
            if (!inString && rest.startsWith(each))
                word = each.size();
        const qsizetype length = std::max<qsizetype>(word, inString && rest[0] == '\\' ? 2 : 1);
        const QByteArrayView quote = word > 0 ? "\"" : "";
        quoted.append(quote).append(rest.first(std::min(length, rest.size()))).append(quote);
        inString = inString != (rest[0] == '"');
        at += length;
    }
    return quoted;
}

} // namespace

Expected<QJsonValue, InputError> parseJson(const QByteArray& bytes, NonFinite nonFinite)
{
    const std::optional<QString> decoded = decodedText(bytes, OtherEncoding::None);
    if (!decoded)
        return InputError{FileCause::BadEncoding};
    QByteArray text = decoded->toUtf8();
    // Qt's parser drops an unescaped U+FEFF from the start of a string, as if it were a file's.
    text.replace("\"\xEF\xBB\xBF", "\"\\ufeff");
    if (text.trimmed().isEmpty())
        return InputError{FileCause::EmptyFile};
    if (nonFinite == NonFinite::AsText)
        text = withNonFiniteQuoted(text);

    QJsonParseError status;
    const QJsonDocument document = QJsonDocument::fromJson(text, &status);
    if (status.error == QJsonParseError::DeepNesting)
        return InputError{FileCause::TooDeep,
                          {lineAt(text, status.offset), QString::number(deepestNesting)}};
    if (status.error != QJsonParseError::NoError)
        return syntaxError(text, status.offset);
    if (auto error = repeatedKey(text))
        return *error;
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
}

Expected<QJsonValue, InputError> readJsonFile(const QString& path, qint64 mostBytes)
{
    const auto bytes = readBytes(path, mostBytes);
    auto json = bytes ? parseJson(*bytes) : bytes.error();
    if (json)
        return json;
    return inFile(json.error(), path);
}

} // namespace rackwright
