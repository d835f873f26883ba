#include "views/panels/canvas/canvas_actions.h"

#include "core/design/edits/clipping.h"
#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/floor_actions.h"
#include "views/panels/canvas/floor_view.h"
#include "views/panels/canvas/site_actions.h"
#include "views/racks/power_bar.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace rackwright {
namespace {

constexpr double zoomStep = 1.3;
const QString clippingMimeType = QStringLiteral("application/x-rackwright-clipping");

constexpr std::pair<Role, const char*> roleActions[] = {{Role::Prefill, "rolePrefill"},
                                                        {Role::Decode, "roleDecode"},
                                                        {Role::Both, "roleBoth"},
                                                        {Role::Spare, "roleSpare"}};

/// It keeps its colour when disabled, because the toolbar is also the canvas's legend.
QIcon chipIcon(const QColor& color, const QString& letter)
{
    QIcon icon;
    for (const int ratio : {1, 2, 3}) {
        QPixmap pixmap(16 * ratio, 16 * ratio);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        canvas::paintChip(painter, {0, 0, 16, 16}, color, letter);
        painter.end();
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Disabled);
    }
    return icon;
}

} // namespace

template <typename Act>
void CanvasActions::onView(const Act& act) const
{
    if (m_floor->toggle()->isChecked())
        act(m_floor->view());
    else
        act(m_view);
}

CanvasActions::CanvasActions(Document& document, CanvasView& view, FloorView& floorView,
                             QWidget* scope)
    : QObject(scope), m_document(document), m_view(view), m_scope(scope),
      m_floor(new FloorActions(floorView, *this)), m_site(new SiteActions(document, view, *this))
{
    const auto mover = [this](const char* name, Qt::Key key, Direction direction) {
        return make(name, {Qt::ALT | key}, [this, direction] { step(direction); });
    };
    m_edit = {make("cut", QKeySequence::keyBindings(QKeySequence::Cut),
                   [this] {
                       copy();
                       remove(tr("Cut"));
                   }),
              make("copy", QKeySequence::keyBindings(QKeySequence::Copy), [this] { copy(); }),
              make("paste", QKeySequence::keyBindings(QKeySequence::Paste), [this] { paste(); }),
              make("duplicate", {Qt::CTRL | Qt::Key_D},
                   [this] {
                       m_view.commit(tr("Duplicate"),
                                     duplicate(m_document.design(), m_document.catalog(),
                                               m_document.selection()));
                   }),
              make("delete", {Qt::Key_Delete, Qt::Key_Backspace}, [this] { remove(tr("Delete")); }),
              make("selectAll", {Qt::CTRL | Qt::Key_A},
                   [this] { m_document.select(rackIds(m_document.design())); }),
              separator(),
              mover("moveUp", Qt::Key_Up, Direction::Up),
              mover("moveDown", Qt::Key_Down, Direction::Down),
              mover("moveLeft", Qt::Key_Left, Direction::Left),
              mover("moveRight", Qt::Key_Right, Direction::Right),
              make("joinBlock", {Qt::Key_J}, [this] { joinPrevious(); }),
              separator(),
              make("lowerBudget", {Qt::Key_BracketLeft}, [this] { stepBudget(-1); }),
              make("raiseBudget", {Qt::Key_BracketRight}, [this] { stepBudget(1); })};
    m_edit << m_site->grouping();

    for (const auto& [role, name] : roleActions) {
        const QString letter = canvas::roleLetter(role);
        m_roles.append(make(name, {letter}, [this, given = role] { giveRole(given, m_kind); }));
        m_roles.last()->setIcon(chipIcon(colors::of(role), letter));
    }
    QAction* cache = make("cache", {canvas::cacheLetter}, [this] {
        const bool join = action("cache")->isChecked();
        m_view.commit(
            join ? tr("Join the cache") : tr("Leave the cache"),
            setCache(m_document.design(), m_document.catalog(), m_document.selection(), join));
        refresh();
    });
    cache->setCheckable(true);
    // In a menu the icon would take the place of the tick.
    cache->setIconVisibleInMenu(false);
    cache->setIcon(chipIcon(colors::cache, canvas::cacheLetter));
    m_roles << make("vendorRoles", {Qt::Key_R}, [this] {
        const Design& design = m_document.design();
        const QList<Id>& selection = m_document.selection();
        m_view.commit(action("vendorRoles")->text(),
                      setVendorRoles(design, m_document.catalog(),
                                     selection.isEmpty() ? rackIds(design) : selection,
                                     m_document.service().id));
    });
    m_roles << separator() << cache << separator() << make("nextKind", {Qt::Key_K}, [this] {
        setKind(m_kinds.value(m_kinds.indexOf(m_kind) + 1));
    });

    m_zoom = {
        make("zoomIn", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
             [this] { onView([](auto& shown) { shown.zoomBy(zoomStep); }); }),
        make("zoomOut", {Qt::CTRL | Qt::Key_Minus},
             [this] { onView([](auto& shown) { shown.zoomBy(1 / zoomStep); }); }),
        make("fit", {Qt::CTRL | Qt::Key_0}, [this] { onView([](auto& shown) { shown.fit(); }); })};
    // No text field has a use for these keys.
    for (QAction* each : std::as_const(m_zoom))
        each->setShortcutContext(Qt::WindowShortcut);
    action("zoomIn")->setIcon(icon("zoom-in"));
    action("zoomOut")->setIcon(icon("zoom-out"));
    action("fit")->setIcon(icon("zoom-fit"));
    m_zoom << separator() << m_floor->toggle() << separator() << m_floor->colourings()
           << m_site->colourings() << m_site->nextColouring() << separator() << m_site->views();

    connect(&document, &Document::changed, this, &CanvasActions::refresh);
    connect(&document, &Document::selectionChanged, this, &CanvasActions::refresh);
    connect(&view, &CanvasView::acceleratorChosen, this, &CanvasActions::setKind);
    refresh();
}

