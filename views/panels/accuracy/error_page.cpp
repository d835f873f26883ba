#include "views/panels/accuracy/error_page.h"

#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/accuracy/run_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHash>
#include <QLabel>

#include <cmath>

namespace rackwright {
namespace {

using namespace run_text;

constexpr std::array groupings{Facet::Chip, Facet::Model, Facet::Software};

/// A series keeps its marker whatever the figure and the filter. There are more series than
/// colours, so they are numbered by size, and the largest never share one.
QList<Marker> markersOf(const RunComparison& comparison, const QList<PredictedRun>& runs,
                        Facet facet)
{
    QStringList keys;
    QHash<QString, int> sizes;
    for (const PredictedRun& run : runs) {
        keys.append(facetOf(run, facet));
        sizes[keys.last()] += run.own ? 0 : 1;
    }
    keys.removeDuplicates();
    std::ranges::stable_sort(keys, std::greater{},
                             [&](const QString& key) { return sizes.value(key); });
    QList<Marker> markers;
    for (const RunComparison::Group& group : comparison.groups)
        markers.append(Marker::of(keys.indexOf(group.key), group.own));
    return markers;
}

} // namespace

ErrorPage::ErrorPage(const Document& document, const OwnRuns& ownRuns)
    : m_document(document), m_ownRuns(ownRuns)
{
    for (const char* name : {"runCount", "meanError", "medianError"})
        m_tiles.append(Tile{parts::label(name, "figure"), parts::label("", "muted")});
    m_groups->setSelectionMode(QAbstractItemView::NoSelection);
    arrange();
    forwardFocus(*this, *m_table);

    connect(m_filters, &FilterBar::selectionChanged, this, &ErrorPage::redraw);
    connect(m_filters, &FilterBar::predictorChanged, this, &ErrorPage::outdate);
    connect(m_groupBy, &QComboBox::currentIndexChanged, this, &ErrorPage::redraw);
    connect(&ownRuns, &OwnRuns::changed, this, &ErrorPage::outdate);
    connect(&document, &Document::changed, this, [this] {
        if (!m_outdated && m_document.catalog() != m_asked)
            outdate();
    });
    connect(m_plot, &ScatterPlot::pointClicked, this,
            [this](qsizetype point) { m_table->chooseRow(static_cast<int>(point)); });
    connect(m_plot, &ScatterPlot::pointActivated, this, &ErrorPage::open);
    connect(m_table, &SortedTable::choiceChanged, this, &ErrorPage::showChoice);
    connect(m_table, &SortedTable::rowActivated, this, &ErrorPage::open);
    connect(m_card, &RunCard::openRequested, this,
            [this] { emit runChosen(m_runs.at(m_chosenRun).run); });
    onEvent(this, QEvent::Show, [this] {
        if (m_outdated)
            predict();
    });
    followLanguage(this, [this] { retranslate(); });
}

void ErrorPage::arrange()
{
    QLayout* plot = parts::column({3}, {m_heading, m_meaning, parts::Space{4}, {m_plot, 1}});

    auto* tiles = new QGridLayout;
    tiles->setVerticalSpacing(0);
    tiles->setContentsMargins(6, 2, 6, 0);
    for (int index = 0; index < m_tiles.size(); ++index) {
        tiles->addWidget(m_tiles[index].name, 0, index);
        tiles->addWidget(m_tiles[index].figure, 1, index);
    }
    tiles->addWidget(m_groupBy, 0, 3, 2, 1, Qt::AlignRight);
    m_byRow->setContentsMargins(6, 0, 6, 0);
    QLayout* summary = parts::column({2}, {tiles, m_byRow, m_unanswered, {m_groups, 1}});

    auto* grid = new QGridLayout;
    grid->setSpacing(parts::gap);
    const auto add = [&](QFrame* card, int row, int column, int rows, int columns) {
        // Shares of the page, whatever the texts ask for.
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(card, row, column, rows, columns);
    };
    add(parts::card(plot), 0, 0, 2, 1);
    add(parts::card(summary, 6), 0, 1, 1, 1);
    add(m_card, 0, 2, 1, 1);
    add(parts::card(parts::column({}, {m_table}), 6), 1, 1, 1, 2);
    for (int column = 0; const int share : {52, 40, 38})
        grid->setColumnStretch(column++, share);
    grid->setRowStretch(0, 14);
    grid->setRowStretch(1, 11);

    setLayout(parts::column({8, QMargins(parts::margin, 8, parts::margin, 6)},
                            {m_filters, {grid, 1}, m_credit}));
}

void ErrorPage::outdate()
{
    m_outdated = true;
    m_job.cancel();
    if (isVisible())
        predict();
}

void ErrorPage::predict()
{
    m_outdated = false;
    m_asked = m_document.catalog();
    const Predictor predictor = m_filters->predictor();
    m_job.start(
        [predictor, own = m_ownRuns.runs(), catalog = m_asked](const std::stop_token& stop) {
            return predictAllRuns(predictor, own, catalog, stop);
        },
        [this, predictor](const QList<PredictedRun>& runs) {
            if (runs.size() != m_runs.size())
                m_chosenRun = -1;
            m_runs = runs;
            m_catalog = m_asked;
            m_predictor = predictor;
            retranslate();
        });
    if (!m_runs.isEmpty())
        m_heading->setText(tr("Predicting…"));
}

void ErrorPage::retranslate()
{
    m_filters->offer(m_runs, m_catalog);
    parts::setOptions(
        *m_groupBy,
        {{tr("By chip"), "chip"}, {tr("By model"), "model"}, {tr("By software"), "software"}});
    m_groupBy->setAccessibleName(tr("Breakdown"));
    m_groups->setAccessibleName(tr("Breakdown"));
    m_table->setAccessibleName(tr("Runs"));
    const bool heldOut = m_predictor == Predictor::Unseen;
    m_heading->setText(heldOut
                           ? tr("Held out: each run predicted by a fit that never saw its set-up")
                           : tr("In-sample: predicted with this project’s profiles"));
    m_meaning->setText(
        heldOut ? tr("A set-up is a chip, a model and software together. Expect about this error "
                     "on a new one. "
                     "Your own runs are predicted with the shipped profiles.")
                : tr("The shipped profiles were fitted to these published runs, so this error is "
                     "lower than the one to expect on a new deployment."));
    m_credit->setText(tr("Published runs: an unofficial extract of SemiAnalysis InferenceX, with "
                         "results from NVIDIA, Huawei, Meta, MLPerf Inference, the "
                         "ML.ENERGY Leaderboard and the SGLang, vLLM, llm-d and Qwen teams."));
    redraw();
}

void ErrorPage::redraw()
{
    const RunComparison comparison =
        compare(m_runs, m_filters->figure(), m_filters->filter(), groupBy());
    const auto describe = [this](const RunComparison::Point& point) {
        const PredictedRun& run = m_runs[point.run];
        QStringList lines{title(run.run, m_catalog),
                          facetText(Facet::Software, run, m_catalog) + " · " +
                              loadText(run.run.service.load),
                          cacheText(run.run)};
        lines.removeAll(QString());
        return lines;
    };
    m_plot->setContent({.comparison = comparison,
                        .figure = m_filters->figure(),
                        .markers = markersOf(comparison, m_runs, groupBy()),
                        .describe = describe,
                        .absence = m_runs.isEmpty()
                                       ? tr("Loading the runs…")
                                       : tr("No run that passes the filters has this figure.")});
    showSummary(comparison);
    showRuns(comparison);

    const auto chosen =
        std::ranges::find(comparison.points, m_chosenRun, &RunComparison::Point::run);
    if (chosen != comparison.points.end())
        m_table->chooseRow(static_cast<int>(chosen - comparison.points.begin()));
    showChoice();
}

void ErrorPage::showSummary(const RunComparison& comparison)
{
    const ErrorSummary& error = comparison.error;
    const QStringList names{tr("Runs"), tr("Mean error"), tr("Median error")};
    const QStringList values{m_runs.isEmpty() ? "—" : countText(error.rows),
                             error.rows ? shareText(error.mean) : "—",
                             error.rows ? shareText(error.median) : "—"};
    for (int index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index].name->setText(names[index]);
        m_tiles[index].figure->setText(values[index]);
        if (index > 0)
            m_tiles[index].figure->setToolTip(tr("Of |predicted − measured| / measured"));
    }
    const ErrorSummary& byRow = comparison.errorByRow;
    m_byRow->setText(tr("With single rows held out: mean %1, median %2")
                         .arg(shareText(byRow.mean), shareText(byRow.median)));
    m_byRow->setToolTip(tr("Few published set-ups include power, so their rows are also held out "
                           "20% at a time, while the rest of each set-up stays in the fit."));
    m_byRow->setVisible(byRow.rows > 0);
    m_unanswered->setText(
        tr("%Ln more run(s) cannot be predicted.", nullptr, comparison.unanswered));
    m_unanswered->setVisible(comparison.unanswered > 0);

