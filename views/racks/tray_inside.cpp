#include "views/racks/tray_inside.h"

#include "core/catalog/figure_table.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "views/racks/elevation.h"
#include "views/racks/layers.h"
#include "views/racks/runs.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"

#include <QPainter>

namespace rackwright::canvas {
namespace {

constexpr QColor board{0x1f, 0x2a, 0x37};
constexpr QColor part{0x3a, 0x48, 0x5b};
constexpr QColor trace{0x7d, 0x8c, 0xa1};
constexpr QColor onBoard{0xe6, 0xea, 0xf0};
constexpr Lettering onPart{11, onBoard, QFont::Normal, Qt::AlignHCenter};
constexpr QSizeF leastInside{600, 320};

struct Filling {
    const char* name;
    QColor color;
    double bytes;
};

/// From the bottom of the memory up.
std::array<Filling, 5> fillingsOf(const MemoryUse& use)
{
    return {{{QT_TRANSLATE_NOOP("Tr", "Weights"), colors::rgb(0x8a7fd6), use.weightBytes},
             {QT_TRANSLATE_NOOP("Tr", "KV in use"), colors::rgb(0xf0c93a), use.kvUsedBytes},
             {QT_TRANSLATE_NOOP("Tr", "Cached prefixes"), colors::cache, use.prefixBytes},
             {QT_TRANSLATE_NOOP("Tr", "Free"), colors::rgb(0xf3f5f8),
              use.kvFreeBytes - use.prefixBytes},
             {QT_TRANSLATE_NOOP("Tr", "Reserved"), colors::spare, use.reservedBytes}}};
}

class Inside {
public:
    Inside(QPainter& painter, const Picture& picture, const Tray& tray)
        : m_painter(painter), m_picture(picture), m_tray(tray),
          m_spec(picture.catalog.tray(tray.specId)), m_shares(sharesOf(tray, m_spec)),
          m_seats(seatsOf(picture.evaluation, picture.catalog).value(tray.id))
    {
    }

    void paint(QRectF room)
    {
        const QRectF note = takeBottom(room, labelHeight(10));
        if (m_shares.isEmpty()) {
            paintOtherTray(room);
        } else {
            paintMemories(
                takeRight(room, std::min(230.0, 0.3 * room.width())).adjusted(12, 0, 0, 0));
            paintBoard(room);
        }
        writeWhole(m_painter, note,
                   [&] {
                       return paragraphOf(
                           {m_shares.isEmpty() ? QString()
                                               : Tr::tr("Not to scale. A rank has the memory that "
                                                        "its driver reports, in decimal GB."),
                            m_hasAssumed ? Tr::tr("* marks an assumed figure.") : QString()});
                   },
                   {10, colors::mutedText});
    }

private:
    QString graded(const QString& text, const Figure& figure)
    {
        m_hasAssumed = m_hasAssumed || figure.grade == Grade::Assumed;
        return figure.grade == Grade::Assumed ? text + '*' : text;
    }

    QString linkText(const QString& name, const Figure& gbPerS, const Share& share)
    {
        return Tr::tr("%1: %2 for each %3")
            .arg(name, graded(bytesText(gbPerS.value * 1e9) + "/s", gbPerS),
                 chipOf(share).name.text());
    }

    const AcceleratorSpec& chipOf(const Share& share) const
    {
        return m_picture.catalog.accelerator(share.acceleratorId);
    }

    /// The seats of a share's ranks, in order.
    QList<Seat> seatsIn(const Share& share) const
    {
        QList<Seat> seats = m_seats;
        seats.removeIf([&](const Seat& seat) {
            const PoolResult& pool = poolOf(seat, m_picture.evaluation);
            return pool.acceleratorId != share.acceleratorId ||
                   (pool.role != share.assignment.role && share.assignment.role != Role::Both);
        });
        return seats;
    }

    void wire(QPointF from, double toY, const QColor& color)
    {
        m_painter.fillRect(
            QRectF(from.x() - 1, std::min(from.y(), toY), 2, std::abs(toY - from.y())), color);
    }

    void paintBand(const QRectF& rect, const QColor& color, const std::function<QString()>& words)
    {
        fillRounded(m_painter, rect, 4, color);
        writeWhole(m_painter, rect.adjusted(4, 0, -4, 0), words,
                   {11, inkOn(color), QFont::Medium, Qt::AlignHCenter});
    }

