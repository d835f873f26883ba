#include "views/panels/simulation/latency_page.h"

#include "core/engine/text/problem_text.h"
#include "core/formats/input_error.h"
#include "core/formats/quantities.h"
#include "core/simulation/output/simulation_csv.h"
#include "core/simulation/output/simulation_figures.h"
#include "views/panels/simulation/simulation_charts.h"
#include "views/theme/plain_text.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"
#include "views/widgets/save_dialog.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright {
namespace {

constexpr int tileCount = 6;

const char* kindOf(SimulationVerdict::Kind kind)
{
    using enum SimulationVerdict::Kind;
    return kind == Holds                             ? "good"
           : kind == Misses || kind == HoldsUntested ? "warning"
           : kind == NothingToJudge                  ? ""
                                                     : "error";
}

} // namespace

LatencyPage::LatencyPage(SimulationRunner& runner) : OutcomePage(runner)
{
    m_findings->setAlignment(Qt::AlignTop);
    QScrollArea* findings = parts::scrolling(m_findings);
    findings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_findings->setBackgroundRole(QPalette::Base);
    QLayout* head = parts::column({4}, {m_verdict, m_detail, parts::Space{4}, makeTiles()});
    QLayout* left = parts::column({4}, {m_table, parts::row({}, {{m_counts, 1}, m_save})});
    QLayout* foot = parts::row({parts::margin}, {{left, 3}, {findings, 2}});
    QLayout* body = parts::column({}, {{m_plots, 1}, foot});
    setLayout(parts::column(parts::tight(parts::gap), {parts::card(head), {parts::card(body), 1}}));
    setFocusProxy(m_plots);

    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                exportAs(what,
                         quantileRecords(summaryOf(shown()->simulation, this->runner().service())),
                         plot);
            });
    connect(m_search, &QPushButton::clicked, &runner, &SimulationRunner::searchHighestRate);
    connect(m_save, &QPushButton::clicked, this, &LatencyPage::askToSaveRequests);
    connect(&runner, &SimulationRunner::stateChanged, this, [this] {
        m_search->setEnabled(!this->runner().isRunning() && !this->runner().isStale());
    });
}

QLayout* LatencyPage::makeTiles()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(parts::gap);
    for (int column = 0; column < tileCount; ++column) {
        const Tile& tile = m_tiles.emplace_back(Tile{parts::paragraph("", "muted"),
                                                     parts::label("simulatedFigure", "figure"),
                                                     parts::paragraph("", "muted")});
        tile.value->setMinimumWidth(1);
        grid->addWidget(tile.label, 0, column, Qt::AlignBottom);
        grid->addWidget(tile.value, 1, column);
        grid->addWidget(tile.detail, 2, column, Qt::AlignTop);
        grid->setColumnStretch(column, 1);
    }
    grid->addWidget(m_search, 1, tileCount - 1, Qt::AlignLeft);
    return grid;
}

void LatencyPage::present(const SimulatedOutcome& outcome)
{
    const Simulation& simulation = outcome.simulation;
    const Design& design = outcome.design;
    const std::optional<qsizetype> service = runner().service();
    const SimulationVerdict verdict = verdictOf(simulation, design, outcome.catalog, service);
    m_verdict->setText(verdict.headline);
    setStyleProperty(*m_verdict, "tone", kindOf(verdict.kind));
    // Many services must not push the plots out of the window.
    constexpr int mostLines = 2;
    const QStringList lines = verdict.detail.split('\n');
    m_detail->setText(lines.mid(0, mostLines).join('\n') +
                      (lines.size() > mostLines
                           ? ' ' + tr("(and %1 more)").arg(lines.size() - mostLines)
                           : QString()));
    m_detail->setToolTip(lines.size() > mostLines ? plainToolTip(verdict.detail) : QString());

    const QList<SimulatedFigure> figures = simulatedFigures(simulation, design, service);
    for (qsizetype index = 0; index < figures.size(); ++index) {
        m_tiles.at(index).label->setText(figures[index].label);
        m_tiles.at(index).value->setText(figures[index].value);
        m_tiles.at(index).detail->setText(figures[index].detail);
    }
    presentHighestRate(outcome);

    m_plots->setCharts(distributionCharts(outcome, service));
    m_table->present(percentileTable(simulation, design, service));
    m_table->setAccessibleName(tr("Percentiles"));
    m_counts->setText(requestCountsText(summaryOf(simulation, service)));
    m_save->setText(tr("Save requests as CSV…"));

    QStringList notes = findingsOf(simulation, service);
    for (const Problem& problem : simulation.problems)
        notes.append(problemText(problem, design, outcome.catalog));
    notes << simulatedConfidenceText(simulation)
          << scenarioText(design, outcome.catalog, outcome.replayed(), service);
    m_findings->setText("• " + notes.join("\n• "));
}

void LatencyPage::presentHighestRate(const SimulatedOutcome& outcome)
{
    const std::optional<qsizetype> service = runner().service();
    const bool hasTargets = outcome.simulation.total->shareWithinTargets.has_value();
    const Tile& tile = m_tiles.constLast();
    tile.label->setText(outcome.design.scenario.incidents.isEmpty()
                            ? tr("Highest rate")
                            : tr("Highest rate, no events"));
    tile.value->setText(outcome.highest ? requestRateText(requestsPerSOf(*outcome.highest, service))
                                        : QString(QChar(0x2013)));
    tile.detail->setText(outcome.highest       ? loadOfRateText(*outcome.highest)
                         : outcome.wasSearched ? tr("no rate holds")
                         : hasTargets          ? tr("takes several runs")
                                               : tr("needs a target"));
    m_search->setText(tr("Find it"));
    m_search->setToolTip(plainToolTip(tr("Simulates several loads, without the events, and with "
                                         "Poisson arrivals in place of a closed loop.")));
    m_search->setVisible(hasTargets && !outcome.wasSearched);
    tile.value->setVisible(m_search->isHidden());
}

void LatencyPage::askToSaveRequests()
{
    const SaveRequest request{tr("Save Requests"),
                              tr("CSV tables (*.csv)"),
                              {"requests.csv", {FileKind::Type::Table, requestsHeader}}};
    askWhereToSave(*this, request, [this, outcome = *shown()](const QString& path) {
        m_save->setEnabled(false);
        emit message(tr("Saving %1…").arg(path));
        m_saving.start(
            [outcome, path](const std::stop_token&) {
                return saveRequestsCsv(path, outcome.design, outcome.catalog, outcome.simulation);
            },
            [this, path](const std::optional<InputError>& error) {
                m_save->setEnabled(true);
                emit message(error ? QString() : tr("Saved %1").arg(path));
                if (error)
                    parts::warn(*this, tr("The requests were not saved."), errorText(*error));
            });
    });
}

} // namespace rackwright
