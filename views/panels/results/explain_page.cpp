#include "views/panels/results/explain_page.h"

#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTimer>
#include <QToolTip>

namespace rackwright {
namespace {

constexpr int smallPixels = 11;
constexpr int largePixels = 13;
constexpr QMargins margins{9, 0, 5, 4};

int stepOf(const QKeyEvent& key)
{
    switch (key.key()) {
    case Qt::Key_Right:
    case Qt::Key_Down: return 1;
    case Qt::Key_Left:
    case Qt::Key_Up: return -1;
    default: return 0;
    }
}

} // namespace

ExplainPage::ExplainPage(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ExplainPage::present(std::optional<ExplainContent> content)
{
    m_content = std::move(content);
    setAccessibleName(tr("Where time and memory go"));
    fitHeight();
    reachKept();
    update();
}

bool ExplainPage::event(QEvent* event)
{
    // The window gives the arrow keys to the rack canvas.
    if (event->type() == QEvent::ShortcutOverride && stepOf(*static_cast<QKeyEvent*>(event)) != 0) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    Spot under;
    for (const Spot& spot : std::as_const(m_spots))
        if (spot.rect.contains(help->pos()))
            under = spot;
    QToolTip::showText(help->globalPos(), plainToolTip(under.text), this, under.rect);
    return true;
}

void ExplainPage::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors::panel);
    m_spots.clear();
    if (!m_content)
        return;
    m_spots = paintExplain(painter, room(), *m_content, type());
    m_current = std::min(m_current, m_spots.size() - 1);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colors::accent);
        painter.drawRoundedRect(QRectF(m_spots.at(m_current).rect).adjusted(-2.5, 0.5, 2.5, -0.5),
                                3, 3);
    }
}

void ExplainPage::resizeEvent(QResizeEvent*)
{
    fitHeight();
    reachKept();
}

QFont ExplainPage::type() const
{
    const QFont large = plot_style::sized(font(), largePixels);
    return explainHeight(*m_content, room().width(), large) <= room().height()
               ? large
               : plot_style::sized(font(), smallPixels);
}

QRect ExplainPage::sectionPlace(int section) const
{
    return m_content ? explainPlaces(*m_content, room(), type()).value(section) : QRect();
}

void ExplainPage::keepInView(std::optional<int> section)
{
    m_kept = section;
    reachKept();
}

void ExplainPage::reachKept()
{
    // Once the scroll area has caught up. It keeps a margin of this rectangle's height.
    QTimer::singleShot(0, this, [this] {
        if (const QRect place = m_kept ? sectionPlace(*m_kept) : QRect(); !place.isEmpty())
            emit reached(place.adjusted(0, place.height() / 4, 0, -place.height() / 4));
    });
}

void ExplainPage::keyPressEvent(QKeyEvent* event)
{
    if (stepOf(*event) == 0 || m_spots.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_current = std::clamp<qsizetype>(m_current + stepOf(*event), 0, m_spots.size() - 1);
    const Spot spot = m_spots.at(m_current);
    emit reached(spot.rect);
    setAccessibleDescription(spot.text);
    QToolTip::showText(mapToGlobal(spot.rect.bottomLeft()), plainToolTip(spot.text), this);
    update();
}

QRect ExplainPage::room() const
{
    return rect() - margins;
}

void ExplainPage::fitHeight()
{
    if (m_content)
        setMinimumHeight(
            explainHeight(*m_content, room().width(), plot_style::sized(font(), smallPixels)) +
            margins.bottom());
}

} // namespace rackwright
