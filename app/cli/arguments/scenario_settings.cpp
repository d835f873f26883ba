#include "app/cli/arguments/setting.h"
#include "core/design/design_names.h"
#include "core/design/edits/edits.h"
#include "core/design/edits/refusal.h"
#include "core/design/lookup.h"
#include "core/design/presets.h"
#include "core/design/scenario_edits.h"
#include "core/formats/input_causes.h"

namespace rackwright::cli {
namespace {

const Choices<bool> flags{{true, "true"}, {false, "false"}};

/// TIME:KIND, then the id of a tray or rack with its copies, or a budget in kW with the id of its
/// group or rack.
Expected<Incident, QString> incidentOf(const QString& text, const Design& design)
{
    using enum Incident::Kind;
    const QStringList parts = text.trimmed().split(':');
    const auto atS = readNumber(parts.first(), Number::Real, ranges::incidentS);
    if (!atS)
        return atS.error();
    Incident incident{.atS = **atS};
    if (auto error = readChoice(parts.value(1), incident.kind, stored::incidentKinds))
        return *error;
    const bool isBudget = incident.kind == Budget;
    const bool isTelemetry = incident.kind == TelemetryLost || incident.kind == TelemetryBack;
    if (parts.size() != (isTelemetry ? 2 : 3) && (isTelemetry || parts.size() != 4))
        return Tr::tr("Write each event as TIME:fail:ID[:COPIES], TIME:recover:ID[:COPIES], "
                      "TIME:budget:KW[:ID], TIME:telemetry_lost or TIME:telemetry_back.");
    if (isTelemetry)
        return incident;
    if (isBudget) {
        const auto kW =
            readNumber(parts[2], Number::Real,
                       {ranges::powerLimitW.min / 1000, ranges::powerLimitW.max / 1000});
        if (!kW)
            return kW.error();
        incident.budgetW = **kW * 1000;
    }
    const QString item = parts.value(isBudget ? 3 : 2);
    incident.item = isBudget && parts.size() == 3 ? design.site.id : static_cast<Id>(item.toInt());
    if (!incidentItems(design, incident.kind).contains(incident.item))
        return Tr::tr("\"%1\" is not the id of anything that this event can act on. rackwright "
                      "convert DESIGN -o FILE.json shows the ids.")
            .arg(item);
    if (isBudget || parts.size() == 3)
        return incident;
    incident.copies.reset();
    if (parts.last().compare("all", Qt::CaseInsensitive) == 0)
        return incident;
    const auto copies = readNumber(parts.last(), Number::Whole,
                                   {1, 1.0 * locate(design, incident.item).block->copies});
    if (!copies)
        return Tr::tr("Give the copies of an event as a number or as all. %1").arg(copies.error());
    incident.copies = static_cast<int>(**copies);
    return incident;
}

} // namespace

std::optional<QString> setPreset(SetDesign& target, const QString& id)
{
    if (const Preset* preset = findPreset(id)) {
        target.design = withPreset(target.design, *preset);
        target.notices.append(presetText(*preset, target.design.services.first(), target.catalog));
        return std::nullopt;
    }
    QStringList ids;
    std::ranges::transform(presets(), std::back_inserter(ids), &Preset::id);
    return unknownChoice(id, ids);
}

std::optional<QString> setHostCache(SetDesign& target, const QString& text)
{
    bool pooled = false;
    if (auto error = readChoice(text, pooled, flags))
        return error;
    QList<Id> trays;
    forEachTray(target.design, [&](const Location& at) {
        if (target.catalog.tray(at.tray->specId).kind == TrayKind::Compute)
            trays.append(at.tray->id);
    });
    const EditResult edit = setCache(target.design, target.catalog, trays, pooled);
    if (!edit)
        return pooled ? std::optional(refusalText(edit.error(), target.catalog)) : std::nullopt;
    target.design = edit->design;
    return std::nullopt;
}

std::optional<QString> setEvents(SetDesign& target, const QString& text)
{
    QList<Incident>& incidents = target.design.scenario.incidents;
    incidents.clear();
    for (const QString& each : text == "none" ? QStringList() : text.split(',')) {
        const auto incident = incidentOf(each, target.design);
        if (!incident)
            return incident.error();
        incidents.append(*incident);
    }
    if (incidents.size() > ranges::maxIncidents)
        return errorText({FileCause::TooManyEntries, {QString::number(ranges::maxIncidents)}});
    return std::nullopt;
}

} // namespace rackwright::cli
