#include "views/panels/canvas/site_actions.h"

#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/engine/text/service_text.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_actions.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/drop.h"
#include "views/panels/canvas/floor_actions.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"

#include <QMenu>

namespace rackwright {
namespace {

constexpr int numberKeys = 9;
/// A menu of more would not fit on a screen; dragging and Shift+G reach the others.
constexpr qsizetype mostListedGroups = 24;

QKeySequence keyOfService(qsizetype index)
{
    return index < numberKeys ? QKeySequence(QString::number(index + 1)) : QKeySequence();
}

} // namespace

SiteActions::SiteActions(Document& document, CanvasView& view, CanvasActions& actions)
    : QObject(&actions), m_document(document), m_view(view),
      m_newGroup(actions.make("newGroup", {Qt::Key_G}, [this] { makeGroup(); })),
      m_nextGroup(
          actions.make("nextGroup", {Qt::SHIFT | Qt::Key_G}, [this] { moveToNextGroup(); })),
      m_nextColouring(actions.make("nextColouring", {Qt::Key_V}, [&actions] {
          const QList<QAction*> all = actions.colourings();
          const qsizetype now = std::ranges::find_if(all, &QAction::isChecked) - all.begin();
          all[(now + 1) % all.size()]->trigger();
      }))
{
    m_newGroup->setIcon(icon("power-group"));
    using enum canvas::Colouring;
    for (const auto& [colouring, name] : {std::pair{Role, "colourByRole"},
                                          {Draw, "colourByDraw"},
                                          {Utilisation, "colourByUtilisation"}}) {
        QAction* action =
            actions.make(name, {}, [this, chosen = colouring] { m_view.setColouring(chosen); });
        action->setCheckable(true);
        action->setChecked(colouring == Role);
        m_colourings->addAction(action);
    }
    const auto toggle = [&](const char* name, Qt::Key key, canvas::Layer layer) {
        return actions.make(name, {key}, [this, layer] {
            m_view.setLayer(m_view.picture().layer == layer && !m_view.isInside()
                                ? canvas::Layer::None
                                : layer);
        });
    };
    m_views = {toggle("showWorkers", Qt::Key_W, canvas::Layer::Workers),
               toggle("showNetworks", Qt::Key_N, canvas::Layer::Networks),
               actions.make("lookInside", {Qt::Key_I}, [this] {
                   m_view.setInside(!m_view.isInside());
                   refresh();
               })};
    for (QAction* each : std::as_const(m_views))
        each->setCheckable(true);
    connect(actions.floor().toggle(), &QAction::toggled, this,
            [this](bool isFloor) { m_colourings->setVisible(!isFloor); });
    connect(&view, &CanvasView::colouringChanged, this, &SiteActions::refresh);
    for (qsizetype index = 0; index < numberKeys; ++index)
        actions.make("giveToService", {keyOfService(index)}, [this, index] {
            if (const QList<Service>& all = m_document.design().services;
                all.size() > 1 && index < all.size())
                giveTo(all[index].id);
        });
    connect(&document, &Document::changed, this, &SiteActions::refresh);
    connect(&document, &Document::selectionChanged, this, &SiteActions::refresh);
    refresh();
}

QList<QAction*> SiteActions::colourings() const
{
    return m_colourings->actions();
}

void SiteActions::retranslate()
{
    m_newGroup->setText(tr("New power group"));

    m_newGroup->setToolTip(tr("A new power group with the selected racks, or an empty one (G)"));
    m_nextGroup->setText(tr("Move to the next power group"));
    m_nextColouring->setText(tr("Next colouring"));
    for (qsizetype index = 0;
         const auto& [text, brief] : {std::pair{tr("Show the workers"), tr("Workers")},
                                      {tr("Show the networks"), tr("Networks")},
                                      {tr("Look inside the tray"), tr("Inside")}}) {
        m_views[index]->setText(text);
        m_views[index++]->setIconText(brief);
    }
    const QList<QAction*> all = colourings();
    for (qsizetype index = 0;
         const auto& [text, brief] : {std::pair{tr("Colour by role"), tr("By role")},
                                      {tr("Colour by draw"), tr("By draw")},
                                      {tr("Colour by utilisation"), tr("By utilisation")}}) {
        all[index]->setText(text);
        all[index++]->setIconText(brief);
    }
}

void SiteActions::refresh()
{
    const Design& design = m_document.design();
    const bool isInside = m_view.isInside();
    m_views[0]->setChecked(!isInside && m_view.picture().layer == canvas::Layer::Workers);
    m_views[1]->setChecked(!isInside && m_view.picture().layer == canvas::Layer::Networks);
    m_views[2]->setChecked(isInside);
    m_nextGroup->setEnabled(design.site.groups.size() > 1 &&
                            !racksAround(design, m_document.selection()).isEmpty());
}

void SiteActions::fillContextMenu(QMenu& menu)
{
    const Design& design = m_document.design();
    const Catalog& catalog = m_document.catalog();
    const bool hardware = !racksAround(design, m_document.selection()).isEmpty();
    if (hardware && design.services.size() > 1) {
        QMenu* services = menu.addMenu(tr("Give to service"));
        for (qsizetype index = 0; index < design.services.size(); ++index) {
            const Id id = design.services[index].id;
            services->addAction(withoutMnemonics(numberedServiceName(design, catalog, id)) + '\t' +
                                    keyOfService(index).toString(),
                                this, [this, id] { giveTo(id); });
        }
    }
    if (m_nextGroup->isEnabled()) {
        QMenu* groups = menu.addMenu(tr("Move to power group"));
        for (const PowerGroup& group : design.site.groups.mid(0, mostListedGroups))
            groups->addAction(withoutMnemonics(itemName(design, catalog, group.id)), this,
                              [this, id = group.id] { moveTo(id); });
    }
    menu.addAction(m_newGroup);
    if (hardware)
        menu.addAction(m_views.last());
    menu.addSeparator();
}

void SiteActions::moveToNextGroup()
{
    const QList<PowerGroup>& groups = m_document.design().site.groups;
    const PowerGroup* own = racksAround(m_document.design(), m_document.selection()).last().group;
    moveTo(groups[(own - groups.constData() + 1) % groups.size()].id);
}

void SiteActions::moveTo(Id group)
{
    commitMove(
        tr("Move to power group"),
        moveRacksToGroup(m_document.design(), m_document.catalog(), m_document.selection(), group));
}

void SiteActions::makeGroup()
{
    commitMove(tr("New power group"),
               groupRacks(m_document.design(), m_document.catalog(), m_document.selection()));
}

void SiteActions::commitMove(const QString& label, const EditResult& result)
{
    const Design before = m_document.design();
    const QList<Id> racks = rackIds(racksAround(before, m_document.selection()));
    if (!m_view.commit(label, result) || racks.isEmpty())
        return;
    const Design& after = m_document.design();
    const QString group =
        itemName(after, m_document.catalog(), locate(after, racks.first()).group->id);
    emit m_view.message(
        (QStringList{tr("Now in %1.").arg(group)} + canvas::effectsOfMove(before, after, racks))
            .join(' '));
}

void SiteActions::giveTo(Id service)
{
    if (m_view.commit(tr("Give to service"),
                      giveToService(m_document.design(), m_document.selection(), service)))
        m_document.setService(service);
}

} // namespace rackwright
