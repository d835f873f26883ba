#include "views/widgets/form/budget_slider.h"

#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/theme/plain_text.h"
#include "views/widgets/layouts.h"

#include <QKeyEvent>
#include <QLabel>

#include <cmath>

namespace rackwright {
namespace {

/// A round number of watts that cuts `peakW` into about as many steps as the slider has pixels.
double notchFor(double peakW)
{
    const double least = std::max(peakW / 250, 1.0);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least)
            return factor * decade;
    return 10 * decade;
}

bool movesSlider(int key)
{
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

} // namespace

BudgetSlider::BudgetSlider(const QString& key, QWidget* parent, Document* document)
    : Row(parent), m_document(document), m_slider(new QSlider(Qt::Horizontal, this)),
      m_low(plainLabel(this, "muted")), m_high(plainLabel(this, "muted"))
{
    m_slider->setObjectName(key);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->installEventFilter(this);
    m_high->setAlignment(Qt::AlignRight);

    QBoxLayout* ends = parts::row(parts::tight(0), {{m_low, 1}, {m_high, 1}});
    setLayout(parts::column({0, QMargins(0, 0, 0, 4)}, {m_slider, ends}));

    connect(m_slider, &QSlider::valueChanged, this, &BudgetSlider::apply);
}

void BudgetSlider::present(Spec spec)
{
    m_spec = std::move(spec);
    m_slider->setAccessibleName(tr("%1 slider").arg(m_spec.label));
    m_slider->setToolTip(plainToolTip(tr(
        "Drag to see the results follow. The right end removes the limit; Esc cancels a drag.")));
    m_high->setText(tr("No limit"));
    // The scale must hold still under the user's hand.
    if (m_state == State::Idle)
        showValue();
}

void BudgetSlider::showValue()
{
    const QSignalBlocker notAnEdit(m_slider);
    const double peakW = std::min(m_spec.peakW, ranges::powerLimitW.max);
    m_slider->setEnabled(peakW > 0);
    m_stepW = notchFor(peakW);
    const int noLimit = std::max(static_cast<int>(std::ceil(peakW / m_stepW)), 1) + 1;
    m_slider->setRange(std::max(noLimit / 10, 1), noLimit);
    m_slider->setPageStep(std::max(noLimit / 10, 1));
    const std::optional<double> limitW = m_spec.limitW.mixed ? std::nullopt : m_spec.limitW.value;
    m_slider->setValue(limitW ? qRound(std::min(*limitW / m_stepW, noLimit - 1.0)) : noLimit);
    m_low->setText(peakW > 0 ? wattsText(m_slider->minimum() * m_stepW) : QString());
}

void BudgetSlider::apply(int position)
{
    if (m_state == State::Abandoned)
        return;
    const Spec spec = m_spec;
    spec.limitW.set(Field::stepFor(spec.label), position == m_slider->maximum()
                                                    ? std::nullopt
                                                    : std::optional(position * m_stepW));
}

void BudgetSlider::beginGesture()
{
    if (m_state != State::Idle)
        return;
    m_state = State::Moving;
    m_document->beginGesture();
}

void BudgetSlider::endGesture()
{
    const State state = std::exchange(m_state, State::Idle);
    if (state == State::Moving)
        m_document->endGesture();
    if (state != State::Idle)
        showValue();
}

void BudgetSlider::cancelGesture()
{
    m_state = State::Abandoned;
    m_document->cancelGesture();
    showValue();
}

void BudgetSlider::forget()
{
    if (m_state != State::Moving)
        return;
    m_state = State::Abandoned;
    m_document->endGesture();
}

bool BudgetSlider::filterKey(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_state == State::Moving) {
        if (event->type() == QEvent::KeyPress)
            cancelGesture();
        event->accept();
        return true;
    }
    if (!movesSlider(event->key()))
        return false;
    if (event->type() == QEvent::KeyPress)
        beginGesture();
    else if (event->type() == QEvent::KeyRelease && !event->isAutoRepeat())
        endGesture();
    return false;
}

bool BudgetSlider::eventFilter(QObject* /*slider*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Wheel: event->ignore(); return true; // on to the panel
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (m_slider->isEnabled())
            beginGesture();
        return false;
    case QEvent::MouseMove: return m_state == State::Abandoned;
    case QEvent::MouseButtonRelease:
    case QEvent::FocusOut: endGesture(); return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return filterKey(static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

} // namespace rackwright
