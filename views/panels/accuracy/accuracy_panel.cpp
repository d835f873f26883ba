#include "views/panels/accuracy/accuracy_panel.h"

#include "core/calibration/run_design.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/accuracy/error_page.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/accuracy/own_runs_page.h"
#include "views/panels/accuracy/published_table.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QTabBar>

namespace rackwright {

AccuracyPanel::AccuracyPanel(Document& document, OwnRuns& ownRuns)
    : CoveringPanel(document, "accuracy"), m_ownRuns(ownRuns),
      m_own(heard(new OwnRunsPage(document, ownRuns)))
{
    auto* errors = new ErrorPage(document, ownRuns);
    auto* table = new PublishedTable(shippedCatalog());
    const QMargins around(parts::margin, parts::gap, parts::margin, parts::gap);
    QWidget* published = parts::holding(
        parts::column({.around = around}, {parts::card(parts::column({}, {table}), 4)}));
    published->setFocusProxy(table);
    setPages({errors, published, m_own});
    connect(errors, &ErrorPage::runChosen, this, &AccuracyPanel::openRun);
    connect(table, &PublishedTable::designChosen, this, &AccuracyPanel::designChosen);
    connect(m_own, &OwnRunsPage::runChosen, this, &AccuracyPanel::openRun);
    connect(m_own, &OwnRunsPage::designRequested, this, [this, &document](int index) {
        document.setDesignIndex(index);
        emit dismissed();
    });
    connect(&ownRuns, &OwnRuns::changed, this, &AccuracyPanel::presentHead);
    presentHead();
}

void AccuracyPanel::importFiles(const QStringList& paths)
{
    tabs().setCurrentIndex(tabs().count() - 1);
    m_own->importFiles(paths);
}

void AccuracyPanel::presentHead()
{
    const auto count = static_cast<double>(m_ownRuns.entries().size());
    setTitles(tr("Accuracy"),
              {tr("Predicted against measured"), tr("Published deployments"),
               count > 0 ? tr("Your runs (%1)").arg(countText(count)) : tr("Your runs")});
    showConfidence(false);
    offerServices({}, {}, 0);
}

void AccuracyPanel::openRun(const Run& run)
{
    const Catalog& catalog = document().catalog();
    // A page may still show the runs of a catalog that Undo has just taken away.
    if (!catalog.models.contains(run.service.modelId) ||
        !catalog.accelerators.contains(run.acceleratorId))
        return;
    m_opening.start([run, catalog](const std::stop_token&) { return designFor(run, catalog); },
                    [this, catalog](const Expected<Design, Refusal>& design) {
                        if (catalog != document().catalog())
                            return;
                        if (design)
                            emit designChosen(*design);
                        else
                            parts::warn(*this, tr("This run cannot be opened as a design."),
                                        refusalText(design.error(), catalog));
                    });
}

} // namespace rackwright
