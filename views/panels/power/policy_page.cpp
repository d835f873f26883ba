#include "views/panels/power/policy_page.h"

#include "core/studies/power/study_records.h"
#include "views/panels/power/study_charts.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/number_entry.h"

#include <QLabel>
#include <QPushButton>

#include <cmath>

namespace rackwright {

PolicyPage::PolicyPage(Document& document)
    : StudyPage(document), m_budget(new NumberBox("firstBudget", budgetRule(), 1))
{
    setLayout(parts::row(parts::tight(parts::gap), {{comparisonCard(), 1}, {fitCard(), 2}}));
    forwardFocus(*this, *m_table);

    connect(m_takeStatic, &QPushButton::clicked, this,
            [this] { apply(tr("Use the static policy"), m_study.underStatic.design); });
    connect(m_takeDynamic, &QPushButton::clicked, this,
            [this] { apply(tr("Use the dynamic policy"), m_study.underDynamic.design); });
    connect(m_budget, &NumberBox::refusalChanged, m_refusal, &QLabel::setText);
    connect(m_budget, &QLineEdit::returnPressed, this, &PolicyPage::setBudget);
    connect(m_setBudget, &QPushButton::clicked, this, &PolicyPage::setBudget);
    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                exportAs(what, m_fitTitle->text(), fitRecords(m_study, service()), {plot},
                         {m_fitVerdict->text(), fitAssumptions()});
            });
}

QWidget* PolicyPage::comparisonCard()
{
    QWidget* menu = addTableExport(*m_table, [this](Export what) {
        exportAs(what, m_title->text(), policyRecords(m_study, service()));
    });
    QLayout* head = parts::row({}, {{m_title, 1}, menu});
    QLayout* buttons = parts::row({}, {m_takeStatic, m_takeDynamic});
    return parts::card(
        parts::column({}, {head, m_verdict, m_table, m_loadNote, parts::Stretch{}, buttons}));
}

QWidget* PolicyPage::fitCard()
{
    QWidget* menu = addTableExport(*m_fitTable, [this](Export what) {
        exportAs(what, m_fitTitle->text(), fitRecords(m_study, service()));
    });
    QLayout* foot = parts::row({}, {{m_assumptions, 1}, menu});
    m_fit->setLayout(parts::column({.around = QMargins()}, {{m_plots, 1}, m_fitTable, foot}));

    m_budget->setFixedWidth(110);
    m_budgetLabel->setBuddy(m_budget);
    QLayout* entry = parts::row(
        {}, {m_budgetLabel, m_budget, parts::label("", "", "kW"), m_setBudget, parts::Stretch{}});
    m_offer->setLayout(parts::column({.around = QMargins(0, parts::gap, 0, 0)},
                                     {entry, m_refusal, parts::Stretch{}}));

    return parts::card(parts::column({}, {m_fitTitle, m_fitVerdict, {m_fit, 1}, {m_offer, 1}}));
}

void PolicyPage::study(const Outcome& outcome)
{
    run(outcome, m_study, [](const Outcome& of, const std::stop_token& stop) {
        return studyPolicies(of.design, of.catalog, stop);
    });
}

void PolicyPage::present()
{
    m_title->setText(tr("This design under each policy"));
    m_verdict->setText(policyVerdict(m_study, studied().catalog));
    m_table->present(policyTable(m_study, service()));
    m_table->setAccessibleName(m_title->text());
    m_loadNote->setText(tr("Latencies are compared with each working accelerator at the load that "
                           "it would carry with no budget. With “Most that meets the targets”, "
                           "they would stay at the target and hide the cost."));
    const bool isStatic = studied().design.site.policy == PowerPolicy::Static;
    m_takeStatic->setText(isStatic ? tr("Static is in use") : tr("Use the static policy"));
    m_takeDynamic->setText(isStatic ? tr("Use the dynamic policy") : tr("Dynamic is in use"));
    m_takeStatic->setEnabled(!isStatic && m_study.underStatic.figures);
    m_takeDynamic->setEnabled(isStatic && m_study.underDynamic.figures);
    presentFit();
}

void PolicyPage::presentFit()
{
    const Design& design = studied().design;
    m_fitTitle->setText(tr("How many more trays fit?"));
    m_fitVerdict->setText(fitVerdict(m_study, service()));
    m_fit->setVisible(m_study.fit.has_value());
    m_offer->setVisible(!m_study.fit);
    if (m_study.fit) {
        m_plots->setCharts(fitCharts(*m_study.fit, design, service()));
        m_fitTable->present(fitTable(*m_study.fit, design, service()));
        m_fitTable->setAccessibleName(m_fitTitle->text());
        m_assumptions->setText(fitAssumptions());
        return;
    }
    m_budgetLabel->setText(tr("Site budget"));
    m_setBudget->setText(tr("Set the budget"));
    m_refusal->clear();
    // What static needs for the trays that are there.
    const double provisionedW = m_study.underStatic.figures
                                    ? m_study.underStatic.figures->provisionedW
                                    : studied().evaluation.total->provisionedW;
    m_budget->setValue(std::ceil(provisionedW / (1 - design.site.reserve) / 1000) * 1000);
}

void PolicyPage::setBudget()
{
    if (!isCurrent() || !m_budget->commit())
        return;
    Design design = studied().design;
    design.site.powerLimitW = m_budget->value();
    apply(tr("Set the budget"), design);
}

} // namespace rackwright
