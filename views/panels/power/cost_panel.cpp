#include "views/panels/power/cost_panel.h"

#include "views/pages/page.h"
#include "views/panels/power/cost_inputs.h"
#include "views/panels/power/cost_results.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

namespace rackwright {

CostPanel::CostPanel(Document& document)
{
    setObjectName("cost");
    auto* inputs = parts::named("cost.inputs", new Page(document, describeCostInputs, this));
    QFrame* card = parts::card(parts::column({}, {inputs}), 3); // the form has margins of its own
    card->setFixedWidth(358);

    // The results bring their own margins, so that they scroll to the edge of the view.
    QLayout* left = parts::column({0, QMargins(parts::margin, parts::gap, 0, parts::gap)}, {card});
    setLayout(parts::row(parts::tight(0), {left, {new CostResults(document), 1}}));
}

} // namespace rackwright
