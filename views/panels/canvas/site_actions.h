#pragma once

#include "core/design/edits/edits.h"

#include <QActionGroup>
#include <QObject>

class QAction;
class QMenu;

namespace rackwright {

class CanvasActions;
class CanvasView;
class Document;

/// The canvas's commands for power groups, services and colouring. `actions` makes and owns them.
class SiteActions : public QObject {
    Q_OBJECT

public:
    SiteActions(Document& document, CanvasView& view, CanvasActions& actions);

    QList<QAction*> grouping() const { return {m_newGroup, m_nextGroup}; }
    /// One for each colouring, of which one is checked.
    QList<QAction*> colourings() const;
    /// The workers, the networks and the inside of a tray, which are switched on and off.
    QList<QAction*> views() const { return m_views; }
    QAction* nextColouring() const { return m_nextColouring; }
    /// Adds what applies to the selection.
    void fillContextMenu(QMenu& menu);

    void retranslate();

private:
    void refresh();
    void makeGroup();
    /// Commits a move of the selected racks, and says where they went and what else it did.
    void commitMove(const QString& label, const EditResult& result);
    void moveToNextGroup();
    void moveTo(Id group);
    void giveTo(Id service);

    Document& m_document;
    CanvasView& m_view;
    QAction* m_newGroup;
    QAction* m_nextGroup;
    QAction* m_nextColouring;
    QList<QAction*> m_views;
    QActionGroup* m_colourings = new QActionGroup(this);
};

} // namespace rackwright