    void paintBoard(QRectF room)
    {
        fillRounded(m_painter, room, 8, board);
        room.adjust(9, 8, -9, -8);
        const auto linked = std::ranges::find_if(
            m_shares, [&](const Share& share) { return chipOf(share).scaleUpGBPerS.has_value(); });
        const bool hasLink = linked != m_shares.end() &&
                             (!m_spec.scaleUpFabric.isEmpty() || m_spec.link != TrayLink::None);
        const QRectF link = takeTop(room, 19);
        paintBand(link, hasLink ? colorOf(Plane::ScaleUp) : part, [&] {
            if (!hasLink)
                return Tr::tr("No scale-up link");
            const AcceleratorSpec& chip = chipOf(*linked);
            return linkText(chip.linkName.isEmpty() ? Tr::tr("Scale-up") : chip.linkName,
                            *chip.scaleUpGBPerS, *linked);
        });
        paintBand(takeBottom(room, 19), colorOf(Plane::ScaleOut), [&] {
            return linkText(Tr::tr("Scale-out"), m_spec.accelerators.first().scaleOutGBPerS,
                            m_shares.first());
        });
        takeBottom(room, 8);
        const QRectF host = takeBottom(room, labelHeight(11) + 30);
        takeBottom(room, 8);
        const QRectF bus = takeBottom(room, 17);
        paintHost(host, bus.bottom());
        paintBand(bus, trace, [&] {
            return linkText(Tr::tr("Host link"), chipOf(m_shares.first()).hostLinkGBPerS,
                            m_shares.first());
        });

        double weights = 0;
        const auto weightOf = [](const Share& share) { return std::sqrt(share.count); };
        for (const Share& share : std::as_const(m_shares))
            weights += weightOf(share);
        room.adjust(-4, 4, 4, -7);
        const double width = room.width();
        for (const Share& share : std::as_const(m_shares))
            paintShare(takeLeft(room, width * weightOf(share) / weights).adjusted(4, 0, -4, 0),
                       share,
                       hasLink && chipOf(share).scaleUpGBPerS ? std::optional(link.bottom())
                                                              : std::nullopt,
                       bus.top());
    }

    void paintShare(QRectF room, const Share& share, std::optional<double> linkY, double busY)
    {
        constexpr double widestPackage = 104;
        const AcceleratorSpec& chip = chipOf(share);
        const QRectF caption = takeTop(room, 32).adjusted(0, 3, 0, 0);
        takeTop(room, 3);
        const int rows = std::clamp(
            qRound(std::sqrt(share.count * room.height() / room.width() / 1.5)), 1, share.count);
        const int columns = (share.count - 1) / rows + 1;
        const QSizeF pitch(room.width() / columns, room.height() / rows);
        const QList<Seat> seats = seatsIn(share);
        for (int column = 0; column < columns; ++column) {
            const QPointF middle(room.left() + (column + 0.5) * pitch.width(), room.top() + 4);
            wire(middle, busY, trace);
            if (linkY)
                wire(middle, *linkY, colorOf(Plane::ScaleUp));
        }
        for (int index = 0; index < share.count; ++index) {
            const auto [row, column] = std::div(index, columns);
            QRectF package(0, 0, std::min(widestPackage, pitch.width() - 4), pitch.height() - 3);
            package.moveCenter(room.topLeft() + QPointF((column + 0.5) * pitch.width(),
                                                        (row + 0.5) * pitch.height()));
            paintPackage(package, share, seats.mid(qsizetype(index) * chip.ranks, chip.ranks));
        }
        fillRounded(m_painter, caption, 4, withAlpha(board, 225));
        const QRectF line(caption.topLeft(), QSizeF(caption.width(), caption.height() / 2));
        writeWhole(m_painter, line, countText(share.count) + " × " + chip.name.text(),
                   {12, onBoard, QFont::Bold, Qt::AlignHCenter});
        writeWhole(
            m_painter, line.translated(0, line.height()),
            (graded(bytesText(chip.memoryGB.value * 1e9), chip.memoryGB) + ' ' + chip.memoryType)
                    .trimmed() +
                " · " + graded(bytesText(chip.memoryTBPerS.value * 1e12) + "/s", chip.memoryTBPerS),
            onPart);
    }

