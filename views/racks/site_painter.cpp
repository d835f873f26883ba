#include "views/racks/site_painter.h"

#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/racks/elevation.h"
#include "views/racks/group_painter.h"
#include "views/racks/kv_path.h"
#include "views/racks/layer_key.h"
#include "views/racks/layers.h"
#include "views/racks/power_bar.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace rackwright::canvas {
namespace {

thread_local const QColor& domainColor = colors::current.domain;
thread_local const QColor& leaderColor = colors::fieldBorder;

QString times(int count, const QString& name)
{
    return QStringLiteral("%1 × %2").arg(countText(count), name);
}

QString shownName(const Picture& picture, Id id)
{
    return inShownLanguages([&] { return itemName(picture.design, picture.catalog, id); });
}

bool isSlowed(const DomainResult& result)
{
    return result.accelerators > 0 && result.bandwidthShare < 0.995;
}

void paintOutline(QPainter& painter, const QRectF& rect, double radius)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colors::accent, 2));
    painter.drawRoundedRect(rect, radius, radius);
}

void paintBlock(QPainter& painter, const Picture& picture, const BlockBox& box)
{
    const double radius = box.title.isEmpty() ? 2 : 8;
    if (box.copies > 1)
        for (const double offset : {radius / 2, radius / 4})
            fillRounded(painter, box.frame.translated(offset, offset), radius, colors::window,
                        leaderColor);
    if (box.title.isEmpty())
        painter.fillRect(box.frame, colors::panel);
    else
        fillRounded(painter, box.frame, radius, colors::panel, colors::border);
    if (picture.selected.contains(box.id))
        paintOutline(painter, box.frame, radius);
    if (box.title.isEmpty())
        return;

    const bool compact = picture.layout.arrangement.style == Style::Compact;
    const Lettering name{compact ? 12 : 14, colors::text, QFont::Bold};
    QString copies = box.copies > 1 ? "×" + countText(box.copies) : QString();
    const int off = picture.evaluation.offCopies.value(box.id);
    if (off > 0)
        copies = Tr::tr("×%1, %2 off").arg(countText(box.copies), countText(off));
    const Lettering badge{11, colors::panel, QFont::Bold, Qt::AlignHCenter};
    const double badgeWidth =
        copies.isEmpty() ? 0 : std::min(textWidth(copies, badge) + 10, box.title.width());
    const QRectF room = box.title.adjusted(0, 0, copies.isEmpty() ? 0 : -badgeWidth - 6, 0);
    double taken = 0;
    if (room.width() >= 28)
        taken = 6 + write(painter, room, shownName(picture, box.id), name);
    if (!copies.isEmpty()) {
        const QRectF plate(qRound(room.left() + taken), qRound(room.center().y()) - 8, badgeWidth,
                           16);
        fillRounded(painter, plate, 8, off > 0 ? colors::warning : colors::text);
        write(painter, plate, copies, badge);
    }
}

void paintDomain(QPainter& painter, const Picture& picture, const DomainBox& box)
{
    const DomainResult result = picture.evaluation.domains.value(box.id);
    const bool slowed = isSlowed(result);
    if (box.outline.width() < 20 && !slowed)
        return;
    const QString text = domainText(picture, box);
    if (text.isEmpty())
        return;
    const QColor color = slowed ? colors::warning : domainColor;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, 1, Qt::DashLine));
    painter.drawRoundedRect(box.outline.adjusted(-0.5, -0.5, 0.5, 0.5), 5, 5);
    if (box.label.isEmpty())
        return;

    if (picture.layout.arrangement.style != Style::Compact) {
        painter.drawRoundedRect(QRectF(box.label.left() + 0.5, box.label.top() + 3.5, 9, 9), 2, 2);
        write(painter, box.label.adjusted(15, 0, 0, 0), text, {11, color});
        return;
    }
    const Lettering lettering{11, color, QFont::Normal, Qt::AlignHCenter};
    const auto brief = [&] {
        return result.bandwidthShare == 0 ? Tr::tr("No domain")
               : slowed                   ? percentText(result.bandwidthShare)
                        : Tr::tr("Scale-up %1").arg(countText(result.accelerators));
    };
    for (const QString& shown : {inShownLanguages([&] { return domainText(picture, box); }),
                                 inShownLanguages(brief), brief()}) {
        QRectF plate(0, 0, textWidth(shown, lettering) + 8, 12);
        if (plate.width() > box.label.width())
            continue;
        plate.moveCenter(box.label.center());
        painter.fillRect(plate, colors::panel);
        write(painter, plate, shown, lettering);
        return;
    }
}

