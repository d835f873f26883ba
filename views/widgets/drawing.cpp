#include "views/widgets/drawing.h"

#include <QPainter>

namespace rackwright {

Drawing::Drawing(const char* name)
{
    setObjectName(name);
    setMinimumHeight(120);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Drawing::present(const Paint& paint, const QString& description)
{
    m_paint = paint;
    setAccessibleName(description.section('\n', 0, 0));
    setAccessibleDescription(description);
    update();
}

void Drawing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_paint)
        m_paint(painter, rect());
}

} // namespace rackwright