    /// Its dies over the memory of each of its ranks.
    void paintPackage(QRectF room, const Share& share, const QList<Seat>& seats)
    {
        const AcceleratorSpec& chip = chipOf(share);
        const QColor hue = m_picture.evaluation.offTrays.contains(m_tray.id)
                               ? colors::spare
                               : colors::of(share.assignment.role);
        fillRounded(m_painter, room, 4, part, trace);
        const double inset = std::clamp(room.width() / 14, 1.0, 5.0);
        room.adjust(inset, inset, 0, -inset);
        const int dies = chip.dies ? static_cast<int>(chip.dies->value) : chip.ranks;
        const QRectF logic = takeTop(room, std::min(0.34 * room.height(), 40.0));
        takeTop(room, inset);
        for (int die = 0; die < dies; ++die) {
            const QRectF square(logic.left() + die * logic.width() / dies, logic.top(),
                                logic.width() / dies - inset, logic.height());
            fillRounded(m_painter, square, 2, hue);
            if (std::min(square.width(), square.height()) >= 11)
                write(m_painter, square, roleLetter(share.assignment.role),
                      {square.height() > 20 ? 13 : 10, inkOn(hue), QFont::Bold, Qt::AlignHCenter});
        }
        for (int rank = 0; rank < chip.ranks; ++rank) {
            QRectF tank(room.left() + rank * room.width() / chip.ranks, room.top(),
                        room.width() / chip.ranks - inset, room.height());
            m_painter.fillRect(tank, board);
            if (rank >= seats.size() || seats[rank].worker < 0)
                continue;
            const MemoryUse& use = poolOf(seats[rank], m_picture.evaluation).memory;
            for (const Filling& filling : fillingsOf(use))
                m_painter.fillRect(
                    takeBottom(tank, room.height() * filling.bytes / use.capacityBytes()),
                    filling.color);
        }
    }

    void paintHost(QRectF room, double busY)
    {
        constexpr int mostMarks = 16;
        const double width = (room.width() - 16) / 3;
        const auto box = [&](int count, const QColor& color,
                             const std::function<QString()>& words) {
            const QRectF whole = takeLeft(room, width);
            takeLeft(room, 8);
            wire({whole.center().x(), whole.top()}, busY, trace);
            fillRounded(m_painter, whole, 4, part);
            QRectF inner = whole.adjusted(4, 5, -4, -2);
            writeWhole(m_painter, takeBottom(inner, labelHeight(11)), words, onPart);
            count = std::min(count, mostMarks);
            const double pitch = std::min(30.0, inner.width() / std::max(1, count));
            for (int index = 0; index < count; ++index)
                fillRounded(m_painter,
                            {inner.center().x() + (index - count / 2.0 + 0.12) * pitch, inner.top(),
                             0.76 * pitch, inner.height() - 2},
                            2, color);
            return whole;
        };
        const auto countOf = [](const std::optional<Figure>& figure) {
            return figure ? static_cast<int>(figure->value) : 0;
        };
        box(countOf(m_spec.cpus), onBoard, [&] {
            return m_spec.cpus ? graded(countText(m_spec.cpus->value), *m_spec.cpus) + " × " +
                                     (m_spec.cpuName + " CPU").trimmed()
                               : Tr::tr("CPUs not stated");
        });
        box(m_spec.storageGB ? 8 : 0, m_tray.cache ? colors::cache : trace, [&] {
            if (!m_spec.storageGB)
                return Tr::tr("Host memory not stated");
            return (m_tray.cache ? Tr::tr("Host cache %1") : Tr::tr("Host memory %1"))
                .arg(graded(bytesText(m_spec.storageGB->value * 1e9), *m_spec.storageGB));
        });
        const QRectF nics = box(countOf(m_spec.nicPorts), colorOf(Plane::ScaleOut), [&] {
            if (!m_spec.nicPorts || !m_spec.nicGbitPerS)
                return Tr::tr("NICs not stated");
            return Tr::tr("%1 × %2 NIC ports")
                .arg(graded(countText(m_spec.nicPorts->value), *m_spec.nicPorts),
                     graded(countText(m_spec.nicGbitPerS->value) + " Gb/s", *m_spec.nicGbitPerS));
        });
        wire({nics.center().x(), nics.bottom()}, nics.bottom() + 8, colorOf(Plane::ScaleOut));
    }

