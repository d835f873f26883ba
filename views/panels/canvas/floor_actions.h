#pragma once

#include <QActionGroup>
#include <QObject>

namespace rackwright {

class CanvasActions;
class FloorView;

/// The commands that show the floor in place of the racks, and colour it. `actions` makes and owns
/// them.
class FloorActions : public QObject {
    Q_OBJECT

public:
    FloorActions(FloorView& view, CanvasActions& actions);

    FloorView& view() const { return m_view; }
    /// Checked while the floor is shown.
    QAction* toggle() const { return m_toggle; }
    /// One for each colouring, of which one is checked. They are hidden with the floor.
    QList<QAction*> colourings() const { return m_colourings->actions(); }

    void retranslate();

private:
    FloorView& m_view;
    QAction* m_toggle;
    QActionGroup* m_colourings = new QActionGroup(this);
};

} // namespace rackwright
