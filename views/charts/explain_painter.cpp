#include "views/charts/explain_painter.h"

#include "core/formats/quantities.h"
#include "views/charts/roofline_painter.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright {
namespace {

constexpr int sectionGap = 16;
constexpr int rowGap = 10; ///< between rows of sections
constexpr int columnGap = 6;
constexpr int inset = 4;
constexpr int mostRows = 6; ///< of a table; all tables take the same row height, so they line up

QFont bold(const QFont& font, int extraPixels = 0)
{
    return plot_style::sized(font, font.pixelSize() + extraPixels, QFont::Bold);
}

int lineHeight(const QFont& font)
{
    return font.pixelSize() + 3;
}

int titleHeight(const QFont& font)
{
    return lineHeight(font) + 8;
}

int headerHeight(const QFont& font)
{
    return 2 * lineHeight(font) + 6;
}

int labelWidth(const BarTable& table, const QFont& font)
{
    const QFontMetrics metrics(font);
    int width = 0;
    for (const BarTable::Row& row : table.rows)
        width = std::max(width, metrics.horizontalAdvance(row.name));
    return width + 1;
}

/// It depends on no figure, so that nothing moves during an edit.
int leastWidth(const BarTable& table, const QFont& font)
{
    const QFontMetrics strong(bold(font));
    int column = QFontMetrics(font).horizontalAdvance("0.000 ms 100%") + 2 * inset;
    for (const BarTable::Column& each : table.columns)
        column = std::max(column, strong.horizontalAdvance(each.title + " 00.0 ms") + 2 * inset);
    return std::max(13 * font.pixelSize(),
                    labelWidth(table, font) +
                        static_cast<int>(table.columns.size()) * (column + columnGap));
}

/// The least widths of the sections, row by row.
QList<QList<int>> rowsOf(const ExplainContent& content, int width, const QFont& font, int most)
{
    QList<QList<int>> rows(1);
    int used = -sectionGap;
    for (const int least : {leastWidth(content.steps, font), leastWidth(content.memory, font),
                            leastWidth(content.ttft, font), 20 * font.pixelSize()}) {
        used += sectionGap + least;
        if (!rows.last().isEmpty() && (used > width || rows.last().size() == most)) {
            rows.emplaceBack();
            used = least;
        }
        rows.last().append(least);
    }
    return rows;
}

int heightOf(const QList<QList<int>>& rows, const QFont& font)
{
    const int section = titleHeight(font) + headerHeight(font) + mostRows * (lineHeight(font) + 2);
    return static_cast<int>(rows.size()) * (section + rowGap) - rowGap;
}

void write(QPainter& painter, const QRect& rect, const QString& text, QColor color,
           Qt::Alignment side = Qt::AlignLeft)
{
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width() + 1));
}

void paintHeader(QPainter& painter, const QRect& rect, const BarTable::Column& column)
{
    const QFont font = painter.font();
    const QRect first(rect.left() + inset, rect.top(), rect.width() - 2 * inset, lineHeight(font));
    write(painter, first.translated(0, first.height()), column.subtitle, colors::mutedText);
    painter.setFont(bold(font));
    write(painter, first, column.total, colors::text, Qt::AlignRight);
    write(painter, first.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(column.total), 0),
          column.title, colors::text);
    painter.setFont(font);
    painter.fillRect(rect.left(), rect.bottom() - 4, rect.width(), 2, column.color);
}

void paintCell(QPainter& painter, const QRect& rect, const BarTable::Cell& cell, QColor color)
{
    painter.fillRect(rect, colors::window);
    color.setAlpha(95);
    painter.fillRect(rect.left(), rect.top(),
                     qRound(rect.width() * std::clamp(cell.share, 0.0, 1.0)), rect.height(), color);
    const QRect text = rect.adjusted(inset, 0, -inset, 0);
    write(painter, text, cell.value, cell.share > 0 ? colors::text : colors::mutedText);
    if (cell.share > 0)
        write(painter, text, cell.share < 0.0005 ? "<0.1%" : percentText(cell.share), colors::text,
              Qt::AlignRight);
}

} // namespace

