#include "views/panels/power/cost_panel.h"

#include "views/pages/page.h"
#include "views/panels/power/cost_inputs.h"
#include "views/panels/power/cost_results.h"
#include "views/widgets/form/row.h"
#include "views/widgets/parts.h"

#include <QBoxLayout>

namespace rackwright {

CostPanel::CostPanel(Document& document, QWidget* parent) : QWidget(parent)
{
    setObjectName("cost");
    auto* inputs = new Page(document, describeCostInputs, this);
    inputs->setObjectName("cost.inputs");
    QBoxLayout* inside = tightLayout(Qt::Vertical, 0);
    inside->addWidget(inputs);
    QFrame* card = parts::card(inside, 3); // the form has margins of its own
    card->setFixedWidth(358);

    // The results bring their own margins, so that they scroll to the edge of the view.
    QBoxLayout* left = tightLayout(Qt::Vertical, 0);
    left->setContentsMargins(parts::margin, parts::gap, 0, parts::gap);
    left->addWidget(card);
    QBoxLayout* sides = tightLayout(Qt::Horizontal, 0, this);
    sides->addLayout(left);
    sides->addWidget(new CostResults(document), 1);
}

} // namespace rackwright
