#include "views/pages/tables.h"

#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace rackwright {
namespace {

constexpr int lineHeight = 23;
constexpr int barRoom = 110;

} // namespace

void BarCell::paint(QPainter* painter, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QVariant share = index.data(shareRole);
    QRectF bar(option.rect.left() + 12, option.rect.center().y() - 2.5,
               option.rect.width() - 24 - option.fontMetrics.horizontalAdvance("000.0 kW"), 7);
    if (!share.isValid() || bar.width() < 12)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(*painter, bar, 2, colors::canvas);
    bar.setWidth(bar.width() * std::clamp(share.toDouble(), 0.0, 1.0));
    canvas::fillRounded(*painter, bar, 2, index.data(colorRole).value<QColor>());
    painter->restore();
}

QWidget* addTableExport(QWidget& table, const std::function<void(Export)>& run, bool hasPicture)
{
    auto* copy = new QAction(&table);
    copy->setShortcuts({QKeySequence::Copy, Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    copy->setShortcutContext(Qt::WidgetShortcut);
    table.addAction(copy);
    QObject::connect(copy, &QAction::triggered, &table, [run] { run(Export::CopyData); });

    const auto showMenu = [&table, run, hasPicture](QPoint place) {
        auto* menu = new QMenu(&table);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addExportActions(*menu, run);
        for (QAction* action : menu->actions())
            if (const auto what = static_cast<Export>(action->data().toInt());
                !hasPicture && what != Export::CopyData && what != Export::SaveCsv)
                menu->removeAction(action);
        menu->popup(place);
    };
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&table, &QWidget::customContextMenuRequested, &table,
                     [&table, showMenu](QPoint place) { showMenu(table.mapToGlobal(place)); });
    auto* button = new QToolButton;
    followLanguage(button, [button] {
        button->setToolTip(Tr::tr("Copy or save"));
        button->setAccessibleName(button->toolTip());
    });
    button->setIcon(icon("plot-menu"));
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    QObject::connect(button, &QToolButton::clicked, &table, [button, showMenu] {
        showMenu(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

WordView::WordView(const char* name)
{
    setObjectName(name);
    setProperty("kind", "table");
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setItemDelegate(new BarCell(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setTextElideMode(Qt::ElideRight);
}

void WordView::present(const WordTable& table)
{
    constexpr Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    const QSignalBlocker quiet(this);
    const int current = currentRow();
    clear();
    setColumnCount(static_cast<int>(table.first().size()));
    for (int column = 0; column < columnCount(); ++column) {
        headerItem()->setText(column, table.first()[column]);
        headerItem()->setToolTip(column, plainToolTip(table.first()[column]));
        if (column > 0)
            headerItem()->setData(column, Qt::TextAlignmentRole, right.toInt());
    }
    for (const QStringList& cells : table.sliced(1)) {
        auto* item = new QTreeWidgetItem(this, cells);
        item->setData(0, Qt::SizeHintRole, QSize(0, lineHeight));
        for (int column = 1; column < columnCount(); ++column)
            item->setData(column, Qt::TextAlignmentRole, right.toInt());
        if (cells.size() == 1) {
            QFont bold = font();
            bold.setBold(true);
            item->setFont(0, bold);
            item->setFirstColumnSpanned(true);
        }
    }
    setCurrentRow(current);
    ensurePolished();
    setFixedHeight(header()->sizeHint().height() + lineHeight * topLevelItemCount() + 2);
    shareWidth();
}

void WordView::setBar(int row, int column, double share, QColor color)
{
    topLevelItem(row)->setData(column, BarCell::shareRole, share);
    topLevelItem(row)->setData(column, BarCell::colorRole, color);
    shareWidth();
}

void WordView::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    shareWidth();
}

/// In proportion to what each column needs.
void WordView::shareWidth()
{
    constexpr int padding = 16;
    QList<int> needs;
    int total = 0;
    for (int column = 0; column < columnCount(); ++column) {
        int need = fontMetrics().size(0, headerItem()->text(column)).width();
        for (int row = 0; row < topLevelItemCount(); ++row)
            if (const QTreeWidgetItem* item = topLevelItem(row); item->columnCount() > 1)
                need = std::max(
                    need, fontMetrics().horizontalAdvance(item->text(column)) +
                              (item->data(column, BarCell::shareRole).isValid() ? barRoom : 0));
        needs.append(need + padding);
        total += needs.last();
    }
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, needs[column] * viewport()->width() / total);
}

} // namespace rackwright
