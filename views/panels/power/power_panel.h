#pragma once

#include "views/pages/covering_panel.h"

namespace rackwright {

/// The Power and cost view: the current design's budgets, policies, caps and cost, a tab for each.
class PowerPanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit PowerPanel(Document& document);

private:
    void presentHead() override;
};

} // namespace rackwright