/// One row of four if that fits and the room is low; otherwise two by two, or more rows still.
QList<QRect> explainPlaces(const ExplainContent& content, const QRect& rect, const QFont& font)
{
    QList<QList<int>> rows = rowsOf(content, rect.width(), font, 4);
    if (const auto paired = rowsOf(content, rect.width(), font, 2);
        heightOf(paired, font) <= rect.height())
        rows = paired;
    const int count = static_cast<int>(rows.size());
    const int height = (rect.height() + rowGap) / count - rowGap;
    QList<QRect> places;
    int top = rect.top();
    for (const QList<int>& row : std::as_const(rows)) {
        const int room = rect.width() - static_cast<int>(row.size() - 1) * sectionGap;
        const int wanted = std::accumulate(row.begin(), row.end(), 0);
        int left = rect.left();
        for (const int least : row) {
            places.append({left, top, least * room / wanted, height});
            left += places.last().width() + sectionGap;
        }
        top += height + rowGap;
    }
    return places;
}

QList<Spot> paintTable(QPainter& painter, const QRect& rect, const BarTable& table)
{
    if (table.columns.isEmpty()) {
        painter.fillRect(rect, colors::window);
        painter.setPen(colors::mutedText);
        painter.drawText(rect.adjusted(18, 0, -18, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         table.absence);
        return {};
    }
    constexpr int groupGap = 5;
    const QFont font = painter.font();
    const int labels = labelWidth(table, font);
    const int pitch = (rect.width() - labels) / static_cast<int>(table.columns.size());
    const int rowHeight =
        std::min((rect.height() - headerHeight(font) - groupGap) / mostRows, 3 * font.pixelSize());
    const auto cellAt = [&](qsizetype column, int top, int height) {
        return QRect(rect.left() + labels + columnGap + static_cast<int>(column) * pitch, top,
                     pitch - columnGap, height);
    };

    QList<Spot> spots;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const QRect header = cellAt(index, rect.top(), headerHeight(font));
        paintHeader(painter, header, table.columns[index]);
        spots.append({header, table.columns[index].meaning});
    }
    int top = rect.top() + headerHeight(font);
    for (qsizetype index = 0; index < table.rows.size(); ++index, top += rowHeight) {
        const BarTable::Row& row = table.rows[index];
        top += row.startsGroup ? groupGap : 0;
        write(painter, {rect.left(), top, labels, rowHeight - 2}, row.name, colors::mutedText);
        QStringList lines{row.name, row.meaning};
        for (qsizetype each = 0; each < table.columns.size(); ++each) {
            const BarTable::Column& column = table.columns[each];
            const BarTable::Cell& cell = column.cells[index];
            paintCell(painter, cellAt(each, top, rowHeight - 2), cell, column.color);
            QStringList figures{column.title, cell.value, percentText(cell.share)};
            figures.removeAll(QString());
            lines.append(figures.join(" · "));
        }
        spots.append({{rect.left(), top, rect.width(), rowHeight}, lines.join('\n')});
    }
    return spots;
}

int explainHeight(const ExplainContent& content, int width, const QFont& font)
{
    return heightOf(rowsOf(content, width, font, 4), font);
}

QList<Spot> paintExplain(QPainter& painter, const QRect& rect, const ExplainContent& content,
                         const QFont& font)
{
    QList<Spot> spots;
    QList<QRect> places = explainPlaces(content, rect, font);
    // Writes the next section's title, and gives the room under it.
    const auto begin = [&](const QString& title, const QString& meaning) {
        const QRect place = places.takeFirst();
        const QRect heading(place.topLeft(), QSize(place.width(), titleHeight(font)));
        painter.setFont(bold(font, 1));
        write(painter, heading, title, colors::text);
        painter.setFont(font);
        spots.append({heading, meaning});
        return place.adjusted(0, heading.height(), 0, 0);
    };
    painter.save();
    for (const BarTable* table : {&content.steps, &content.memory, &content.ttft}) {
        const QRect room = begin(table->title, table->meaning);
        spots += paintTable(painter, room, *table);
    }
    const QRect room = begin(content.roofline.title, content.roofline.meaning);
    spots.last().rect |= room;
    spots += paintRoofline(painter, room, content.roofline);
    painter.restore();
    return spots;
}

} // namespace rackwright
