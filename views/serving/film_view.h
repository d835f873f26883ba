#pragma once

#include "views/serving/film.h"
#include "views/widgets/drawing.h"
#include "views/widgets/parts.h"

#include <QSlider>
#include <QToolButton>

namespace rackwright::serving {

/// A film over its controls. The film must outlive it.
class FilmView : public QWidget {
    Q_OBJECT

public:
    explicit FilmView(Film& film);

private:
    void present();
    void showClock();

    Film& m_film;
    Drawing* m_screen = new Drawing("film");
    QToolButton* m_play = parts::named("filmPlay", new QToolButton);
    QToolButton* m_step = parts::named("filmStep", new QToolButton);
    QSlider* m_scrubber = parts::named("filmScrubber", new QSlider(Qt::Horizontal));
    QLabel* m_clock = parts::label("filmClock");
    QComboBox* m_speed = parts::choice("filmSpeed", 7);
    QComboBox* m_followed = parts::choice("filmFollowed", 24);
};

} // namespace rackwright::serving
