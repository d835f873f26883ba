#include "views/panels/optimiser/optimiser_panel.h"

#include "views/panels/optimiser/balance_page.h"
#include "views/panels/optimiser/fill_page.h"
#include "views/panels/optimiser/limits_page.h"
#include "views/panels/optimiser/size_page.h"
#include "views/panels/optimiser/sweep_page.h"

#include <QStackedWidget>
#include <QTabBar>

namespace rackwright {
namespace {

enum Tab { BalanceTab, FillTab, SizeTab, SweepTab, LimitsTab };

} // namespace

OptimiserPanel::OptimiserPanel(Document& document)
    : CoveringPanel(document, "optimiser"), m_pages(new QStackedWidget)
{
    for (QuestionPage* page : QList<QuestionPage*>{
             new BalancePage(document), new FillPage(document), new SizePage(document),
             new SweepPage(document), new LimitsPage(document)}) {
        m_pages->addWidget(heard(page));
        connect(page, &QuestionPage::designChosen, this, &OptimiserPanel::designChosen);
    }
    setBody(m_pages, m_pages->count());
    connect(&tabs(), &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    presentHead();
}

void OptimiserPanel::focusPage()
{
    m_pages->currentWidget()->setFocus();
}

QList<SweptOutcome> OptimiserPanel::sweeps() const
{
    return static_cast<const SweepPage*>(m_pages->widget(SweepTab))->recent();
}

void OptimiserPanel::presentHead()
{
    setTitles(tr("Design for me"), {tr("Balance"), tr("Fill a site"), tr("Size for demand"),
                                    tr("Sweep"), tr("What limits me?")});
    showConfidence(tabs().currentIndex() == LimitsTab);
    if (tabs().currentIndex() == BalanceTab || tabs().currentIndex() == LimitsTab)
        offerServices({}, {}, 0);
    else
        offerDocumentServices(tr("For the job of"));
}

} // namespace rackwright
