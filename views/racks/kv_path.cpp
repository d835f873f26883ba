#include "views/racks/kv_path.h"

#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "views/racks/runs.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace rackwright::canvas {
namespace {

thread_local const QColor& pathColor = colors::text;
constexpr double labelLineHeight = 15;

/// The first line is a heading.
Lettering letteringOf(qsizetype line)
{
    return line == 0 ? Lettering{11, colors::text, QFont::Bold, Qt::AlignHCenter}
                     : Lettering{11, colors::mutedText, QFont::Normal, Qt::AlignHCenter};
}

struct End {
    const RackBox* box = nullptr;
    QRectF run;
    double x = 0; ///< where the path meets it: the rack's side, or the middle of an inner part
};

/// The longest run of a pool in the middle one of its racks.
End endOf(const Picture& picture, Role role)
{
    const Assignment wanted{role, picture.service};
    const auto serves = [&](const Tray& tray) {
        return std::ranges::any_of(tray.roles,
                                   [&](const Assignment& each) {
                                       return each.service == wanted.service && each.has(role);
                                   }) &&
               !picture.evaluation.offTrays.contains(tray.id);
    };
    QList<const RackBox*> boxes;
    for (const RackBox& box : picture.layout.racks)
        if (std::ranges::any_of(box.rack.trays, serves))
            boxes.append(&box);
    if (boxes.isEmpty())
        return {};
    End end{boxes[boxes.size() / 2]};
    for (const Run& run : runsOf(end.box->rack.trays, picture.catalog, picture.evaluation))
        if (serves(run.first) && run.rect(end.box->bay).height() > end.run.height()) {
            end.run = run.rect(end.box->bay);
            const double part = static_cast<double>(
                std::ranges::find(run.shares, wanted, &Share::assignment) - run.shares.begin());
            const double partWidth = end.run.width() / static_cast<double>(run.shares.size());
            end.x = part == 0 ? end.box->body.left() : end.run.left() + (part + 0.5) * partWidth;
        }
    return end;
}

QString wayText(const KvTransferResult& transfer)
{
    if (transfer.scaleUpShare > 0.995)
        return Tr::tr("KV over scale-up");
    if (transfer.scaleUpShare < 0.005)
        return Tr::tr("KV over scale-out");
    return Tr::tr("KV %1 over scale-up").arg(percentText(transfer.scaleUpShare));
}

QRectF plateFor(const QStringList& lines)
{
    double width = 0;
    for (qsizetype i = 0; i < lines.size(); ++i)
        width = std::max(width, textWidth(lines[i], letteringOf(i)));
    return {0, 0, width + (lines.first().size() > 2 ? 16 : 6),
            static_cast<double>(lines.size()) * labelLineHeight + (lines.size() > 1 ? 8 : 2)};
}

} // namespace

