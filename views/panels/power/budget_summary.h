#pragma once

#include "core/design/id.h"

#include <QWidget>

class QLabel;

namespace rackwright {

class CostSplitBar;
struct Outcome;

/// What a design delivers for its power, and where the watts go.
class BudgetSummary : public QWidget {
    Q_OBJECT

public:
    BudgetSummary();

    /// `outcome` must run. The split is that of `item`: the site, a group, a rack or a tray.
    void present(const Outcome& outcome, Id item);

private:
    QLabel* m_throughput;
    QLabel* m_throughputUnit;
    QLabel* m_efficiency;
    QLabel* m_efficiencyUnit;
    QLabel* m_targets;
    QLabel* m_splitTitle;
    CostSplitBar* m_split;
    QLabel* m_splitNote;
    QLabel* m_rolesTitle;
    CostSplitBar* m_roles;
    QLabel* m_confidence;
    QLabel* m_doubts;
};

} // namespace rackwright
