#include "views/panels/power/power_panel.h"

#include "views/pages/notice.h"
#include "views/panels/power/budgets_page.h"
#include "views/panels/power/caps_page.h"
#include "views/panels/power/cost_results.h"
#include "views/panels/power/loss_page.h"
#include "views/panels/power/policy_page.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QTabBar>

namespace rackwright {
namespace {

enum Tab { BudgetsTab, PoliciesTab, CapsTab, CostTab };

QWidget* withMargins(QWidget* page)
{
    const QMargins margins(parts::margin, parts::gap, parts::margin, parts::gap);
    QWidget* around = parts::holding(parts::column({.around = margins}, {page}));
    around->setFocusProxy(page);
    return around;
}

} // namespace

PowerPanel::PowerPanel(Document& document) : CoveringPanel(document, "power")
{
    auto* curves = heard(new CapsPage(document));
    QWidget* caps = parts::holding(
        parts::column(parts::tight(parts::gap), {{curves, 1}, heard(new LossCard(document))}));
    caps->setFocusProxy(curves);

    setPages({withMargins(heard(new BudgetsPage(document))),
              withMargins(heard(new RunGate(document, heard(new PolicyPage(document))))),
              withMargins(heard(new RunGate(document, caps))), new CostPanel(document)});
    presentHead();
}

void PowerPanel::presentHead()
{
    setTitles(tr("Power and cost"),
              {tr("Budgets"), tr("Static against dynamic"), tr("Caps"), tr("Cost")});
    const bool isStudy = tabs().currentIndex() == PoliciesTab || tabs().currentIndex() == CapsTab;
    showConfidence(isStudy);
    if (isStudy)
        offerDocumentServices(tr("Latencies of"));
    else
        offerServices({}, {}, 0);
}

} // namespace rackwright
