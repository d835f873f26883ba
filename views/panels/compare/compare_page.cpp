#include "views/panels/compare/compare_page.h"

#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/text/candidate_text.h"
#include "core/validation/lineup.h"
#include "views/document/document.h"
#include "views/figures/comparison_charts.h"
#include "views/pages/tables.h"
#include "views/panels/compare/comparison_form.h"
#include "views/summaries/input_rows.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace rackwright {

ComparePage::ComparePage(Document& document)
    : QuestionPage(document, "compare"), m_form(new ComparisonForm(bar(), document))
{
    for (QWidget* part : QList<QWidget*>{m_figures, m_plots, m_inputs}) {
        m_parts->addWidget(part);
        m_tabs->addTab({});
    }
    m_tabs->setExpanding(false);
    QLayout* flag = parts::row({6}, {{m_unlike, 1}, m_align});
    QLayout* foot = parts::row({6}, {{m_key, 1}, m_copy, m_csv, m_report});
    setBody(parts::card(
        parts::column({5}, {flag, m_finding, m_caveats, m_tabs, {m_parts, 1}, foot}), 9));
    forwardFocus(*this, *m_form->firstControl());
    m_unlike->hide();
    m_align->hide();

    delete addTableExport(*m_figures, [this](Export what) { exportTable(what); });
    connect(m_tabs, &QTabBar::currentChanged, m_parts, &QStackedWidget::setCurrentIndex);
    connect(m_align, &QPushButton::clicked, this, [this] { m_form->setAligned(true); });
    connect(m_copy, &QPushButton::clicked, this, [this] { exportTable(Export::CopyData); });
    connect(m_csv, &QPushButton::clicked, this, [this] { exportTable(Export::SaveCsv); });
    connect(m_report, &QPushButton::clicked, this, &ComparePage::reportRequested);
    for (const ComparisonTable* table : {m_figures, m_inputs})
        connect(table, &ComparisonTable::entryChosen, m_form, &ComparisonForm::setBaseline);
    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                const ComparisonText words(m_comparison);
                QStringList caption = words.finding() + words.caveats();
                caption << words.unlikeness() << words.terms()
                        << (words.anyIsProjected() ? projectedKey() : QString());
                caption.removeAll({});
                exportAs(what, {tr("Comparison"), {}, {plot}, caption},
                         [&](QChar separator) { return comparisonCsv(words, separator); });
            });
}

std::optional<Comparison> ComparePage::answerTo(const ComparisonQuestion& question) const
{
    return isAnswered() && question == m_question ? std::optional(m_comparison) : std::nullopt;
}

bool ComparePage::readQuestion()
{
    const ComparisonQuestion asked = questionOf(document().study().lineup, document().project());
    return std::exchange(m_question, asked) != asked;
}

QString ComparePage::refusal() const
{
    if (m_question.designs.isEmpty())
        return tr("Tick the designs to compare under Designs, or add some from a file.");
    if (m_question.designs.size() > mostCompared)
        return tr("At most %1 designs can be compared. Untick some under Designs.")
            .arg(countText(mostCompared));
    return {};
}

QString ComparePage::subject() const
{
    if (!refusal().isEmpty())
        return {};
    const auto& [design, catalog] = m_question.designs[m_question.terms.baseline];
    Service job = design.services.first();
    if (const std::optional<double> speed = m_question.terms.tokensPerSPerUser)
        job = atSpeed(job, *speed);
    return jobText(job, catalog);
}

QuestionPage::Search ComparePage::search()
{
    return [this, question = m_question](const JobControl& control) {
        return
            [this, comparison = compareDesigns(question, control)] { m_comparison = comparison; };
    };
}

void ComparePage::present()
{
    const ComparisonText words(m_comparison);
    QStringList finding = QStringList(words.terms()) + words.finding();
    if (m_comparison.entries.size() == 1)
        finding << tr("To compare it, tick others under Designs.");
    finding.removeAll({});
    m_finding->setText(paragraphOf(finding));
    showText(m_caveats, paragraphOf(words.caveats()));
    showText(m_unlike, words.unlikeness());
    m_align->setText(tr("Align with the Baseline"));
    m_align->setVisible(canBeAligned(m_comparison));

    m_figures->present(words, words.rows());
    m_figures->setAccessibleName(tr("Figures"));
    QList<Chart> charts;
    for (const PlotKind kind : plotKinds)
        charts.append(comparisonChart(words, kind, m_comparison.entries.size() > 4 ? 16 : 32));
    m_plots->setCharts(charts);
    QList<ComparisonText::Row> differences;
    for (const InputRow& input : differingRows(words)) {
        ComparisonText::Row& row = differences.emplace_back(ComparisonText::Row{input.label});
        for (const QString& value : input.values)
            row.cells.append({value.isEmpty() ? "–" : value});
    }
    if (differences.isEmpty())
        differences.append({tr("No input differs.")});
    m_inputs->present(words, differences);
    m_inputs->setAccessibleName(tr("What differs"));

    m_key->setText(paragraphOf({words.key(), words.anyIsProjected() ? projectedKey() : QString()}));
    for (int tab = 0; const QString& title : {tr("Figures"), tr("Plots"), tr("What differs")})
        m_tabs->setTabText(tab++, title);
    m_copy->setText(tr("Copy Table"));
    m_csv->setText(tr("Save CSV…"));
    m_report->setText(tr("PDF Report…"));
}

void ComparePage::exportTable(Export what)
{
    exportAs(what, {tr("Comparison")}, [this](QChar separator) {
        // Without a byte order mark, Excel misreads Chinese in a file.
        return (separator == ',' ? QString(QChar::ByteOrderMark) : QString()) +
               comparisonCsv(ComparisonText(m_comparison), separator);
    });
}

} // namespace rackwright
