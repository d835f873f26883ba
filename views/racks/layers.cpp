#include "views/racks/layers.h"

#include "core/design/lookup.h"
#include "core/engine/results/site_load.h"
#include "views/racks/runs.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

#include <map>

namespace rackwright::canvas {
namespace {

constexpr QColor seam{0x1a, 0x21, 0x2b};

QColor shadeOf(const Seat& seat, Role role)
{
    if (seat.worker < 0)
        return colors::spare;
    const QColor hue = colors::of(role);
    const std::array shades{hue, mixed(hue, Qt::white, 0.55), mixed(hue, Qt::black, 0.42)};
    return shades[static_cast<size_t>(seat.worker) % shades.size()];
}

/// The cells of one worker in one rack, tray by tray.
struct Patch {
    Seat seat;
    QList<QRectF> rows;
};

void labelPatch(QPainter& painter, const Picture& picture, const Patch& patch)
{
    const PoolResult& pool = poolOf(patch.seat, picture.evaluation);
    const QRectF middle = patch.rows[patch.rows.size() / 2];
    const QRectF whole = patch.rows.first() | patch.rows.last();
    const QColor fill = shadeOf(patch.seat, pool.role);
    Lettering lettering{std::min(13, static_cast<int>(whole.height()) - 1), inkOn(fill),
                        QFont::Bold, Qt::AlignHCenter};
    if (lettering.pixels < 8)
        return;
    QString name = QString::number(patch.seat.worker + 1);
    if (constexpr double lettered = 24; middle.width() >= lettered)
        name.prepend(letterOf({pool.role, picture.evaluation.services[patch.seat.service].service},
                              picture.design) +
                     "·");
    while (lettering.pixels > 8 && textWidth(name, lettering) + 3 > middle.width())
        --lettering.pixels;
    QRectF plate(0, 0, textWidth(name, lettering) + 3, lettering.pixels + 1);
    if (plate.width() > middle.width())
        return;
    plate.moveCenter({middle.center().x(), whole.center().y()});
    painter.fillRect(plate, fill);
    write(painter, plate, name, lettering);
}

bool isOn(Plane plane, const Tray& tray, const Catalog& catalog, bool hasStorage)
{
    const TraySpec& spec = catalog.tray(tray.specId);
    const bool computes = spec.kind == TrayKind::Compute;
    switch (plane) {
    case Plane::ScaleUp: return !spec.scaleUpFabric.isEmpty() || spec.link != TrayLink::None;
    case Plane::ScaleOut: return computes || spec.kind == TrayKind::Memory;
    case Plane::Storage: break;
    }
    return spec.kind == TrayKind::Ssd || (computes && hasStorage);
}

class Piping {
public:
    Piping(const Picture& picture, Plane plane)
        : m_picture(picture), m_plane(plane), m_load(siteLoadOf(picture.evaluation, plane))
    {
    }

    void add(const RackBox& box)
    {
        const QRectF& bay = box.bay.rect;
        const double x =
            std::round(bay.left() + bay.width() * (0.2 + 0.3 * qToUnderlying(m_plane)));
        m_width = std::clamp(bay.width() / 9, 2.0, 12.0);
        std::optional<QLineF> riser;
        for (const Tray& tray : box.rack.trays) {
            if (!isOn(m_plane, tray, m_picture.catalog, m_load.capacity > 0))
                continue;
            const QPointF joint(x, box.rectOf(tray, m_picture.catalog).center().y());
            const QPointF reach(0.9 * m_width, 0);
            m_joints.append({joint - reach, joint + reach});
            // A server's own link reaches no other tray.
            if (m_plane == Plane::ScaleUp &&
                m_picture.catalog.tray(tray.specId).scaleUpFabric.isEmpty())
                m_pipes.append(m_joints.last());
            else
                riser = QLineF(riser ? riser->p1() : joint, joint);
        }
        if (riser)
            addRiser(box, *riser);
    }

