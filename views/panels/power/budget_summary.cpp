#include "views/panels/power/budget_summary.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/studies/power/study_text.h"
#include "views/document/document.h"
#include "views/summaries/summary_text.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QLabel>

namespace rackwright {
namespace {

// Blues and greys, so that no part is taken for a role.
constexpr QColor fabricColor{0x56, 0xb4, 0xe9};
constexpr QColor coolingColor{0xc5, 0xcc, 0xd6};

} // namespace

BudgetSummary::BudgetSummary()

{
    auto* headline = new QGridLayout;
    headline->setVerticalSpacing(0);
    headline->addWidget(m_throughput, 0, 0);
    headline->addWidget(m_throughputUnit, 1, 0, Qt::AlignTop);
    headline->addWidget(m_efficiency, 0, 1);
    headline->addWidget(m_efficiencyUnit, 1, 1, Qt::AlignTop);
    headline->setColumnStretch(0, 1);
    headline->setColumnStretch(1, 2);

    QBoxLayout* column = parts::column({.around = QMargins()}, {headline, m_targets});
    setLayout(column);
    for (const QList<QWidget*>& section :
         {QList<QWidget*>{m_splitTitle, m_split, m_splitNote},
          QList<QWidget*>{m_rolesTitle, m_roles}, QList<QWidget*>{m_confidence, m_doubts}}) {
        auto* rule = new QFrame;
        rule->setProperty("kind", "rule");
        column->addSpacing(4);
        column->addWidget(rule);
        column->addSpacing(4);
        for (QWidget* part : section)
            column->addWidget(part);
    }
    column->addStretch(1);
}

void BudgetSummary::present(const Outcome& outcome, Id item)
{
    const auto& [design, catalog, evaluation] = outcome;
    const PowerFigures figures = *figuresOf(design, evaluation);
    m_throughput->setText(numberText(figures.tokensPerS));
    m_throughputUnit->setText(throughputUnit(design));
    m_efficiency->setText(numberText(figures.tokensPerSPerDrawnW()));
    m_efficiencyUnit->setText(efficiencyName({countedTokens(design)}));
    const bool isAnyOff =
        std::ranges::count(evaluation.problems, ProblemCode::ServiceUnpowered, &Problem::code) > 0;
    m_targets->setText(isAnyOff ? tr("A service is switched off.") : tr("A target is missed."));
    m_targets->setVisible(!figures.meetsTargets);

    const PowerSplit split = evaluation.power.value(item).split;
    QList<CostSplitBar::Part> parts;
    const auto add = [&](const QString& name, double watts, QColor color) {
        if (watts > 0)
            parts.append({name + ' ' + wattsText(watts), watts, color});
    };
    add(tr("Accelerators"), split.acceleratorsW, colors::accent);
    add(tr("Hosts"), split.hostsW, canvas::mixed(colors::accent, colors::panel, 0.45));
    add(tr("Switches"), split.switchesW, colors::mutedText);
    add(tr("Fabric"), split.fabricW, fabricColor);
    add(tr("Cooling"), split.coolingW, coolingColor);
    m_splitTitle->setText(tr("Where the watts go: %1").arg(itemName(design, catalog, item)));
    m_split->present(parts);
    m_splitNote->setText(parts.isEmpty()
                             ? tr("It draws nothing.")
                             : tr("Cooling is the rest of the facility at a PUE of %1. It is "
                                  "outside the budgets, which are IT power.")
                                   .arg(numberText(design.site.pue)));

    parts.clear();
    for (const RolePower& role : evaluation.rolePower)
        add(tr("%1 × %2:").arg(roleName(role.role), countText(role.accelerators)), role.drawnW,
            colors::of(role.role));
    m_rolesTitle->setText(tr("The site's draw by role, with hosts"));
    m_roles->present(parts);

    m_confidence->setText(powerConfidenceText(evaluation.powerConfidence));
    m_doubts->setText(confidenceMeaning(evaluation.powerConfidence));
}

} // namespace rackwright
