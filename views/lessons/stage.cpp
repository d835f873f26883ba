#include "views/lessons/stage.h"

#include "core/lessons/shown.h"
#include "views/document/document.h"
#include "views/lessons/slide.h"
#include "views/widgets/events.h"

#include <QKeyEvent>
#include <QPainter>

namespace rackwright::lesson {
Stage::Stage(Player& player) : m_player(player)
{
    setObjectName("stage");
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&player.film(), &serving::Film::ticked, this, [this] {
        update(QTransform::fromScale(scale(), scale())
                   .mapRect(filmPlace(slideSize()).adjusted(-4, -4, 4, 4))
                   .toAlignedRect());
    });
    connect(&player, &Player::changed, this, &Stage::refresh);
    connect(&player.document(), &Document::outcomeChanged, this, &Stage::refresh);
    onEvent(this, QEvent::Show, [this] { m_player.film().setWatched(true); });
    onEvent(this, QEvent::Hide, [this] { m_player.film().setWatched(false); });
    for (const QEvent::Type type : {QEvent::Show, QEvent::Resize, QEvent::LanguageChange})
        onEvent(this, type, [this] { refresh(); });
}

double Stage::scale() const
{
    return std::min(width() / leastSlideWidth, height() / slideHeight);
}

QSizeF Stage::slideSize() const
{
    return QSizeF(size()) / scale();
}

void Stage::refresh()
{
    m_slide = {};
    setAccessibleName(stepTitle(m_player.script(), m_player.frame().step));
    setAccessibleDescription(shownText(m_player.script(), m_player.scene().text, "\n"));
    update();
}

void Stage::paintEvent(QPaintEvent* event)
{
    if (m_slide.isNull()) {
        // An image takes no ratio below 1, so a small slide is drawn large and then shrunk.
        const QSize pixels = size() * devicePixelRatioF();
        const double ratio = scale() * devicePixelRatioF();
        m_slide = QImage(ratio < 1 ? slideSize().toSize() : pixels, QImage::Format_RGB32);
        m_slide.setDevicePixelRatio(std::max(1.0, ratio));
        paintSlide(m_slide, slideSize(), m_player);
        m_slide = m_slide.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_slide.setDevicePixelRatio(devicePixelRatioF());
    }
    QPainter painter(this);
    painter.setClipRect(event->rect());
    painter.drawImage(0, 0, m_slide);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale(), scale());
    m_player.film().paint(painter, filmPlace(slideSize()));
}

bool Stage::steerFilm(int key)
{
    serving::Film& film = m_player.film();
    switch (key) {
    case Qt::Key_W: m_player.setWatching(!m_player.showsFilm()); break;
    case Qt::Key_P: film.setPlaying(!film.isPlaying()); break;
    case Qt::Key_Period: film.step(); break;
    case Qt::Key_Minus: film.setSpeed(film.speed() - 1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: film.setSpeed(film.speed() + 1); break;
    default: return false;
    }
    return true;
}

void Stage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Right || key == Qt::Key_Down || key == Qt::Key_Space)
        m_player.goTo(m_player.position() + 1);
    else if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Backspace)
        m_player.goTo(m_player.position() - 1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        m_player.goToStep(key == Qt::Key_Home ? 0 : m_player.script().lesson().steps.size() - 1);
    else if (key >= Qt::Key_A && key <= Qt::Key_F)
        m_player.setGuess(key - Qt::Key_A);
    else if (key == Qt::Key_Escape)
        emit dismissed();
    else if (!steerFilm(key))
        QWidget::keyPressEvent(event);
}

void Stage::mousePressEvent(QMouseEvent* event)
{
    m_player.goTo(m_player.position() + (event->button() == Qt::RightButton ? -1 : 1));
}

} // namespace rackwright::lesson
