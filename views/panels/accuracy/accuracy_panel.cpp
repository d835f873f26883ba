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
#include "views/widgets/parts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace rackwright {

AccuracyPanel::AccuracyPanel(Document& document, OwnRuns& ownRuns, QWidget* parent)
    : QWidget(parent), m_document(document), m_ownRuns(ownRuns), m_title(parts::label("", "title")),
      m_tabs(new QTabBar), m_back(parts::button("leaveAccuracy")), m_pages(new QStackedWidget),
      m_errors(new ErrorPage(document, ownRuns)), m_published(new QWidget),
      m_own(new OwnRunsPage(document, ownRuns))
{
    setFocusPolicy(Qt::ClickFocus);
    m_tabs->setObjectName("accuracyTabs");
    m_tabs->setExpanding(false);
    m_back->setIcon(icon("arrow-left"));
    auto* published = new PublishedTable(shippedCatalog());
    auto* inside = new QVBoxLayout;
    inside->addWidget(published);
    auto* around = new QVBoxLayout(m_published);
    around->setContentsMargins(parts::margin, parts::gap, parts::margin, parts::gap);
    around->addWidget(parts::card(inside, 4));
    m_published->setFocusProxy(published);
    for (QWidget* page : QList<QWidget*>{m_errors, m_published, m_own}) {
        m_pages->addWidget(page);
        m_tabs->addTab({});
    }

    auto* head = new QHBoxLayout;
    head->setContentsMargins(parts::margin, 8, parts::margin, 0);
    head->setSpacing(parts::margin);
    head->addWidget(m_title);
    head->addWidget(m_tabs, 0, Qt::AlignBottom);
    head->addStretch();
    head->addWidget(m_back);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(m_pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_back, &QPushButton::clicked, this, &AccuracyPanel::dismissed);
    connect(m_errors, &ErrorPage::runChosen, this, &AccuracyPanel::openRun);
    connect(published, &PublishedTable::designChosen, this, &AccuracyPanel::designChosen);
    connect(m_own, &OwnRunsPage::runChosen, this, &AccuracyPanel::openRun);
    connect(m_own, &OwnRunsPage::message, this, &AccuracyPanel::message);
    connect(&ownRuns, &OwnRuns::changed, this, &AccuracyPanel::retranslate);
    retranslate();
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

void AccuracyPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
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

void AccuracyPanel::retranslate()
{
    const auto count = static_cast<double>(m_ownRuns.entries().size());
    m_title->setText(tr("Accuracy"));
    m_back->setText(tr("Back"));
    m_tabs->setTabText(m_pages->indexOf(m_errors), tr("Predicted against measured"));
    m_tabs->setTabText(m_pages->indexOf(m_published), tr("Published deployments"));
    m_tabs->setTabText(m_pages->indexOf(m_own),
                       count > 0 ? tr("Your runs (%1)").arg(countText(count)) : tr("Your runs"));
}

} // namespace rackwright
