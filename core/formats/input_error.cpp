#include "core/formats/input_error.h"

#include "core/formats/local_text.h"

#include <QDir>
#include <QRegularExpression>

namespace rackwright {
namespace {

/// In one pass, so that a "%2" in the user's own text stays as it is.
QString causeText(const InputError& error)
{
    static const QRegularExpression placeholder("%([1-9])");
    const QString message = Tr::tr(error.cause.message);
    QStringList values = error.cause.listing == InputCause::AllArguments
                             ? QStringList(error.arguments.join(", "))
                             : error.arguments;
    if (error.cause.listing == InputCause::LastArgument)
        values.last().replace(", ", Tr::tr(", ", "between the items of a list"));
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(message)) {
        text += message.sliced(copied, match.capturedStart() - copied) +
                values.value(match.captured(1).toInt() - 1);
        copied = match.capturedEnd();
    }
    return text + message.sliced(copied);
}

} // namespace

InputError inFile(InputError error, const QString& file)
{
    error.file = file;
    return error;
}

QString errorText(const InputError& error)
{
    QStringList position{QDir::toNativeSeparators(error.file),
                         error.line > 0 ? Tr::tr("line %1").arg(error.line) : QString(),
                         error.column.isEmpty() ? QString()
                                                : Tr::tr("column %1").arg(error.column)};
    position.removeAll(QString());
    QString text = causeText(error);
    for (const QString& where :
         {error.place, position.join(Tr::tr(", ", "between the parts of a place"))})
        if (!where.isEmpty())
            text = Tr::tr("%1: %2").arg(where, text);
    return text;
}

QString errorText(const InputError& error, const QString& file)
{
    return errorText(inFile(error, file));
}

} // namespace rackwright
