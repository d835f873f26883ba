#include "core/formats/built_in_file.h"

#include "core/formats/input_error.h"

#include <QFile>
#include <QJsonDocument>

namespace rackwright {

void readBuiltIn(const QString& name, const JsonFields::Describe& describe)
{
    QFile file(":/" + name);
    file.open(QFile::ReadOnly);
    if (const auto error =
            JsonFields::read(QJsonDocument::fromJson(file.readAll()).object(), describe))
        qFatal("The built-in %s is wrong: %s", qUtf8Printable(name),
               qUtf8Printable(errorText(*error)));
}

} // namespace rackwright
