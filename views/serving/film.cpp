#include "views/serving/film.h"

#include "core/base/mapped.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

namespace rackwright::serving {

std::shared_ptr<const Recording> recordingOf(const Cast& cast, const JobControl& control)
{
    std::optional<Recording> made = record(cast.variant.design, cast.variant.catalog,
                                           cast.trace ? &*cast.trace : nullptr, control);
    return made ? std::make_shared<const Recording>(std::move(*made)) : nullptr;
}

Reel reelOf(const Cast& cast, const std::shared_ptr<const Recording>& recording, Followed which)
{
    return {cast.name, recording
                           ? std::optional<Playback>(std::in_place, recording, cast.service, which)
                           : std::nullopt};
}

Film::Film(QObject* parent) : QObject(parent)
{
    constexpr int frameMs = 16;
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(frameMs);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        const double nextS =
            m_clockS + speeds.at(m_speed) * static_cast<double>(m_sinceFrame.restart()) / 1000;
        seek(nextS > m_reels.spanS().max ? 0 : nextS);
    });
}

void Film::load(const QList<Cast>& casts, Shot shot)
{
    const auto inputsOf = [](const Cast& cast) {
        return std::tie(cast.name, cast.variant, cast.service);
    };
    if (shot == m_reels.shot && std::ranges::equal(casts, m_casts, {}, inputsOf, inputsOf))
        return;
    Recordings kept = mapped(casts, [this](const Cast& cast) {
        return m_recordings.value(std::ranges::find(m_casts, cast.variant, &Cast::variant) -
                                  m_casts.begin());
    });
    if (shot != m_reels.shot)
        m_speed = shot == Shot::Steps ? 3 : shot == Shot::Power ? 6 : 4;
    m_casts = casts;
    m_recordings.clear();
    m_reels = {shot};
    m_progress = 0;
    m_job.cancel();
    const auto show = [this](double share) {
        m_progress = share;
        emit ticked();
    };
    if (!casts.isEmpty())
        m_job.start(
            [=](const std::stop_token& stop) {
                Recordings made = kept;
                for (qsizetype index = 0; index < casts.size(); ++index)
                    if (!made[index])
                        made[index] = recordingOf(casts[index],
                                                  LatestJob::followedBy(stop, [=](double share) {
                                                      show((static_cast<double>(index) + share) /
                                                           static_cast<double>(casts.size()));
                                                  }));
                return made;
            },
            [this](const Recordings& made) {
                m_recordings = made;
                rewind();
            });
    rewind();
}

void Film::rewind()
{
    m_reels.all.clear();
    for (qsizetype index = 0; index < m_recordings.size(); ++index)
        m_reels.all.append(reelOf(m_casts[index], m_recordings[index], m_followed));
    seek(0);
    runClock();
}

void Film::paint(QPainter& painter, const QRectF& rect) const
{
    if (isLoading())
        canvas::writeWhole(painter, rect,
                           [this] { return tr("Simulating… %1").arg(percentText(m_progress)); },
                           {13, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
    else if (!m_reels.all.isEmpty())
        paintReels(painter, rect, m_reels, m_clockS);
}

void Film::follow(Followed which)
{
    m_followed = which;
    rewind();
}

void Film::seek(double clockS)
{
    const Range span = m_reels.spanS();
    m_clockS = std::clamp(clockS, span.min, span.max);
    emit ticked();
}

void Film::step()
{
    // So that rounding does not leave the clock just short of the event.
    constexpr double justAfterS = 1e-7;
    setPlaying(false);
    double nextS = m_reels.spanS().max;
    for (const Reel& reel : std::as_const(m_reels.all))
        if (const std::optional<Playback>& it = reel.playback)
            nextS = std::min(nextS, it->nextEventS(m_reels.originS(*it) + m_clockS) -
                                        m_reels.originS(*it));
    seek(nextS + justAfterS);
}

void Film::setPlaying(bool playing)
{
    m_isPlaying = playing;
    runClock();
}

void Film::setWatched(bool watched)
{
    m_isWatched = watched;
    runClock();
}

void Film::setSpeed(int index)
{
    m_speed = std::clamp(index, 0, static_cast<int>(speeds.size()) - 1);
    emit changed();
}

void Film::runClock()
{
    m_sinceFrame.start();
    if (m_isPlaying && m_isWatched && m_reels.spanS().max > 0)
        m_frames.start();
    else
        m_frames.stop();
    emit changed();
}

} // namespace rackwright::serving
