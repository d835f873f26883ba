#include "views/figures/comparison_table.h"

#include "views/racks/thumbnail.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rackwright {
namespace {

using canvas::write;

constexpr int labelWidth = 290;
constexpr int narrowLabelWidth = 180;
constexpr int leastColumnWidth = 120;
constexpr int roomyColumnWidth = 250;
constexpr double changeWidth = 44;
constexpr int padding = 8;
constexpr int lineHeight = 24;

} // namespace

class ComparisonTable::Head : public QHeaderView {
public:
    struct Entry {
        Variant racks;
        QString name;
        QString status;
        bool isBaseline = false;
        bool holds = true;
    };

    explicit Head(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setSectionsClickable(true);
        setFixedHeight(96);
    }

    void setEntries(const QList<Entry>& entries)
    {
        m_entries = entries;
        viewport()->update();
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const bool isDesign = section > 0 && section <= m_entries.size();
        painter->fillRect(rect, isDesign && m_entries[section - 1].isBaseline ? colors::accentTint
                                                                              : colors::panel);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors::border);
        if (!isDesign)
            return;
        const Entry& entry = m_entries[section - 1];
        const QRect inner = rect.adjusted(3, 5, -3, -4);
        painter->setRenderHint(QPainter::Antialiasing);
        paintThumbnail(*painter, inner.adjusted(0, 0, 0, -38), entry.racks.design,
                       entry.racks.catalog);

        const canvas::Lettering name{rect.width() < narrowLabelWidth ? 11 : 13, colors::text,
                                     QFont::DemiBold};
        constexpr int chip = 16;
        const double width =
            std::min<double>(canvas::textWidth(entry.name, name) + chip + 6, inner.width());
        const QRectF line(inner.center().x() - width / 2, inner.bottom() - 34, width, 18);
        canvas::paintChip(*painter, {line.left(), line.top() + 1, chip, chip},
                          plot_style::seriesPen(section - 1).color(), letterOf(section - 1));
        // The mark of projected hardware must outlast the eliding.
        write(*painter, line.adjusted(chip + 5, 0, 0, 0),
              QFontMetrics(canvas::fontOf(name))
                  .elidedText(entry.name, Qt::ElideMiddle, qRound(width) - chip - 5),
              name);
        write(*painter, QRectF(inner.left(), inner.bottom() - 15, inner.width(), 16), entry.status,
              {11, entry.holds ? colors::mutedText : colors::warning, QFont::Normal,
               Qt::AlignHCenter});
    }

private:
    QList<Entry> m_entries;
};

class ComparisonTable::Cells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setRows(const QList<ComparisonText::Row>& rows)
    {
        m_rows = rows;
        double widest = leastColumnWidth;
        m_widestRange = 0;
        for (const ComparisonText::Row& row : rows)
            for (const ComparisonText::Cell& cell : row.cells) {
                const double range = canvas::textWidth(cell.range, {11});
                const double figure = canvas::textWidth(cell.figure, {13, {}, QFont::DemiBold});
                m_widestRange = std::max(m_widestRange, range);
                if (row.holdsFigures)
                    widest =
                        std::max({widest, figure + changeWidth + padding + 2, range + 2 * padding});
            }
        m_leastWidth = qCeil(widest);
    }

    /// The width of a column that shows every figure whole.
    int leastWidth() const { return m_leastWidth; }

    /// Whether a figure has its change and its range on the same line.
    bool isRoomy(double width) const
    {
        const double rangeRoom = width / 2 + figureEndBeforeMiddle - changeWidth - rangeGap;
        return width >= std::max(roomyColumnWidth, 2 * leastWidth() - 30) &&
               rangeRoom >= m_widestRange;
    }

    int heightOf(int row, int columnWidth, const QFontMetrics& metrics) const
    {
        int height = lineHeight;
        for (const ComparisonText::Cell& cell : m_rows[row].cells) {
            const int words =
                metrics.boundingRect(0, 0, columnWidth - 2 * padding, 0, wrapping, cell.figure)
                    .height();
            const bool stacks = !isRoomy(columnWidth) && !cell.range.isEmpty();
            height = std::max(height, stacks ? 36 : isFigure(row) ? 0 : words + padding);
        }
        return height;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect rect = option.rect;
        const ComparisonText::Row& row = m_rows[index.row()];
        const ComparisonText::Cell cell = row.cells.value(index.column() - 1);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(rect, colors::accentTint);
        else if (cell.tone == ComparisonText::Tone::Best)
            painter->fillRect(rect, canvas::withAlpha(colors::good, 20));
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, plot_style::grid);
        const QRect inner = rect.adjusted(padding, 0, -padding, 0);
        if (index.column() == 0) {
            paintLabel(*painter, inner, row);
        } else if (isFigure(index.row())) {
            paintFigure(*painter, inner, cell);
        } else {
            painter->setFont(option.font);
            painter->setPen(colorOf(cell.tone));
            painter->drawText(inner, Qt::AlignCenter | wrapping, cell.figure);
        }
    }

