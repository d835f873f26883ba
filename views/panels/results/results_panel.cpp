#include "views/panels/results/results_panel.h"

#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/problem_text.h"
#include "core/metrics/output/curve_csv.h"
#include "views/charts/plot_board.h"
#include "views/pages/notice.h"
#include "views/panels/results/result_check.h"
#include "views/panels/results/results_header.h"
#include "views/panels/results/services_page.h"
#include "views/summaries/summary_text.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QAction>
#include <QScrollArea>

namespace rackwright {
namespace {

/// What limits the service, or why no load brings it within its targets.
QString sentenceOn(const Subject& subject)
{
    const auto& [design, catalog, evaluation] = subject.outcome;
    const auto found = std::ranges::find_if(evaluation.problems, [&](const Problem& problem) {
        return problem.service == subject.service.id && isMiss(problem) &&
               (problem.code == ProblemCode::HeadroomMissed || problem.values.value(2) > 0);
    });
    return found == evaluation.problems.end() ? bottleneckText(subject.result)
                                              : problemText(*found, design, catalog);
}

QAction* addToggle(QWidget& owner, const char* name, QKeyCombination key)
{
    auto* action = new QAction(&owner);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setShortcut(key);
    owner.addAction(action);
    return action;
}

} // namespace

ResultsPanel::ResultsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_explain(addToggle(*this, "explain", Qt::Key_F7)),
      m_allServices(addToggle(*this, "allServices", Qt::SHIFT | Qt::Key_F7)),
      m_overlay(addToggle(*this, "overlayRuns", Qt::Key_F8)),
      m_header(new ResultsHeader(document, *m_explain, *m_allServices)),
      m_board(new PlotBoard(*m_overlay)), m_notice(new Notice(document)),
      m_servicesPage(new ServicesPage(document)), m_check(new ResultCheck(document, this))
{
    arrange();
    connect(m_explain, &QAction::toggled, this, [this](bool on) {
        m_details->setCurrentIndex(on ? 1 : 0);
        refresh();
    });
    connect(m_overlay, &QAction::toggled, this, [this](bool on) {
        if (on) {
            m_explain->setChecked(false);
            m_allServices->setChecked(false);
        }
        m_runs->setShown(on);
    });
    connect(m_allServices, &QAction::toggled, this, &ResultsPanel::refresh);
    connect(m_servicesPage, &ServicesPage::serviceOpened, this,
            [this] { m_allServices->setChecked(false); });
    connect(m_servicesPage, &ServicesPage::copyRequested, this,
            [this] { exportServices(Export::CopyData); });
    connect(m_runs, &OverlaySource::changed, this, &ResultsPanel::refresh);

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

    connect(m_check, &ResultCheck::changed, this, &ResultsPanel::showCheck);
    connect(m_bottleneck, &BottleneckBar::balanceRequested, this, [this] {
        if (const std::optional<BetterRoles> roles = m_check->betterRoles())
            m_document.edit(tr("Balance roles"), roles->design);
    });
    connect(m_strip, &HeadlineStrip::basisChosen, this, &ResultsPanel::setBasis);
    connect(m_header, &ResultsHeader::exportRequested, this, [this](Export what) {
        if (m_allServices->isChecked())
            exportServices(what);
        else
            exportPlots(what, nullptr);
    });
    connect(m_board, &PlotBoard::exportRequested, this,
            [this](Export what, const PlotView& view) { exportPlots(what, &view); });
    connect(m_notice, &Notice::message, this, &ResultsPanel::message);
    connect(m_exporter, &Exporter::message, this, &ResultsPanel::message);
    followLanguage(this, [this] { retranslate(); });
}

void ResultsPanel::arrange()
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_totals->setObjectName("totals");
    m_totals->setContentsMargins(9, 0, 4, 0);

    QScrollArea* scroller = parts::scrolling(m_explanation);
    scroller->setFrameShape(QFrame::NoFrame);
    connect(m_explanation, &ExplainPage::reached, scroller, [scroller](const QRect& rect) {
        scroller->ensureVisible(rect.center().x(), rect.center().y(), 0, rect.height());
    });
    m_details->addWidget(m_board);
    m_details->addWidget(scroller);

    m_pages->addWidget(parts::holding(
        parts::column(parts::tight(2), {m_strip, m_totals, m_bottleneck, {m_details, 1}})));
    m_pages->addWidget(m_notice);
    m_pages->addWidget(m_servicesPage);

    setLayout(parts::column({0, QMargins(4, 3, 6, 2)}, {m_header, {m_pages, 1}}));
}

void ResultsPanel::retranslate()
{
    m_explain->setText(tr("Explain the Result"));
    m_explain->setIconText(tr("Explain"));
    m_explain->setToolTip(tr("Where time and memory go at the operating point (F7)"));
    m_allServices->setText(tr("Results of All Services"));
    m_allServices->setIconText(tr("Services"));
    m_allServices->setToolTip(tr("Every service side by side, and the site's total (Shift+F7)"));
    m_overlay->setText(tr("Overlay Measured Runs"));
    m_overlay->setIconText(tr("Measured runs"));
    m_overlay->setToolTip(plainToolTip(tr("Show the measured runs near this design (F8)") + "\n\n" +
                                       overlayMeaning()));
    refresh();
}