/// What is unusual about a run.
QStringList remarksOn(const Run& run)
{
    QStringList remarks;
    if (run.off)
        remarks.append(Tr::tr("off: no power"));
    if (run.stranded)
        remarks.append(Tr::tr("stranded"));
    if (run.first.powerLimitW)
        remarks.append("≤ " + wattsText(*run.first.powerLimitW));
    if (run.first.cache && !run.first.roles.isEmpty())
        remarks.append(Tr::tr("cache"));
    return remarks;
}

/// The figure that a run is coloured by, in words.
QString figureOf(const Run& run, const Picture& picture)
{
    if (run.off || run.colouring == Colouring::Role)
        return {};
    if (!run.level)
        return Tr::tr("unknown");
    const PowerResult power = picture.evaluation.power.value(run.first.id);
    if (run.colouring == Colouring::Draw)
        return Tr::tr("%1 each, %2").arg(wattsText(power.drawnW.value_or(0)), levelText(run));
    return power.clock < 0.995
               ? Tr::tr("%1 used, clock %2").arg(levelText(run), percentText(power.clock))
               : Tr::tr("%1 used").arg(levelText(run));
}

void paintCallout(QPainter& painter, const Picture& picture, const RackBox& box,
                  const Callout& callout)
{
    const Run& run = callout.run;
    const bool selected =
        std::ranges::all_of(run.trays, [&](Id id) { return picture.selected.contains(id); });
    const QRectF span = run.rect(box.bay);
    const double x = box.body.right() + 7;
    const QPointF from(x, span.center().y());
    const QPointF to(callout.rect.left() - 4, callout.rect.center().y());
    QPainterPath leader(from);
    leader.cubicTo(from + QPointF(12, 0), to - QPointF(12, 0), to);
    painter.strokePath(leader, QPen(selected ? colors::accent : leaderColor, 1));
    painter.fillRect(QRectF(x - 1, span.top() + 1, 2, std::max(2.0, span.height() - 2)),
                     selected ? colors::accent : colorOf(run, 0));
    if (selected)
        fillRounded(painter, callout.rect.adjusted(-3, -1, 3, 1), 4, colors::accentTint);

    QRectF line(callout.rect.topLeft(), QSizeF(callout.rect.width(), Callout::lineHeight));
    const QStringList remarks = remarksOn(run);
    const QString figure = figureOf(run, picture);
    const auto chip = [&](qsizetype group, const QString& letter) {
        const double width = std::max<double>(14, static_cast<double>(letter.size()) * 7 + 4);
        paintChip(painter, {line.left(), line.top() + 1, width, 14}, colorOf(run, group), letter);
        return line.adjusted(width + 6, 0, 0, 0);
    };
    const auto trays = [&](QRectF rect, const QColor& color) {
        // The remarks come first when room is short: the name is also in the tooltip.
        const Lettering remark{11, run.off || run.stranded ? colors::warning : colors::mutedText};
        const QString tail = remarks.isEmpty() ? QString() : " · " + remarks.join(" · ");
        const double room = rect.width() - textWidth(tail, remark);
        const QString count = run.count() > 1 ? " ×" + countText(run.count()) : QString();
        QString name = run.spec->name.text() + count;
        if (textWidth(name, {11}) > room)
            name = run.spec->shortName.text() + count;
        // With several services, whose trays they are matters more than what they are called.
        if (const Id owner = run.first.roles.value(0).service;
            picture.design.services.size() > 1 && owner != Id::None &&
            std::ranges::count(run.first.roles, owner, &Assignment::service) ==
                run.first.roles.size())
            name = itemName(picture.design, picture.catalog, owner);
        rect.setLeft(rect.left() + write(painter, {rect.topLeft(), QSizeF(room, rect.height())},
                                         name, {11, color}));
        write(painter, rect, tail, remark);
    };

    if (run.first.roles.isEmpty()) {
        const bool cache = run.first.cache;
        return trays(chip(0, cache ? cacheLetter : QString()),
                     cache ? colors::text : colors::mutedText);
    }
    QRectF text;
    for (qsizetype i = 0; i < run.shares.size(); ++i, line.translate(0, line.height())) {
        const Share& group = run.shares[i];
        text = chip(i, letterOf(group.assignment, picture.design));
        const double taken =
            write(painter, text, roleName(group.assignment.role), {12, colors::text, QFont::Bold});
        const bool warn = !callout.detailed && (run.off || run.stranded);
        write(painter, text.adjusted(taken + 6, 0, 0, 0),
              warn ? remarks.first()
              : !figure.isEmpty() && i == 0
                  ? figure
                  : times(run.count() * group.count,
                          picture.catalog.accelerator(group.acceleratorId).name.text()),
              {12, warn ? colors::warning : colors::text});
    }
    if (callout.detailed)
        trays(text.translated(0, line.height() - 1), colors::mutedText);
}

