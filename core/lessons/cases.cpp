#include "core/lessons/cases.h"

#include "core/catalog/design_causes.h"
#include "core/design/edits/edits.h"
#include "core/design/json/design_json.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/formats/input_causes.h"
#include "core/lessons/lesson_file.h"
#include "core/studies/optimiser/site_plan.h"
#include "core/validation/examples.h"

#include <QJsonArray>

#include <ranges>

namespace rackwright::lesson {
namespace {

/// Objects are merged key by key, but for a load, one of whose keys may imply another.
QJsonObject overlaid(QJsonObject base, const QJsonValue& changes)
{
    const QJsonObject own = changes.toObject();
    for (auto each = own.begin(); each != own.end(); ++each)
        base[each.key()] = each->isObject() && each.key() != "load"
                               ? overlaid(base[each.key()].toObject(), *each)
                               : QJsonValue(each.value());
    return base;
}

Expected<Design, QString> withOverlays(const Design& design, const Case& it, const Catalog& catalog)
{
    QJsonObject json = designToJson(design);
    QJsonArray services;
    for (const auto& service : json["services"].toArray())
        services.append(overlaid(service.toObject(), it.service));
    json["services"] = services;
    json["site"] = overlaid(json["site"].toObject(), it.site);
    json["scenario"] = overlaid(json["scenario"].toObject(), it.scenario);
    json["network"] =
        overlaid(json["network"].toObject(), QJsonObject{{"fabric", it.fabric.toObject()}});
    const auto changed = designFromJson(json, catalog, {});
    if (!changed)
        return errorText(changed.error());
    return *changed;
}

/// Rack by rack, from the top.
QList<Id> computeTraysOf(const Design& design)
{
    QList<Id> trays;
    forEachRack(design, [&](const Location& at) {
        for (const Tray& tray : at.rack->trays | std::views::reverse)
            if (!tray.roles.isEmpty())
                trays.append(tray.id);
    });
    return trays;
}

Expected<Design, QString> withRoles(Design design, const Case& it, const Catalog& catalog)
{
    const QList<Id> trays = computeTraysOf(design);
    qsizetype given = 0;
    for (const RoleRun& run : it.roles)
        given += run.trays;
    if (given > 0 && given != trays.size())
        return errorText(
            {DesignCause::RoleRunCount, {QString::number(given), QString::number(trays.size())}});
    const auto apply = [&](const EditResult& edit) {
        if (edit)
            design = edit->design;
    };
    qsizetype first = 0;
    for (const RoleRun& run : it.roles)
        apply(setRole(design, catalog,
                      trays.sliced(std::exchange(first, first + run.trays), run.trays), run.role,
                      design.services.constFirst().id));
    if (it.cache)
        apply(setCache(design, catalog, trays, *it.cache));
    return design;
}

Expected<Design, QString> originOf(const Case& it, const Subjects& earlier, const Catalog& catalog)
{
    if (!it.from.isEmpty())
        return earlier[it.from].variant.design;
    if (it.design.isObject()) {
        const auto design = designFromJson(it.design, catalog, "design");
        if (!design)
            return errorText(design.error());
        return *design;
    }
    std::optional<Design> example = findExample(catalog, it.example);
    if (!example)
        return Tr::tr("There is no example \"%1\". \"rackwright examples\" lists them.")
            .arg(it.example);
    // These are in one language.
    example->name.clear();
    example->notes.clear();
    for (Service& service : example->services)
        service.name.clear();
    return *example;
}

Expected<Subject, QString> subjectOf(const Case& it, const Subjects& earlier,
                                     const Catalog& catalog, const std::stop_token& stop)
{
    const auto origin = originOf(it, earlier, catalog);
    if (!origin)
        return origin.error();
    auto design = withOverlays(*origin, it, catalog);
    if (design)
        design = withRoles(*design, it, catalog);
    if (!design)
        return design.error();
    if (it.copies > mostCopies(*design))
        return errorText({FileCause::OutOfRange,
                          {QString::number(it.copies), "1", QString::number(mostCopies(*design))},
                          "copies"});
    Subject subject{{timesCopies(*design, it.copies), catalog}};
    Design& built = subject.variant.design;
    if (it.isBalanced)
        built = balanced(built, catalog, {.freedom = onlyRoles}, {stop}).design;
    subject.evaluation = evaluate(built, catalog, stop);
    if (!it.against.isEmpty())
        subject.against = earlier[it.against].variant;
    if (designToJson(built) == designToJson(*origin))
        subject.publishedId = it.example;
    return subject;
}

} // namespace

Expected<Subjects, QString> subjectsOf(const Lesson& lesson, const Catalog& catalog,
                                       const JobControl& control)
{
    Subjects subjects;
    for (const Case& each : lesson.cases) {
        const auto subject = subjectOf(each, subjects, catalog, control.stop);
        if (!subject)
            return atCase(each.id, subject.error());
        subjects.insert(each.id, *subject);
    }
    return subjects;
}

} // namespace rackwright::lesson
