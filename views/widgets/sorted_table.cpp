#include "views/widgets/sorted_table.h"

#include "views/theme/plain_text.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace rackwright {
namespace {

constexpr int rankRole = Qt::UserRole;

} // namespace

class SortedTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const QList<Column>& columns() const { return m_columns; }
    const QList<Row>& rows() const { return m_rows; }

    void set(const QList<Column>& columns, const QList<Row>& rows)
    {
        beginResetModel();
        m_columns = columns;
        m_rows = rows;
        endResetModel();
    }

    /// In the heading's text: the style would draw its arrow over one that is aligned right.
    void markSorted(int column, Qt::SortOrder order)
    {
        m_sortedColumn = column;
        m_order = order;
        if (!m_columns.isEmpty())
            emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignment(section);
        if (role == Qt::DisplayRole && section == m_sortedColumn)
            return m_columns[section].title + (m_order == Qt::AscendingOrder ? " ↑" : " ↓");
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? m_columns[section].title
                                                                  : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Cell& cell = m_rows[index.row()][index.column()];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ToolTipRole: return plainToolTip((cell.text + '\n' + cell.detail).trimmed());
        case Qt::DecorationRole: return cell.icon.isNull() ? QVariant() : cell.icon;
        case Qt::ForegroundRole: return cell.color.isValid() ? cell.color : QVariant();
        case Qt::TextAlignmentRole: return alignment(index.column());
        case rankRole:
            if (m_columns[index.column()].numeric)
                return cell.rank.value_or(std::numeric_limits<double>::lowest());
            return cell.text;
        default: return {};
        }
    }

private:
    int alignment(int column) const
    {
        return (m_columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    }

    QList<Column> m_columns;
    QList<Row> m_rows;
    int m_sortedColumn = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

SortedTable::SortedTable(const char* name) : m_model(new Model(this))
{
    setObjectName(name);
    setProperty("kind", "table");
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(rankRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_sorted);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMouseTracking(true);

    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setTextElideMode(Qt::ElideRight);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    header()->setSortIndicatorShown(false);

    connect(header(), &QHeaderView::sortIndicatorChanged, m_model, &Model::markSorted);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SortedTable::choiceChanged);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        emit rowActivated(m_sorted->mapToSource(index).row());
    });
}

void SortedTable::setContent(const QList<Column>& columns, const QList<Row>& rows)
{
    m_model->set(columns, rows);
    ensurePolished();
    shareWidth();
}

void SortedTable::fitHeight()
{
    ensurePolished();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(header()->sizeHint().height() + m_sorted->rowCount() * sizeHintForRow(0) +
                   2 * frameWidth());
}

QList<int> SortedTable::chosenRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void SortedTable::chooseRow(int row)
{
    const QModelIndex index = m_sorted->mapFromSource(m_model->index(row, 0));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
    scrollTo(index);
}

bool SortedTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        emit rowHovered(
            m_sorted->mapToSource(indexAt(static_cast<QMouseEvent*>(event)->pos())).row());
    if (event->type() == QEvent::Leave)
        emit rowHovered(-1);
    return QTreeView::viewportEvent(event);
}

void SortedTable::keyPressEvent(QKeyEvent* event)
{
    const int column = header()->sortIndicatorSection();
    const Qt::SortOrder order = header()->sortIndicatorOrder();
    const int step = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (step != 0 && header()->count() > 0)
        sortByColumn(std::clamp(column + step, 0, header()->count() - 1), order);
    else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier)
        sortByColumn(std::max(column, 0),
                     order == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder);
    else
        QTreeView::keyPressEvent(event);
}

void SortedTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    shareWidth();
}

void SortedTable::shareWidth()
{
    constexpr int padding = 14;
    // A column that takes what is left stays readable, even if the table must then scroll.
    constexpr int leastSharedCharacters = 16;
    const QList<Column>& columns = m_model->columns();
    const QFontMetrics metrics = fontMetrics();
    QList<int> widths;
    int shares = 0;
    int left = viewport()->width();
    for (int index = 0; index < columns.size(); ++index) {
        int& width = widths.emplace_back();
        shares += columns[index].share;
        width = metrics.horizontalAdvance(columns[index].title + " ↓");
        for (const Row& row : m_model->rows())
            width = std::max(width, metrics.horizontalAdvance(row[index].text));
        if (columns[index].share > 0)
            width = std::min(width, leastSharedCharacters * metrics.averageCharWidth());
        width += padding;
        left -= width;
    }
    for (int index = 0; index < columns.size(); ++index)
        setColumnWidth(index, widths[index] +
                                  std::max(0, left) * columns[index].share / std::max(1, shares));
}

} // namespace rackwright