/// One outline round each stretch of selected trays.
void paintSelectedTrays(QPainter& painter, const Picture& picture, const RackBox& box)
{
    if (picture.selected.isEmpty())
        return;
    QList<QRectF> stretches;
    for (const Tray& tray : box.rack.trays) {
        if (!picture.selected.contains(tray.id))
            continue;
        const QRectF rect = box.rectOf(tray, picture.catalog);
        if (!stretches.isEmpty() && stretches.last().top() == rect.bottom())
            stretches.last().setTop(rect.top());
        else
            stretches.append(rect);
    }
    for (const QRectF& stretch : std::as_const(stretches)) {
        const QRectF wide(box.body.left() - 1, stretch.top() - 1, box.body.width() + 2,
                          stretch.height() + 3);
        fillRounded(painter, wide.adjusted(1, 1, -1, -1), 1, QColor(255, 255, 255, 40),
                    colors::panel);
        paintOutline(painter, wide, 2);
    }
}

void paintRack(QPainter& painter, const Picture& picture, const RackBox& box)
{
    const bool selected = picture.selected.contains(box.rack.id);
    paintCabinet(painter, box.body, box.bay);
    const QList<Run> runs = runsOf(picture, box);
    for (const Run& run : runs)
        paintRunFaces(painter, box.bay, run, picture.design);
    if (picture.layer == Layer::Workers)
        paintWorkers(painter, picture, box);
    if (selected)
        paintOutline(painter, box.body.adjusted(-2, -2, 2, 2), 4);
    paintSelectedTrays(painter, picture, box);
    for (const Run& run : runs)
        if (picture.layer == Layer::None ||
            (picture.layer == Layer::Workers && !picture.seats.contains(run.first.id)))
            paintRunLabels(painter, box.bay, run, picture.design);
    for (const Run& run : runs)
        if (picture.spotlight != Id::None &&
            std::ranges::count(run.first.roles, picture.spotlight, &Assignment::service) == 0)
            painter.fillRect(run.rect(box.bay), withAlpha(colors::lightScheme.text, 205));
    PowerBar(picture, box).paint(painter, box);
    for (const Callout& callout : calloutsOf(box, runs))
        paintCallout(painter, picture, box, callout);
    if (box.title.isEmpty())
        return;

    QString name = shownName(picture, box.rack.id);
    Lettering lettering{12, selected ? colors::accent : colors::mutedText,
                        selected ? QFont::Bold : QFont::Normal};
    if (box.notes.isEmpty()) {
        lettering = {box.title.width() >= 60 ? 11 : 10, lettering.color, lettering.weight,
                     Qt::AlignHCenter};
        if (box.rack.name.isEmpty() && box.title.width() < (labelsArePaired() ? 84 : 56))
            name = QString::number(box.number);
        // There are no callouts here to name the trays that are off.
        int off = 0;
        for (const Run& run : runs)
            off += run.off && !run.first.roles.isEmpty() ? run.count() : 0;
        const QString warned = Tr::tr("%1: %2 off").arg(name, countText(off));
        const QRectF title = box.title.adjusted(-3, 0, 3, -2);
        if (off > 0 && !selected)
            lettering.color = colors::warning;
        write(painter, title,
              off > 0 && textWidth(warned, lettering) <= title.width() ? warned : name, lettering);
        return;
    }
    const double taken = write(painter, box.title, name, lettering);
    write(painter, box.title.adjusted(taken, 0, 0, 0),
          " · " + picture.catalog.rack(box.rack.specId).name.text(), {12, colors::mutedText});
    if (runs.isEmpty())
        write(painter, box.callouts, Tr::tr("Drag trays in from the palette"),
              {12, colors::mutedText});
}

