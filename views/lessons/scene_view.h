#pragma once

#include <QStackedWidget>

namespace rackwright::lesson {

class Player;

/// What the current step points at, as its slide has it. A film comes with its controls.
class SceneView : public QStackedWidget {
    Q_OBJECT

public:
    explicit SceneView(Player& player);
};

} // namespace rackwright::lesson
