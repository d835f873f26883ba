#include "views/panels/inspector/inspector_panel.h"

#include "core/design/lookup.h"
#include "views/document/document.h"
#include "views/panels/inspector/descriptions.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QTabBar>

namespace rackwright {
namespace {

QSet<Id> blocksAndRacks(const Design& design)
{
    QSet<Id> ids;
    forEachRack(design, [&](const Location& at) { ids << at.rack->id << at.block->id; });
    return ids;
}

} // namespace

InspectorPanel::InspectorPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_hardware(blocksAndRacks(document.design())),
      m_models(document.catalog().models.keys())
{
    setObjectName("inspector");
    setMinimumWidth(300);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setLayout(parts::column(parts::tight(0), {m_tabs}));

    m_tabs->setObjectName("inspector.tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(true);
    for (const auto& [name, describe] :
         {std::pair<const char*, Page::Description>{"inspector.service", &describeService},
          {"inspector.selection", &describeSelection},
          {"inspector.site", &describeSite},
          {"inspector.hall", hallDescription()}}) {
        auto* page = new Page(document, describe, m_tabs->tabBar());
        page->setObjectName(name);
        m_tabs->addTab(page, {});
        connect(page, &Page::modelImportRequested, this, &InspectorPanel::modelImportRequested);
    }
    followLanguage(this, [this] { retranslate(); });

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { m_returnTo.reset(); });
    connect(&document, &Document::designSwitched, this,
            [this] { m_hardware = blocksAndRacks(m_document.design()); });
    connect(&document, &Document::changed, this, &InspectorPanel::noteAdditions);
    connect(&document, &Document::changed, this, &InspectorPanel::followNewModel);
    connect(&document, &Document::selectionChanged, this, &InspectorPanel::followSelection);
}

void InspectorPanel::noteAdditions()
{
    const QSet<Id> before = std::exchange(m_hardware, blocksAndRacks(m_document.design()));
    m_justAdded = m_hardware - before;
    // An edit selects what it made at once. A later selection is the user's own.
    QMetaObject::invokeMethod(this, [this] { m_justAdded.clear(); }, Qt::QueuedConnection);
}

/// The warnings about a model that was just imported must not stay on a hidden tab.
void InspectorPanel::followNewModel()
{
    const QStringList before = std::exchange(m_models, m_document.catalog().models.keys());
    if (before.contains(m_document.service().modelId))
        return;
    setTab(Tab::Service);
    static_cast<Page*>(m_tabs->currentWidget())->ensureVisible(0, 0);
}

void InspectorPanel::followSelection()
{
    const QSet<Id> before = QSet<Id>(m_selection.cbegin(), m_selection.cend()) + m_justAdded;
    m_selection = m_document.selection();
    // A selection that only shrinks, as when an undo removes part of it, is no call for attention.
    // Nor are racks that were just dropped: their model and workload come next.
    const bool grew = std::ranges::any_of(m_selection, [&](Id id) { return !before.contains(id); });
    if (grew && tab() != Tab::Selection) {
        const Tab pushedAside = tab();
        setTab(Tab::Selection);
        m_returnTo = pushedAside;
    } else if (m_selection.isEmpty() && m_returnTo) {
        setTab(*m_returnTo);
    }
}

void InspectorPanel::retranslate()
{
    setAccessibleName(tr("Inspector"));
    int index = 0;
    for (const Caption& caption :
         {Caption{tr("Service"), tr("Model, workload, targets and parallelism")},
          {tr("Selection"), tr("Roles, power and catalog figures of what is selected")},
          {tr("Site"), tr("Power budget and power groups of the whole design")},
          {tr("Hall"), tr("Floor, cooling, network, failures and the bill of materials")}}) {
        m_tabs->setTabText(index, caption.label);
        m_tabs->setTabToolTip(index++, caption.tip);
    }
}

} // namespace rackwright