    void paint(QPainter& painter) const
    {
        const QColor hue = colorOf(m_plane);
        const auto draw = [&](const QList<QLineF>& lines, const QColor& color, double width) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(lines);
        };
        draw(m_joints, hue, std::min(2.0, m_width / 3));
        draw(m_pipes, hue, m_width);
        if (m_width < 4)
            return;
        draw(m_pipes, colors::lightScheme.panel, m_width - 2);
        if (m_load.all() > 0)
            draw(m_pipes, hue, std::max(0.6, (m_width - 2) * m_load.share()));
    }

private:
    /// With the trunk that joins it to the one before it in its row.
    void addRiser(const RackBox& box, QLineF riser)
    {
        const double y = m_plane == Plane::ScaleUp    ? box.body.center().y()
                         : m_plane == Plane::ScaleOut ? box.body.top() + m_width / 2
                                                      : box.body.bottom() - m_width / 2;
        const ScaleUpDomain* domain =
            m_plane == Plane::ScaleUp ? domainOfRack(m_picture.design, box.rack.id) : nullptr;
        const QPointF tap(riser.x1(), y);
        m_pipes.append({tap.x(), std::max(y, riser.y1()), tap.x(), std::min(y, riser.y2())});
        if (m_last && m_last->body.bottom() == box.body.bottom() &&
            (!domain || domain->racks.contains(m_last->rack.id)))
            m_pipes.append({QPointF(m_lastX, y), tap});
        else if (!domain)
            m_pipes.append({QPointF(box.body.left() - m_width / 2, y), tap});
        m_last = &box;
        m_lastX = tap.x();
    }

    const Picture& m_picture;
    Plane m_plane;
    NetworkLoad m_load;
    double m_width = 2;
    QList<QLineF> m_pipes;
    QList<QLineF> m_joints;
    const RackBox* m_last = nullptr;
    double m_lastX = 0;
};

} // namespace

QColor colorOf(Plane plane)
{
    constexpr std::array hues{colors::rgb(0x2f9be0), colors::rgb(0xd55e00), colors::cache};
    return hues[qToUnderlying(plane)];
}

void paintWorkers(QPainter& painter, const Picture& picture, const RackBox& box)
{
    std::map<std::tuple<int, int, int>, Patch> patches;
    for (const Tray& tray : box.rack.trays) {
        const QList<Seat> seats = picture.seats.value(tray.id);
        if (seats.isEmpty())
            continue;
        const QRectF slot = box.rectOf(tray, picture.catalog);
        const double pitch = slot.width() / static_cast<double>(seats.size());
        const double gap = pitch >= 3 ? 1 : 0;
        painter.fillRect(slot, seam);
        for (int index = 0; index < seats.size(); ++index) {
            const Seat& seat = seats[index];
            const PoolResult& pool = poolOf(seat, picture.evaluation);
            const Layout& layout = pool.layout;
            const QRectF cell(
                QPointF(std::round(slot.left() + index * pitch) +
                            (seat.rank % layout.tensor == 0 ? gap : 0),
                        slot.top() + (slot.height() >= 3 ? 1 : 0)),
                QPointF(std::round(slot.left() + (index + 1) * pitch), slot.bottom()));
            const QColor fill = shadeOf(seat, pool.role);
            painter.fillRect(cell, fill);
            if (seat.worker < 0)
                continue;
            if (const int stage = seat.rank / layout.stageRanks();
                layout.pipeline > 1 && cell.height() >= 9)
                painter.fillRect(QRectF(cell.left(), cell.bottom() - 2,
                                        cell.width() * (stage + 1) / layout.pipeline, 2),
                                 inkOn(fill));
            Patch& patch = patches[{seat.service, seat.pool, seat.worker}];
            patch.seat = seat;
            if (patch.rows.isEmpty() || patch.rows.last().top() != cell.top())
                patch.rows.append(cell);
            patch.rows.last() |= cell;
        }
    }
    for (const auto& [key, patch] : patches)
        labelPatch(painter, picture, patch);
}

void paintNetworks(QPainter& painter, const Picture& picture, const QRectF& visible)
{
    QList<const RackBox*> boxes;
    for (const RackBox& box : picture.layout.racks)
        if (box.cell.bottom() >= visible.top() && box.cell.top() <= visible.bottom()) {
            boxes.append(&box);
            painter.fillRect(box.bay.rect, withAlpha(seam, 150));
        }
    for (const Plane plane : planes) {
        Piping piping(picture, plane);
        for (const RackBox* box : std::as_const(boxes))
            piping.add(*box);
        piping.paint(painter);
    }
}

} // namespace rackwright::canvas
