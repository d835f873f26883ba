#include "views/panels/accuracy/plan_card.h"

#include "core/design/text/names.h"
#include "views/charts/plot_view.h"
#include "views/document/document.h"
#include "views/figures/shortlist_charts.h"
#include "views/panels/accuracy/run_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

Chart checkChart(const PlanCheck& check, const RangeColumn& column)
{
    const RunFigure figure = column.figure;
    const double factor = run_text::axisFactor(figure);
    Chart chart{run_text::figureName(figure), PlanCard::tr("This was not measured.")};
    chart.pointsAcrossLines = true;
    ChartLine line{PlanCard::tr("Planned"), plot_style::seriesPen(0)};
    QList<QPointF> tops;
    for (const Run& run : check.runs) {
        const double users = run.service.load.users;
        const auto add = [&](const QString& name, double value, ChartMark::Shape shape,
                             const QColor& color) {
            chart.marks.append(
                {name, shape, color, {users, value * factor}, shape == ChartMark::Shape::Dot});
            chart.points.append({.users = static_cast<double>(chart.points.size()),
                                 .median = chart.marks.last().place,
                                 .words = {run_text::valueText(figure, value), name,
                                           run_text::loadText(run.service.load)}});
        };
        if (const std::optional<double> planned = run.planned.*figure) {
            line.points.append({users, *planned * factor});
            add(line.name, *planned, ChartMark::Shape::Dot, line.pen.color());
        }
        if (const std::optional<Range> range = check.rangeOf(run, column)) {
            line.band.append({users, range->min * factor});
            tops.prepend({users, range->max * factor});
        }
        if (const std::optional<double> measured = run.measured.*figure)
            add(PlanCard::tr("Measured"), *measured, ChartMark::Shape::Square, colors::text);
    }
    line.band += tops;
    chart.lines = {line};
    chart.x.label = PlanCard::tr("Concurrent users");
    chart.y.label = run_text::axisUnit(figure);
    fitToPoints(chart);
    for (const QPointF top : std::as_const(tops))
        chart.y.data.max = std::max(chart.y.data.max, top.y());
    return chart;
}

} // namespace

PlanCard::PlanCard(Document& document) : m_document(document)
{
    setObjectName("planCard");
    setProperty("kind", "card");
    QBoxLayout* plots = parts::row(parts::tight(parts::gap));
    for (size_t index = 0; index < std::size(rangeColumns); ++index) {
        m_plots.emplace_back(new PlotView)->setFixedHeight(170);
        plots->addLayout(
            parts::column(parts::tight(0),
                          {m_plotTitles.emplace_back(parts::label("", "muted")), m_plots.last()}),
            1);
    }
    setLayout(parts::column(
        {6, QMargins() + parts::gap},
        {parts::row(parts::tight(parts::gap), {m_title, m_open, parts::Stretch{1}, m_fit}),
         m_verdict, plots}));
    connect(m_open, &QPushButton::clicked, this, [this] { emit designRequested(designIndex()); });
    connect(m_fit, &QPushButton::clicked, this,
            [this] { emit fitRequested(m_check.value().runs); });
    followLanguage(this, [this] { present(); });
}

void PlanCard::setRuns(const QList<Run>& runs)
{
    m_job.start([runs, catalog = m_document.catalog()](
                    const std::stop_token&) { return planChecksOf(runs, catalog); },
                [this](const QList<PlanCheck>& checks) {
                    m_check = checks.isEmpty() ? std::nullopt : std::optional(checks.last());
                    present();
                });
}

void PlanCard::present()
{
    setVisible(m_check.has_value());
    if (!m_check)
        return;
    m_title->setText(tr("Measured against the plan for “%1”").arg(m_check->design));
    m_verdict->setText(paragraphOf(planCheckText(*m_check)));
    m_open->setText(tr("Show the design"));
    m_open->setVisible(designIndex() >= 0);
    m_fit->setText(tr("Fit a profile to these…"));
    m_fit->setVisible(!m_check->runs.first().hasOtherSetup);
    for (qsizetype index = 0; const RangeColumn& column : rangeColumns) {
        m_plotTitles[index]->setText(tr("%1: ■ measured, ● planned with its 80% range")
                                         .arg(run_text::figureName(column.figure)));
        m_plots[index]->forgetView();
        m_plots[index++]->setChart(checkChart(*m_check, column));
    }
}

int PlanCard::designIndex() const
{
    // A design without a name of its own is called differently in each language.
    const QList<Design>& designs = m_document.project().designs;
    for (const Language language : {Language::English, Language::Chinese}) {
        const LanguageScope scope(language);
        for (int index = 0; index < designs.size(); ++index)
            if (designName(designs[index], m_document.catalog()).simplified() ==
                m_check.value().design)
                return index;
    }
    return -1;
}

} // namespace rackwright
