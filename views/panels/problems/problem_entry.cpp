#include "views/panels/problems/problem_entry.h"

#include "views/pages/problem_actions.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackwright {
namespace {

constexpr QRect iconRect{8, 5, 16, 16};
constexpr QMargins margins{26, 5, 6, 4};
constexpr int buttonPadding = 4; ///< that of a link button, on each side

} // namespace

ProblemEntry::ProblemEntry(QWidget* parent)
    : QWidget(parent), m_text(new QLabel), m_fix(new QPushButton)
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    QFont small = font();
    small.setPixelSize(12);
    m_text->setFont(small);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setContentsMargins(buttonPadding, 0, 0, 0);
    m_fix->setFont(small);
    m_fix->setProperty("kind", "link");
    m_fix->setCursor(Qt::PointingHandCursor);
    m_fix->setMinimumWidth(1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margins);
    layout->setSpacing(1);
    layout->addWidget(m_text);
    layout->addWidget(m_fix, 0, Qt::AlignLeft);
    connect(m_fix, &QPushButton::clicked, this, &ProblemEntry::fixRequested);
}

QString ProblemEntry::text() const
{
    return m_text->text();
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
    setCursor(problem.culprits.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

bool ProblemEntry::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event)))
        return true;
    return QWidget::event(event);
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

void ProblemEntry::resizeEvent(QResizeEvent*)
{
    fitFixLabel();
}

void ProblemEntry::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit activated();
}

bool ProblemEntry::handleKey(const QKeyEvent& key)
{
    constexpr int allTheWay = 1'000'000;
    switch (key.key()) {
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
    default: return false;
    }
    return true;
}

void ProblemEntry::fitFixLabel()
{
    const int room = width() - margins.left() - margins.right() - 2 * buttonPadding;
    m_fix->setText(
        withoutMnemonics(m_fix->fontMetrics().elidedText(m_fixLabel, Qt::ElideRight, room)));
}

} // namespace rackwright
