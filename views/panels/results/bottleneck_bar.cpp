#include "views/panels/results/bottleneck_bar.h"

#include "core/engine/text/trust_text.h"
#include "views/summaries/summary_text.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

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
        canvas::fillRounded(painter, rect(), 8, colors::panel, canvas::withAlpha(m_color, 90));
        painter.setPen(m_color);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    QColor m_color;
};

BottleneckBar::BottleneckBar()
    : m_speed(new ConfidenceBadge("speedConfidence")),
      m_power(new ConfidenceBadge("powerConfidence"))
{
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sentence->setWordWrap(true);
    m_sentence->setFont(plot_style::sized(font(), 12));

    setLayout(parts::row({5, QMargins(9, 2, 7, 2)}, {{m_sentence, 1}, m_speed, m_power}));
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
    canvas::fillRounded(painter, rect().adjusted(4, 0, -4, 0), 4, colors::window);
}

} // namespace rackwright
