#include "views/racks/elevation.h"

#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

#include <cmath>

namespace rackwright::canvas {
namespace {

constexpr QColor cabinet{0x2a, 0x33, 0x40};
constexpr QColor emptyBay{0x1a, 0x21, 0x2b};
constexpr QColor unitLine{0x36, 0x42, 0x53};
constexpr QColor unitNumber{0x9a, 0xa6, 0xb6};

/// The least height at which a tray carries its own label.
constexpr double letteredTrayPx = 12;

/// `count` marks side by side across `area`.
void paintMarks(QPainter& painter, const QRectF& area, int count, double gap, const QColor& color)
{
    const double pitch = (area.width() + gap) / count;
    if (pitch - gap < 1 || area.height() < 1)
        return;
    for (int i = 0; i < count; ++i)
        painter.fillRect(QRectF(std::round(area.left() + i * pitch), area.top(),
                                std::floor(pitch - gap), area.height()),
                         color);
}

/// The parts of a face, one for each group of accelerators, after room for the cache mark.
QList<QRectF> partsOf(QRectF face, const Run& run)
{
    const qsizetype count = std::max<qsizetype>(1, run.shares.size());
    if (run.first.cache && !run.first.roles.isEmpty())
        face.setRight(face.right() - std::clamp(std::round(face.width() * 0.14), 2.0, 18.0));
    QList<QRectF> parts;
    const auto edge = [&](qsizetype i) {
        return std::round(face.left() +
                          face.width() * static_cast<double>(i) / static_cast<double>(count));
    };
    for (qsizetype i = 0; i < count; ++i)
        parts.append({edge(i), face.top(), edge(i + 1) - edge(i), face.height()});
    return parts;
}

/// Without the seam above it, where there is room for seams.
QRectF faceOf(const Run& run, const Bay& bay)
{
    return run.rect(bay).adjusted(0, bay.unitPx() * run.spec->units() >= 3 ? 1 : 0, 0, 0);
}

QString runLetter(const Run& run, qsizetype group, const Design& design)
{
    if (group < run.shares.size())
        return letterOf(run.shares[group].assignment, design);
    if (run.spec->kind != TrayKind::Memory && run.spec->kind != TrayKind::Ssd)
        return {};
    return run.first.cache ? cacheLetter : roleLetter(Role::Spare);
}

/// What matters more about a run than its count or its name: that it is off, or its figure.
QString stateOf(const Run& run)
{
    return run.off ? Tr::tr("off", "unpowered") : levelText(run);
}

/// One large letter across trays that are too thin to carry one each, with their count or state.
void letterRun(QPainter& painter, const QRectF& part, const Run& run, qsizetype group,
               QString letter)
{
    if (letter.isEmpty() || part.height() < 6 || part.width() < 9)
        return;
    const QColor fill = colorOf(run, group);
    const double size =
        std::min({part.height() + 2, part.height() * 0.5 + 5, part.width() * 0.8, 17.0});
    Lettering large{std::max(8, qRound(size)), inkOn(fill), QFont::Bold};
    Lettering small{std::min(12, large.pixels), large.color, QFont::Medium};
    const QString state = stateOf(run);
    QString tail = !state.isEmpty()  ? ' ' + state
                   : run.count() > 1 ? QStringLiteral(" ×%1").arg(run.count())
                                     : QString();
    const auto fits = [&] {
        return textWidth(letter, large) + textWidth(tail, small) + (state.isEmpty() ? 8 : 2) <=
               part.width();
    };
    // A state is worth smaller type, and being off is worth the letter itself.
    if (!state.isEmpty() && !fits())
        large.pixels = small.pixels = std::min(large.pixels, 10);
    if (run.off && !fits() && textWidth(state, large) <= part.width()) {
        letter = state;
        tail.clear();
    }
    if (!tail.isEmpty() && !fits())
        tail.clear();

    const double letterWidth = textWidth(letter, large);
    QRectF plate(0, 0, letterWidth + textWidth(tail, small) + 8, large.pixels + 2);
    plate.moveCenter(part.center());
    painter.fillRect(plate.toAlignedRect() & part.toRect(), fill);
    write(painter, plate.adjusted(4, 0, 0, 0), letter, large);
    write(painter, plate.adjusted(4 + letterWidth, 0, 0, 0), tail, small);
}

/// A tray's own letter and name, with its fittings in what room is left.
void letterTray(QPainter& painter, QRectF part, const Run& run, qsizetype group,
                const QString& letter)
{
    const QColor fill = colorOf(run, group);
    const int size = std::clamp(static_cast<int>(part.height()) - 2, 10, 13);
    const Lettering bold{size, inkOn(fill), QFont::Bold};
    const Lettering centred{size, bold.color, QFont::Bold, Qt::AlignHCenter};
    const Lettering plain{std::min(size, 12), bold.color};
    QString name = run.shares.size() < 2 ? run.spec->shortName.text() : QString();
    if (!letter.isEmpty() && !stateOf(run).isEmpty())
        name = stateOf(run);
    const double letterWidth = letter.isEmpty() ? 0 : textWidth(letter, bold) + 4;
    const double nameWidth = textWidth(name, plain);
    const bool inOneLine = letterWidth + nameWidth + 6 <= part.width();
    const Lettering below{10, bold.color, QFont::Normal, Qt::AlignHCenter};
    if (!inOneLine && !letter.isEmpty() && !name.isEmpty() && part.height() >= 30 &&
        textWidth(name, below) + 2 <= part.width()) {
        write(painter, part.translated(0, -6), letter, centred);
        write(painter, part.translated(0, 7), name, below);
        return;
    }
    if (!inOneLine) {
        paintFittings(painter, part, letter.isEmpty() ? run.spec->kind : TrayKind::Compute, fill);
        if (letterWidth - 4 <= part.width())
            write(painter, part, letter, centred);
        return;
    }
    part.setLeft(part.left() + 4);
    write(painter, part, letter, bold);
    write(painter, part.adjusted(letterWidth, 0, 0, 0), name, plain);
    part.setLeft(part.left() + letterWidth + nameWidth + 4);
    if (part.width() < 24)
        return;
    if (group >= run.shares.size())
        return paintFittings(painter, part, run.spec->kind, fill);

    const int chips = run.shares[group].count;
    const double side = std::min(
        {std::round(part.height() * 0.5), 14.0, std::floor((part.width() - 6) / chips) - 2});
    if (side >= 3)
        paintMarks(painter,
                   {part.right() - 3 - chips * (side + 2), std::round(part.center().y() - side / 2),
                    chips * (side + 2) - 2, side},
                   chips, 2, mixed(fill, Qt::black, 0.28));
}

} // namespace

void paintFittings(QPainter& painter, const QRectF& face, TrayKind kind, const QColor& fill)
{
    const double inset = std::max(1.0, std::round(face.height() * 0.2));
    const QRectF area = face.adjusted(3, inset, -3, -inset);
    const QColor light = mixed(fill, Qt::white, 0.55);
    const QColor shade = mixed(fill, Qt::black, 0.35);
    const double port = std::clamp(std::round(face.height() * 0.3), 1.0, 5.0);
    const int ports = std::max(1, static_cast<int>(area.width() / (port * 2 + 3)));
    switch (kind) {
    case TrayKind::Switch:
    case TrayKind::Management: {
        const int rows = std::max(1, static_cast<int>(area.height() / (port * 2.2)));
        for (int row = 0; row < rows; ++row) {
            const double y = std::round(area.top() + (row + 0.5) * area.height() / rows - port / 2);
            paintMarks(painter, {area.left(), y, area.width(), port}, ports, port + 1,
                       kind == TrayKind::Switch ? light : mixed(fill, Qt::white, 0.25));
        }
        break;
    }
    case TrayKind::PowerShelf: paintMarks(painter, area, 6, 2, shade); break;
    case TrayKind::Memory: paintMarks(painter, area, ports, port + 1, shade); break;
    case TrayKind::Ssd: paintMarks(painter, area, 8, 1, shade); break;
    case TrayKind::Compute: break;
    }
}

void paintCabinet(QPainter& painter, const QRectF& body, const Bay& bay)
{
    if (body.width() < 18)
        painter.fillRect(body, cabinet);
    else
        fillRounded(painter, body, std::min(4.0, body.width() / 16), cabinet);
    painter.fillRect(bay.rect, emptyBay);
    if (bay.unitPx() < 4)
        return;
    const double rail = bay.rect.left() - body.left();
    for (int unit = 1; unit <= bay.units; ++unit) {
        const QRectF slot = bay.span(unit, 1);
        painter.fillRect(QRectF(slot.left(), slot.top(), slot.width(), 1), unitLine);
        if (rail >= 12)
            write(painter, {body.left(), slot.top(), rail, slot.height()}, QString::number(unit),
                  {rail >= 16 ? 10 : 8, unitNumber, QFont::Normal, Qt::AlignHCenter});
    }
}

void paintRunFaces(QPainter& painter, const Bay& bay, const Run& run, const Design& design)
{
    const int units = run.spec->units();
    const double trayPx = bay.unitPx() * units;
    const bool lettered = trayPx >= letteredTrayPx;
    const QRectF whole = faceOf(run, bay);
    const QList<QRectF> parts = partsOf(whole, run);
    const QRectF cacheMark(parts.last().topRight(), whole.bottomRight());

    for (qsizetype i = 0; i < parts.size(); ++i)
        painter.fillRect(parts[i], colorOf(run, i));
    if (run.off)
        paintOffFace(painter, whole);
    else if (!cacheMark.isEmpty())
        painter.fillRect(cacheMark, colors::cache);
    if (run.stranded)
        painter.fillRect(
            whole,
            QBrush(withAlpha(run.level ? inkOn(colorOf(run, 0)) : colors::lightScheme.panel, 190),
                   Qt::BDiagPattern));

    for (int t = 0; trayPx >= 3 && t < run.count(); ++t) {
        const QRectF slot = bay.span(run.first.position + t * units, units);
        const QRectF face = slot.adjusted(0, 1, 0, 0);
        painter.fillRect(QRectF(slot.left(), slot.top(), slot.width(), 1),
                         withAlpha(emptyBay, lettered ? 255 : 110));
        if (!lettered) {
            paintFittings(painter, face, run.spec->kind, colorOf(run, 0));
            continue;
        }
        const QList<QRectF> faces = partsOf(face, run);
        for (qsizetype i = 0; i < faces.size(); ++i)
            letterTray(painter, faces[i], run, i, runLetter(run, i, design));
    }
}

void paintRunLabels(QPainter& painter, const Bay& bay, const Run& run, const Design& design)
{
    const bool lettered = bay.unitPx() * run.spec->units() >= letteredTrayPx;
    const QRectF whole = faceOf(run, bay);
    const QList<QRectF> parts = partsOf(whole, run);
    const QRectF cacheMark(parts.last().topRight(), whole.bottomRight());
    for (qsizetype i = 0; !lettered && i < parts.size(); ++i)
        letterRun(painter, parts[i], run, i, runLetter(run, i, design));
    if (!run.off && cacheMark.width() >= 8 && cacheMark.height() >= 9)
        write(painter, cacheMark, cacheLetter,
              {10, colors::lightScheme.panel, QFont::Bold, Qt::AlignHCenter});
}

void paintRun(QPainter& painter, const Bay& bay, const Run& run, const Design& design)
{
    paintRunFaces(painter, bay, run, design);
    paintRunLabels(painter, bay, run, design);
}

} // namespace rackwright::canvas
