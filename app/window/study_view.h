#pragma once

#include "views/pages/covering_panel.h"
#include "views/report/report_page.h"

class QStackedWidget;

namespace rackwright {

class AnswerView;

/// The Study view: the brief and its answer, the searches on the current design, and the report.
class StudyView : public CoveringPanel {
    Q_OBJECT

public:
    enum class Tab { Decision, Money, Sways, Compare, Balance, Sweep, Limits, Report };

    StudyView(Document& document, const std::function<QList<SimulatedOutcome>()>& simulations,
              const std::function<QString()>& folder);

    Tab tab() const { return static_cast<Tab>(tabs().currentIndex()); }
    void showTab(Tab tab);
    /// On what is in view, if that is the decision or the comparison.
    void showReport();
    void focusPage() override;

signals:
    /// To be added to the project.
    void designChosen(const rackwright::Design& design);

private:
    void presentHead() override;
    void followTab();

    StudyRunner* m_runner;
    AnswerView* m_answer;
    report::ReportPage* m_report = nullptr;
    QStackedWidget* m_pages;
};

} // namespace rackwright
