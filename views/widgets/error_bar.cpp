#include "views/widgets/error_bar.h"

#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright {

void ErrorBar::paint(QPainter* painter, const QStyleOptionViewItem& option,
                     const QModelIndex& index) const
{
    const QVariant value = index.data(ShareRole);
    if (!value.isValid())
        return QStyledItemDelegate::paint(painter, option, index);
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

    constexpr double textWidth = 64;
    const double share = value.toDouble();
    const QColor color = errorColor(share);
    const QRectF cell = option.rect;
    painter->save();
    canvas::write(*painter, {cell.left(), cell.top(), textWidth, cell.height()},
                  index.data().toString(), {13, color, QFont::Medium, Qt::AlignRight});

    const QRectF track(cell.left() + textWidth + 14, std::round(cell.center().y()) - 4,
                       cell.width() - textWidth - 30, 8);
    const double zero = std::round(track.center().x());
    const double end = zero + std::clamp(share / fullScale, -1.0, 1.0) * track.width() / 2;
    painter->setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(*painter, track, 2, colors::canvas);
    painter->fillRect(QRectF(QPointF(zero, track.top()), QPointF(end, track.bottom())).normalized(),
                      color);
    if (std::abs(share) > fullScale) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawPolygon(QPolygonF{{{end, track.top() - 3},
                                        {end + std::copysign(7, share), track.center().y()},
                                        {end, track.bottom() + 3}}});
    }
    painter->fillRect(QRectF(zero, cell.top(), 1, cell.height()), colors::spare);
    painter->restore();
}

QColor errorColor(double share)
{
    return std::abs(share) <= 0.1    ? colors::good
           : std::abs(share) <= 0.25 ? colors::warning
                                     : colors::error;
}

} // namespace rackwright
