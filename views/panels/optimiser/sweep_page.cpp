#include "views/panels/optimiser/sweep_page.h"

#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/studies/text/candidate_text.h"
#include "core/studies/text/records.h"
#include "views/figures/winner_map.h"
#include "views/pages/tables.h"
#include "views/theme/colors.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

/// More would crowd out the plots. An exported figure has them all.
constexpr qsizetype mostFindings = 6;

} // namespace

SweepPage::SweepPage(Document& document)
    : QuestionPage(document, "sweep"), m_form(new SweepForm(bar(), document))
{
    const auto saveAll = [this](Export what) { save(what, {}); };
    m_mapMenu = addTableExport(*m_map, saveAll, true);
    QLayout* head = parts::row({parts::gap}, {{m_findings, 1}, {m_mapMenu, 0, Qt::AlignTop}});
    QLayout* foot =
        parts::row({parts::gap}, {{m_caveats, 1}, m_add, addTableExport(*m_table, saveAll)});
    QLayout* column = parts::column({6}, {head, {m_plots, 7}, {m_map, 7}, {m_table, 3}, foot});
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_map->hide();
    setBody(parts::card(column, 9));
    forwardFocus(*this, *m_form->firstControl());

    connect(m_form, &SweepForm::changed, this, &SweepPage::refresh);
    connect(m_form, &SweepForm::measureChanged, this, [this] {
        if (isAnswered())
            present();
    });
    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) { save(what, {plot}); });
    connect(m_plots, &PlotRow::pointChosen, this,
            [this](double row) { m_table->chooseRow(qRound(row)); });
    connect(m_table, &SortedTable::rowHovered, this, [this](int row) {
        m_plots->mark(row < 0 ? std::nullopt : std::optional<double>(row));
    });
    connect(m_table, &SortedTable::choiceChanged, this,
            [this] { m_add->setEnabled(chosenCell()); });
    connect(m_add, &QPushButton::clicked, this,
            [this] { emit designChosen(chosenCell()->variant.design); });
}

bool SweepPage::readQuestion()
{
    const SweepOrder order = m_form->read();
    return std::exchange(m_order, order) != order;
}

QString SweepPage::refusal() const
{
    if (m_order.designs.isEmpty() || m_order.designs.size() > mostSweptDesigns)
        return tr("Choose from 1 to %1 designs.").arg(countText(mostSweptDesigns));
    if (m_order.designs.size() == 1 && m_order.designs.first().design.network.domains.isEmpty())
        return tr(
            "This design has no racks. Choose other designs, or ask one of the questions above.");
    if (m_order.cells() > mostSweptPoints)
        return tr("That makes %1 points, and the most is %2. Choose fewer points or designs.")
            .arg(countText(m_order.cells()), countText(mostSweptPoints));
    return {};
}

QuestionPage::Search SweepPage::search()
{
    return [this, order = m_order, question = m_order.question()](const JobControl& control) {
        return [this, order, points = sweep(question, control)] {
            m_answered = order;
            m_points = points;
        };
    };
}

void SweepPage::remember()
{
    constexpr qsizetype mostKept = 4;
    const SweepQuestion question = m_answered.question();
    const auto keysOf = [](const SweepQuestion& each) {
        return std::pair(each.x.key, each.y ? each.y->key : QString());
    };
    m_recent.removeIf(
        [&](const SweptOutcome& each) { return keysOf(each.question) == keysOf(question); });
    m_recent.append({question, m_points, m_form->measure(), m_answered.sources});
    if (m_recent.size() > mostKept)
        m_recent.removeFirst();
}

void SweepPage::present()
{
    remember();
    const SweepQuestion question = m_answered.question();
    const QList<SweepInput> inputs = m_answered.inputs();
    const SweepText words(question, m_points,
                          [&](double x) { return inputs.first().valueText(x); });
    const SweepView view{question,
                         m_points,
                         words,
                         m_form->measure(),
                         inputs.first().caption(),
                         inputs.last().caption()};
    showText(m_findings,
             (words.findings(view.measure) + words.breakEvens()).mid(0, mostFindings).join('\n'));
    m_caveats->setText(paragraphOf(words.unusedInputs() + words.caveats()));

    m_plots->setVisible(!question.y);
    for (QWidget* part : QList<QWidget*>{m_map, m_mapMenu})
        part->setVisible(question.y.has_value());
    if (question.y)
        m_map->present(
            [map = winnerMapOf(view)](QPainter& painter, const QRect& rect) {
                paintWinnerMap(painter, rect, map);
            },
            m_findings->text());
    else
        m_plots->setCharts(sweepCharts(view));
    presentTable(inputs, words.names());
    m_add->setText(tr("Add the chosen row as a design"));
    m_add->setEnabled(false);
}

