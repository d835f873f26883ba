#pragma once

#include <QStyledItemDelegate>

namespace rackwright {

/// Draws a cell's signed error as its text and a bar to the left or right of a zero line.
class ErrorBar : public QStyledItemDelegate {
public:
    static constexpr int ShareRole = Qt::UserRole + 1;
    /// The error at which a bar ends. A larger one ends in an arrowhead.
    static constexpr double fullScale = 0.5;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

/// Green up to 10% either way, amber up to 25% and red beyond.
QColor errorColor(double share);

} // namespace rackwright
