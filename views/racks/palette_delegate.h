#pragma once

#include <QStyledItemDelegate>

namespace rackwright {

struct Catalog;
struct PaletteEntry;

/// Draws a PaletteModel's headings, and its entries as a picture, a name and a description.
class PaletteDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

void paintEntryPicture(QPainter& painter, const QRectF& rect, const PaletteEntry& entry,
                       const Catalog& catalog);

} // namespace rackwright