/// A lone narrow block takes of the free room what its name needs.
void widenForName(Picture& picture, double roomWidth)
{
    constexpr double badgeWidth = 60;
    SiteLayout& layout = picture.layout;
    if (layout.blocks.size() != 1 || !layout.groups.isEmpty() || layout.blocks[0].title.isEmpty() ||
        layout.arrangement.style != Style::Compact)
        return;
    BlockBox& box = layout.blocks[0];
    const double needed = (box.copies > 1 ? badgeWidth : 0) +
                          textWidth(shownName(picture, box.id), {12, {}, QFont::Bold});
    const double side = std::ceil(
        std::max(0.0, std::min(needed - box.title.width(), roomWidth - layout.bounds.width()) / 2));
    for (QRectF* rect : {&box.frame, &box.title, &layout.bounds})
        rect->adjust(-side, 0, side, 0);
}

} // namespace

QString domainText(const Picture& picture, const DomainBox& domain)
{
    const DomainResult result = picture.evaluation.domains.value(domain.id);
    if (result.accelerators == 0)
        return domain.racksInDomain > 1 ? Tr::tr("Scale-up domain") : QString();
    if (result.bandwidthShare == 0)
        return Tr::tr("No switch trays: no scale-up domain");
    if (isSlowed(result))
        return Tr::tr("Scale-up domain of %1: %2 bandwidth")
            .arg(countText(result.accelerators), percentText(result.bandwidthShare));
    return Tr::tr("Scale-up domain of %1").arg(acceleratorsText(result.accelerators));
}

void paintSite(QPainter& painter, const Picture& picture, const QRectF& visible)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF reach = visible.adjusted(-20, -20, 20, 20);
    const SiteLayout& layout = picture.layout;
    if (layout.site)
        paintSiteBar(painter, picture, *layout.site);
    for (const GroupBox& box : layout.groups)
        if (box.frame.intersects(reach))
            paintGroup(painter, picture, box);
    for (const BlockBox& box : layout.blocks)
        if (box.frame.intersects(reach))
            paintBlock(painter, picture, box);
    for (const DomainBox& box : layout.domains)
        if ((box.outline | box.label).intersects(reach))
            paintDomain(painter, picture, box);
    for (const RackBox& box : layout.racks)
        if (box.cell.intersects(reach))
            paintRack(painter, picture, box);
    if (picture.layer == Layer::Networks)
        paintNetworks(painter, picture, reach);
    if (const auto path = picture.layer == Layer::None ? kvPathOf(picture) : std::nullopt)
        paintKvPath(painter, *path);
    painter.restore();
}

void paintFitted(QPainter& painter, Picture picture, const QRectF& room)
{
    constexpr double leastCalloutWidth = 400;
    const Design& design = picture.design;
    if (design.network.domains.isEmpty())
        return;
    // In a narrow room, a lone rack would shrink to make room for some of its callouts.
    const bool isCramped = rackIds(design).size() == 1 && room.width() < leastCalloutWidth;
    picture.layout =
        layOut(design, picture.catalog,
               fitted(design, picture.catalog, {room.width() / (isCramped ? 2 : 1), room.height()},
                      !labelsArePaired() && picture.layer == Layer::None));
    widenForName(picture, room.width());
    const QRectF bounds = picture.layout.bounds;
    const double scale =
        std::min({1.0, room.width() / bounds.width(), room.height() / bounds.height()});
    painter.save();
    painter.translate((room.center() - scale * bounds.center()).toPoint());
    painter.scale(scale, scale);
    paintSite(painter, picture, bounds);
    painter.restore();
}

void paintWithKey(QPainter& painter, const Picture& picture, QRectF room)
{
    constexpr double keyWidth = 215;
    // Callouts have no room for two languages, so the key names the pools in their place.
    if (picture.layer != Layer::None || labelsArePaired())
        paintLayerKey(painter,
                      takeRight(room, picture.layer == Layer::None ? 0.7 * keyWidth : keyWidth)
                          .adjusted(10, 2, 0, 0),
                      picture);
    fillRounded(painter, room, 6, colors::canvas);
    paintFitted(painter, picture, room.adjusted(6, 6, -6, -6));
}

} // namespace rackwright::canvas
