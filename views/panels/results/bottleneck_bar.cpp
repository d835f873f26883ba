#include "views/panels/results/bottleneck_bar.h"

#include "core/engine/text/trust_text.h"
#include "views/summaries/summary_text.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace rackwright {

class ConfidenceBadge : public QLabel {
public:
    explicit ConfidenceBadge(const char* name)
    {
        setObjectName(name);
        setTextFormat(Qt::PlainText);
        setFont(plot_style::sized(font(), 11, QFont::Medium));
        setContentsMargins(8, 0, 8, 0);
        setFixedHeight(17);
    }

    void present(const QString& words, Confidence confidence, const QString& reason)
    {
        m_color = colors::of(confidence);
        setText(words);
        setToolTip(plainToolTip(reason));
        setAccessibleDescription(reason);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(m_color.red(), m_color.green(), m_color.blue(), 90));
        painter.setBrush(colors::panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        painter.setPen(m_color);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    QColor m_color;
};

BottleneckBar::BottleneckBar(QWidget* parent)
    : QWidget(parent), m_sentence(new QLabel), m_speed(new ConfidenceBadge("speedConfidence")),
      m_power(new ConfidenceBadge("powerConfidence"))
{
    m_sentence->setObjectName("bottleneck");
    m_sentence->setTextFormat(Qt::PlainText);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sentence->setWordWrap(true);
    m_sentence->setFont(plot_style::sized(font(), 12));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 2, 7, 2);
    layout->setSpacing(5);
    layout->addWidget(m_sentence, 1);
    layout->addWidget(m_speed);
    layout->addWidget(m_power);
}

void BottleneckBar::present(const QString& sentence, const Subject& subject)
{
    const ServiceResult& result = subject.result;
    const auto reason = [&](Aspect aspect) {
        return confidenceReason(aspect, result, subject.service, subject.outcome.catalog);
    };
    m_sentence->setText(sentence);
    m_speed->present(speedConfidenceText(result.confidence), result.confidence,
                     reason(Aspect::Speed));
    m_power->present(powerConfidenceText(result.powerConfidence), result.powerConfidence,
                     reason(Aspect::Power));
}

void BottleneckBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::window);
    painter.drawRoundedRect(rect().adjusted(4, 0, -4, 0), 4, 4);
}

} // namespace rackwright
