#include "views/panels/simulation/cache_page.h"

#include "core/studies/cache/cache_text.h"
#include "core/traces/project_traces.h"
#include "views/charts/plot_row.h"
#include "views/pages/tables.h"
#include "views/panels/simulation/cache_charts.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace rackwright {

CachePage::CachePage(Document& document)
    : StudyPage(document), m_content(new QWidget),
      m_absence(parts::paragraph("cacheAbsence", "muted")),
      m_sizeVerdict(parts::paragraph("cacheSizeVerdict", "heading")),
      m_plots(new PlotRow("cachePlots", 3)), m_sizeNote(parts::paragraph("", "small")),
      m_question(parts::label("", "heading")), m_verdict(parts::paragraph("cacheVerdict")),
      m_options(new WordView("cacheOptions")), m_optionNote(parts::paragraph("", "small")),
      m_apply(parts::button("applyCacheOption", "primary"))
{
    QWidget* menu = addTableExport(*m_options, [this](Export what) {
        exportAs(what, m_question->text(), optionRecords(*m_answer));
    });
    QLayout* head = parts::row({}, {{m_question, 1}, menu});
    QLayout* foot = parts::row({}, {{m_optionNote, 1}, m_apply});
    QFrame* sizes = parts::card(parts::column({4}, {m_sizeVerdict, {m_plots, 1}, m_sizeNote}));
    QFrame* options = parts::card(parts::column({4}, {head, m_verdict, m_options, foot}));
    m_content->setLayout(parts::column(parts::tight(parts::gap), {{sizes, 1}, options}));
    m_content->hide();
    m_absence->setAlignment(Qt::AlignCenter);
    setLayout(parts::column({.around = QMargins()}, {m_content, m_absence}));
    setFocusProxy(m_plots);

    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                exportAs(what, tr("Cache size"), sizeRecords(*m_answer), {plot},
                         {m_sizeVerdict->text(), m_sizeNote->text()});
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
    m_sizeVerdict->setText(sizeVerdict(found));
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
