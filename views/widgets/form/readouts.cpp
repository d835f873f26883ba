#include "views/widgets/form/readouts.h"

#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPainter>

namespace rackwright {
namespace {

constexpr int barHeight = 4;

void fillTinted(QPainter& painter, const QRectF& area, const QColor& color, double radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(painter, area, radius, canvas::withAlpha(color, 28));
}

QFont badgeFont()
{
    return plot_style::sized(QFont(), 11, QFont::Medium);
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
    fillTinted(painter, rect(), m_color, height() / 2.0);
    painter.setFont(badgeFont());
    painter.setPen(m_color);
    painter.drawText(rect(), Qt::AlignCenter, accessibleName());
}

Note::Note(const QString& key, QWidget* parent) : Row(parent), m_label(plainLabel(this, "muted"))
{
    m_label->setObjectName(key);
    setLayout(parts::column(parts::tight(0), {m_label}));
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
        fillTinted(painter, rect(), m_color, 5);
}

Divider::Divider(const QString& key, QWidget* parent)
    : Row(parent), m_label(plainLabel(this, "muted"))
{
    m_label->setObjectName(key);
    setLayout(parts::column({0, QMargins(12, 6, 12, 6)}, {m_label}));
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
    QBoxLayout* line = parts::row(parts::tight(6), {{m_title, 1}, {m_badge, 0, Qt::AlignTop}});
    setLayout(parts::column(parts::tight(1), {line, m_detail}));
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
    setLayout(parts::column({0, QMargins(0, 1, 0, 6)}, {m_label}));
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
    painter.setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(painter, bar, barHeight / 2.0, colors::canvas);
    bar.setWidth(bar.width() * std::clamp(*m_spec.share, 0.0, 1.0));
    canvas::fillRounded(painter, bar, barHeight / 2.0,
                        m_spec.color.isValid() ? m_spec.color : colors::accent);
}

} // namespace rackwright
