#include "app/window/design_tabs.h"

#include "app/window/design_list.h"
#include "app/window/files/actions.h"
#include "core/catalog/ranges.h"
#include "views/document/document.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace rackwright {
namespace {

constexpr int maxTabWidth = 260;
constexpr int minSqueezedTabWidth = 130;

} // namespace

DesignTabs::DesignTabs(Document& document, DesignList& designs, QWidget& window)
    : QTabBar(&window), m_document(document), m_designs(designs)
{
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideMiddle);
    m_nameField->setObjectName("tabName");
    m_nameField->setMaxLength(ranges::maxNameLength);
    m_nameField->installEventFilter(this);
    m_nameField->hide();

    const auto add = [&](const char* name, const Wording& caption, const QList<QKeySequence>& keys,
                         auto onCurrent) {
        return addWindowAction(window, name, caption, keys, [this, onCurrent] {
            commitTyping(*this);
            onCurrent(m_document.designIndex());
        });
    };
    m_new = add(
        "newDesign", [] { return tr("&New Design"); }, {{"Ctrl+T"}},
        [this](int) { m_designs.addEmpty(); });
    m_new->setIcon(icon("add"));
    m_duplicate = add(
        "duplicateDesign", [] { return tr("&Duplicate Design"); }, {{"Ctrl+Shift+D"}},
        [this](int at) { m_designs.duplicate(at); });
    m_rename = add(
        "renameDesign", [] { return tr("Rena&me Design"); }, {{"Shift+F2"}},
        [this](int) { beginRename(); });
    m_moveLeft = add(
        "moveDesignLeft", [] { return tr("Move Tab &Left"); }, {{"Ctrl+Shift+PgUp"}},
        [this](int at) { m_designs.move(at, at - 1); });
    m_moveRight = add(
        "moveDesignRight", [] { return tr("Move Tab &Right"); }, {{"Ctrl+Shift+PgDown"}},
        [this](int at) { m_designs.move(at, at + 1); });
    m_close = add(
        "closeDesign", [] { return tr("&Close Design"); }, {{"Ctrl+W"}},
        [this](int at) { m_designs.remove(at); });
    m_next = add(
        "nextDesign", [] { return tr("Ne&xt Design"); }, {{"Ctrl+PgDown"}, {"Ctrl+Tab"}},
        [this](int at) { m_document.setDesignIndex((at + 1) % count()); });
    m_previous = add(
        "previousDesign", [] { return tr("&Previous Design"); },
        {{"Ctrl+PgUp"}, {"Ctrl+Shift+Tab"}},
        [this](int at) { m_document.setDesignIndex((at + count() - 1) % count()); });

    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (m_following || m_dragging)
            return;
        commitTyping(*this);
        m_document.setDesignIndex(index);
    });
    connect(this, &QTabBar::tabMoved, this, &DesignTabs::followDrag);
    connect(this, &QTabBar::tabCloseRequested, this, [this](int index) {
        commitTyping(*this);
        m_designs.remove(index);
    });
    // Queued, so that the tab bar has finished with the click before the field takes the focus.
    connect(
        this, &QTabBar::tabBarDoubleClicked, this,
        [this](int index) {
            if (index >= 0)
                beginRename();
        },
        Qt::QueuedConnection);
    connect(&document, &Document::changed, this, &DesignTabs::followDocument);
    connect(&document, &Document::designSwitched, this, [this] { endRename(false); });
    followLanguage(this, [this] {
        setAccessibleName(tr("Designs"));
        m_nameField->setAccessibleName(tr("Design name"));
        followDocument();
    });
}

QList<QAction*> DesignTabs::editActions() const
{
    return {m_duplicate, m_rename, m_moveLeft, m_moveRight, m_close};
}

QSize DesignTabs::tabSizeHint(int index) const
{
    return QTabBar::tabSizeHint(index).boundedTo({maxTabWidth, QWIDGETSIZE_MAX});
}

QSize DesignTabs::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index).boundedTo({minSqueezedTabWidth, QWIDGETSIZE_MAX});
}

void DesignTabs::mousePressEvent(QMouseEvent* event)
{
    // Tabs take no focus from a click, so a field would otherwise keep its text.
    commitTyping(*this);
    QTabBar::mousePressEvent(event);
}

void DesignTabs::mouseReleaseEvent(QMouseEvent* event)
{
    QTabBar::mouseReleaseEvent(event);
    if (std::exchange(m_dragging, false)) {
        m_document.endGesture();
        m_document.setDesignIndex(currentIndex());
    } else if (const int index = tabAt(event->pos());
               event->button() == Qt::MiddleButton && index >= 0) {
        m_designs.remove(index);
    }
}

void DesignTabs::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        m_document.setDesignIndex(tabAt(event->pos()));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(m_new);
    menu->addActions(editActions());
    menu->popup(event->globalPos());
}

bool DesignTabs::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        endRename(true);
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
            if (event->type() == QEvent::KeyPress) {
                endRename(key != Qt::Key_Escape);
                setFocus();
            }
            event->accept();
            return true;
        }
    }
    return QTabBar::eventFilter(watched, event);
}

void DesignTabs::followDocument()
{
    const QScopedValueRollback following(m_following, true);
    while (count() > m_designs.count())
        removeTab(count() - 1);
    while (count() < m_designs.count())
        addTab(QString());
    const bool several = count() > 1;
    setTabsClosable(several);

    for (int index = 0; index < count(); ++index) {
        const QString name = m_designs.name(index);
        if (const QString text = withoutMnemonics(name.simplified()); text != tabText(index))
            setTabText(index, text);
        setTabToolTip(index, plainToolTip(name));
        if (QWidget* button = tabButton(index, RightSide))
            button->setToolTip(plainCaption(m_close->text()));
    }
    setCurrentIndex(m_document.designIndex());

    for (QAction* action : {m_close, m_next, m_previous})
        action->setEnabled(several);
    m_moveLeft->setEnabled(currentIndex() > 0);
    m_moveRight->setEnabled(currentIndex() < count() - 1);
}

void DesignTabs::followDrag(int from, int to)
{
    if (!std::exchange(m_dragging, true))
        m_document.beginGesture();
    m_designs.move(from, to);
}

void DesignTabs::beginRename()
{
    m_renamed = currentIndex();
    m_nameField->setText(m_designs.name(currentIndex()));
    m_nameField->setGeometry(tabRect(currentIndex()).adjusted(0, 2, 0, -3));
    m_nameField->selectAll();
    m_nameField->show();
    m_nameField->raise();
    m_nameField->setFocus();
}

void DesignTabs::endRename(bool keep)
{
    const std::optional<int> index = std::exchange(m_renamed, std::nullopt);
    if (!index)
        return;
    m_nameField->hide();
    if (keep)
        m_designs.rename(*index, m_nameField->text());
}

} // namespace rackwright
