#include "core/lessons/areas.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/lessons/lesson_file.h"
#include "core/studies/compare/parts_list.h"

#include <set>

namespace rackwright::lesson {
namespace {

auto hardwareOf(const Variant& variant)
{
    QMap<QString, double> counts;
    for (const Part& part : partsIn(variant.design, variant.catalog))
        counts[part.id] += part.count;
    return std::tuple(counts, variant.design.network.fabric, variant.design.network.domains.size());
}

/// Every limit that is set, whichever item has it.
auto powerOf(const Design& design)
{
    Site site = design.site;
    site.groups.clear();
    std::multiset<double> limits;
    const auto add = [&](std::optional<double> watts) {
        if (watts)
            limits.insert(*watts);
    };
    for (const PowerGroup& group : design.site.groups)
        add(group.powerLimitW);
    forEachRack(design, [&](const Location& at) {
        for (const auto& watts : {at.rack->powerLimitW, at.rack->feedW, at.rack->coolingW})
            add(watts);
    });
    forEachTray(design, [&](const Location& at) { add(at.tray->powerLimitW); });
    return std::pair(site, limits);
}

template <typename Value>
QList<Value> ofTrays(const Design& design, Value Tray::* member)
{
    QList<Value> values;
    forEachTray(design, [&](const Location& at) { values.append(at.tray->*member); });
    return values;
}

bool differ(Area area, const Service& a, const Service& b)
{
    Techniques butDrafts = b.techniques;
    butDrafts.draftTokens = a.techniques.draftTokens;
    switch (area) {
    case Area::Model: return a.modelId != b.modelId;
    case Area::Workload: return a.workload != b.workload || a.phases != b.phases;
    case Area::Targets: return a.targets != b.targets;
    case Area::Load:
        return a.load.kind != b.load.kind ||
               (a.load.kind == LoadKind::Users && a.load.users != b.load.users) ||
               (a.load.kind == LoadKind::RequestRate && a.load.requestsPerS != b.load.requestsPerS);
    case Area::Precision: return a.weights != b.weights || a.kv != b.kv;
    case Area::Mtp: return a.techniques.draftTokens != b.techniques.draftTokens;
    case Area::Techniques: return a.techniques != butDrafts || a.software != b.software;
    case Area::Layouts: return a.pinned != b.pinned;
    case Area::Power: return a.priority != b.priority;
    default: return false;
    }
}

} // namespace

QList<Area> changedAreas(const Variant& start, const Variant& changed, const QList<Area>& allowed)
{
    const Design& a = start.design;
    const Design& b = changed.design;
    const bool isSameHardware = hardwareOf(start) == hardwareOf(changed);
    std::set<Area> areas;
    const auto note = [&](Area area, bool differs) {
        if (differs && !allowed.contains(area))
            areas.insert(area);
    };
    note(Area::Hardware, !isSameHardware);
    // Other hardware brings its own roles.
    note(Area::Roles, isSameHardware && ofTrays(a, &Tray::roles) != ofTrays(b, &Tray::roles));
    note(Area::Cache, isSameHardware && ofTrays(a, &Tray::cache) != ofTrays(b, &Tray::cache));
    note(Area::Power, powerOf(a) != powerOf(b));
    note(Area::Workload, a.services.size() != b.services.size());
    for (qsizetype index = 0; index < std::min(a.services.size(), b.services.size()); ++index)
        for (int area = 0; area <= qToUnderlying(Area::Layouts); ++area)
            note(Area{area}, differ(Area{area}, a.services[index], b.services[index]));
    // No task is solved by giving a chip better figures, or a lower price.
    if (start.catalog != changed.catalog || a.economics != b.economics)
        areas.insert(Area::Figures);
    return {areas.begin(), areas.end()};
}

QString areasText(const QList<Area>& areas)
{
    const QStringList names{Tr::tr("the hardware"),
                            Tr::tr("the roles"),
                            Tr::tr("the cache"),
                            Tr::tr("the power settings"),
                            Tr::tr("the model"),
                            Tr::tr("the workload"),
                            Tr::tr("the targets"),
                            Tr::tr("the load"),
                            Tr::tr("the precision"),
                            Tr::tr("MTP's drafts"),
                            Tr::tr("the other techniques"),
                            Tr::tr("the parallelism"),
                            Tr::tr("the hardware's figures or prices")};
    const QStringList listed = mapped(areas, [&](Area area) { return names[qToUnderlying(area)]; });
    return localeOf(currentLanguage()).createSeparatedList(listed);
}

} // namespace rackwright::lesson
