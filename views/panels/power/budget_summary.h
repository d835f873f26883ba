#pragma once

#include "core/design/id.h"
#include "views/widgets/parts.h"
#include "views/widgets/split_bar.h"

#include <QWidget>

namespace rackwright {

struct Outcome;

/// What a design delivers for its power, and where the watts go.
class BudgetSummary : public QWidget {
    Q_OBJECT

public:
    BudgetSummary();

    /// `outcome` must run. The split is that of `item`: the site, a group, a rack or a tray.
    void present(const Outcome& outcome, Id item);

private:
    QLabel* m_throughput = parts::label("powerThroughput", "figure");
    QLabel* m_throughputUnit = parts::paragraph("", "muted");
    QLabel* m_efficiency = parts::label("powerEfficiency", "figure");
    QLabel* m_efficiencyUnit = parts::paragraph("", "muted");
    QLabel* m_targets = parts::paragraph("powerTargets", "warning");
    QLabel* m_splitTitle = parts::paragraph("splitTitle", "heading");
    CostSplitBar* m_split = parts::named("powerSplit", new CostSplitBar);
    QLabel* m_splitNote = parts::paragraph("splitNote", "muted");
    QLabel* m_rolesTitle = parts::label("", "heading");
    CostSplitBar* m_roles = parts::named("roleSplit", new CostSplitBar);
    QLabel* m_confidence = parts::label("powerConfidence", "heading");
    QLabel* m_doubts = parts::paragraph("", "muted");
};

} // namespace rackwright