private:
    static constexpr int wrapping = Qt::TextWordWrap;
    static constexpr int figureEndBeforeMiddle = 28;
    static constexpr int rangeGap = 12;

    bool isFigure(int row) const { return m_rows[row].holdsFigures; }

    static void paintLabel(QPainter& painter, const QRect& rect, const ComparisonText::Row& row)
    {
        const canvas::Lettering unit{11, colors::mutedText};
        if (rect.height() > lineHeight && !row.unit.isEmpty()) {
            write(painter, rect.translated(0, -7), row.label, {13, colors::text});
            write(painter, rect.translated(0, 8), row.unit, unit);
            return;
        }
        const double taken = write(painter, rect, row.label, {13, colors::text});
        write(painter, QRectF(rect).adjusted(taken + 6, 0, 0, 0), row.unit, unit);
    }

    /// Figures end at one place in a column, so that their digits line up.
    void paintFigure(QPainter& painter, const QRectF& rect, const ComparisonText::Cell& cell) const
    {
        const bool isRoomy = this->isRoomy(rect.width() + 2 * padding);
        const double end = isRoomy ? rect.center().x() - figureEndBeforeMiddle
                                   : std::min(rect.center().x() + 40, rect.right() - changeWidth);
        const QRectF line = rect.translated(0, isRoomy || cell.range.isEmpty() ? 0 : -7);
        const canvas::Lettering small{11, colors::mutedText};
        write(painter, {QPointF(line.left() - padding, line.top()), QPointF(end, line.bottom())},
              cell.figure,
              {13, colorOf(cell.tone),
               cell.tone == ComparisonText::Tone::Best ? QFont::DemiBold : QFont::Normal,
               Qt::AlignRight});
        write(painter, {QPointF(end + 6, line.top()), line.bottomRight() + QPointF(padding, 0)},
              cell.change, {12, colors::text});
        if (isRoomy)
            write(painter,
                  {QPointF(end + changeWidth + rangeGap, line.top()),
                   line.bottomRight() + QPointF(padding, 0)},
                  cell.range, small);
        else
            write(painter, rect.translated(0, 8), cell.range,
                  {11, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
    }

    QList<ComparisonText::Row> m_rows;
    int m_leastWidth = leastColumnWidth;
    double m_widestRange = 0;
};

ComparisonTable::ComparisonTable(const char* name)
    : m_head(new Head(this)), m_cells(new Cells(this))
{
    setObjectName(name);
    setHorizontalHeader(m_head);
    setItemDelegate(m_cells);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(lineHeight);
    m_head->setSectionResizeMode(QHeaderView::Fixed);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(m_head, &QHeaderView::sectionClicked, this, [this](int section) {
        if (section > 0)
            emit entryChosen(section - 1);
    });
}

void ComparisonTable::present(const ComparisonText& words, const QList<ComparisonText::Row>& rows)
{
    const Comparison& comparison = words.comparison();
    setRowCount(0);
    m_cells->setRows(rows);
    setColumnCount(static_cast<int>(comparison.entries.size()) + 1);
    setRowCount(static_cast<int>(rows.size()));
    // The items hold the same words for screen readers and tooltips.
    const auto itemOf = [](QStringList parts) {
        parts.removeAll({});
        auto* item = new QTableWidgetItem(parts.join(" · "));
        item->setToolTip(plainToolTip(item->text()));
        return item;
    };
    QList<Head::Entry> entries;
    for (const ComparisonEntry& entry : comparison.entries) {
        const int index = static_cast<int>(entries.size());
        const bool isBaseline = index == comparison.terms.baseline;
        entries.append({{entry.design, entry.catalog},
                        words.name(index),
                        words.status(index),
                        isBaseline && comparison.entries.size() > 1,
                        entry.meetsTargets()});
        setHorizontalHeaderItem(
            index + 1, itemOf({words.name(index), words.status(index),
                               isBaseline ? QString() : tr("Click to make it the baseline")}));
    }
    m_head->setEntries(entries);
    for (int row = 0; row < rows.size(); ++row) {
        int column = 0;
        setItem(row, column, itemOf({rows[row].label, rows[row].unit}));
        for (const ComparisonText::Cell& cell : rows[row].cells)
            setItem(row, ++column, itemOf({cell.figure, cell.change, cell.range}));
    }
    fitRows();
}

void ComparisonTable::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    fitRows();
}

void ComparisonTable::fitRows()
{
    const int designs = std::max(1, columnCount() - 1);
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int labels =
        m_cells->isRoomy(1.0 * (room - labelWidth) / designs) ? labelWidth : narrowLabelWidth;
    const int each = std::max(m_cells->leastWidth(), (room - labels) / designs);
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, column == 0 ? labels : each);
    for (int row = 0; row < rowCount(); ++row)
        setRowHeight(row, m_cells->heightOf(row, each, fontMetrics()));
}

QColor colorOf(ComparisonText::Tone tone)
{
    using enum ComparisonText::Tone;
    return tone == Best      ? colors::good
           : tone == Close   ? colors::accent
           : tone == Warning ? colors::warning
                             : colors::text;
}

} // namespace rackwright
