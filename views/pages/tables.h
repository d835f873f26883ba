#pragma once

#include "core/studies/power/study_text.h"
#include "views/charts/plot_card.h"

#include <QStyledItemDelegate>
#include <QTreeWidget>

// What the tables of figures have in common.

namespace rackwright {

/// Draws a bar beside the text of a cell that has these.
class BarCell : public QStyledItemDelegate {
public:
    static constexpr int shareRole = Qt::UserRole;
    static constexpr int colorRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

/// Gives `table` a menu and the Copy key for its data, and returns a button that opens the menu.
/// With `hasPicture`, the menu offers images too.
QWidget* addTableExport(QWidget& table, const std::function<void(Export)>& run,
                        bool hasPicture = false);

/// A short table that is exactly as tall as its rows.
class WordView : public QTreeWidget {
public:
    explicit WordView(const char* name);

    /// Keeps the current row. A row that is shorter than the headings has empty cells.
    void present(const WordTable& table);
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }
    void setBar(int row, int column, double share, QColor color);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareWidth();
};

} // namespace rackwright
