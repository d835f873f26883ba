#include "views/panels/problems/problem_entry.h"

#include "views/pages/notice.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace rackwright {
namespace {

constexpr QRect iconRect{8, 5, 16, 16};
constexpr QMargins margins{26, 5, 6, 4};
constexpr int buttonPadding = 4; ///< that of a link button, on each side

} // namespace

ProblemEntry::ProblemEntry()
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    QFont small = font();
    small.setPixelSize(12);
    m_text->setFont(small);
    m_text->setContentsMargins(buttonPadding, 0, 0, 0);
    m_fix->setFont(small);
    m_fix->setCursor(Qt::PointingHandCursor);
    m_fix->setMinimumWidth(1);

    setLayout(parts::column({1, margins}, {m_text, {m_fix, 0, Qt::AlignLeft}}));
    connect(m_fix, &QPushButton::clicked, this, &ProblemEntry::fixRequested);
    onEvent(this, QEvent::Resize, [this] { fitFixLabel(); });
}

void ProblemEntry::present(const Problem& problem, const QString& text, const QString& fixLabel)
{
    const bool restyled = m_icon.isNull() || problem.severity != m_problem.severity;
    m_problem = problem;
    if (restyled) {
        m_icon = severityIcon(problem.severity);
        update();
    }
    m_text->setText(text);
    m_fixLabel = fixLabel;
    m_fix->setVisible(!fixLabel.isEmpty());
    m_fix->setToolTip(plainToolTip(fixLabel));
    fitFixLabel();
    const QString severity = problem.severity == Severity::Error     ? tr("Error: %1")
                             : problem.severity == Severity::Warning ? tr("Warning: %1")
                                                                     : tr("Note: %1");
    setAccessibleName(severity.arg(text));
    setCursor(problem.culprits.isEmpty() && !isAboutHall(problem.code) ? Qt::ArrowCursor
                                                                       : Qt::PointingHandCursor);
}

void ProblemEntry::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() || underMouse()) {
        painter.setPen(hasFocus() ? QPen(colors::accent) : Qt::NoPen);
        painter.setBrush(colors::window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    }
    m_icon.paint(&painter, iconRect);
}

void ProblemEntry::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit activated();
}

void ProblemEntry::keyPressEvent(QKeyEvent* event)
{
    constexpr int allTheWay = 1'000'000;
    switch (event->key()) {
    case Qt::Key_Up: emit stepRequested(-1); break;
    case Qt::Key_Down: emit stepRequested(1); break;
    case Qt::Key_Home: emit stepRequested(-allTheWay); break;
    case Qt::Key_End: emit stepRequested(allTheWay); break;
    case Qt::Key_Space: emit activated(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // Outside a dialog, a push button hands Enter on to its parent.
        if (m_fix->hasFocus())
            emit fixRequested();
        else
            emit activated();
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void ProblemEntry::fitFixLabel()
{
    const int room = width() - margins.left() - margins.right() - 2 * buttonPadding;
    m_fix->setText(
        withoutMnemonics(m_fix->fontMetrics().elidedText(m_fixLabel, Qt::ElideRight, room)));
}

} // namespace rackwright
