#include "views/panels/simulation/cache_page.h"

#include "core/formats/quantities.h"
#include "core/studies/cache/cache_text.h"
#include "core/traces/project_traces.h"
#include "views/theme/plot_style.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

constexpr double terabyte = 1e12;

Chart chartOf(const CacheStudy& study, const QString& title, const QString& label,
              const std::function<std::optional<double>(const CacheFigures&)>& value,
              const std::function<QString(double)>& words)
{
    const Range sizes{study.points.first().bytes / terabyte, study.points.last().bytes / terabyte};
    Chart chart{.title = title,
                .absence = Tr::tr("An offline or overloaded service has no such figure."),
                .x = {.scale = Scale::Log,
                      .label = Tr::tr("cache size (TB)"),
                      .data = sizes,
                      .shared = sizes},
                .y = {.label = label}};
    ChartLine line{{}, plot_style::linePen(colors::cache, 2.2)};
    for (const auto& [bytes, figures] : study.points) {
        const std::optional<double> height = value(figures);
        if (!height)
            continue;
        const QPointF place(bytes / terabyte, *height);
        line.points.append(place);
        chart.points.append(
            {.users = bytes, .median = place, .words = {words(*height), bytesText(bytes)}});
        chart.y.data.max = std::max(chart.y.data.max, *height);
        if (bytes == study.neededBytes)
            chart.marks.append({study.people ? neededName(study) : Tr::tr("Holds all that repeats"),
                                ChartMark::Shape::Ring, colors::text, place});
        if (bytes == study.reachBytes.back())
            chart.marks.append(
                {Tr::tr("This design"), ChartMark::Shape::Dot, plot_style::curve, place});
    }
    chart.lines = {line};
    chart.y.data.max = chart.y.data.max > 0 ? chart.y.data.max : 1;
    return chart;
}

} // namespace

QList<Chart> cacheCharts(const CacheStudy& study)
{
    QList<Chart> charts{chartOf(
                            study, Tr::tr("Hit rate"), Tr::tr("prompt tokens found (%)"),
                            [](const CacheFigures& figures) { return 100 * figures.hitRate(); },
                            [](double percent) { return percentText(percent / 100); }),
                        chartOf(study, Tr::tr("TTFT %1").arg(heldLoadText(study)),
                                Tr::tr("median TTFT (s)"), &CacheFigures::ttftS, secondsText),
                        chartOf(study, Tr::tr("Highest throughput"), throughputUnit(study),
                                &CacheFigures::tokensPerS, numberText)};
    charts.first().y.shared = percentAxis;
    // People whom the cache cannot hold queue for minutes, which would flatten the useful sizes.
    if (Chart& ttft = charts[1]; study.people && !ttft.points.isEmpty()) {
        const auto heightOf = [](const ChartPoint& point) { return point.median.y(); };
        ttft.y.scale = Scale::Log;
        ttft.y.data.min = heightOf(std::ranges::min(ttft.points, {}, heightOf));
    }
    return charts;
}

CachePage::CachePage(Document& document) : StudyPage(document)
{
    QWidget* menu = addTableExport(*m_options, [this](Export what) {
        exportAs(what, m_question->text(), optionRecords(*m_answer));
    });
    QLayout* head = parts::row({}, {{m_question, 1}, menu});
    QLayout* foot = parts::row({}, {{m_optionNote, 1}, m_apply});
    QFrame* sizes =
        parts::card(parts::column({4}, {m_sizeVerdict, m_sizeDetail, {m_plots, 1}, m_sizeNote}));
    QFrame* options = parts::card(parts::column({4}, {head, m_verdict, m_options, foot}));
    m_content->setLayout(parts::column(parts::tight(parts::gap), {{sizes, 1}, options}));
    m_content->hide();
    m_absence->setAlignment(Qt::AlignCenter);
    setLayout(parts::column({.around = QMargins()}, {m_content, m_absence}));
    setFocusProxy(m_plots);

    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                QStringList caption{m_sizeVerdict->text(), m_sizeDetail->text(),
                                    m_sizeNote->text()};
                caption.removeAll(QString());
                exportAs(what, tr("Cache size"), sizeRecords(*m_answer), {plot}, caption);
            });
    connect(m_options, &QTreeWidget::currentItemChanged, this, &CachePage::presentChoice);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        if (const CacheOption* option = chosen())
            apply(additionName(option->addition), option->addition.design);
    });
    connect(&document, &Document::serviceChanged, this, &CachePage::studyAgain);
}

void CachePage::study(const Outcome& outcome)
{
    const Trace* found = traceOf(outcome.design, document().project().traces);
    const auto index = static_cast<int>(outcome.design.services.indexOf(document().service()));
    run(outcome, m_answer,
        [index, trace = found ? std::optional(*found) : std::nullopt](const Outcome& of,
                                                                      const std::stop_token& stop) {
            return studyCache(of.design, of.catalog, index, trace ? &*trace : nullptr, stop);
        });
}

void CachePage::present()
{
    m_content->setVisible(static_cast<bool>(m_answer));
    m_absence->setVisible(!m_answer);
    if (!m_answer)
        return m_absence->setText(absenceText(m_answer.error()));
    const CacheStudy& found = *m_answer;
    m_sizeVerdict->setText(found.people ? peopleVerdict(found) : sizeVerdict(found));
    showText(m_sizeDetail, found.people ? sizeVerdict(found) : QString());
    m_plots->setCharts(cacheCharts(found));
    m_sizeNote->setText(sizeAssumptions(found));
    m_question->setText(tr("Another cache tray, or another prefill tray?"));
    m_verdict->setText(optionVerdict(found));
    m_options->present(optionTable(found));
    m_options->setAccessibleName(m_question->text());
    m_options->setCurrentRow(static_cast<int>(found.recommended.value_or(-1) + 1));
    m_optionNote->setText(optionAssumptions(found));
    presentChoice();
}

void CachePage::presentChoice()
{
    m_apply->setText(tr("Apply to the design"));
    m_apply->setEnabled(chosen() != nullptr);
}

const CacheOption* CachePage::chosen() const
{
    const int row = m_options->currentRow();
    return m_answer && row > 0 && row <= m_answer->options.size() ? &m_answer->options[row - 1]
                                                                  : nullptr;
}

} // namespace rackwright
