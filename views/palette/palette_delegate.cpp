#include "views/palette/palette_delegate.h"

#include "views/canvas/elevation.h"
#include "views/canvas/ink.h"
#include "views/canvas/thumbnail.h"
#include "views/palette/palette_model.h"
#include "views/theme/colors.h"

#include <QPainter>

namespace rackwright {

void paintEntryPicture(QPainter& painter, const QRectF& rect, const PaletteEntry& entry,
                       const Catalog& catalog)
{
    const Design empty = emptyDesign();
    if (entry.kind != PaletteEntry::Kind::Tray) {
        if (const EditResult added = addAsRacks(empty, catalog, entry, empty.services.first().id))
            paintThumbnail(painter, rect, added->design, catalog);
        return;
    }
    const TraySpec& spec = catalog.tray(entry.id);
    QRectF face(0, 0, rect.width(), spec.units() == 1 ? 12 : spec.units() < 4 ? 16 : 22);
    face.moveCenter(rect.center());
    face = face.toRect();
    canvas::fillRounded(painter, face, 2, colors::text);
    face.adjust(2, 2, -2, -2);
    const canvas::Run run{&spec, {.cache = spec.accelerators.isEmpty()}};
    if (spec.accelerators.isEmpty()) {
        const QColor fill = canvas::colorOf(run, 0);
        painter.fillRect(face, fill);
        return canvas::paintFittings(painter, face, spec.kind, fill);
    }
    // A tray has no role yet, so its accelerators are plain chips on a board.
    painter.fillRect(face, canvas::mixed(colors::accent, colors::text, 0.3));
    const int rows = face.height() > 10 ? 2 : 1;
    for (int i = 0; i < 4 * rows; ++i) {
        const int row = i / 4;
        painter.fillRect(QRectF(face.center().x() - 11 + i % 4 * 6,
                                face.center().y() - rows * 3 + 1 + row * 6, 4, 4),
                         colors::accentTint);
    }
}

void PaletteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const auto& model = static_cast<const PaletteModel&>(*index.model());
    const auto entry = model.entry(index);
    const QRectF row = QRectF(option.rect).adjusted(5, 1, -2, -1);
    const QString name = index.data().toString();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (entry) {
        if (option.state & QStyle::State_Selected)
            canvas::fillRounded(*painter, row, 6, colors::accentTint,
                                option.state & QStyle::State_HasFocus ? colors::accent
                                                                      : QColor(Qt::transparent));
        else if (option.state & QStyle::State_MouseOver)
            canvas::fillRounded(*painter, row, 6, colors::window);
        paintEntryPicture(*painter, {row.left() + 4, row.top() + 3, 30, row.height() - 6}, *entry,
                          model.catalog());

        const QRectF upper(row.left() + 40, row.top() + 3, row.width() - 42, 17);
        QRectF lower = upper.translated(0, 16);
        canvas::write(*painter, upper, name, {12, colors::text, QFont::Medium});
        if (index.data(PaletteModel::ProjectedRole).toBool())
            lower.setLeft(lower.left() + 4 +
                          canvas::write(*painter, lower, tr("Projected"),
                                        {10, colors::warning, QFont::Bold}));
        canvas::write(*painter, lower, index.data(PaletteModel::DescriptionRole).toString(),
                      {11, colors::mutedText});
    } else {
        canvas::write(*painter, row.adjusted(4, 6, 0, 0), name,
                      {11, colors::mutedText, QFont::Bold});
    }
    painter->restore();
}

QSize PaletteDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                                const QModelIndex& index) const
{
    return {120, index.flags() & Qt::ItemIsEnabled ? 41 : 26};
}

} // namespace rackwright
