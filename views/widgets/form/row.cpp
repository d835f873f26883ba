#include "views/widgets/form/row.h"

#include "views/theme/plain_text.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>

namespace rackwright {
namespace {

constexpr int controlWidth = 144;
constexpr int shortLabelWidth = 70;

/// Takes the width that it is given. QLabel would set its text several times to find a nice one.
class WrappingLabel : public QLabel {
public:
    using QLabel::QLabel;

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

void Row::setSubject(const QString& subject)
{
    if (std::exchange(m_subject, subject) != subject)
        forget();
}

Field::Field(QWidget* parent)
    : Row(parent), m_line(parts::row(parts::tight(6))), m_label(plainLabel(this))
{
    setLayout(parts::column(parts::tight(3), {m_line}));
    m_line->addWidget(m_label, 1);
    onEvent(this, QEvent::LanguageChange, [this] { setObjection({}); });
}

void Field::setControl(QWidget* control, const QString& key, Shape shape)
{
    m_control = control;
    control->setObjectName(key);
    if (shape == Shape::Alone) {
        m_label->hide();
        layout()->addWidget(control);
        return;
    }
    m_line->addWidget(control, 1);
    if (shape == Shape::Beside) {
        control->setFixedWidth(controlWidth);
    } else {
        m_label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        m_label->setFixedWidth(shortLabelWidth);
    }
}

void Field::setCaption(const Caption& caption)
{
    if (caption.label == m_label->text() && caption.tip == m_tip)
        return;
    m_tip = caption.tip;
    m_label->setText(caption.label);
    m_label->setToolTip(plainToolTip(caption.tip));
    m_control->setToolTip(m_label->toolTip());
    m_control->setAccessibleName(caption.label);
    m_control->setAccessibleDescription(caption.tip);
}

void Field::setObjection(const Objection& objection)
{
    if (!m_objection && objection.isEmpty())
        return;
    if (!m_objection) {
        m_objection = plainLabel(this, "error");
        m_objection->setObjectName(m_control->objectName() + ".error");
        auto* lines = static_cast<QBoxLayout*>(layout());
        lines->insertWidget(std::max(lines->indexOf(m_control), 0) + 1, m_objection);
    }
    showText(m_objection, objection);
    setStyleProperty(*m_control, "invalid", !objection.isEmpty());
}

QString Field::step() const
{
    return stepFor(m_label->text());
}

QString Field::stepFor(QString label)
{
    // "Prompt length" goes into lower case in mid-sentence; "TTFT target" does not.
    if (label.size() > 1 && label[1].isLower())
        label[0] = label[0].toLower();
    return tr("Change %1").arg(label);
}

QLabel* plainLabel(QWidget* parent, const char* kind)
{
    auto* label = new WrappingLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    if (kind)
        label->setProperty("kind", kind);
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace rackwright
