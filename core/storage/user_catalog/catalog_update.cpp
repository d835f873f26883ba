#include "core/storage/user_catalog/catalog_update.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/catalog/figures.h"
#include "core/design/json/design_json.h"
#include "core/design/text/names.h"
#include "core/formats/input_error.h"
#include "core/storage/user_catalog/entry.h"

namespace rackwright::library {
namespace {

using Values = QMap<QString, QString>;

template <typename Spec>
concept HasFigures = requires(Spec spec) { figuresOf(spec); };

void flatten(const QJsonValue& json, const QString& path, Values& values)
{
    static const QStringList wording{"id", "name", "short_name", "note", "grade", "source", "date"};
    if (json.isObject()) {
        for (const QString& key : json.toObject().keys())
            if (!wording.contains(key))
                flatten(json[key], key == "value" ? path : path + '.' + key, values);
    } else if (json.isArray()) {
        for (qsizetype index = 0; index < json.toArray().size(); ++index)
            flatten(json[index], path + '.' + QString::number(index + 1), values);
    } else {
        values[path.mid(1)] = json.isDouble() ? QLocale().toString(json.toDouble(), 'f',
                                                                   QLocale::FloatingPointShortest)
                              : json.isBool() ? (json.toBool() ? Tr::tr("yes") : Tr::tr("no"))
                                              : json.toString();
    }
}

template <typename Spec>
Catalog alone(QMap<QString, Spec> Catalog::* list, const Spec& spec)
{
    Catalog catalog;
    (catalog.*list).insert(spec.id, spec);
    return catalog;
}

template <typename Spec>
QList<Difference> differences(QMap<QString, Spec> Catalog::* list, const Spec& old,
                              const Spec& next)
{
    const auto valuesOf = [&](const Spec& spec) {
        Values values;
        flatten(catalogToJson(alone(list, spec)).constBegin()->toArray().first(), {}, values);
        return values;
    };
    const Values before = valuesOf(old);
    const Values after = valuesOf(next);
    Values all = before;
    all.insert(after);
    QList<Difference> found;
    for (const QString& key : all.keys()) {
        if (before.value(key) == after.value(key))
            continue;
        Difference& each =
            found.emplace_back(Difference{key, before.value(key, "–"), after.value(key, "–")});
        if constexpr (HasFigures<Spec>)
            for (const FigureEntry& figure : figuresOf(old) + figuresOf(next))
                if (figure.key == key)
                    each.label = figure.unit.isEmpty()
                                     ? figure.label
                                     : Tr::tr("%1 (%2)").arg(figure.label, figure.unit);
    }
    return found;
}

template <typename Spec>
void keepTyped(Spec& next, const Spec& old, const Catalog& /*own*/, const Catalog& /*shipped*/)
{
    if constexpr (HasFigures<Spec>)
        // Twice, since one figure may bound another.
        for (const FigureEntry& each : figuresOf(old) + figuresOf(old))
            if (each.figure.grade == Grade::User)
                setFigure(next, each.key, each.figure);
}

void keepTyped(PriceSpec& next, const PriceSpec& old, const Catalog&, const Catalog&)
{
    for (const auto price : {&PriceSpec::purchaseUsd, &PriceSpec::hourlyUsd})
        if ((old.*price).value_or(Figure{}).grade == Grade::User)
            next.*price = old.*price;
}

/// A profile of the user's own that is preferred stays so.
void keepTyped(SoftwareProfile& next, const SoftwareProfile& old, const Catalog& own,
               const Catalog& shipped)
{
    if (std::ranges::none_of(own.profiles, [&](const SoftwareProfile& each) {
            return each.preferred && !shipped.profiles.contains(each.id);
        }))
        return;
    next.preferred = old.preferred;
    next.families = old.families;
}

template <typename Spec>
QString nameOf(const Spec& spec, const Catalog& /*catalog*/)
{
    return spec.name.text();
}

QString nameOf(const SoftwareProfile& profile, const Catalog& /*catalog*/)
{
    return Tr::tr("The calibration of %1 (%2)").arg(profile.name.text(), profile.id);
}

QString nameOf(const PriceSpec& price, const Catalog& catalog)
{
    return Tr::tr("The price of %1").arg(pricedItemName(price.id, catalog));
}

template <typename Visit>
void forEachList(const Visit& visit)
{
    std::apply([&](auto... list) { (visit(list), ...); },
               std::tuple(&Catalog::accelerators, &Catalog::trays, &Catalog::racks,
                          &Catalog::systems, &Catalog::equipment, &Catalog::models,
                          &Catalog::profiles, &Catalog::prices));
}

} // namespace

QList<Update> updatesFor(const Catalog& own, const Catalog& present, const Catalog& shipped)
{
    QList<Update> updates;
    forEachList([&](auto list) {
        for (const auto& old : own.*list) {
            auto next = (present.*list).value(old.id, old);
            if ((shipped.*list).contains(old.id))
                keepTyped(next, old, own, shipped);
            if (next == old)
                continue;
            if (const QList<Difference> found = differences(list, old, next); !found.isEmpty())
                updates.append({nameOf(old, own), found, alone(list, next)});
        }
    });
    return updates;
}

Expected<Project, QString> withUpdates(Project project, const QList<Update>& updates)
{
    for (const Update& update : updates)
        forEachList([&](auto list) { (project.catalog.*list).insert(update.entry.*list); });
    if (const QString conflict = conflictIn(project); !conflict.isEmpty())
        return conflict;
    return project;
}

QString conflictIn(const Project& project)
{
    if (const auto error = checkCatalog(project.catalog))
        return errorText(*error);
    for (const Design& design : project.designs) {
        if (const auto read = designFromJson(designToJson(design), project.catalog, {}); !read)
            return Tr::tr("The design “%1” would no longer be valid: %2")
                .arg(designName(design, project.catalog), errorText(read.error()));
    }
    return {};
}

} // namespace rackwright::library
