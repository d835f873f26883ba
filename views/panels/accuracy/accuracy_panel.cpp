#include "views/panels/accuracy/accuracy_panel.h"

#include "core/calibration/run_design.h"
#include "core/catalog/shipped.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/accuracy/error_page.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/accuracy/own_runs_page.h"
#include "views/panels/accuracy/published_table.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace rackwright {

AccuracyPanel::AccuracyPanel(Document& document, OwnRuns& ownRuns)
    : m_document(document), m_tabs(parts::named("accuracyTabs", new QTabBar)),
      m_pages(new QStackedWidget), m_own(new OwnRunsPage(document, ownRuns))
{
    setFocusPolicy(Qt::ClickFocus);
    m_tabs->setExpanding(false);
    QLabel* title = parts::label("", "title");
    QPushButton* back = parts::button("leaveAccuracy");
    back->setIcon(icon("arrow-left"));

    auto* errors = new ErrorPage(document, ownRuns);
    auto* table = new PublishedTable(shippedCatalog());
    const QMargins around(parts::margin, parts::gap, parts::margin, parts::gap);
    QWidget* published = parts::holding(
        parts::column({.around = around}, {parts::card(parts::column({}, {table}), 4)}));
    published->setFocusProxy(table);
    for (QWidget* page : QList<QWidget*>{errors, published, m_own}) {
        m_pages->addWidget(page);
        m_tabs->addTab({});
    }

    QLayout* head = parts::row({parts::margin, QMargins(parts::margin, 8, parts::margin, 0)},
                               {title, {m_tabs, 0, Qt::AlignBottom}, parts::Stretch{}, back});
    setLayout(parts::column(parts::tight(0), {head, {m_pages, 1}}));

    const auto present = [=, this, &ownRuns] {
        const auto count = static_cast<double>(ownRuns.entries().size());
        title->setText(tr("Accuracy"));
        back->setText(tr("Back"));
        m_tabs->setTabText(m_pages->indexOf(errors), tr("Predicted against measured"));
        m_tabs->setTabText(m_pages->indexOf(published), tr("Published deployments"));
        m_tabs->setTabText(m_pages->indexOf(m_own), count > 0
                                                        ? tr("Your runs (%1)").arg(countText(count))
                                                        : tr("Your runs"));
    };
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(back, &QPushButton::clicked, this, &AccuracyPanel::dismissed);
    connect(errors, &ErrorPage::runChosen, this, &AccuracyPanel::openRun);
    connect(table, &PublishedTable::designChosen, this, &AccuracyPanel::designChosen);
    connect(m_own, &OwnRunsPage::runChosen, this, &AccuracyPanel::openRun);
    connect(m_own, &OwnRunsPage::message, this, &AccuracyPanel::message);
    connect(&ownRuns, &OwnRuns::changed, this, present);
    followLanguage(this, present);
}

void AccuracyPanel::importFiles(const QStringList& paths)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(m_own));
    m_own->importFiles(paths);
}

void AccuracyPanel::focusPage()
{
    m_pages->currentWidget()->setFocus();
}

void AccuracyPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

void AccuracyPanel::openRun(const Run& run)
{
    const Catalog& catalog = m_document.catalog();
    // A page may still show the runs of a catalog that Undo has just taken away.
    if (!catalog.models.contains(run.service.modelId) ||
        !catalog.accelerators.contains(run.acceleratorId))
        return;
    m_opening.start([run, catalog](const std::stop_token&) { return designFor(run, catalog); },
                    [this, catalog](const Expected<Design, Refusal>& design) {
                        if (catalog != m_document.catalog())
                            return;
                        if (design)
                            emit designChosen(*design);
                        else
                            parts::warn(*this, tr("This run cannot be opened as a design."),
                                        refusalText(design.error(), catalog));
                    });
}

} // namespace rackwright