QAction* CanvasActions::make(const char* name, const QList<QKeySequence>& keys,
                             const std::function<void()>& run)
{
    auto* made = new QAction(this);
    made->setObjectName(name);
    made->setShortcuts(keys);
    made->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    made->setShortcutVisibleInContextMenu(true);
    connect(made, &QAction::triggered, this, run);
    m_scope->addAction(made);
    return made;
}

QAction* CanvasActions::separator()
{
    auto* made = new QAction(this);
    made->setSeparator(true);
    return made;
}

QAction* CanvasActions::action(const QString& name) const
{
    return findChild<QAction*>(name);
}

QList<QAction*> CanvasActions::colourings() const
{
    return m_floor->toggle()->isChecked() ? m_floor->colourings() : m_site->colourings();
}

void CanvasActions::retranslate()
{
    const auto label = [this](const char* name, const QString& text, const QString& tip = {}) {
        QAction* each = action(name);
        each->setText(text);
        each->setToolTip(QStringLiteral("%1 (%2)").arg(
            tip.isEmpty() ? text : tip, each->shortcut().toString(QKeySequence::NativeText)));
    };
    label("cut", tr("Cut"));
    label("copy", tr("Copy"));
    label("paste", tr("Paste"));
    label("duplicate", tr("Duplicate"));
    label("delete", tr("Delete"));
    label("selectAll", tr("Select all"));
    label("moveUp", tr("Move up"));
    label("moveDown", tr("Move down"));
    label("moveLeft", tr("Move left"));
    label("moveRight", tr("Move right"));
    label("joinBlock", tr("Join the previous block"));
    label("lowerBudget", tr("Lower the power budget"));
    label("raiseBudget", tr("Raise the power budget"));
    label("rolePrefill", roleName(Role::Prefill), tr("The selected trays read prompts"));
    label("roleDecode", roleName(Role::Decode), tr("The selected trays generate tokens"));
    label("roleBoth", roleName(Role::Both), tr("The selected trays do both: aggregated serving"));
    label("roleSpare", roleName(Role::Spare), tr("The selected trays stand by"));
    label("vendorRoles", tr("Vendor's split"), tr("The roles that the vendor gives this system"));
    label("cache", tr("Cache"), tr("The selected trays' memory or storage holds reusable KV"));
    label("nextKind", tr("Next kind of accelerator"));
    label("zoomIn", tr("Zoom in"));
    label("zoomOut", tr("Zoom out"));
    label("fit", tr("Fit the design"));
    m_site->retranslate();
    m_floor->retranslate();
}

void CanvasActions::refresh()
{
    const Design& design = m_document.design();
    const QList<Id>& selection = m_document.selection();
    QStringList kinds;
    bool storage = false;
    bool allCached = true;
    const TraySpec* spec = nullptr;
    for (const Location& at : traysIn(design, selection)) {
        if (!spec || spec->id != at.tray->specId)
            spec = &m_document.catalog().tray(at.tray->specId);
        storage = storage || spec->storageGB;
        allCached = allCached && (at.tray->cache || !spec->storageGB);
        for (const AcceleratorGroup& group : spec->accelerators)
            if (spec->accelerators.size() > 1 && !kinds.contains(group.acceleratorId))
                kinds.append(group.acceleratorId);
    }

    const auto enable = [this](bool enabled, std::initializer_list<const char*> names) {
        for (const char* name : names)
            action(name)->setEnabled(enabled);
    };
    const QList<Id> racks = rackIds(design);
    const QList<Location> wholeRacks = racksIn(design, selection);
    const bool hardware = !racksAround(design, selection).isEmpty();
    enable(!selection.isEmpty(), {"delete"});
    enable(hardware, {"cut", "copy", "duplicate", "moveUp", "moveDown", "moveLeft", "moveRight",
                      "lowerBudget", "raiseBudget"});
    enable(!wholeRacks.isEmpty() && wholeRacks.first().block != locate(design, racks.first()).block,
           {"joinBlock"});
    enable(!racks.isEmpty(), {"vendorRoles", "selectAll", "zoomIn", "zoomOut", "fit"});
    enable(!kinds.isEmpty(), {"nextKind"});
    action("cache")->setChecked(storage && allCached);

    if (std::exchange(m_kinds, kinds) != kinds) {
        m_kind.clear();
        emit kindsChanged();
    }
}

