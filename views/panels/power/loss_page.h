#pragma once

#include "core/studies/power/loss_study.h"
#include "views/pages/study_page.h"
#include "views/pages/tables.h"
#include "views/widgets/parts.h"

namespace rackwright {

/// Which role should give up a share of the power.
class LossPage : public StudyPage {
    Q_OBJECT

public:
    explicit LossPage(Document& document);

    void setLostShare(double share);

private:
    void study(const Outcome& outcome) override;
    void present() override;
    /// Null if the current row cannot be applied.
    const LossOption* chosen() const;
    void presentChoice();

    double m_lostShare = usualLostShare;
    LossStudy m_study;
    QLabel* m_verdict = parts::paragraph("lossVerdict");
    WordView* m_table = new WordView("lossTable");
    QPushButton* m_apply = parts::button("applyLoss", "primary");
};

/// The question, which stays in reach while its answer is worked out, over a LossPage.
class LossCard : public QWidget {
    Q_OBJECT

public:
    explicit LossCard(Document& document);

signals:
    void message(const QString& text);
};

} // namespace rackwright
