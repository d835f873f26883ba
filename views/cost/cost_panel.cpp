#include "views/cost/cost_panel.h"

#include "views/cost/cost_inputs.h"
#include "views/cost/cost_results.h"
#include "views/inspector/form/row.h"
#include "views/inspector/page.h"

#include <QBoxLayout>
#include <QSplitter>

namespace rackwright {

CostPanel::CostPanel(Document& document, QWidget* parent) : QWidget(parent)
{
    setObjectName("cost");
    auto* inputs = new Page(document, describeCostInputs, this);
    inputs->setObjectName("cost.inputs");
    inputs->setMinimumWidth(320);
    inputs->setMaximumWidth(520);
    inputs->setBackgroundRole(QPalette::Base);
    inputs->setAutoFillBackground(true);

    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->setHandleWidth(1);
    sides->addWidget(inputs);
    sides->addWidget(new CostResults(document));
    sides->setStretchFactor(1, 1);
    sides->setSizes({350, 1000});
    tightLayout(Qt::Vertical, 0, this)->addWidget(sides);
}

} // namespace rackwright