    QList<SortedTable::Row> rows;
    for (const RunComparison::Group& group : comparison.groups) {
        const QString name = facetText(groupBy(), group.key, m_catalog);
        rows.append({{group.own ? tr("%1, yours").arg(name) : name,
                      {},
                      m_plot->content().markers[rows.size()].icon()},
                     {countText(group.error.rows), group.error.rows},
                     {shareText(group.error.mean), group.error.mean},
                     {shareText(group.error.median), group.error.median}});
    }
    m_groups->setContent({{facetName(groupBy()), 17},
                          {tr("Runs"), 6, true},
                          {tr("Mean"), 7, true},
                          {tr("Median"), 8, true}},
                         rows);
}

void ErrorPage::showRuns(const RunComparison& comparison)
{
    const RunFigure figure = m_filters->figure();
    QList<QIcon> icons;
    for (const Marker& marker : m_plot->content().markers)
        icons.append(marker.icon());
    QList<SortedTable::Row> rows;
    for (const RunComparison::Point& point : comparison.points) {
        const PredictedRun& run = m_runs[point.run];
        const Load& load = run.run.service.load;
        rows.append({{facetText(Facet::Chip, run, m_catalog), {}, icons[point.group]},
                     {facetText(Facet::Model, run, m_catalog)},
                     {facetText(Facet::Software, run, m_catalog)},
                     {loadText(load), loadRank(load)},
                     {valueText(figure, point.measured), point.measured},
                     {valueText(figure, point.predicted), point.predicted},
                     {signedShareText(point.error), std::abs(point.error)}});
    }
    m_table->setContent({{facetName(Facet::Chip), 13},
                         {facetName(Facet::Model), 15},
                         {facetName(Facet::Software), 16},
                         {tr("Load"), 15, true},
                         {tr("Measured"), 11, true},
                         {tr("Predicted"), 11, true},
                         {tr("Error"), 9, true}},
                        rows);
}

void ErrorPage::showChoice()
{
    const int point = m_table->chosenRows().value(0, -1);
    m_chosenRun = point < 0 ? -1 : m_plot->content().comparison.points[point].run;
    m_plot->setChosen(point);
    m_card->setRun(point < 0 ? nullptr : &m_runs.at(m_chosenRun), m_catalog);
}

void ErrorPage::open(qsizetype point)
{
    emit runChosen(m_runs.at(m_plot->content().comparison.points[point].run).run);
}

Facet ErrorPage::groupBy() const
{
    return groupings[std::max(0, m_groupBy->currentIndex())];
}

} // namespace rackwright
