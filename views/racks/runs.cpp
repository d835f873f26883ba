#include "views/racks/runs.h"

#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <algorithm>
#include <cmath>

namespace rackwright::canvas {
namespace {

constexpr QColor switchTray{0x6b, 0x7f, 0x9e};
constexpr QColor powerShelf{0x59, 0x62, 0x6e};
constexpr QColor managementTray{0x48, 0x53, 0x63};
constexpr double calloutGap = 3;

double heightOf(const Callout& callout)
{
    const qsizetype lines = std::max<qsizetype>(1, callout.run.shares.size()) + callout.detailed;
    return static_cast<double>(lines) * Callout::lineHeight;
}

int percentOf(std::optional<double> level)
{
    return level ? qRound(*level * 100) : -1;
}

} // namespace

QList<Share> sharesOf(const Tray& tray, const TraySpec& spec)
{
    QList<Share> shares;
    for (qsizetype group = 0; group < tray.roles.size(); ++group)
        for (const auto& [role, count] : tray.roles[group].shares(spec.accelerators[group].count))
            shares.append(
                {{role, tray.roles[group].service}, spec.accelerators[group].acceleratorId, count});
    return shares;
}

QList<Run> runsOf(const QList<Tray>& trays, const Catalog& catalog, const Evaluation& evaluation,
                  Colouring colouring)
{
    QList<Run> runs;
    for (const Tray& tray : trays) {
        const bool off = evaluation.offTrays.contains(tray.id);
        const bool stranded = !off && evaluation.strandedTrays.contains(tray.id);
        const Colouring own = tray.roles.isEmpty() ? Colouring::Role : colouring;
        const std::optional<double> level = off || own == Colouring::Role
                                                ? std::nullopt
                                                : levelOf(evaluation.power.value(tray.id), own);
        Run* last = runs.isEmpty() ? nullptr : &runs.last();
        if (last && last->first.specId == tray.specId && last->first.roles == tray.roles &&
            last->first.cache == tray.cache && last->first.powerLimitW == tray.powerLimitW &&
            last->off == off && last->stranded == stranded &&
            percentOf(last->level) == percentOf(level) &&
            last->first.position + last->count() * last->spec->units() == tray.position)
            last->trays.append(tray.id);
        else
            runs.append({&catalog.tray(tray.specId), tray, {tray.id}, off, stranded, own, level});
    }
    return runs;
}

QList<Run> runsOf(const Picture& picture, const RackBox& box)
{
    return runsOf(box.rack.trays, picture.catalog, picture.evaluation, picture.colouring);
}

QString levelText(const Run& run)
{
    if (run.off || run.colouring == Colouring::Role)
        return {};
    return run.level ? percentText(*run.level) : QStringLiteral("?");
}

QColor colorOf(const Run& run, qsizetype group)
{
    if (run.off)
        return offColor;
    if (run.colouring != Colouring::Role)
        return run.level ? scaleColor(*run.level) : unknownColor;
    if (group < run.shares.size())
        return colors::of(run.shares[group].assignment.role);
    switch (run.spec->kind) {
    case TrayKind::Switch: return switchTray;
    case TrayKind::PowerShelf: return powerShelf;
    case TrayKind::Management: return managementTray;
    case TrayKind::Compute:
    case TrayKind::Memory:
    case TrayKind::Ssd: break;
    }
    return run.first.cache ? colors::cache : colors::spare;
}

QString letterOf(const Assignment& assignment, const Design& design)
{
    const auto service = std::ranges::find(design.services, assignment.service, &Service::id);
    if (design.services.size() < 2 || service == design.services.end())
        return roleLetter(assignment.role);
    return roleLetter(assignment.role) + QString::number(service - design.services.begin() + 1);
}

QList<Callout> calloutsOf(const RackBox& box, const QList<Run>& runs)
{
    if (box.callouts.isEmpty())
        return {};
    QList<Callout> callouts;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        callouts.append({*run, {}, !run->first.roles.isEmpty()});

    const auto tooTall = [&] {
        double height = -calloutGap;
        for (const Callout& callout : std::as_const(callouts))
            height += heightOf(callout) + calloutGap;
        return height > box.callouts.height();
    };
    if (tooTall())
        for (Callout& callout : callouts)
            callout.detailed = false;
    while (tooTall())
        callouts.erase(std::ranges::min_element(std::as_const(callouts), {}, [](const Callout& c) {
            return std::tuple(c.run.off, c.run.first.cache || !c.run.first.roles.isEmpty(),
                              c.run.count());
        }));

    double edge = box.callouts.top();
    for (Callout& callout : callouts) {
        const double height = heightOf(callout);
        const double level = std::round(callout.run.rect(box.bay).center().y() - height / 2);
        callout.rect = {box.callouts.left(), std::max(level, edge), box.callouts.width(), height};
        edge = callout.rect.bottom() + calloutGap;
    }
    edge = box.callouts.bottom();
    for (auto callout = callouts.rbegin(); callout != callouts.rend(); ++callout) {
        callout->rect.moveBottom(std::min(callout->rect.bottom(), edge));
        edge = callout->rect.top() - calloutGap;
    }
    return callouts;
}

} // namespace rackwright::canvas
