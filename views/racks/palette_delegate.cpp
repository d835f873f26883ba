#include "views/racks/palette_delegate.h"

#include "views/racks/elevation.h"
#include "views/racks/palette_model.h"
#include "views/racks/thumbnail.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QRegularExpression>

namespace rackwright {
namespace {

constexpr QMarginsF rowMargins{5, 1, 2, 1};
constexpr int textLeft = 40;
constexpr int lineHeight = 14;

canvas::Lettering badgeLettering()
{
    return {10, colors::warning, QFont::Bold};
}

canvas::Lettering descriptionLettering()
{
    return {11, colors::mutedText};
}

double textRoom(const QStyleOptionViewItem& option)
{
    const int width = static_cast<const QAbstractItemView*>(option.widget)->viewport()->width();
    return width - rowMargins.left() - rowMargins.right() - textLeft - 2;
}

/// The description, broken after a "+" or in place of a "·" where it does not fit.
QStringList descriptionLines(const QModelIndex& index, double room, double badgeWidth)
{
    static const QRegularExpression breaks(QStringLiteral("(?<= \\+) | (?=· )"));
    QStringList lines;
    for (const QString& part : index.data(PaletteModel::DescriptionRole).toString().split(breaks)) {
        if (lines.isEmpty() && badgeWidth > 0 &&
            canvas::textWidth(part, descriptionLettering()) > room - badgeWidth)
            lines.append(QString()); // the badge has the first line to itself
        const double left = lines.size() == 1 ? room - badgeWidth : room;
        if (!lines.isEmpty() &&
            canvas::textWidth(lines.last() + ' ' + part, descriptionLettering()) <= left)
            lines.last() += ' ' + part;
        else
            lines.append(part.startsWith(u'·') ? part.mid(2) : part);
    }
    return lines;
}

/// The graver of two warnings: that it does not ship, and that its speed is projected.
QString badgeText(const QModelIndex& index)
{
    QString text = index.data(PaletteModel::StatusRole).toString();
    if (text.isEmpty())
        return index.data(PaletteModel::ProjectedRole).toBool() ? PaletteDelegate::tr("Projected")
                                                                : QString();
    text[0] = text[0].toUpper();
    return text;
}

/// What the badge takes of the first line.
double badgeWidth(const QModelIndex& index)
{
    const QString text = badgeText(index);
    return text.isEmpty() ? 0 : canvas::textWidth(text, badgeLettering()) + 4;
}

} // namespace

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
    const QRectF row = QRectF(option.rect).marginsRemoved(rowMargins);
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
        paintEntryPicture(*painter, {row.left() + 4, row.top() + 3, 30, 33}, *entry,
                          model.catalog());

        QRectF line(row.left() + textLeft, row.top() + 3, textRoom(option), 17);
        canvas::write(*painter, line, name, {12, colors::text, QFont::Medium});
        line.translate(0, 16);
        double indent = badgeWidth(index);
        if (indent > 0)
            canvas::write(*painter, line, badgeText(index), badgeLettering());
        for (const QString& text : descriptionLines(index, line.width(), indent)) {
            canvas::write(*painter, line.adjusted(std::exchange(indent, 0), 0, 0, 0), text,
                          descriptionLettering());
            line.translate(0, lineHeight);
        }
    } else {
        canvas::write(*painter, row.adjusted(4, 6, 0, 0), name,
                      {11, colors::mutedText, QFont::Bold});
    }
    painter->restore();
}

QSize PaletteDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (!index.flags().testFlag(Qt::ItemIsEnabled))
        return {120, 26};
    const qsizetype lines = descriptionLines(index, textRoom(option), badgeWidth(index)).size();
    return {120, 27 + lineHeight * static_cast<int>(lines)};
}

} // namespace rackwright
