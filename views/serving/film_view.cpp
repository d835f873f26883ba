#include "views/serving/film_view.h"

#include "core/base/mapped.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace rackwright::serving {
namespace {

constexpr int scrubberSteps = 1000;

} // namespace

FilmView::FilmView(Film& film) : m_film(film)
{
    m_scrubber->setMaximum(scrubberSteps);
    m_clock->setFixedSize(64, 20);
    m_screen->setAttribute(Qt::WA_OpaquePaintEvent);
    setLayout(parts::column(
        parts::tight(6),
        {{m_screen, 1},
         parts::row(parts::tight(6),
                    {m_play, m_step, {m_scrubber, 1}, m_clock, m_speed, m_followed})}));
    forwardFocus(*this, *m_play);

    connect(m_play, &QToolButton::clicked, this,
            [this] { m_film.setPlaying(!m_film.isPlaying()); });
    connect(m_step, &QToolButton::clicked, &film, &Film::step);
    connect(m_speed, &QComboBox::activated, &film, &Film::setSpeed);
    connect(m_followed, &QComboBox::activated, this,
            [this](int index) { m_film.follow(static_cast<Followed>(index)); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int value) {
        const Range span = m_film.reels().spanS();
        m_film.setPlaying(false);
        m_film.seek(std::lerp(span.min, span.max, 1.0 * value / scrubberSteps));
    });
    connect(&film, &Film::changed, this, &FilmView::present);
    connect(&film, &Film::ticked, this, &FilmView::showClock);
    onEvent(this, QEvent::Show, [this] { m_film.setWatched(true); });
    onEvent(this, QEvent::Hide, [this] { m_film.setWatched(false); });
    followLanguage(this, [this] { present(); });
}

void FilmView::present()
{
    const auto name = [](QWidget* control, const QString& text) {
        control->setToolTip(text);
        control->setAccessibleName(text);
    };
    m_play->setIcon(icon(m_film.isPlaying() ? "pause" : "play"));
    m_step->setIcon(icon("arrow-right"));
    name(m_play, m_film.isPlaying() ? tr("Pause") : tr("Play"));
    name(m_step, tr("Go to the next event"));
    name(m_scrubber, tr("Time"));
    name(m_speed, tr("Speed, as a multiple of real time"));
    name(m_followed, tr("The request to follow"));
    parts::setOptions(*m_speed, mapped(Film::speeds, [](double speed) {
        return parts::Option{"× " + exactText(speed)};
    }));
    m_speed->setCurrentIndex(m_film.speed());
    parts::setOptions(*m_followed, {{tr("Follow a typical request")},
                                    {tr("Follow the slowest to start")},
                                    {tr("Follow a cache hit")},
                                    {tr("Follow a cache miss")}});
    m_followed->setCurrentIndex(qToUnderlying(m_film.followed()));
    m_screen->present(
        [this](QPainter& painter, const QRect& rect) {
            painter.fillRect(rect, colors::panel);
            m_film.paint(painter, rect);
        },
        tr("A simulation of the design, played request by request"));
}

void FilmView::showClock()
{
    if (!isVisible())
        return;
    const Range span = m_film.reels().spanS();
    const QSignalBlocker notTheUser(m_scrubber);
    m_scrubber->setValue(span.max > span.min ? qRound(scrubberSteps * (m_film.clockS() - span.min) /
                                                      (span.max - span.min))
                                             : 0);
    m_clock->setText(tr("%1 s").arg(QLocale().toString(m_film.clockS(), 'f', 2)));
    m_screen->update();
}

} // namespace rackwright::serving
