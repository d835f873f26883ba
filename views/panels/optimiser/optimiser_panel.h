#pragma once

#include "core/design/design.h"
#include "views/figures/sweep_charts.h"
#include "views/pages/covering_panel.h"

namespace rackwright {

/// The Design for Me view: a tab for each question that a search can answer.
class OptimiserPanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit OptimiserPanel(Document& document);

    QList<SweptOutcome> sweeps() const;

signals:
    /// To be added to the project.
    void designChosen(const rackwright::Design& design);

private:
    void presentHead() override;
};

} // namespace rackwright
