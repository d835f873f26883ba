#pragma once

#include "core/design/edits/edits.h"

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;

namespace rackwright {

class CanvasView;
class Document;
class FloorActions;
class FloorView;
class SiteActions;

/// The commands of a canvas. Their keys work only while `scope` or a child of it has the focus, so
/// they take nothing from text fields elsewhere. Each action's object name says what it is.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    CanvasActions(Document& document, CanvasView& view, FloorView& floorView, QWidget* scope);

    // For menus, separators included.
    QList<QAction*> edit() const { return m_edit; }
    QList<QAction*> roles() const { return m_roles; }
    QList<QAction*> zoom() const { return m_zoom; }
    QAction* action(const QString& name) const;
    SiteActions& site() const { return *m_site; }
    FloorActions& floor() const { return *m_floor; }
    /// Those of the racks or of the floor, whichever is shown.
    QList<QAction*> colourings() const;
    /// A new action with these keys, called `name`.
    QAction* make(const char* name, const QList<QKeySequence>& keys,
                  const std::function<void()>& run);
    void fillContextMenu(QMenu& menu);

    /// The kinds of accelerator in the selected mixed trays; empty if none is selected.
    const QStringList& kinds() const { return m_kinds; }
    /// The one of them that roles go to; empty for all.
    const QString& kind() const { return m_kind; }
    void setKind(const QString& acceleratorId);

    void retranslate();

signals:
    void kindsChanged();

private:
    QAction* separator();
    void refresh();
    /// Calls `act` with the view that is shown.
    template <typename Act>
    void onView(const Act& act) const;

    void copy();
    void paste();
    void remove(const QString& label);
    void step(Direction direction);
    void joinPrevious();
    void giveRole(Role role, const QString& acceleratorId);
    void stepBudget(int steps);

    Document& m_document;
    CanvasView& m_view;
    QWidget* m_scope;
    FloorActions* m_floor;
    SiteActions* m_site;
    QList<QAction*> m_edit;
    QList<QAction*> m_roles;
    QList<QAction*> m_zoom;
    QStringList m_kinds;
    QString m_kind;
};

} // namespace rackwright
