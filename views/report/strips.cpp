#include "views/report/strips.h"

#include "views/charts/plot_canvas.h"
#include "views/report/text_box.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright::report {
namespace {

using Kind = Element::Kind;
using Strips = QList<Strip>;

constexpr QSizeF padding{5, 3};
constexpr double iconWidth = 24;
constexpr int tablePixels = 11;
constexpr int smallPixels = 9;
constexpr double gutter = 18;
/// A table of no more rows is not worth splitting.
constexpr qsizetype shortTableRows = 7;
/// A row has to fit on a page, whatever an imported catalog holds.
constexpr qsizetype mostCellLetters = 1500;

/// A strip for each line. No line is left alone at either end of a page.
Strips paragraphStrips(const Element& element, double width)
{
    const ParagraphStyle style = styleOf(element.kind);
    const QStringList texts =
        style.isHeading ? QStringList(element.text) : element.text.split(languageBreak);
    Strips strips;
    for (const QString& text : texts) {
        const TextBox box(text, style.text, width);
        if (!strips.isEmpty() && box.lines() <= 2)
            strips.last().staysWithNext = true;
        for (int line = 0; line < box.lines(); ++line)
            strips.append({box.lineHeight(),
                           [box, line](PlotPainter& on) { box.paintLine(on, {}, line); },
                           line > 0           ? 0
                           : strips.isEmpty() ? style.gap
                                              : 3,
                           style.isHeading ||
                               (line + 1 < box.lines() && (line == 0 || line + 2 == box.lines()))});
    }
    if (element.kind == Kind::Section || element.kind == Kind::Title)
        strips.append(
            {2, [width](PlotPainter& on) { on.fillRect(QRectF(0, 0, width, 1.5), colors::accent); },
             4, true});
    return strips;
}

class SetCell {
public:
    SetCell(const Cell& cell, TextStyle style, double width)
        : m_icon(cell.icon), m_indent(cell.icon ? iconWidth + 5 : 0),
          m_text(cell.text.left(mostCellLetters),
                 {style.pixels, cell.color.isValid() ? cell.color : style.color,
                  style.isBold || cell.isStrong, style.alignment},
                 width - m_indent),
          m_note(cell.note.left(mostCellLetters),
                 {smallPixels, colors::mutedText, false, style.alignment}, width - m_indent)
    {
    }

    int lines() const { return m_text.lines(); }
    QSizeF size() const { return {m_indent + m_text.width(), m_text.height() + m_note.height()}; }

