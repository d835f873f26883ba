#include "views/results/results_panel.h"

#include "core/wording/names.h"
#include "core/wording/problem_text.h"
#include "views/results/bottleneck_bar.h"
#include "views/results/exporter.h"
#include "views/results/headline_strip.h"
#include "views/results/notice.h"
#include "views/results/plot_board.h"
#include "views/results/results_header.h"
#include "views/results/summary_text.h"
#include "views/results/text_line.h"
#include "views/theme/colors.h"

#include <QEvent>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace rackwright {

ResultsPanel::ResultsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_header(new ResultsHeader(document)),
      m_pages(new QStackedWidget), m_strip(new HeadlineStrip),
      m_totals(new TextLine(colors::mutedText)), m_bottleneck(new BottleneckBar),
      m_board(new PlotBoard), m_notice(new Notice(document)), m_exporter(new Exporter(this))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_totals->setObjectName("totals");
    m_totals->setContentsMargins(9, 0, 4, 0);

    auto* figures = new QWidget;
    auto* column = new QVBoxLayout(figures);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_strip);
    column->addWidget(m_totals);
    column->addWidget(m_bottleneck);
    column->addWidget(m_board, 1);
    m_pages->addWidget(figures);
    m_pages->addWidget(m_notice);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 6, 2);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_pages, 1);

    // Most results come within a frame or two, and a word about waiting would only flicker.
    m_patience.setInterval(400);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_overdue = m_document.isEvaluating();
        refresh();
    });
    connect(&document, &Document::changed, this, [this] {
        if (!m_patience.isActive())
            m_patience.start();
    });
    connect(&document, &Document::designSwitched, this, [this] { m_shownService = Id::None; });
    connect(&document, &Document::serviceChanged, this, &ResultsPanel::refresh);
    connect(&document, &Document::outcomeChanged, this, [this] {
        m_overdue = false;
        refresh();
        if (m_document.outcome()) {
            m_patience.stop();
            emit outcomeShown();
        }
    });

    connect(m_strip, &HeadlineStrip::basisChosen, this, &ResultsPanel::setBasis);
    connect(m_header, &ResultsHeader::exportRequested, this,
            [this](Export what) { exportPlots(what, nullptr); });
    connect(m_board, &PlotBoard::exportRequested, this,
            [this](Export what, const PlotView& view) { exportPlots(what, &view); });
    connect(m_notice, &Notice::message, this, &ResultsPanel::message);
    connect(m_exporter, &Exporter::message, this, &ResultsPanel::message);
    refresh();
}

bool ResultsPanel::showsFigures() const
{
    return m_pages->currentWidget() != m_notice;
}

const Headline& ResultsPanel::headline(Metric metric) const
{
    return m_strip->tile(metric).headline();
}

PlotView& ResultsPanel::plot(PlotKind kind) const
{
    return m_board->plot(kind);
}

void ResultsPanel::setBasis(EfficiencyBasis basis)
{
    if (std::exchange(m_basis, basis) == basis)
        return;
    m_board->forgetView(PlotKind::Efficiency);
    refresh();
}

void ResultsPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

void ResultsPanel::resizeEvent(QResizeEvent*)
{
    const bool roomy = width() >= 1250 && height() >= 340;
    m_strip->setRoomy(roomy);
    layout()->setSpacing(roomy ? 5 : 0);
    m_pages->widget(0)->layout()->setSpacing(roomy ? 6 : 2);
}

std::optional<Subject> ResultsPanel::subject() const
{
    return subjectOf(m_document.outcome(), m_document.service().id);
}

void ResultsPanel::refresh()
{
    const Id service = m_document.service().id;
    if (std::exchange(m_shownService, service) != service)
        for (const PlotKind kind : plotKinds)
            m_board->forgetView(kind);

    const std::optional<Subject> shown = subject();
    m_header->present(shown);
    if (shown && shown->runs())
        showFigures(*shown);
    else
        showNotice(shown);
}

void ResultsPanel::showFigures(const Subject& subject)
{
    const std::optional<Subject> previous =
        subjectOf(m_document.previousOutcome(), subject.service.id);
    m_strip->present(subject, previous, m_basis);
    m_bottleneck->present(m_overdue ? tr("Calculating… These figures are from before your edit.")
                                    : bottleneckText(subject.result),
                          subject.result);
    const bool several = subject.outcome.design.services.size() > 1;
    m_totals->setText(several ? totalsText(subject.outcome, m_basis) : QString());
    m_totals->setVisible(several);

    Charts charts;
    for (const PlotKind kind : plotKinds)
        charts[static_cast<size_t>(kind)] = chartOf(kind, subject, previous, m_basis);
    m_board->present(charts, inputsText(subject));
    m_pages->setCurrentIndex(0);
}

void ResultsPanel::showNotice(const std::optional<Subject>& subject)
{
    const QString waiting = m_overdue ? tr("Calculating…") : QString();
    if (subject && !m_overdue)
        m_notice->explain();
    else
        m_notice->wait(waiting);
    m_pages->setCurrentWidget(m_notice);

    m_strip->clear();
    m_totals->clear();
    // An enlarged plot stays open, and has to say why it is empty.
    Charts charts;
    for (const PlotKind kind : plotKinds)
        charts[static_cast<size_t>(kind)] = {plotTitle(kind),
                                             subject ? tr("This design cannot run") : waiting};
    m_board->present(charts, subject ? inputsText(*subject) : QString());
}

void ResultsPanel::exportPlots(Export what, const PlotView* only)
{
    // A menu can outlast the result that it was opened on.
    const std::optional<Subject> shown = subject();
    if (!shown || !shown->runs() || (only && only->chart().points.isEmpty()))
        return;
    const QList<FigureSheet::Plot> plots =
        only ? QList<FigureSheet::Plot>{{only->chart(), only->view()}} : m_board->plotsInView();
    QString name = designName(shown->outcome.design, shown->outcome.catalog);
    if (only && what != Export::SaveCsv)
        name += " - " + only->chart().title;
    m_exporter->run(
        what, *shown,
        sheetOf(*shown, subjectOf(m_document.previousOutcome(), shown->service.id), m_basis, plots),
        name, only ? *only->window() : *window());
}

} // namespace rackwright
