#pragma once

#include <QBoxLayout>

#include <functional>
#include <optional>

// Box layouts, written as the list of what they hold.

namespace rackwright::parts {

/// Empty room that grows.
struct Stretch {
    int factor = 0;
};

/// Empty room of a fixed size.
struct Space {
    int pixels = 0;
};

/// One place in a row or a column.
class Item {
public:
    Item(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {});
    Item(QLayout* layout, int stretch = 0);
    Item(Stretch stretch);
    Item(Space space);

    void addTo(QBoxLayout& box) const { m_add(box); }

private:
    std::function<void(QBoxLayout&)> m_add;
};

/// What is left out comes from the style, or from the layout around.
struct Spacing {
    int between = -1;
    std::optional<QMargins> around;
};

/// With no margins.
constexpr Spacing tight(int between)
{
    return {between, QMargins()};
}

QBoxLayout* row(Spacing spacing, const QList<Item>& items = {});
QBoxLayout* column(Spacing spacing, const QList<Item>& items = {});

/// A bare widget with that layout.
QWidget* holding(QLayout* layout);

} // namespace rackwright::parts
