#pragma once

#include <QStringList>

#include <string_view>

namespace rackwright {

/// A reason to refuse an input. Each reader declares its own beside it, in a `*_causes.h`.
struct InputCause {
    enum Listing {
        NoList,
        AllArguments, ///< %1 stands for them all
        LastArgument  ///< it is joined with ", ", which becomes the language's own separator
    };

    /// In English, with the fix. %1 and so on stand for the error's arguments.
    const char* message = "";
    Listing listing = NoList;

    constexpr bool operator==(const InputCause& other) const
    {
        return std::string_view(message) == other.message;
    }
};

/// Why a file or a value was refused, and where.
struct InputError {
    InputError(InputCause why = {}, QStringList values = {}, QString keys = {}, QString path = {})
        : cause(why), arguments(std::move(values)), place(std::move(keys)), file(std::move(path))
    {
    }
    /// In a table.
    InputError(InputCause why, QStringList values, qint64 inLine, QString inColumn = {})
        : cause(why), arguments(std::move(values)), line(inLine), column(std::move(inColumn))
    {
    }

    InputCause cause;
    QStringList arguments;
    QString place; ///< a path of keys, such as "design.services[0].load"
    QString file;
    qint64 line = 0; ///< from 1; 0 for the whole file
    QString column;

    bool operator==(const InputError&) const = default;
};

InputError inFile(InputError error, const QString& file);

/// Names the file, the place in it, the cause and the fix: plain text in the current language.
QString errorText(const InputError& error);
QString errorText(const InputError& error, const QString& file);

} // namespace rackwright
