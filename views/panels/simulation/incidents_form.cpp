#include "core/design/lookup.h"
#include "core/design/scenario_edits.h"
#include "core/design/text/names.h"
#include "core/design/text/scenario_text.h"
#include "core/formats/quantities.h"
#include "core/simulation/trace_workload.h"
#include "core/traces/project_traces.h"
#include "views/pages/page.h"
#include "views/panels/simulation/scenario_form.h"
#include "views/theme/colors.h"
#include "views/widgets/form/form.h"
#include "views/widgets/number_entry.h"

namespace rackwright {
namespace {

using Kind = Incident::Kind;

/// Of a large design, a list offers only so many trays, and then whole racks.
constexpr int mostListedItems = 500;

/// With a place and a budget that suit the kind.
Incident asKind(Incident incident, Kind kind, const Page& page)
{
    const QList<Id> items = incidentItems(page.design(), kind);
    if (kind == Kind::Budget || !items.contains(incident.item)) {
        const auto tray = std::ranges::find_if(
            items, [&](Id id) { return kind != Kind::Budget && locate(page.design(), id).tray; });
        incident.item = tray == items.end() ? items.value(0, Id::None) : *tray;
    }
    incident.kind = kind;
    if (!incident.hasCopies())
        incident.copies = Incident().copies;
    incident.budgetW = Incident().budgetW;
    if (const PowerResult* site = page.powerOf(page.design().site.id); kind == Kind::Budget)
        incident.budgetW =
            std::max(1.0, std::round(0.8 * (site ? site->drawnW.value_or(0) : 0) / 1000)) * 1000;
    return incident;
}

/// What naturally follows the last one.
Incident nextAfter(const QList<Incident>& incidents, const Page& page)
{
    double gapS = 30;
    // A short trace would be over before the event.
    const Design& design = page.design();
    if (const Trace* trace = usedTrace(design, traceOf(design, page.document().project().traces)))
        gapS = std::min(
            gapS, std::floor(trace->requests.last().atS / design.scenario.loadScale / 3 * 10) / 10);
    Incident last = incidents.isEmpty() ? Incident{Kind::Recover} : incidents.last();
    last.atS = std::min(last.atS + gapS, ranges::incidentS.max);
    return asKind(last,
                  last.kind == Kind::Fail            ? Kind::Recover
                  : last.kind == Kind::TelemetryLost ? Kind::TelemetryBack
                                                     : Kind::Fail,
                  page);
}

Options<Id> placeOptions(const Incident& incident, const Page& page)
{
    const Design& design = page.design();
    const QList<Id> items = incidentItems(design, incident.kind);
    QHash<Id, const Tray*> trays;
    forEachTray(design, [&](const Location& at) { trays.insert(at.tray->id, at.tray); });
    Options<Id> options;
    if (!items.contains(incident.item))
        options.append({incident.item, Tr::tr("No longer in the design")});
    for (const Id id : items) {
        const Tray* tray = trays.value(id);
        if (tray && options.size() > mostListedItems && id != incident.item)
            continue;
        QStringList words{placeName(design, page.catalog(), id)};
        for (const Assignment& assignment : tray ? tray->roles : QList<Assignment>())
            words.append(roleName(assignment.role));
        words.removeDuplicates();
        options.append({id, words.join(" · ")});
    }
    return options;
}

void describeIncident(Form& form, Page& page, const Bound<QList<Incident>>& all, qsizetype index)
{
    const Bound<Incident> incident{all.value[index],
                                   [all, index](const QString& step, const Incident& changed) {
                                       QList<Incident> list = all.value;
                                       list[index] = changed;
                                       return all.set(step, list);
                                   }};
    const Kind kind = incident.value.kind;
    const bool isGood = kind == Kind::Recover || kind == Kind::TelemetryBack;
    const QString key = QString("event%1").arg(index);
    Form& card = form.card(key, QString::number(all.value.size()),
                           isGood               ? colors::good
                           : kind == Kind::Fail ? colors::error
                                                : colors::prefill);

    Options<Kind> kinds;
    for (const Kind each :
         {Kind::Fail, Kind::Recover, Kind::Budget, Kind::TelemetryLost, Kind::TelemetryBack})
        kinds.append({each, incidentKindName(each)});
    const auto setKind = [incident, &page](const QString& step, Kind chosen) {
        return incident.set(step, asKind(incident.value, chosen, page));
    };
    card.choice<Kind>(key + ".kind", {Tr::tr("Event")}, kinds, {kind, setKind}, Field::Shape::Wide);
    if (kind != Kind::TelemetryLost && kind != Kind::TelemetryBack)
        card.choice(key + ".item", {Tr::tr("Where")}, placeOptions(incident.value, page),
                    incident[&Incident::item], Field::Shape::Wide);
    if (const Block* block = locate(page.design(), incident.value.item).block;
        incident.value.hasCopies() && block && block->copies > 1)
        card.number(
            key + ".copies",
            {Tr::tr("Copies, of %1").arg(countText(block->copies)),
             Tr::tr(
                 "In how many copies of the block this happens. Leave it empty for all of them.")},
            {{1, 1.0 * block->copies}}, incident[&Incident::copies], Tr::tr("All"));
    card.number(key + ".at", {Tr::tr("Time"), Tr::tr("From the first counted request.")},
                {ranges::incidentS, "s", Quantity::Seconds}, incident[&Incident::atS]);
    if (kind == Kind::Budget)
        card.number(key + ".budget", {Tr::tr("New budget")}, budgetRule(),
                    incident[&Incident::budgetW]);
    card.add<Commands>(key + ".commands", {{key + ".remove", {Tr::tr("Remove")}, [all, index] {
                                                QList<Incident> list = all.value;
                                                list.removeAt(index);
                                                return all.set(Tr::tr("Remove event"), list);
                                            }}});
}

} // namespace

void describeIncidents(Form& outer, Page& page)
{
    const Bound<QList<Incident>> all = page.boundDesign()[&Design::scenario][&Scenario::incidents];
    const qsizetype count = all.value.size();
    Form* form =
        outer.section("events", {Tr::tr("Events"),
                                 count > 0 ? countText(static_cast<double>(count)) : QString()});
    if (!form)
        return;
    for (qsizetype index = 0; index < count; ++index)
        describeIncident(*form, page, all, index);
    if (count == 0)
        form->add<Note>("events.note",
                        {Tr::tr("A tray or rack fails or comes back, a budget changes, "
                                "or the power controller loses its telemetry.")});
    const auto add = [all, &page] {
        return all.set(Tr::tr("Add event"), all.value + QList{nextAfter(all.value, page)});
    };
    form->add<Commands>(
        "events.commands",
        {{"addEvent", {Tr::tr("Add an event")}, add, count < ranges::maxIncidents}});
}

} // namespace rackwright
