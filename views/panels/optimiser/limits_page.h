#pragma once

#include "core/studies/sweep/limits.h"
#include "views/pages/question_page.h"
#include "views/widgets/drawing.h"
#include "views/widgets/parts.h"

#include <QList>
#include <QString>

class QCheckBox;
class QPainter;
class QRect;

namespace rackwright {

struct GainBar {
    QString name;
    double gain = 0; ///< as a share
    QString figure;
    QString note;
};

/// In the painter's font family, with a line where a gain would equal the step that bought it.
void paintGainBars(QPainter& painter, const QRect& rect, const QList<GainBar>& bars);

/// The gain from a little more of each resource, as ranked bars.
class LimitsPage : public QuestionPage {
    Q_OBJECT

public:
    explicit LimitsPage(Document& document);

private:
    bool readQuestion() override;
    Search search() override;
    void present() override;

    std::pair<Variant, bool> m_question; ///< and whether to balance
    Variant m_studied;
    LimitStudy m_study;
    QCheckBox* m_rebalance;
    QLabel* m_verdict = parts::paragraph("limitsVerdict");
    Drawing* m_bars = new Drawing("limitsBars");
    QLabel* m_note = parts::paragraph("", "muted");
};

} // namespace rackwright
