#pragma once

#include "core/studies/power/loss_study.h"
#include "views/pages/study_page.h"

class QPushButton;

namespace rackwright {

class WordView;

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
    QLabel* m_verdict;
    WordView* m_table;
    QPushButton* m_apply;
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
