#pragma once

#include <QImage>
#include <QWidget>

namespace rackwright::lesson {

class Player;

/// Presentation mode: the current step as a slide, scaled to the widget.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Player& player);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double scale() const;
    QSizeF slideSize() const;
    void refresh();
    /// False if the key is not one of the film's.
    bool steerFilm(int key);

    Player& m_player;
    QImage m_slide; ///< null once it is out of date
};

} // namespace rackwright::lesson
