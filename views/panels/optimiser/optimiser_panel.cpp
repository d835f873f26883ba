#include "views/panels/optimiser/optimiser_panel.h"

#include "views/panels/optimiser/limits_page.h"
#include "views/panels/optimiser/search_pages.h"
#include "views/panels/optimiser/size_page.h"
#include "views/panels/optimiser/sweep_page.h"

#include <QTabBar>

namespace rackwright {
namespace {

enum Tab { BalanceTab, FillTab, SizeTab, SweepTab, LimitsTab };

} // namespace

OptimiserPanel::OptimiserPanel(Document& document) : CoveringPanel(document, "optimiser")
{
    const QList<QuestionPage*> pages{new BalancePage(document), new FillPage(document),
                                     new SizePage(document), new SweepPage(document),
                                     new LimitsPage(document)};
    for (QuestionPage* page : pages)
        connect(heard(page), &QuestionPage::designChosen, this, &OptimiserPanel::designChosen);
    setPages({pages.begin(), pages.end()});
    presentHead();
}

QList<SweptOutcome> OptimiserPanel::sweeps() const
{
    return findChild<SweepPage*>()->recent();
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
