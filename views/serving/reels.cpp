#include "views/serving/reels.h"

#include "core/formats/local_text.h"
#include "views/serving/flow_painter.h"
#include "views/serving/time_painters.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"

#include <QPainter>

namespace rackwright::serving {
namespace {

double highestW(const Reels& reels)
{
    float mostW = 1;
    for (const Reel& reel : reels.all)
        if (reel.playback)
            for (const Recording::Power& sample : reel.playback->recording().power)
                mostW = std::max({mostW, sample.drawnW, sample.budgetW.value_or(0)});
    return mostW;
}

void paintReel(QPainter& painter, QRectF room, const Reels& reels, const Playback& playback,
               double clockS)
{
    using canvas::takeBottom;
    constexpr double apart = 8;
    const double timeS = reels.originS(playback) + clockS;
    if (reels.shot == Shot::Power)
        return paintPower(painter, room, playback.recording(), timeS, highestW(reels));
    if (reels.shot == Shot::Everything) {
        const double height = std::clamp(0.17 * room.height(), 62.0, 150.0);
        paintPower(painter, takeBottom(room, height), playback.recording(), timeS, highestW(reels));
        takeBottom(room, apart);
        paintSteps(painter, takeBottom(room, height), playback, timeS);
        takeBottom(room, apart);
    }
    const int lines = room.height() > 280 ? 3 : room.height() > 220 ? 2 : 1;
    paintJourney(painter, takeBottom(room, canvas::labelHeight(11) + 18 + 16 * lines), playback,
                 timeS, reels.journeyS());
    takeBottom(room, lines > 1 ? apart : 1);
    if (reels.shot == Shot::Steps)
        paintSteps(painter, room, playback, timeS);
    else
        paintFlow(painter, room, playback, timeS);
}

} // namespace

Range Reels::spanS() const
{
    std::optional<Range> span;
    for (const Reel& reel : all)
        if (reel.playback) {
            const Range own{-originS(*reel.playback),
                            reel.playback->recording().durationS - originS(*reel.playback)};
            span = span ? Range{std::max(span->min, own.min), std::min(span->max, own.max)} : own;
        }
    return span.value_or(Range{});
}

double Reels::journeyS() const
{
    double longestS = 0;
    for (const Reel& reel : all)
        if (reel.playback && reel.playback->followed())
            longestS =
                std::max(longestS, reel.playback->journey().last().toS - reel.playback->originS());
    return longestS;
}

double Reels::stillS() const
{
    return shot == Shot::Power || journeyS() == 0 ? spanS().max
                                                  : std::min(spanS().max, journeyS() / 2);
}

void paintReels(QPainter& painter, const QRectF& rect, const Reels& reels, double clockS)
{
    constexpr double leastWidth = 400;
    constexpr double apart = 18;
    const auto count = static_cast<double>(reels.all.size());
    const bool isInRow = rect.width() >= count * leastWidth;
    const double leastHeight = reels.shot == Shot::Requests ? (labelsArePaired() ? 225 : 185) : 0;
    const double scale =
        isInRow || leastHeight == 0 ? 1 : std::min(1.0, rect.height() / count / leastHeight);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    QRectF all({}, rect.size() / scale + (isInRow ? QSizeF(apart, 0) : QSizeF(0, apart / 3)));
    const QSizeF pitch = all.size() / count;
    for (const Reel& reel : reels.all) {
        QRectF room = isInRow ? canvas::takeLeft(all, pitch.width()).adjusted(0, 0, -apart, 0)
                              : canvas::takeTop(all, pitch.height()).adjusted(0, 0, 0, -apart / 3);
        canvas::writeWhole(painter, canvas::takeTop(room, 18), [&] { return reel.name.text(); },
                           {13, colors::text, QFont::Bold});
        if (reel.playback)
            paintReel(painter, room, reels, *reel.playback, clockS);
        else
            canvas::writeWhole(painter, room,
                               [] { return Tr::tr("This design cannot be simulated."); },
                               {12, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
    }
    painter.restore();
}

} // namespace rackwright::serving
