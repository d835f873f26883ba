#include "views/charts/roofline_painter.h"

#include "views/charts/axis_scale.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright {
namespace {

constexpr double flopsPerUnit = 1e15; ///< the upright axis is labelled in PFLOP/s

/// Two logarithmic axes that hold every mark and the bend of every roof.
struct Axes {
    QRect area;
    Range x;
    Range y;

    Axes(const QRect& inside, const RooflineChart& chart) : area(inside)
    {
        const QList<QPointF> places = chart.places() + chart.held;
        const auto [left, right] = std::ranges::minmax(places, {}, &QPointF::x);
        const auto [low, high] = std::ranges::minmax(places, {}, &QPointF::y);
        // Room for the marks' discs, and below them for the key.
        x = fittedRange({left.x() / 3, right.x() * 3}, Scale::Log);
        y = fittedRange({std::min(low.y() / 3, high.y() / 100), high.y() * 1.3}, Scale::Log);
    }

    double across(double value) const
    {
        return area.left() + area.width() * lengthShare({x.min, value}, x, Scale::Log);
    }
    double up(double value) const
    {
        return area.top() + area.height() * lengthShare({value, y.max}, y, Scale::Log);
    }
    QPointF pixelOf(QPointF value) const { return {across(value.x()), up(value.y())}; }
};

void paintAxes(QPainter& painter, const QRect& rect, const Axes& axes, const RooflineChart& chart)
{
    const QRect& area = axes.area;
    const int line = painter.fontMetrics().height();
    constexpr int loose = Qt::TextDontClip;
    for (const double tick : ticksOf(axes.x, Scale::Log, area.width() / (3 * line))) {
        const int x = qRound(axes.across(tick));
        painter.fillRect(x, area.top(), 1, area.height(), plot_style::grid);
        painter.drawText(QRect(x, area.bottom() + 4, 1, line), Qt::AlignHCenter | loose,
                         tickText(tick));
    }
    const Range shown{axes.y.min / flopsPerUnit, axes.y.max / flopsPerUnit};
    for (const double tick : ticksOf(shown, Scale::Log, area.height() / (2 * line))) {
        const int y = qRound(axes.up(tick * flopsPerUnit));
        painter.fillRect(area.left(), y, area.width(), 1, plot_style::grid);
        painter.drawText(QRect(area.left() - 5, y, 1, 1), Qt::AlignRight | Qt::AlignVCenter | loose,
                         tickText(tick));
    }
    painter.fillRect(area.left(), area.bottom() + 1, area.width(), 1, colors::spare);
    painter.drawText(QRect(area.left(), rect.bottom() - line + 1, area.width(), line),
                     Qt::AlignCenter, chart.xLabel);
    painter.save();
    painter.translate(rect.bottomLeft());
    painter.rotate(-90);
    // A low chart has room for the unit alone.
    const QRect side(line, 0, rect.height() - line, line);
    const bool fits = painter.fontMetrics().horizontalAdvance(chart.yLabel) <= side.width();
    painter.drawText(side, Qt::AlignCenter | loose, fits ? chart.yLabel : "PFLOP/s");
    painter.restore();
}

/// Roofs of one colour differ in their dashes.
QPen penOf(const RooflineChart& chart, qsizetype index)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const QColor color = chart.lines[index].color;
    const auto earlier =
        std::ranges::count(chart.lines.first(index), color, &RooflineChart::Line::color);
    return {color, 1.6, styles[static_cast<size_t>(earlier) % styles.size()], Qt::FlatCap};
}

/// Each label has a row of its own, above the key if that is in the way.
void paintRidges(QPainter& painter, const Axes& axes, const RooflineChart& chart)
{
    const int line = painter.fontMetrics().height();
    QStringList drawn;
    for (const RooflineChart::Line& each : chart.lines) {
        const QPointF bend = axes.pixelOf(
            {each.roof.limits().ridgeFlopsPerByte(), each.roof.limits().peakFlopsPerS});
        const qsizetype keyRows = bend.x() > axes.area.center().x() ? chart.lines.size() : 0;
        const double footY =
            axes.area.bottom() - line * (static_cast<double>(keyRows + drawn.size()) + 0.5);
        if (footY - bend.y() < 3 * line || drawn.contains(each.ridge))
            continue;
        drawn.append(each.ridge);
        painter.setPen(plot_style::dashedPen(each.color, 1));
        painter.drawLine(bend, QPointF(bend.x(), footY));
        painter.setPen(colors::mutedText);
        painter.drawText(QRectF(bend.x() - 4, footY - line, 0, line),
                         Qt::AlignRight | Qt::TextDontClip, each.ridge);
    }
}

/// Under its disc, or over it if it is the highest of those that are named.
void nameMark(QPainter& painter, const Axes& axes, const RooflineChart::Mark& mark, bool isAbove)
{
    const double line = painter.fontMetrics().height();
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(mark.name) + 2, line);
    label.moveCenter(axes.pixelOf(mark.place) + QPointF(0, (isAbove ? -1.1 : 1.1) * line));
    label.moveLeft(std::max<double>(axes.area.left(),
                                    std::min(label.left(), axes.area.right() - label.width())));
    painter.setPen(colors::mutedText);
    painter.drawText(label, Qt::AlignCenter, mark.name);
}