bool ResultsPanel::showsFigures() const
{
    return m_pages->currentWidget() != m_notice;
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

void ResultsPanel::resizeEvent(QResizeEvent*)
{
    const bool roomy = width() >= 1250 && height() >= 340;
    m_strip->setRoomy(roomy);
    m_strip->setWrapped(width() < 900 && height() >= 345);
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
        m_board->forgetViews();

    const bool several = m_document.design().services.size() > 1;
    if (!several)
        m_allServices->setChecked(false);
    m_allServices->setEnabled(several);

    const std::optional<Subject> shown = subject();
    m_header->present(shown);
    if (shown && shown->runs())
        showFigures(*shown);
    else
        showNotice(shown);

    const bool table = m_allServices->isChecked() && m_document.outcome() && !m_overdue;
    if (table)
        m_servicesPage->present(m_basis);
    const bool figures = shown && shown->runs() && !m_allServices->isChecked();
    if (!table && m_allServices->isChecked())
        m_notice->wait(m_overdue ? tr("Calculating…") : QString());
    m_pages->setCurrentWidget(table ? m_servicesPage : figures ? m_pages->widget(0) : m_notice);
}

void ResultsPanel::showCheck()
{
    if (const std::optional<Subject> shown = subject(); shown && shown->runs())
        m_bottleneck->present(*m_check, *shown);
}

void ResultsPanel::showFigures(const Subject& subject)
{
    showCheck();
    const std::optional<Subject> previous =
        subjectOf(m_document.previousOutcome(), subject.service.id);
    const EfficiencyBasis basis = basisFor(subject.service.phases, m_basis);
    m_strip->present(subject, previous, basis);
    m_bottleneck->present(m_overdue ? tr("Calculating… These figures are from before your edit.")
                                    : sentenceOn(subject),
                          subject);
    const bool several = subject.outcome.design.services.size() > 1;
    m_totals->setText(several ? totalsText(subject.outcome, m_basis) : QString());
    m_totals->setVisible(several);

    // Only what can be seen is worked out.
    const bool explaining = m_explain->isChecked();
    m_explanation->present(explaining ? std::optional(explainContentOf(subject)) : std::nullopt);
    if (!explaining || m_board->hasEnlargedPlot()) {
        const Overlay overlay = m_runs->overlayFor(subject);
        Charts charts;
        for (const PlotKind kind : plotKinds)
            charts[static_cast<size_t>(kind)] = chartOf(kind, subject, previous, basis, overlay);
        m_board->present(std::move(charts), inputsText(subject));
    }
}

void ResultsPanel::showNotice(const std::optional<Subject>& subject)
{
    const QString waiting = m_overdue ? tr("Calculating…") : QString();
    if (subject && !m_overdue)
        m_notice->explain();
    else
        m_notice->wait(waiting);

    m_strip->clear();
    m_totals->clear();
    m_explanation->present({});
    // An enlarged plot stays open, and has to say why it is empty.
    Charts charts;
    for (const PlotKind kind : plotKinds)
        charts[static_cast<size_t>(kind)] = {plotTitle(kind, m_document.service().phases),
                                             subject ? tr("This design cannot run") : waiting};
    m_board->present(charts, subject ? inputsText(*subject) : QString());
}

void ResultsPanel::exportServices(Export what)
{
    const Outcome* outcome = m_document.outcome();
    if (!outcome)
        return;
    const auto table = [outcome](QChar separator) {
        return servicesCsv(outcome->design, outcome->catalog, outcome->evaluation, separator);
    };
    m_exporter->runOnTable(what, table,
                           designName(outcome->design, outcome->catalog) + " - " +
                               m_allServices->iconText(),
                           *window());
}

void ResultsPanel::exportPlots(Export what, const PlotView* only)
{
    // A menu can outlast the result that it was opened on.
    const std::optional<Subject> shown = subject();
    if (!shown || !shown->runs() || (only && only->chart().points.isEmpty()))
        return;
    const bool explaining = !only && m_explain->isChecked();
    QList<FigureSheet::Plot> plots;
    if (only)
        plots.append({only->chart(), only->view()});
    else if (!explaining)
        plots = m_board->plotsInView();
    FigureSheet sheet = sheetOf(*shown, subjectOf(m_document.previousOutcome(), shown->service.id),
                                basisFor(shown->service.phases, m_basis), plots);
    QString name = designName(shown->outcome.design, shown->outcome.catalog);
    if (only && what != Export::SaveCsv)
        name += " - " + only->chart().title;
    if (explaining) {
        sheet.explanation = m_explanation->content();
        name += " - " + m_explain->iconText();
    }
    const auto table = [&](QChar separator) {
        if (sheet.explanation)
            return explanationCsv(shown->result, separator);
        return curveCsv(shown->outcome.design, shown->outcome.catalog, shown->result, separator);
    };
    m_exporter->run(what, table, sheet, name, only ? *only->window() : *window());
}

} // namespace rackwright
