#include "views/widgets/form/readouts.h"

#include "views/theme/colors.h"
#include "views/theme/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace rackwright {
namespace {

constexpr int barHeight = 4;

void fillRounded(QPainter& painter, const QRectF& area, QColor color, double radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, radius, radius);
}

QColor tint(QColor color)
{
    color.setAlpha(28);
    return color;
}

QFont badgeFont()
{
    QFont font;
    font.setPixelSize(11);
    font.setWeight(QFont::Medium);
    return font;
}

} // namespace

Badge::Badge(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::present(const QString& text, QColor color)
{
    setVisible(!text.isEmpty());
    if (text == accessibleName() && color == m_color)
        return;
    setAccessibleName(text);
    m_color = color;
    updateGeometry();
    update();
}

QSize Badge::sizeHint() const
{
    return {QFontMetrics(badgeFont()).horizontalAdvance(accessibleName()) + 14, 17};
}

void Badge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    fillRounded(painter, rect(), tint(m_color), height() / 2.0);
    painter.setFont(badgeFont());
    painter.setPen(m_color);
    painter.drawText(rect(), Qt::AlignCenter, accessibleName());
}

Note::Note(const QString& key, QWidget* parent) : Row(parent), m_label(plainLabel(this, "muted"))
{
    m_label->setObjectName(key);
    tightLayout(Qt::Vertical, 0, this)->addWidget(m_label);
}

void Note::present(const Spec& spec)
{
    m_label->setText(spec.text);
    if (spec.color == m_color)
        return;
    m_color = spec.color;
    layout()->setContentsMargins(m_color.isValid() ? QMargins(8, 6, 8, 6) : QMargins());
    update();
}

void Note::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_color.isValid())
        fillRounded(painter, rect(), tint(m_color), 5);
}

Divider::Divider(const QString& key, QWidget* parent)
    : Row(parent), m_label(plainLabel(this, "muted"))
{
    m_label->setObjectName(key);
    tightLayout(Qt::Vertical, 0, this)->addWidget(m_label);
    layout()->setContentsMargins(12, 6, 12, 6);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
}

void Divider::present(const QString& text)
{
    m_label->setText(text);
}

Heading::Heading(const QString& key, QWidget* parent)
    : Row(parent), m_title(plainLabel(this, "heading")), m_detail(plainLabel(this, "muted")),
      m_badge(new Badge(this))
{
    m_title->setObjectName(key);
    m_detail->setObjectName(key + ".detail");
    m_badge->setObjectName(key + ".badge");
    QBoxLayout* line = tightLayout(Qt::Horizontal, 6);
    line->addWidget(m_title, 1);
    line->addWidget(m_badge, 0, Qt::AlignTop);
    QBoxLayout* lines = tightLayout(Qt::Vertical, 1, this);
    lines->addLayout(line);
    lines->addWidget(m_detail);
}

void Heading::present(const Spec& spec)
{
    m_title->setText(spec.title);
    showText(m_detail, spec.detail);
    m_badge->present(spec.badge, spec.badgeColor);
}

Evidence::Evidence(const QString& key, QWidget* parent)
    : Row(parent), m_label(plainLabel(this, "muted")), m_badge(new Badge(this))
{
    m_label->setObjectName(key);
    m_label->setTextFormat(Qt::RichText);
    m_label->setAlignment(Qt::AlignTop);
    m_badge->setObjectName(key + ".badge");
    tightLayout(Qt::Vertical, 0, this)->addWidget(m_label);
    layout()->setContentsMargins(0, 1, 0, 6);
}

void Evidence::present(const Spec& spec)
{
    // The badge is outside the layout: it lies in the indent of the first line.
    m_badge->present(spec.badge, spec.color);
    m_badge->adjustSize();
    m_label->setText(QString("<p style='text-indent:%1px; line-height:115%; color:%2'>%3&nbsp;</p>")
                         .arg(QString::number(m_badge->width() + 6),
                              (spec.standsOut ? spec.color : colors::mutedText).name(),
                              spec.text.toHtmlEscaped()));
}

Readout::Readout(const QString& key, QWidget* parent) : Row(parent)
{
    setObjectName(key);
}

void Readout::present(const Spec& spec)
{
    const QString value = spec.value.isEmpty() ? QStringLiteral("—") : spec.value;
    if (spec.caption.label == m_spec.caption.label && spec.caption.tip == m_spec.caption.tip &&
        value == m_spec.value && spec.share == m_spec.share && spec.color == m_spec.color)
        return;
    m_spec = spec;
    m_spec.value = value;
    setAccessibleName(spec.caption.label);
    setAccessibleDescription(value);
    setToolTip(plainToolTip(spec.caption.tip));
    setFixedHeight(fontMetrics().height() + (spec.share ? barHeight + 4 : 1));
    update();
}

void Readout::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont strong = font();
    strong.setWeight(QFont::Medium);
    const QFontMetrics metrics(strong);
    const QString value = metrics.elidedText(m_spec.value, Qt::ElideRight, width() * 3 / 4);
    const QRect line(0, 0, width(), fontMetrics().height() + 1);

    painter.setPen(colors::mutedText);
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_spec.caption.label, Qt::ElideRight,
                                              width() - metrics.horizontalAdvance(value) - 8));
    painter.setFont(strong);
    painter.setPen(m_spec.color.isValid() && !m_spec.share ? m_spec.color : colors::text);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, value);
    if (!m_spec.share)
        return;

    QRectF bar(0, height() - barHeight, width(), barHeight);
    fillRounded(painter, bar, colors::canvas, barHeight / 2.0);
    bar.setWidth(bar.width() * std::clamp(*m_spec.share, 0.0, 1.0));
    fillRounded(painter, bar, m_spec.color.isValid() ? m_spec.color : colors::accent,
                barHeight / 2.0);
}

} // namespace rackwright