std::optional<KvPath> kvPathOf(const Picture& picture)
{
    const QList<ServiceResult>& results = picture.evaluation.services;
    const auto result = std::ranges::find(results, picture.service, &ServiceResult::service);
    if (result == results.end() || !result->kvTransfer)
        return std::nullopt;
    const End from = endOf(picture, Role::Prefill);
    const End to = endOf(picture, Role::Decode);
    if (!from.box || !to.box)
        return std::nullopt;

    const KvTransferResult& transfer = *result->kvTransfer;
    const QString way = wayText(transfer);
    const QString rate = bytesText(transfer.bytesPerS) + "/s";
    const QString time = Tr::tr("%1 on the link").arg(secondsText(transfer.latencyS));
    KvPath path;
    path.description = {
        way,
        Tr::tr("%1 for each request: %2 on the link, without the software's hand-over")
            .arg(bytesText(transfer.bytesPerRequest), secondsText(transfer.latencyS)),
        Tr::tr("%1/s in all: %2 of what the links carry")
            .arg(bytesText(transfer.bytesPerS), percentText(transfer.utilisation))};

    const Style style = picture.layout.arrangement.style;
    const double gutter = style == Style::Wide ? 17.5 : style == Style::Card ? 12.5 : 4.5;
    // Where one tray holds both pools, the path leaves and enters the same run.
    const double apart = from.run == to.run ? std::max(8.0, from.run.height() / 3) : 0;
    const QPointF start(from.x, qRound(from.run.center().y() - apart) + 0.5);
    const QPointF end(to.x, qRound(to.run.center().y() + apart) + 0.5);
    const double startX = from.box->body.left() - gutter;
    const double endX = to.box->body.left() - gutter;

    if (from.box == to.box) {
        path.route = {start, {startX, start.y()}, {endX, end.y()}, end};
        path.label = style == Style::Wide ? QStringList{way, rate, time} : QStringList{"KV"};
        path.labelRect = plateFor(path.label);
        path.labelRect.moveCenter({startX, (start.y() + end.y()) / 2});
        if (style == Style::Wide) {
            path.labelRect.moveRight(startX - 6);
            path.labelRect.moveTop(std::max(path.labelRect.top(), from.box->notes.bottom() + 6));
        }
    } else {
        const QRectF frame = picture.layout.blocks[from.box->block].frame;
        const bool lastRow = frame.bottom() - from.box->cell.bottom() < 20;
        const double lane = style != Style::Compact ? from.box->cell.bottom() + 6.5
                            : lastRow               ? frame.bottom() + 10.5
                                                    : from.box->cell.bottom() + 15.5;
        path.route = {start,        {startX, start.y()}, {startX, lane},
                      {endX, lane}, {endX, end.y()},     end};
        // Between two racks there is no room for the rate, which the description has.
        path.label =
            QStringList{style == Style::Compact && labelsArePaired()
                            ? inShownLanguages([&] { return wayText(transfer); })
                            : (style == Style::Compact ? way + " · " + rate : way) + " · " + time};
        path.labelRect = plateFor(path.label);
        path.labelRect.moveCenter({(startX + endX) / 2, lane});
        if (style != Style::Compact) {
            const RackBox& left = startX < endX ? *from.box : *to.box;
            path.labelRect.moveCenter({left.callouts.center().x() - 4, lane - 5});
        }
    }
    path.labelRect = path.labelRect.toRect();
    return path;
}

void paintKvPath(QPainter& painter, const KvPath& path)
{
    const QPolygonF& route = path.route;
    QPainterPath line(route.first());
    for (qsizetype i = 1; i + 1 < route.size(); ++i) {
        const auto towards = [&](QPointF other) {
            const QLineF leg(route[i], other);
            return leg.length() > 0 ? leg.pointAt(std::min(0.5, 6 / leg.length())) : other;
        };
        line.lineTo(towards(route[i - 1]));
        line.quadTo(route[i], towards(route[i + 1]));
    }
    const QPointF tip = route.last();
    line.lineTo(tip - QPointF(3, 0));
    painter.strokePath(line, QPen(withAlpha(colors::panel, 200), 4));
    painter.strokePath(line, QPen(pathColor, 1.5));
    painter.setPen(QPen(colors::panel, 1));
    painter.setBrush(colors::prefill);
    painter.drawEllipse(route.first(), 4, 4);
    painter.setBrush(colors::decode);
    painter.drawPolygon(
        QPolygonF{tip + QPointF(4, 0), tip + QPointF(-6, -5.5), tip + QPointF(-6, 5.5)});

    fillRounded(painter, path.labelRect, 6, colors::window, colors::border);
    QRectF row = path.labelRect;
    row.setTop(row.center().y() - static_cast<double>(path.label.size()) * labelLineHeight / 2);
    row.setHeight(labelLineHeight);
    for (qsizetype i = 0; i < path.label.size(); ++i, row.translate(0, labelLineHeight))
        write(painter, row, path.label[i], letteringOf(i));
}

} // namespace rackwright::canvas
