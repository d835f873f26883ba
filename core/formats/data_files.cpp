#include "core/formats/data_files.h"

#include <QFile>
#include <QJsonDocument>

namespace rackwright {

void readBuiltIn(const QString& name, const JsonFields::Describe& describe)
{
    QFile file(":/" + name);
    file.open(QFile::ReadOnly);
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    if (const auto error =
            JsonFields::read(json.isObject() ? json.object() : QJsonValue(), describe))
        qFatal("The built-in %s is wrong: %s", qUtf8Printable(name),
               qUtf8Printable(errorText(*error)));
}

} // namespace rackwright