/// A line leads from each to where its step is now. One that has not moved is left out.
void paintGhosts(QPainter& painter, const Axes& axes, const RooflineChart& chart)
{
    const double radius = painter.fontMetrics().height() / 2.0;
    for (const RooflineChart::Mark& ghost : chart.ghosts) {
        const QPointF place = axes.pixelOf(ghost.place);
        const auto now = std::ranges::find(chart.marks, ghost.letter, &RooflineChart::Mark::letter);
        const QLineF way(place, now == chart.marks.end() ? place : axes.pixelOf(now->place));
        if (now != chart.marks.end() && way.length() < radius / 2)
            continue;
        painter.setPen(QPen(ghost.color, 1.2, Qt::DotLine));
        painter.drawLine(way);
        painter.setPen(QPen(ghost.color, 1.5));
        painter.setBrush(colors::panel);
        painter.drawEllipse(place, radius, radius);
        painter.drawText(QRectF(place, place), Qt::AlignCenter | Qt::TextDontClip, ghost.letter);
        nameMark(painter, axes, ghost, false);
    }
}

} // namespace

QList<Spot> paintRoofline(QPainter& painter, const QRect& rect, const RooflineChart& chart)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const Axes axes(
        rect.adjusted(line + metrics.horizontalAdvance("0.001") + 5, 4, -line, -2 * line - 4),
        chart);
    painter.setPen(colors::mutedText);
    paintAxes(painter, rect, axes, chart);

    QList<Spot> spots;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The key goes in the lower right corner: no step does much for each byte and yet little in
    // all.
    const auto widthOf = [&](const QString& label) {
        return metrics.horizontalAdvance(label) + line + 6;
    };
    const int keyTop = axes.area.bottom() - line * static_cast<int>(chart.lines.size());
    // Left of here a roof comes down into the key's rows.
    double clearFrom = axes.area.left();
    for (const RooflineChart::Line& each : chart.lines)
        for (double intensity = axes.x.min; intensity < axes.x.max; intensity *= 1.1)
            if (axes.up(each.roof.limits().roofFlopsPerS(intensity)) > keyTop)
                clearFrom = std::max(clearFrom, axes.across(intensity));
    const bool peaksFit = std::ranges::all_of(chart.lines, [&](const RooflineChart::Line& each) {
        return widthOf(each.name + ' ' + each.peak) <= axes.area.right() - clearFrom;
    });
    QStringList labels;
    int keyWidth = 0;
    for (const RooflineChart::Line& each : chart.lines) {
        labels.append(peaksFit ? each.name + ' ' + each.peak : each.name);
        keyWidth = std::max(keyWidth, widthOf(labels.last()));
    }
    QRect key(axes.area.right() - keyWidth, keyTop, keyWidth, line);
    for (qsizetype index = 0; index < chart.lines.size(); ++index, key.translate(0, line)) {
        const StepExplanation& limits = chart.lines[index].roof.limits();
        QPolygonF roof;
        for (const double intensity : {std::max(axes.x.min, axes.y.min / limits.peakBytesPerS),
                                       limits.ridgeFlopsPerByte(), axes.x.max})
            roof.append(axes.pixelOf({intensity, limits.roofFlopsPerS(intensity)}));
        painter.setPen(penOf(chart, index));
        painter.drawPolyline(roof);
        const double middle = QRectF(key).center().y();
        painter.drawLine(QPointF(key.left(), middle), QPointF(key.left() + line - 2, middle));
        painter.setPen(colors::mutedText);
        painter.drawText(key.adjusted(line + 2, 0, 0, 0), Qt::AlignVCenter, labels[index]);
        spots.append({key, chart.lines[index].meaning});
    }

    paintRidges(painter, axes, chart);
    paintGhosts(painter, axes, chart);
    for (const RooflineChart::Mark& mark : chart.marks)
        nameMark(painter, axes, mark,
                 std::ranges::none_of(chart.marks, [&](const RooflineChart::Mark& other) {
                     return !other.name.isEmpty() && other.place.y() > mark.place.y();
                 }));
    painter.setFont(plot_style::sized(painter.font(), painter.font().pixelSize() - 1, QFont::Bold));
    for (const RooflineChart::Mark& mark : chart.marks) {
        QRectF disc(0, 0, line + 2, line + 2);
        disc.moveCenter(axes.pixelOf(mark.place));
        painter.setPen(colors::panel);
        painter.setBrush(mark.color);
        painter.drawEllipse(disc);
        painter.setPen(mark.color == colors::prefill ? colors::text : colors::panel);
        painter.drawText(disc, Qt::AlignCenter, mark.letter);
        spots.append({disc.toAlignedRect(), mark.meaning});
    }
    painter.restore();
    return spots;
}

} // namespace rackwright