void SweepPage::presentTable(const QList<SweepInput>& inputs, const QStringList& names)
{
    const QList<Metric> measures{Metric::Throughput, Metric::TokensPerWatt, Metric::Speed,
                                 Metric::Ttft, Metric::Cost};
    QList<SortedTable::Column> columns;
    for (const SweepInput& input : inputs)
        columns.append({input.label, 11, true});
    columns << SortedTable::Column{tr("Design"), 15} << SortedTable::Column{tr("Accelerators"), 18};
    for (const Metric measure : measures)
        columns.append({metricHeading(measure), measure == Metric::Throughput ? 9 : 7, true});
    columns.append({tr("Limit"), 24});

    QList<SortedTable::Row> rows;
    for (const SweepPoint& point : std::as_const(m_points))
        for (qsizetype index = 0; index < point.cells.size(); ++index) {
            const SweepCell& cell = point.cells[index];
            const auto& [design, catalog] = cell.variant;
            SortedTable::Row& row =
                rows.emplace_back(SortedTable::Row{{exactText(point.x), point.x}});
            if (point.y)
                row.append({exactText(*point.y), *point.y});
            row << SortedTable::Cell{names[index]} << SortedTable::Cell{rolesText(cell.evaluation)};
            for (const Metric measure : measures) {
                const std::optional<Estimate> figure = cell.estimate(measure);
                row.append(figure ? SortedTable::Cell{metricText(measure, figure->value, design),
                                                      figure->value}
                                  : SortedTable::Cell{"–"});
            }
            const Evaluation& result = cell.evaluation;
            QString limit = result.runs() ? bottleneckName(result.services.first().bottleneck)
                            : result.problems.isEmpty()
                                ? tr("The design cannot take this value.")
                                : problemText(result.problems.first(), design, catalog);
            if (result.runs() && !cell.meetsTargets())
                limit = tr("Misses its targets: %1").arg(limit);
            row.append({limit, {}, {}, cell.meetsTargets() ? QColor() : colors::warning});
        }
    m_table->setContent(columns, rows);
    m_table->setAccessibleName(tr("Points of the sweep"));
}

const SweepCell* SweepPage::chosenCell() const
{
    const QList<int> rows = m_table->chosenRows();
    if (rows.isEmpty())
        return nullptr;
    const qsizetype designs = m_answered.designs.size();
    const SweepCell& cell = m_points.at(rows.first() / designs).cells.at(rows.first() % designs);
    return cell.evaluation.runs() && cell.variant.catalog == document().catalog() ? &cell : nullptr;
}

void SweepPage::save(Export what, const QList<FigureSheet::Plot>& plots)
{
    const SweepQuestion question = m_answered.question();
    const SweepInput input = m_answered.inputs().constFirst();
    const SweepText words(question, m_points, [&](double x) { return input.valueText(x); });
    const auto& [design, catalog] = question.designs.first();
    FigureSheet sheet{
        tr("Sweep of %1")
            .arg(question.y ? input.label + " × " + m_answered.inputs().constLast().label
                            : input.label),
        tr("Except as varied: %1").arg(jobText(design.services.first(), catalog)), plots,
        words.findings(m_form->measure()) + words.breakEvens() + words.unusedInputs() +
            words.caveats()};
    sheet.caption << (question.rebalance ? tr("Each design is balanced at each point: %1.")
                                               .arg(objectiveName(question.rebalance->objective))
                                         : tr("Each design keeps its roles."));
    if (question.y)
        sheet.drawing = m_map->paint();
    exportAs(what, sheet, sweepRecords(question, m_points, words.names()));
}

} // namespace rackwright
