#include "app/window/study_view.h"

#include "app/version/version.h"
#include "views/document/document.h"
#include "views/pages/study_runner.h"
#include "views/panels/compare/compare_page.h"
#include "views/panels/optimiser/balance_page.h"
#include "views/panels/optimiser/limits_page.h"
#include "views/panels/optimiser/sweep_page.h"
#include "views/panels/study/answer_view.h"
#include "views/widgets/events.h"

#include <QStackedWidget>

namespace rackwright {

StudyView::StudyView(Document& document,
                     const std::function<QList<SimulatedOutcome>()>& simulations,
                     const std::function<QString()>& folder)
    : CoveringPanel(document, "study"), m_runner(new StudyRunner(document, this)),
      m_answer(new AnswerView(document, *m_runner)), m_pages(new QStackedWidget)
{
    auto* compare = new ComparePage(document);
    auto* sweep = new SweepPage(document);
    m_pages->addWidget(m_answer);
    for (QuestionPage* page : QList<QuestionPage*>{compare, new BalancePage(document), sweep,
                                                   new LimitsPage(document)}) {
        connect(heard(page), &QuestionPage::designChosen, this, &StudyView::designChosen);
        m_pages->addWidget(page);
    }
    m_report = heard(new report::ReportPage(
        document, *m_runner,
        {programVersion(), [=] { return report::Studies{simulations(), sweep->recent()}; },
         std::bind_front(&ComparePage::answerTo, compare), folder}));
    m_pages->addWidget(m_report);
    setBody(m_pages, qToUnderlying(Tab::Report) + 1);

    connect(&tabs(), &QTabBar::currentChanged, this, &StudyView::followTab);
    connect(&document, &Document::changed, this, &StudyView::followTab);
    onEvent(this, QEvent::Hide, [this] { m_runner->setWanted(false); });
    connect(m_answer, &AnswerView::designChosen, this, &StudyView::designChosen);
    connect(m_answer, &AnswerView::reportRequested, this, &StudyView::showReport);
    connect(compare, &ComparePage::reportRequested, this, &StudyView::showReport);
    onEvent(this, QEvent::Show, [this] { followTab(); });
    presentHead();
}

void StudyView::showTab(Tab tab)
{
    tabs().setCurrentIndex(qToUnderlying(tab));
}

void StudyView::showReport()
{
    Study study = document().study();
    const ReportSettings::Subject before = report::subjectOf(study, document().project());
    if (isVisible() && tab() == Tab::Compare)
        study.report.subject = ReportSettings::Subject::Comparison;
    else if (isVisible() && tab() < Tab::Compare &&
             !decision::gapIn(study.brief, document().project()))
        study.report.subject = ReportSettings::Subject::Decision;
    if (report::subjectOf(study, document().project()) != before)
        document().editStudy(tr("Change the report's subject"), study);
    showTab(Tab::Report);
}

void StudyView::focusPage()
{
    m_pages->currentWidget()->setFocus();
}

void StudyView::followTab()
{
    const int index = tabs().currentIndex();
    const bool showsAnswer = index < AnswerView::partCount;
    // A search that has begun goes on behind other views, until the brief changes.
    m_runner->setWanted(isVisible() &&
                        (showsAnswer || (tab() == Tab::Report && m_report->needsDecision())));
    if (showsAnswer)
        m_answer->showPart(index);
    m_pages->setCurrentIndex(std::max(0, index - AnswerView::partCount + 1));
}

void StudyView::presentHead()
{
    setTitles(tr("Study"), {tr("Decision"), tr("Money"), tr("What would change it"), tr("Compare"),
                            tr("Balance"), tr("Sweep"), tr("What limits me?"), tr("Report")});
    showConfidence(false);
    if (tab() == Tab::Sweep)
        offerDocumentServices(tr("For the job of"));
    else
        offerServices({}, {}, 0);
}

} // namespace rackwright
