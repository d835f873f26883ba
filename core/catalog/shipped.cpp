#include "core/catalog/shipped.h"

#include "core/catalog/catalog_json.h"

#include <QFile>
#include <QJsonDocument>

namespace rackwright {
namespace {

Catalog readShipped()
{
    Catalog catalog;
    // Trays come before systems, whose runs of trays are stacked by height.
    for (const char* name :
         {"sources", "accelerators", "trays", "racks", "systems", "models", "profiles", "prices"}) {
        QFile file(QString(":/catalog/%1.json").arg(name));
        const QJsonDocument json =
            QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
        if (!json.isObject())
            qFatal("The built-in %s.json is not a JSON object", name);
        auto read = catalogFromJson(json.object(), catalog);
        if (!read)
            qFatal("The built-in %s.json is wrong at %s: %s", name,
                   qUtf8Printable(read.error().place),
                   qUtf8Printable(read.error().arguments.join(" | ")));
        catalog = *std::move(read);
    }
    return catalog;
}

} // namespace

Catalog shippedCatalog()
{
    static const Catalog catalog = readShipped();
    return catalog;
}

} // namespace rackwright
