#include "core/storage/profiles_file.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/formats/json_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/migration.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackwright {
Expected<Catalog, InputError> readProfiles(const QString& path, const Catalog& catalog)
{
    const auto json = readJsonFile(path);
    if (!json)
        return json.error();
    auto overlaid = catalogFromJson(migratedCatalog(*json), catalog);
    if (!overlaid)
        return inFile(overlaid.error(), path);
    if (const auto error = checkCatalog(*overlaid))
        return inFile(*error, path);
    return overlaid;
}

std::optional<InputError> writeProfiles(const QList<SoftwareProfile>& profiles, const QString& path)
{
    return replaceFile(
        path,
        QJsonDocument(QJsonObject{{"profiles", jsonArray(profiles, profileToJson)}}).toJson());
}

} // namespace rackwright
