#include "views/racks/layer_key.h"

#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/engine/results/site_load.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "views/racks/layers.h"
#include "views/racks/runs.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"

#include <QPainter>

namespace rackwright::canvas {
namespace {

using KeyWords = std::function<QString()>;

/// A heading, a drawing in the room that is left, and remarks.
struct KeyEntry {
    QColor color;
    QString letter;
    KeyWords title;
    QList<KeyWords> lines;
    std::function<void(QPainter&, const QRectF&)> drawing;
    double drawingHeight = 0; ///< at most
};

/// The side of the largest squares of which `count` fit, and how many make a row: a multiple of
/// `run`, where that fits.
std::pair<double, int> gridIn(QSizeF room, int count, int run)
{
    std::pair best(0.0, count);
    for (int columns = count; columns >= 1; --columns)
        if (const double side =
                std::min(room.width() / columns, room.height() / std::ceil(1.0 * count / columns));
            side > best.first && (columns % run == 0 || run % columns == 0))
            best = {side, columns};
    return best;
}

void paintExperts(QPainter& painter, const QRectF& cell, int experts, const QColor& ink)
{
    const auto [side, columns] = gridIn(cell.size(), experts, 1);
    for (int expert = 0; side >= 2.2 && expert < experts; ++expert) {
        const auto [row, column] = std::div(expert, columns);
        painter.fillRect(QRectF(cell.topLeft() + QPointF(column + 0.2, row + 0.2) * side,
                                QSizeF(side, side) * 0.6),
                         ink);
    }
}

void paintOneWorker(QPainter& painter, const QRectF& rect, const PoolResult& pool)
{
    constexpr double largestSide = 30;
    const Layout& layout = pool.layout;
    const QColor hue = colors::of(pool.role);
    const bool isStacked = layout.stageRanks() > layout.pipeline;
    const QSizeF stageRoom = isStacked ? QSizeF(rect.width(), rect.height() / layout.pipeline)
                                       : QSizeF(rect.width() / layout.pipeline, rect.height());
    const double apart = layout.pipeline > 1 ? 0.8 : 1;
    auto [side, columns] = gridIn(
        {stageRoom.width() * (isStacked ? 1 : apart), stageRoom.height() * (isStacked ? apart : 1)},
        layout.stageRanks(), layout.tensor);
    side = std::min(side, largestSide);
    const QSizeF stage(columns * side, std::ceil(1.0 * layout.stageRanks() / columns) * side);
    const QPointF pitch =
        isStacked ? QPointF(0, stage.height() / apart) : QPointF(stage.width() / apart, 0);
    const double gap = std::min(3.0, side / 6);
    for (int rank = 0; rank < layout.ranks(); ++rank) {
        const auto [own, inStage] = std::div(rank, layout.stageRanks());
        const auto [row, column] = std::div(inStage, columns);
        const QRectF cell(rect.topLeft() + own * pitch + QPointF(column, row) * side,
                          QSizeF(side - gap, side - gap));
        const bool isJoined = (inStage + 1) % layout.tensor != 0;
        if (isJoined)
            painter.fillRect(column + 1 < columns ? cell.adjusted(0, side / 4, gap, -side / 4)
                                                  : cell.adjusted(side / 4, 0, -side / 4, gap),
                             colors::text);
        painter.fillRect(cell, mixed(hue, Qt::black,
                                     layout.pipeline > 1 ? 0.45 * own / (layout.pipeline - 1) : 0));
        if (pool.expertsPerRank > 0)
            paintExperts(painter, cell.adjusted(1, 1, -1, -1), pool.expertsPerRank,
                         colors::lightScheme.panel);
    }
}

KeyEntry poolEntry(const Picture& picture, const ServiceResult& service, const PoolResult& pool)
{
    const LocalText chip = picture.catalog.accelerator(pool.acceleratorId).name;
    const Layout& layout = pool.layout;
    KeyEntry entry{colors::of(pool.role),
                   letterOf({pool.role, service.service}, picture.design),
                   [&] { return roleName(pool.role); },
                   {[&, chip] { return countText(pool.accelerators) + " × " + chip.text(); }}};
    if (picture.layer == Layer::None)
        return entry;
    entry.title = [&, chip] { return roleName(pool.role) + " · " + chip.text(); };
    entry.lines = {[&] {
        return Tr::tr("%n worker(s)", nullptr, qRound(pool.workers)) + " · " + layoutName(layout);
    }};
    if (layout.tensor > 1)
        entry.lines <<
            [&] { return Tr::tr("%1 joined ranks split each matrix").arg(layout.tensor); };
    if (layout.pipeline > 1)
        entry.lines << [&] { return Tr::tr("%1 stages split the layers").arg(layout.pipeline); };
    if (pool.expertsPerRank > 0)
        entry.lines << [&] {
            return (layout.expert < layout.stageRanks()
                        ? Tr::tr("Experts that each rank has a part of: %1")
                        : Tr::tr("Experts on each rank: %1"))
                .arg(pool.expertsPerRank);
        };
    entry.drawing = [&](QPainter& painter, const QRectF& rect) {
        paintOneWorker(painter, rect, pool);
    };
    entry.drawingHeight = layout.ranks() > 8 ? 96 : 34;
    return entry;
}

QString planeName(Plane plane, const Picture& picture)
{
    if (plane != Plane::ScaleUp)
        return plane == Plane::ScaleOut ? Tr::tr("Scale-out (RDMA)") : Tr::tr("Storage (VPC)");
    QStringList links;
    for (const ServiceResult& service : picture.evaluation.services)
        for (const PoolResult& pool : service.pools)
            links << picture.catalog.accelerators.value(pool.acceleratorId).linkName;
    links.removeAll({});
    links.removeDuplicates();
    return links.isEmpty() ? Tr::tr("Scale-up") : Tr::tr("Scale-up (%1)").arg(links.join(", "));
}

KeyEntry planeEntry(const Picture& picture, Plane plane)
{
    const NetworkLoad load = siteLoadOf(picture.evaluation, plane);
    KeyEntry entry{colorOf(plane), {}, [&picture, plane] { return planeName(plane, picture); }};
    if (load.capacity <= 0 || load.all() <= 0) {
        entry.lines << [=] {
            return load.capacity > 0
                       ? Tr::tr("Idle, with room for %1/s").arg(bytesText(load.capacity))
                       : Tr::tr("Not used by this design");
        };
        return entry;
    }
    entry.lines << [=] {
        return Tr::tr("%1/s of %2/s: %3")
            .arg(bytesText(load.all()), bytesText(load.capacity),
                 load.share() < 0.001 ? "<0.1%" : percentText(load.share()));
    };
    for (const auto& [bytes, label] :
         {std::pair{load.collectives, QT_TRANSLATE_NOOP("Tr", "Within workers: %1/s")},
          {load.kvTransfer, QT_TRANSLATE_NOOP("Tr", "KV to decode: %1/s")},
          {load.cacheReads, QT_TRANSLATE_NOOP("Tr", "Cache reads: %1/s")}})
        if (bytes > 0)
            entry.lines <<
                [sent = bytes, words = label] { return Tr::tr(words).arg(bytesText(sent)); };
    entry.drawing = [=](QPainter& painter, const QRectF& rect) {
        fillRounded(painter, rect, 2, colors::panel, colorOf(plane));
        painter.fillRect(QRectF(rect.topLeft(),
                                QSizeF(std::max(1.0, rect.width() * load.share()), rect.height())),
                         colorOf(plane));
    };
    entry.drawingHeight = 12;
    return entry;
}

/// They refer to the picture.
QList<KeyEntry> keyEntriesOf(const Picture& picture)
{
    QList<KeyEntry> entries;
    if (!picture.evaluation.runs())
        return entries;
    if (picture.layer == Layer::Networks)
        return mapped(planes, [&](Plane plane) { return planeEntry(picture, plane); });
    for (const ServiceResult& service : picture.evaluation.services)
        for (const PoolResult& pool : service.pools)
            if (picture.catalog.accelerators.contains(pool.acceleratorId) &&
                (picture.layer == Layer::None || picture.service == service.service))
                entries << poolEntry(picture, service, pool);
    return entries;
}

} // namespace

void paintLayerKey(QPainter& painter, const QRectF& rect, const Picture& picture)
{
    constexpr double apart = 8;
    const QList<KeyEntry> entries = keyEntriesOf(picture);
    const double titleHeight =
        labelsArePaired() && picture.layer != Layer::None ? labelHeight(12) : 18;
    double words = 0;
    double drawings = 0;
    for (const KeyEntry& entry : entries) {
        words += titleHeight + apart + static_cast<double>(entry.lines.size()) * labelHeight(11);
        drawings += entry.drawingHeight;
    }
    // The drawings give way first, and then all of it shrinks.
    const double share =
        drawings > 0 ? std::clamp((rect.height() - words) / drawings, 0.55, 1.0) : 0;
    const double scale = std::min(1.0, rect.height() / std::max(1.0, words + share * drawings));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    QRectF room({}, rect.size() / scale);
    for (const KeyEntry& entry : entries) {
        QRectF title = takeTop(room, titleHeight);
        const double chipWidth = entry.letter.size() > 1 ? 20 : 14;
        paintChip(painter, {title.left(), title.center().y() - 7, chipWidth, 14}, entry.color,
                  entry.letter);
        takeLeft(title, chipWidth + 5);
        writeWhole(painter, title, entry.title, {12, colors::text, QFont::Bold});
        if (entry.drawing)
            entry.drawing(painter,
                          takeTop(room, share * entry.drawingHeight).adjusted(0, 2, 0, -1));
        for (const KeyWords& line : entry.lines)
            writeWhole(painter, takeTop(room, labelHeight(11)), line,
                       {11, &line == entry.lines.constData() ? colors::text : colors::mutedText});
        takeTop(room, apart);
    }
    painter.restore();
}

QString layerKeyText(const Picture& picture)
{
    QStringList lines;
    for (const KeyEntry& entry : keyEntriesOf(picture))
        lines << entry.title() << mapped(entry.lines, [](const KeyWords& line) { return line(); });
    return lines.join('\n');
}

} // namespace rackwright::canvas
