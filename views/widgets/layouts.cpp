#include "views/widgets/layouts.h"

#include <QWidget>

namespace rackwright::parts {
namespace {

QBoxLayout* filled(QBoxLayout* box, const Spacing& spacing, const QList<Item>& items)
{
    box->setSpacing(spacing.between);
    if (spacing.around)
        box->setContentsMargins(*spacing.around);
    for (const Item& item : items)
        item.addTo(*box);
    return box;
}

} // namespace

Item::Item(QWidget* widget, int stretch, Qt::Alignment alignment)
    : m_add([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); })
{
}

Item::Item(QLayout* layout, int stretch)
    : m_add([=](QBoxLayout& box) { box.addLayout(layout, stretch); })
{
}

Item::Item(Stretch stretch) : m_add([=](QBoxLayout& box) { box.addStretch(stretch.factor); }) {}

Item::Item(Space space) : m_add([=](QBoxLayout& box) { box.addSpacing(space.pixels); }) {}

QBoxLayout* row(Spacing spacing, const QList<Item>& items)
{
    return filled(new QHBoxLayout, spacing, items);
}

QBoxLayout* column(Spacing spacing, const QList<Item>& items)
{
    return filled(new QVBoxLayout, spacing, items);
}

QWidget* holding(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace rackwright::parts
