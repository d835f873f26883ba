#include "views/panels/canvas/canvas_panel.h"

#include "core/design/selection.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_actions.h"
#include "views/panels/canvas/canvas_key.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/floor_actions.h"
#include "views/panels/canvas/floor_view.h"
#include "views/panels/canvas/published_banner.h"
#include "views/racks/layer_key.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QMenu>
#include <QPainter>
#include <QToolBar>

namespace rackwright {

CanvasPanel::CanvasPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new CanvasView(document, this)),
      m_floor(new FloorView(document)),
      m_actions(new CanvasActions(document, *m_view, *m_floor, this))
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setFixedHeight(32);
    bar->setStyleSheet("QToolBar { padding: 0 6px; } QComboBox { padding: 1px 7px; }");
    const auto addWithText = [&](const char* name) {
        QAction* action = m_actions->action(name);
        bar->addAction(action);
        static_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    for (const char* name : {"rolePrefill", "roleDecode", "roleBoth", "roleSpare", "cache"})
        addWithText(name);
    m_kinds->setObjectName("acceleratorKind");
    m_kinds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // The focus stays on the canvas, where K steps through the same choice.
    m_kinds->setFocusPolicy(Qt::NoFocus);
    m_kindsAction = bar->addWidget(m_kinds);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    bar->addAction(m_actions->action("newGroup"));
    addWithText("showFloor");
    m_colouring->setObjectName("colouring");
    m_colouring->setFocusPolicy(Qt::NoFocus);
    m_colouring->setIcon(icon("colouring"));
    m_colouring->setIconSize(bar->iconSize());
    m_colouring->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_colouring->setPopupMode(QToolButton::InstantPopup);
    m_colouring->setMenu(new QMenu(m_colouring));
    m_colouring->menu()->addActions(m_actions->floor().colourings() +
                                    m_actions->site().colourings());
    m_colouring->menu()->addSeparator();
    m_colouring->menu()->addActions(m_actions->site().views());
    m_layerKey->setFixedWidth(240);
    bar->addWidget(m_colouring);
    bar->addActions(
        {m_actions->action("zoomOut"), m_actions->action("zoomIn"), m_actions->action("fit")});

    setLayout(
        parts::column(parts::tight(0),
                      {bar,
                       new PublishedBanner(document, this),
                       new CanvasKey(document, *m_view, this),
                       {parts::row(parts::tight(0), {{m_view, 1}, {m_floor, 1}, m_layerKey}), 1}}));
    m_floor->hide();
    setFocusProxy(m_view);

    connect(m_view, &CanvasView::message, this, &CanvasPanel::message);
    const auto showMenu = [this](QPoint position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_actions->fillContextMenu(*menu);
        menu->popup(position);
    };
    connect(m_view, &CanvasView::menuRequested, this, showMenu);
    connect(m_floor, &FloorView::menuRequested, this, showMenu);
    connect(m_floor, &FloorView::entryDropped, this, &CanvasPanel::addEntry);
    connect(m_actions->floor().toggle(), &QAction::toggled, this, &CanvasPanel::showView);
    for (const QAction* colouring : m_actions->floor().colourings())
        connect(colouring, &QAction::triggered, this, &CanvasPanel::showColouring);
    // Workers, networks and the inside of a tray are drawn on the racks.
    connect(m_view, &CanvasView::colouringChanged, this, [this] {
        if (!m_floor->isHidden())
            setFloorShown(false);
    });
    connect(m_view, &CanvasView::colouringChanged, this, &CanvasPanel::showColouring);
    connect(m_view, &CanvasView::pictureChanged, this, &CanvasPanel::showLayerKey);
    connect(m_actions, &CanvasActions::kindsChanged, this, &CanvasPanel::showKinds);
    connect(m_kinds, &QComboBox::activated, this,
            [this] { m_actions->setKind(m_kinds->currentData().toString()); });
    followLanguage(this, [this] {
        m_actions->retranslate();
        m_view->setAccessibleName(tr("Rack canvas"));
        m_kinds->setToolTip(tr("Which accelerators of mixed trays take the role (K)"));
        showColouring();
        showKinds();
    });
}

void CanvasPanel::addEntry(const PaletteEntry& entry)
{
    const Design& design = m_document.design();
    const Catalog& catalog = m_document.catalog();
    const Id service = m_document.service().id;
    const Location focus = locate(design, m_view->focusItem());
    const QString name = entryName(entry, catalog);

    RackPlace place{focus.group ? focus.group->id : Id::None};
    if (entry.kind == PaletteEntry::Kind::Rack && focus.block &&
        m_document.selection() == QList{focus.block->id})
        place.parent = focus.block->id;
    const bool intoRack = entry.kind == PaletteEntry::Kind::Tray && !rackIds(design).isEmpty();
    const EditResult result = intoRack ? addTray(design, catalog, entry.id, service,
                                                 {focus.rack ? focus.rack->id : Id::None})
                                       : addAsRacks(design, catalog, entry, service, place);
    if (!m_view->commit(Tr::tr("Add %1").arg(name), result))
        return;
    if (entry.kind == PaletteEntry::Kind::System)
        m_document.suitRoles(result->selection.first());
    emit message(tr("Added %1").arg(name));
}

void CanvasPanel::setFloorShown(bool shown)
{
    m_actions->floor().toggle()->setChecked(shown);
}

void CanvasPanel::showView(bool isFloor)
{
    if (isFloor) {
        m_actions->site().colourings().first()->setChecked(true);
        m_view->setColouring(canvas::Colouring::Role);
        m_view->setLayer(canvas::Layer::None);
    }
    QWidget* shown = isFloor ? static_cast<QWidget*>(m_floor) : m_view;
    m_view->setVisible(!isFloor);
    m_floor->setVisible(isFloor);
    setFocusProxy(shown);
    shown->setFocus();
    showColouring();
    if (isFloor)
        emit floorShown();
}

void CanvasPanel::showKinds()
{
    m_kinds->clear();
    m_kinds->addItem(tr("All accelerators"), QString());
    for (const QString& id : m_actions->kinds())
        m_kinds->addItem(tr("Only %1").arg(m_document.catalog().accelerator(id).name.text()), id);
    m_kinds->setCurrentIndex(static_cast<int>(m_actions->kinds().indexOf(m_actions->kind())) + 1);
    m_kindsAction->setVisible(!m_actions->kinds().isEmpty());
}

void CanvasPanel::showColouring()
{
    const bool isFloor = m_actions->floor().toggle()->isChecked();
    const qsizetype index =
        isFloor ? qToUnderlying(m_floor->colouring()) : qToUnderlying(m_view->picture().colouring);
    const QList<QAction*> views = m_actions->site().views();
    const auto shown = std::ranges::find_if(views, &QAction::isChecked);
    m_colouring->setText(
        (shown != views.end() ? *shown : m_actions->colourings().at(index))->iconText());
    m_colouring->setToolTip(tr("Colour the trays (V), or show the workers (W), the networks (N) or "
                               "the inside of a tray (I)"));
    showLayerKey();
}

void CanvasPanel::showLayerKey()
{
    const canvas::Picture& picture = m_view->picture();
    m_layerKey->setVisible(picture.layer != canvas::Layer::None && !m_view->isInside());
    if (!m_layerKey->isHidden())
        m_layerKey->present(
            [&picture](QPainter& painter, const QRect& rect) {
                painter.fillRect(rect, colors::panel);
                canvas::paintLayerKey(painter, rect.adjusted(12, 8, -8, 0), picture);
            },
            canvas::layerKeyText(picture));
}

} // namespace rackwright
