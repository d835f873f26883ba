#include "views/panels/canvas/floor_actions.h"

#include "views/panels/canvas/canvas_actions.h"
#include "views/panels/canvas/floor_view.h"
#include "views/theme/icons.h"

#include <QAction>

namespace rackwright {

FloorActions::FloorActions(FloorView& view, CanvasActions& actions)
    : QObject(&actions), m_view(view), m_toggle(actions.make("showFloor", {Qt::Key_F}, [] {}))
{
    m_toggle->setCheckable(true);
    m_toggle->setIcon(icon("floor"));
    m_toggle->setIconVisibleInMenu(false);
    using enum canvas::FloorColouring;
    for (const auto& [colouring, name] : {std::pair{Role, "floorByRole"},
                                          {Power, "floorByPower"},
                                          {Heat, "floorByHeat"},
                                          {Weight, "floorByWeight"}}) {
        QAction* action =
            actions.make(name, {}, [this, chosen = colouring] { m_view.setColouring(chosen); });
        action->setCheckable(true);
        action->setChecked(colouring == Role);
        m_colourings->addAction(action);
    }
    m_colourings->setVisible(false);
    connect(m_toggle, &QAction::toggled, m_colourings, &QActionGroup::setVisible);
}

void FloorActions::retranslate()
{
    m_toggle->setText(tr("Show the floor"));
    m_toggle->setIconText(tr("Floor"));
    m_toggle->setToolTip(tr("The hall from above, with its network racks and CDUs (F)"));
    m_view.setAccessibleName(tr("Floor plan"));
    const QList<QAction*> all = colourings();
    for (qsizetype index = 0;
         const auto& [text, brief] : {std::pair{tr("Colour by role"), tr("By role")},
                                      {tr("Colour by power"), tr("By power")},
                                      {tr("Colour by heat to air"), tr("By heat")},
                                      {tr("Colour by weight"), tr("By weight")}}) {
        all[index]->setText(text);
        all[index++]->setIconText(brief);
    }
}

} // namespace rackwright
