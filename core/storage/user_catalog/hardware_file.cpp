#include "core/storage/user_catalog/hardware_file.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_text.h"

#include <QJsonDocument>

namespace rackwright::library {
namespace {

constexpr auto fileFormat = "rackwright-hardware";
constexpr int formatVersion = 1;
constexpr qint64 mostBytes = 16'000'000;

Expected<Catalog, InputError> catalogIn(const QJsonValue& json, const Catalog& known)
{
    QJsonValue lists;
    const auto describeFile = [&](JsonFields& fields) {
        QString format;
        int version = formatVersion;
        fields.text("format", format);
        fields.number("version", version, {1, formatVersion});
        lists = fields.unread("catalog", JsonFields::Required);
    };
    Catalog catalog = known;
    const auto describeLists = [&](JsonFields& fields) {
        for (const char* name : {"profiles", "prices"})
            if (fields.has(name))
                fields.fail(nullptr, FileCause::UnusedKey, {name});
        describe(fields, catalog);
    };
    if (const double version = json["version"].toDouble(); version > formatVersion)
        return InputError{FileCause::NewerVersion,
                          {plainNumber(version), plainNumber(formatVersion)}};
    auto error = JsonFields::read(json, describeFile);
    if (!error)
        error = JsonFields::read(lists, describeLists, "catalog");
    if (!error)
        error = checkCatalog(catalog);
    if (error)
        return *error;
    return catalog;
}

} // namespace

QByteArray hardwareFileBytes(const Entries& entries)
{
    return QJsonDocument(
               {{"format", fileFormat}, {"version", formatVersion}, {"catalog", listsOf(entries)}})
        .toJson();
}

bool isHardwareFile(const QString& path)
{
    const auto json = readJsonFile(path, mostBytes);
    return json && (*json)["format"] == fileFormat;
}

Expected<Entries, QString> readHardwareFile(const QString& path, const Catalog& known)
{
    const auto json = readJsonFile(path, mostBytes);
    if (!json)
        return errorText(json.error());
    if ((*json)["format"] != fileFormat)
        return Tr::tr("%1 is not a file of hardware: it lacks \"format\": \"%2\". Choose one "
                      "that the library exported.")
            .arg(path, fileFormat);
    const auto catalog = catalogIn(*json, known);
    if (!catalog)
        return errorText(catalog.error(), path);
    Entries entries;
    for (const auto& [kind, name] : listNames)
        withList(kind, [&, its = kind](auto list) {
            for (const auto& spec : (*catalog).*list)
                if ((known.*list).value(spec.id) != spec)
                    entries.append(entryOf(*catalog, {its, spec.id}));
        });
    return entries;
}

} // namespace rackwright::library
