#include "views/figures/winner_map.h"

#include "core/formats/quantities.h"
#include "core/studies/text/candidate_text.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright {
namespace {

constexpr double line = 18;
constexpr double tieStrength = 0.3;

QStringList textsOf(const QList<double>& values)
{
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), exactText);
    return texts;
}

QList<WinnerMap::Cell> shadedCells(const SweepView& sweep)
{
    QList<double> values;
    for (const SweepPoint& point : sweep.points)
        if (winnerAt(point, sweep.measure))
            values.append(point.cells.first().estimate(sweep.measure)->value);
    QList<WinnerMap::Cell> cells;
    for (const SweepPoint& point : sweep.points) {
        WinnerMap::Cell& cell = cells.emplace_back();
        if (!winnerAt(point, sweep.measure))
            continue;
        const double value = point.cells.first().estimate(sweep.measure)->value;
        const auto below =
            std::ranges::count_if(values, [&](double other) { return other < value; });
        const double rank = static_cast<double>(below) / static_cast<double>(values.size());
        cell = {canvas::mixed(colors::accentTint, colors::accent, rank), false,
                metricText(sweep.measure, value, point.cells.first().variant.design)};
    }
    return cells;
}

void write(QPainter& painter, const QRectF& box, int flags, const QString& text, QColor color)
{
    painter.setPen(color);
    painter.drawText(box, flags,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void paintCell(QPainter& painter, const QRectF& box, const WinnerMap::Cell& cell, const QFont& font)
{
    const QColor fill = !cell.color.isValid() ? colors::window
                        : cell.isTie ? canvas::mixed(colors::panel, cell.color, tieStrength)
                                     : cell.color;
    canvas::fillRounded(painter, box, 3, fill);
    const QString figure = cell.color.isValid() ? cell.figure : "–";
    painter.setFont(plot_style::sized(font, 12, QFont::Bold));
    if (box.height() < 14 || painter.fontMetrics().horizontalAdvance(figure) > box.width())
        return;
    const bool hasName = !cell.name.isEmpty() && box.height() >= 2 * line - 4;
    write(painter, box.adjusted(0, hasName ? line - 3 : 0, 0, 0), Qt::AlignCenter, figure,
          canvas::inkOn(fill));
    painter.setFont(font);
    if (hasName)
        write(painter, box.adjusted(3, 0, -3, 3 - line), Qt::AlignCenter, cell.name,
              canvas::inkOn(fill));
}

void paintKey(QPainter& painter, QRectF row, const WinnerMap& map)
{
    const double most = row.width() / std::max<double>(1, static_cast<double>(map.key.size())) - 35;
    for (const auto& [name, color] : map.key) {
        canvas::fillRounded(painter, {row.left(), row.center().y() - 5, 16, 10}, 2, color);
        row.setLeft(row.left() + 21);
        const double width =
            std::min<double>(most, painter.fontMetrics().horizontalAdvance(name) + 2);
        write(painter, {row.topLeft(), QSizeF(width, row.height())}, Qt::AlignVCenter, name,
              colors::text);
        row.setLeft(row.left() + width + 14);
    }
}

} // namespace

WinnerMap winnerMapOf(const SweepView& sweep)
{
    WinnerMap map{sweep.xCaption, sweep.yCaption, textsOf(sweep.question.x.values),
                  textsOf(sweep.question.y->values)};
    const QStringList& names = sweep.words.names();
    if (names.size() == 1) {
        map.cells = shadedCells(sweep);
        map.note = Tr::tr("%1. A dash means that the targets are missed.")
                       .arg(metricLabel(sweep.measure, sweep.question.designs.first().design));
        return map;
    }
    for (const SweepPoint& point : sweep.points) {
        WinnerMap::Cell& cell = map.cells.emplace_back();
        const std::optional<Winner> winner = winnerAt(point, sweep.measure);
        if (!winner)
            continue;
        const QString lead = winner->lead ? changeText(1, *winner->lead) : Tr::tr("alone");
        cell = {plot_style::seriesPen(winner->design).color(), !winner->ties.isEmpty(),
                winner->ties.isEmpty() ? lead : Tr::tr("%1, tie").arg(lead), names[winner->design]};
    }
    for (qsizetype design = 0; design < names.size(); ++design)
        map.key.append({names[design], plot_style::seriesPen(design).color()});
    map.note = Tr::tr("%1: the lead over the runner-up. Pale means too close to call. A dash "
                      "means that no design both meets the targets and has this figure.")
                   .arg(metricName(sweep.measure));
    return map;
}

void paintWinnerMap(QPainter& painter, const QRect& rect, const WinnerMap& map)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = plot_style::sized(painter.font(), 11);
    const QFontMetricsF metrics(font);
    const auto widest = [&](const QStringList& texts) {
        double width = 0;
        for (const QString& text : texts)
            width = std::max(width, metrics.horizontalAdvance(text));
        return width + 8;
    };
    const QRectF area = QRectF(rect).adjusted(line + widest(map.rows), 0, -widest(map.columns) / 2,
                                              -(map.key.isEmpty() ? 3 : 4) * line - 4);
    const QSizeF size(area.width() / static_cast<double>(map.columns.size()),
                      area.height() / static_cast<double>(map.rows.size()));
    const int everyColumn = qCeil(widest(map.columns) / size.width());
    const int everyRow = qCeil(metrics.height() / std::max(1.0, size.height()));
    for (int column = 0; column < map.columns.size(); ++column)
        for (int row = 0; row < map.rows.size(); ++row) {
            const QRectF box(area.bottomLeft() +
                                 QPointF(column * size.width(), -(row + 1) * size.height()),
                             size);
            paintCell(painter, box.adjusted(1, 1, -1, -1),
                      map.cells[column * map.rows.size() + row], font);
            painter.setFont(font);
            painter.setPen(colors::mutedText);
            if (row == 0 && column % everyColumn == 0)
                painter.drawText(QRectF(box.left(), area.bottom(), box.width(), line),
                                 Qt::AlignCenter | Qt::TextDontClip, map.columns[column]);
            if (column == 0 && row % everyRow == 0)
                painter.drawText(QRectF(area.left() - 5, box.top(), 0, box.height()),
                                 Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                                 map.rows[row]);
        }
    write(painter, {area.left(), area.bottom() + line, area.width(), line}, Qt::AlignCenter,
          map.xCaption, colors::mutedText);
    paintKey(painter, {area.left(), area.bottom() + 2 * line + 4, area.width(), line}, map);
    write(painter, QRectF(rect.left(), rect.bottom() + 1 - line, rect.width(), line),
          Qt::AlignCenter, map.note, colors::mutedText);
    painter.translate(rect.left(), area.bottom());
    painter.rotate(-90);
    write(painter, {0, 0, area.height(), line}, Qt::AlignCenter, map.yCaption, colors::mutedText);
    painter.restore();
}

} // namespace rackwright
