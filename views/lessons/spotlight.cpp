#include "views/lessons/spotlight.h"

#include "views/theme/colors.h"

#include <QPainter>

namespace rackwright::lesson {
namespace {

constexpr int thickness = 3;
constexpr int followMs = 100;

} // namespace

Spotlight::Spotlight(QWidget* parent, std::function<QRect()> place)
    : QWidget(parent), m_place(std::move(place))
{
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_timer, &QTimer::timeout, this, &Spotlight::follow);
    m_timer.start(followMs);
}

void Spotlight::follow()
{
    const QRect place = m_place();
    setVisible(!place.isEmpty());
    if (place.isEmpty() || place == geometry())
        return;
    setGeometry(place);
    raise();
}

void Spotlight::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors::accent, thickness));
    constexpr double inset = thickness / 2.0;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 7, 7);
}

} // namespace rackwright::lesson
