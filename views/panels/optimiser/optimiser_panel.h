#pragma once

#include "core/design/design.h"
#include "views/figures/swept_outcome.h"
#include "views/pages/covering_panel.h"

class QStackedWidget;

namespace rackwright {

/// The Design for Me view: a tab for each question that a search can answer.
class OptimiserPanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit OptimiserPanel(Document& document);

    void focusPage() override;
    QList<SweptOutcome> sweeps() const;

signals:
    /// To be added to the project.
    void designChosen(const rackwright::Design& design);

private:
    void presentHead() override;

    QStackedWidget* m_pages;
};

} // namespace rackwright
