#pragma once

#include "core/studies/decision/text/decision_text.h"
#include "views/widgets/parts.h"

#include <QFrame>

namespace rackwright {

class SortedTable;

/// The recommendation, the candidates, the chosen one of them, and the risks.
class DecisionPage : public QFrame {
    Q_OBJECT

public:
    DecisionPage();

    /// A decision that is not complete has no recommendation yet.
    void present(const std::shared_ptr<const decision::Decision>& decision);
    /// The index of a contender; 0 while another row is chosen.
    qsizetype chosenContender() const;

signals:
    void designChosen(const rackwright::Design& design);
    /// To be searched in full.
    void systemChosen(const QString& id);
    void reportRequested();

private:
    void presentTable(const decision::DecisionText& words);
    void presentChosen();
    void takeChosen();

    std::shared_ptr<const decision::Decision> m_decision;
    QString m_chosenName; ///< empty for the first
    int m_row = 0;
    QLabel* m_verdict = parts::paragraph("studyVerdict", "figure");
    QLabel* m_reasons = parts::paragraph("studyReasons");
    SortedTable* m_table;
    QLabel* m_title = parts::paragraph("studyChosen", "heading");
    QLabel* m_details = parts::paragraph("studyDetails", "small");
    QLabel* m_risksTitle = parts::label("", "heading");
    QLabel* m_risks = parts::paragraph("studyRisks", "small");
    QPushButton* m_take = parts::button("studyTake");
    QPushButton* m_report = parts::button("studyReport", "primary");
};

} // namespace rackwright
