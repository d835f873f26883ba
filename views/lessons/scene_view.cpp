#include "views/lessons/scene_view.h"

#include "views/charts/plot_canvas.h"
#include "views/lessons/player.h"
#include "views/lessons/visual.h"
#include "views/serving/film_view.h"

namespace rackwright::lesson {
namespace {

class Still : public QWidget {
public:
    explicit Still(const Player& player) : m_player(player) {}

protected:
    void paintEvent(QPaintEvent*) override
    {
        // A picture is laid out for a slide's width, and grows with the window.
        constexpr double drawnWidth = 680;
        const Outcome* outcome = m_player.document().outcome();
        if (!outcome)
            return;
        const double scale = std::max(1.0, width() / drawnWidth);
        PlotPainter painter(*this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        paintVisual(painter, {{}, QSizeF(size()) / scale},
                    visualOf(m_player.script(), m_player.scene(), m_player.document().designIndex(),
                             *outcome),
                    font());
    }

private:
    const Player& m_player;
};

} // namespace

SceneView::SceneView(Player& player)
{
    setObjectName("sceneView");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setContentsMargins(20, 14, 20, 14);
    addWidget(new Still(player));
    addWidget(new serving::FilmView(player.film()));
    const auto present = [this, &player] {
        setCurrentIndex(player.showsFilm() ? 1 : 0);
        update();
    };
    connect(&player, &Player::changed, this, present);
    connect(&player.document(), &Document::outcomeChanged, this, present);
    present();
}

} // namespace rackwright::lesson