    void paint(QPainter& painter, QPointF at) const
    {
        if (m_icon) {
            painter.save();
            m_icon(painter, {at, QSizeF(iconWidth, m_text.lineHeight())});
            painter.restore();
        }
        m_text.paint(painter, at + QPointF(m_indent, 0));
        m_note.paint(painter, at + QPointF(m_indent, m_text.height()));
    }

private:
    Paint m_icon;
    double m_indent;
    TextBox m_text;
    TextBox m_note;
};

using PlacedCells = QList<std::pair<QPointF, SetCell>>;

void paintCells(QPainter& painter, const PlacedCells& cells)
{
    for (const auto& [at, cell] : cells)
        cell.paint(painter, at);
}

Strip rowStrip(Row row, QList<Column> columns, double width, bool isHeader)
{
    const bool isHeading = row.size() == 1 && columns.size() > 1;
    if (isHeading)
        columns = {{}};
    double shares = 0;
    for (const Column& column : std::as_const(columns))
        shares += column.share;
    const auto cellOf = [&](const Cell& cell, const Column& column, double room) {
        return SetCell(cell,
                       {isHeader ? tablePixels - 1 : tablePixels, colors::text,
                        isHeader || isHeading, column.alignment},
                       room - 2 * padding.width());
    };
    PlacedCells cells;
    QPointF at(padding.width(), padding.height());
    if (Cell& name = row.first();
        name.icon && cellOf(name, {}, width * columns.first().share / shares).lines() > 2) {
        const SetCell across =
            cellOf({.text = std::exchange(name.text, {}), .icon = name.icon}, {}, width);
        name.icon = [](QPainter&, const QRectF&) {};
        cells.append({at, across});
        at.ry() += across.size().height();
    }
    double height = 0;
    for (qsizetype index = 0; index < std::min(row.size(), columns.size()); ++index) {
        const double own = width * columns[index].share / shares;
        const SetCell cell = cellOf(row[index], columns[index], own);
        cells.append({at, cell});
        height = std::max(height, at.y() + cell.size().height() + padding.height());
        at.rx() += own;
    }
    return {height,
            [=](PlotPainter& on) {
                if (isHeader || isHeading)
                    on.fillRect(QRectF(0, 0, width, height),
                                isHeader ? colors::canvas : colors::window);
                on.fillRect(QRectF(0, height - 0.6, width, 0.6), colors::border);
                paintCells(on, cells);
            },
            0, isHeader || isHeading};
}

Strip stacked(const Strip& upper, const Strip& lower)
{
    return {upper.height + lower.height, [=](PlotPainter& on) {
                upper.paint(on);
                on.translate(0, upper.height);
                lower.paint(on);
            }};
}

Strips tableStrips(const Element& element, double width)
{
    Strips strips;
    std::shared_ptr<const Strip> header;
    const qsizetype count = element.rows.size();
    const auto isHeading = [&](qsizetype row) { return element.rows.value(row).size() == 1; };
    for (qsizetype row = 0; row < count; ++row) {
        const bool isHeader = row == 0 && element.kind == Kind::Table;
        Strip strip = rowStrip(element.rows[row], element.columns, width, isHeader);
        strip.gap = row == 0 ? 6 : 0;
        strip.header = header;
        strip.staysWithNext |=
            row + 1 < count && (row < 2 || row + 2 == count || count <= shortTableRows ||
                                isHeading(row - 1) || isHeading(row + 2));
        if (isHeader) {
            header = std::make_shared<const Strip>(strip);
        } else if (header && isHeading(row)) {
            strip.header = std::make_shared<const Strip>(strips.first());
            header = std::make_shared<const Strip>(stacked(strips.first(), strip));
        }
        strips.append(strip);
    }
    return strips;
}

Strip tableBesideDrawing(const Element& element, double width)
{
    const Drawing drawing = element.drawing;
    const double left = drawing.size.width() + gutter;
    const Strips rows = tableStrips(element, width - left);
    double height = 0;
    for (const Strip& row : rows)
        height += row.height;
    return {std::max(height, drawing.size.height()),
            [=](PlotPainter& on) {
                drawing.paint(on, {{}, drawing.size});
                on.translate(left, 0);
                for (const Strip& row : rows) {
                    row.paint(on);
                    on.translate(0, row.height);
                }
            },
            8};
}

Strip legendStrip(const Row& entries, double width)
{
    PlacedCells cells;
    QPointF at;
    double bottom = 0;
    for (const Cell& entry : entries) {
        const SetCell cell(entry, {10, colors::text}, width);
        if (at.x() > 0 && at.x() + cell.size().width() > width)
            at = {0, bottom + 2};
        cells.append({at, cell});
        bottom = std::max(bottom, at.y() + cell.size().height());
        at.rx() += cell.size().width() + gutter;
    }
    return {bottom, [cells](PlotPainter& on) { paintCells(on, cells); }, 6};
}

Strip plotStrip(const Element& element, double width)
{
    const QList<Chart> charts = element.charts;
    const double pitch = (width + gutter) / static_cast<double>(charts.size());
    const double height = element.drawing.size.height();
    QList<TextBox> titles;
    double top = 0;
    for (const Chart& chart : charts)
        top = std::max(
            top,
            titles.emplace_back(chart.title, styleOf(Kind::Caption).text, pitch - gutter).height());
    return {height,
            [=](PlotPainter& on) {
                for (qsizetype index = 0; index < charts.size(); ++index) {
                    const Chart& chart = charts[index];
                    const QRectF box(static_cast<double>(index) * pitch, top + 2, pitch - gutter,
                                     height - top - 2);
                    titles[index].paint(on, {box.left(), 0});
                    if (chart.points.isEmpty())
                        TextBox(chart.absence, styleOf(Kind::Note).text, box.width())
                            .paint(on, box.topLeft());
                    else
                        on.plot(chart, wholeView(chart), box.toRect(),
                                plot_style::sized(plot_style::printFont(), 10));
                }
            },
            14};
}

Strips stripsOf(const Element& element, double width)
{
    switch (element.kind) {
    case Kind::Table:
    case Kind::List:
        return element.drawing.paint ? Strips{tableBesideDrawing(element, width)}
                                     : tableStrips(element, width);
    case Kind::Legend: return {legendStrip(element.rows.first(), width)};
    case Kind::Plots: return {plotStrip(element, width)};
    case Kind::Drawing: {
        const QRectF box(0, 0, width, element.drawing.size.height());
        return {{box.height(),
                 [box, paint = element.drawing.paint](PlotPainter& on) { paint(on, box); }, 8}};
    }
    default: return paragraphStrips(element, width);
    }
}

} // namespace

ParagraphStyle styleOf(Element::Kind kind)
{
    switch (kind) {
    case Kind::Title: return {{24, colors::text, true}, 0, true};
    case Kind::Section: return {{18, colors::text, true}, 0, true};
    case Kind::Heading: return {{14, colors::accent, true}, 16, true};
    case Kind::Caption: return {{12, colors::text, true}, 14, true};
    case Kind::Verdict: return {{16, colors::text, true}, 6};
    case Kind::Lead: return {{13, colors::text}, 5};
    case Kind::Note: return {{10, colors::mutedText}, 5};
    case Kind::Warning: return {{11, colors::warning}, 5};
    default: return {{11, colors::text}, 5};
    }
}

QList<Strip> stripsOf(const Elements& elements, double width)
{
    Strips all;
    for (const Element& element : elements) {
        const Strips own = stripsOf(element, width);
        // A note is about what it follows.
        if (element.kind == Kind::Note && !own.isEmpty() && !all.isEmpty())
            all.last().staysWithNext = true;
        all += own;
        if (element.staysWithNext && !own.isEmpty())
            all.last().staysWithNext = true;
    }
    return all;
}

} // namespace rackwright::report
