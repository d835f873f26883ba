#pragma once

#include "views/summaries/service_metrics.h"
#include "views/widgets/parts.h"

#include <QWidget>

namespace rackwright {

class ConfidenceBadge;

/// The sentence under the headline figures, and how far their speed and power can be trusted.
class BottleneckBar : public QWidget {
public:
    BottleneckBar();

    void present(const QString& sentence, const Subject& subject);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_sentence = parts::label("bottleneck");
    ConfidenceBadge* m_speed;
    ConfidenceBadge* m_power;
};

} // namespace rackwright