    void paintMemories(QRectF room)
    {
        QList<const PoolResult*> pools;
        for (const Seat& seat : m_seats)
            if (const PoolResult* pool = &poolOf(seat, m_picture.evaluation);
                seat.worker >= 0 && !pools.contains(pool))
                pools.append(pool);
        writeWhole(m_painter, takeTop(room, labelHeight(12)),
                   [&] {
                       return pools.isEmpty() ? Tr::tr("No worker runs here")
                                              : Tr::tr("Memory of one rank");
                   },
                   {12, colors::text, QFont::Bold});
        const double line =
            std::min(24.0, room.height() /
                               (6.6 * static_cast<double>(std::max<qsizetype>(1, pools.size()))));
        for (const PoolResult* pool : std::as_const(pools)) {
            const auto row = [&](const QColor& color, const QString& letter,
                                 const std::function<QString()>& name, double bytes,
                                 QFont::Weight weight) {
                QRectF strip = takeTop(room, line);
                const QRectF chip(strip.left(), strip.center().y() - 6, 12, 12);
                paintChip(m_painter, chip, color, letter);
                fillRounded(m_painter, chip, 3, Qt::transparent, colors::border);
                takeLeft(strip, 17);
                takeRight(strip, 4 + write(m_painter, strip, bytes > 0 ? bytesText(bytes) : "0",
                                           {12, colors::text, weight, Qt::AlignRight}));
                writeWhole(m_painter, strip, name, {12, colors::text, weight});
            };
            takeTop(room, 0.5 * line);
            row(
                colors::of(pool->role), roleLetter(pool->role),
                [&] { return m_picture.catalog.accelerator(pool->acceleratorId).name.text(); },
                pool->memory.capacityBytes(), QFont::Bold);
            auto fillings = fillingsOf(pool->memory);
            std::ranges::reverse(fillings);
            for (const Filling& filling : fillings)
                row(
                    filling.color, {}, [&] { return Tr::tr(filling.name); }, filling.bytes,
                    QFont::Normal);
        }
    }

    void paintOtherTray(QRectF room)
    {
        const QColor fill = colorOf(Run{&m_spec, m_tray}, 0);
        const QRectF face = takeTop(room, 0.3 * room.height());
        fillRounded(m_painter, face, 8, fill);
        paintFittings(m_painter, face.adjusted(12, 0, -12, 0), m_spec.kind, fill);
        takeTop(room, 8);
        for (const FigureField<TraySpec>& field : figureTable(m_spec))
            if (const Figure* figure = field.in(m_spec)) {
                QRectF strip = takeTop(room, 22);
                writeWhole(m_painter, takeLeft(strip, 0.45 * strip.width()),
                           [&] { return Tr::tr(field.label); }, {12, colors::mutedText});
                write(m_painter, strip,
                      graded((exactText(figure->value) + ' ' + field.unit).trimmed(), *figure),
                      {12, colors::text});
            }
    }

    QPainter& m_painter;
    const Picture& m_picture;
    const Tray& m_tray;
    const TraySpec& m_spec;
    QList<Share> m_shares;
    QList<Seat> m_seats;
    bool m_hasAssumed = false;
};

} // namespace

void paintInside(QPainter& painter, const QRectF& rect, const Picture& picture, Id tray)
{
    const Location at = locate(picture.design, tray);
    if (!at.tray)
        return;
    const double scale =
        std::min({1.5, rect.width() / leastInside.width(), rect.height() / leastInside.height()});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    Inside(painter, picture, *at.tray).paint({{}, rect.size() / scale});
    painter.restore();
}

Id trayToOpen(const Design& design, std::optional<Role> role)
{
    Id any = Id::None;
    for (const Location& at : traysIn(design, rackIds(design)))
        for (const Assignment& assignment : at.tray->roles) {
            if (assignment.has(role.value_or(Role::Decode)) ||
                (!role && assignment.has(Role::Both)))
                return at.tray->id;
            any = any == Id::None ? at.tray->id : any;
        }
    return any;
}

} // namespace rackwright::canvas