void CanvasActions::setKind(const QString& acceleratorId)
{
    m_kind = m_kinds.contains(acceleratorId) ? acceleratorId : QString();
    emit kindsChanged();
}

void CanvasActions::fillContextMenu(QMenu& menu)
{
    const auto add = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            menu.addAction(action(name));
        menu.addSeparator();
    };
    if (!m_document.selection().isEmpty()) {
        add({"rolePrefill", "roleDecode", "roleBoth", "roleSpare", "vendorRoles", "cache"});
        for (const QString& id : std::as_const(m_kinds)) {
            QMenu* only = menu.addMenu(withoutMnemonics(
                tr("Only %1").arg(m_document.catalog().accelerator(id).name.text())));
            for (const auto& [role, name] : roleActions)
                only->addAction(action(name)->icon(), roleName(role), this,
                                [this, given = role, id] { giveRole(given, id); });
        }
        menu.addSeparator();
    }
    m_site->fillContextMenu(menu);
    add({"cut", "copy", "paste", "duplicate", "delete"});
    if (action("joinBlock")->isEnabled())
        add({"joinBlock"});
    add({"selectAll", "fit"});
}

void CanvasActions::copy()
{
    auto* data = new QMimeData;
    data->setData(clippingMimeType, clip(m_document.design(), m_document.selection()));
    QGuiApplication::clipboard()->setMimeData(data);
}

void CanvasActions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(clippingMimeType))
        return m_view.refuse(tr("Nothing to paste. Copy trays or racks first."),
                             m_view.viewport()->rect().center());
    m_view.commit(tr("Paste"), rackwright::paste(m_document.design(), m_document.catalog(),
                                                 data->data(clippingMimeType),
                                                 m_document.service().id, m_view.focusItem()));
}

void CanvasActions::remove(const QString& label)
{
    m_view.commit(label, removeItems(m_document.design(), m_document.selection()));
}

void CanvasActions::step(Direction direction)
{
    if (m_floor->toggle()->isChecked())
        return m_floor->view().step(direction);
    const Design& design = m_document.design();
    const QList<Id>& items = m_document.selection();
    if (const int racks = static_cast<int>(racksIn(design, items).size()); racks > 0) {
        m_view.commit(Tr::tr("Move %n rack(s)", nullptr, racks),
                      stepRacks(design, m_document.catalog(), items, direction));
    } else {
        const int trays = static_cast<int>(items.size());
        m_view.commit(Tr::tr("Move %n tray(s)", nullptr, trays),
                      stepTrays(design, m_document.catalog(), items, direction));
    }
}

void CanvasActions::joinPrevious()
{
    const Design& design = m_document.design();
    const Block& own = *racksIn(design, m_document.selection()).first().block;
    const QList<Id> racks = rackIds(design);
    const Id previous = locate(design, racks[racks.indexOf(own.racks.first().id) - 1]).block->id;
    m_view.commit(tr("Join the previous block"),
                  moveRacks(design, m_document.catalog(), m_document.selection(), {previous}));
}

void CanvasActions::giveRole(Role role, const QString& acceleratorId)
{
    m_view.commit(tr("Set role: %1").arg(roleName(role)),
                  setRole(m_document.design(), m_document.catalog(), m_document.selection(), role,
                          m_document.service().id, acceleratorId));
}

void CanvasActions::stepBudget(int steps)
{
    const canvas::Picture& picture = m_view.picture();
    // A group stands for its own budget, and anything else for that of its racks.
    QList<Id> groups = m_document.selection();
    groups.removeIf([&](Id id) { return locate(picture.design, id).block != nullptr; });
    QMap<std::optional<double>, QList<Id>> byLimit;
    for (const Id id :
         groups.isEmpty() ? rackIds(racksAround(picture.design, m_document.selection())) : groups)
        if (const auto bar = canvas::powerBarOf(picture, id))
            byLimit[bar->limitAfter(steps)].append(id);
    if (byLimit.isEmpty())
        return;
    EditResult result = Edited{picture.design};
    for (auto each = byLimit.cbegin(); result && each != byLimit.cend(); ++each)
        result = setPowerLimit(result->design, each.value(), each.key());
    m_view.commit(tr("Set the power budget"), result);
}

} // namespace rackwright
