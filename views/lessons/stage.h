#pragma once

#include "core/lessons/journey.h"

#include <QVariantAnimation>
#include <QWidget>

namespace rackwright::lesson {

class Player;

/// Presentation mode: the current step as a slide, scaled to the widget, with a request under way.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Player& player);

    /// Of the design that is shown; empty until it has a result.
    const QList<Leg>& journey() const { return m_journey; }
    /// The share of its time that the request has behind it.
    double progress() const { return m_motion.currentValue().toDouble(); }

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

    Player& m_player;
    QImage m_slide; ///< null once it is out of date
    QList<Leg> m_journey;
    QVariantAnimation m_motion;
};

} // namespace rackwright::lesson
