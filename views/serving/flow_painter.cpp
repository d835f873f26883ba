#include "views/serving/flow_painter.h"

#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"

#include <QHash>
#include <QPainter>

#include <numbers>

namespace rackwright::serving {
namespace {

using namespace canvas;

constexpr QColor kvColor = colors::rgb(0xf0c93a);

/// A request keeps its own height in a lane, from 0 to 1. The golden ratio spreads them evenly.
double heightOf(int request)
{
    return std::fmod(request * std::numbers::phi, 1.0);
}

class Flow {
public:
    Flow(QPainter& painter, QRectF room, const Playback& playback, double timeS)
        : m_painter(painter), m_playback(playback), m_timeS(timeS), m_state(playback.at(timeS)),
          m_foot(takeBottom(room, labelsArePaired() ? 25 : 14)),
          m_head(takeTop(room, labelHeight(11) + 15))
    {
        const auto has = [&](Role role) { return playback.workers(role) > 0; };
        const bool prefills = has(Role::Prefill) || has(Role::Both);
        const std::array<std::pair<Leg, double>, 5> shares{
            {{Leg::Lookup, prefills ? 14 : 0},
             {Leg::Queue, 13},
             {Leg::Prefill, prefills ? 20 : 0},
             {Leg::Transfer, has(Role::Prefill) && has(Role::Decode) ? 15 : 0},
             {Leg::Decode, has(Role::Decode) || has(Role::Both) ? 45 : 0}}};
        double all = 0;
        for (const auto& [leg, share] : shares)
            all += share;
        const double width = room.width();
        for (const auto& [leg, share] : shares)
            column(leg) = takeLeft(room, width * share / all);
        column(Leg::HandOver) = column(Leg::Transfer);
        placeLanes();
    }

    void paint()
    {
        paintHeads();
        for (const Leg leg : {Leg::Lookup, Leg::Queue})
            if (!column(leg).isEmpty())
                fillRounded(m_painter, column(leg).adjusted(0, 1, -4, -1), 4, colors::window);
        for (const auto& [worker, lane] : m_lanes.asKeyValueRange())
            paintLane(worker, lane);
        m_painter.setPen(Qt::NoPen);
        for (const Playback::Dot& dot : m_state.dots)
            paintDot(dot);
        paintFoot();
    }

private:
    QRectF& column(Leg leg) { return m_columns[qToUnderlying(leg)]; }
    int countIn(Leg leg) const { return m_state.counts[qToUnderlying(leg)]; }

    void placeLanes()
    {
        const auto rowsOf = [&](Role role) {
            return static_cast<double>(m_playback.lanes(role).size());
        };
        const double split = std::max(rowsOf(Role::Prefill), rowsOf(Role::Decode));
        const double splitHeight =
            column(Leg::Decode).height() * split / std::max(1.0, split + rowsOf(Role::Both));
        for (const Role role : {Role::Prefill, Role::Decode, Role::Both}) {
            QRectF room = role == Role::Both
                              ? column(Leg::Prefill) | column(Leg::Decode)
                              : column(role == Role::Prefill ? Leg::Prefill : Leg::Decode);
            const QRectF top = takeTop(room, splitHeight);
            room = role == Role::Both ? room : top;
            const double pitch = room.height() / std::max(1.0, rowsOf(role));
            for (const int worker : m_playback.lanes(role))
                m_lanes.insert(worker, takeTop(room, pitch).adjusted(0, 1, 0, -1));
        }
    }

    void paintHeads()
    {
        for (const Leg leg : {Leg::Lookup, Leg::Queue, Leg::Prefill, Leg::Transfer, Leg::Decode}) {
            QRectF head(column(leg).left(), m_head.top(), column(leg).width() - 4, m_head.height());
            if (head.width() <= 0)
                continue;
            const int count = countIn(leg) + (leg == Leg::Transfer ? countIn(Leg::HandOver) : 0);
            const QRectF figure = takeBottom(head, 16);
            writeWhole(m_painter, head,
                       [&] { return leg == Leg::Lookup ? Tr::tr("Cache hits") : legName(leg); },
                       {11, colors::mutedText});
            write(m_painter, figure,
                  leg == Leg::Lookup ? percentText(m_state.hitRate.value_or(0))
                                     : countText(1.0 * count * m_playback.recording().siteParts),
                  {12, colors::text, QFont::Bold});
        }
    }

    /// It lights up during a step, in the colour of prefill if the step holds a prompt.
    void paintLane(int worker, QRectF lane)
    {
        const RecordedStep* step = m_playback.lastStep(worker, m_timeS);
        const bool isBusy = step && step->endS > m_timeS;
        const QColor hue = !isBusy                  ? colors::spare
                           : step->promptTokens > 0 ? colors::prefill
                                                    : colors::decode;
        fillRounded(m_painter, lane, 3, mixed(colors::panel, hue, 0.13),
                    mixed(colors::panel, hue, 0.6));
        const QRectF gauge =
            takeBottom(lane, std::clamp(lane.height() / 6, 2.0, 5.0)).adjusted(1, -1, -1, -1);
        if (step)
            m_painter.fillRect(
                QRectF(gauge.topLeft(),
                       QSizeF(gauge.width() * std::min(1.0F, step->kvUse), gauge.height())),
                kvColor);
    }

    double heightIn(int worker, int request) const
    {
        const QRectF lane = m_lanes.value(worker, m_columns.front());
        const double margin = std::min(4.0, lane.height() / 4);
        return lane.top() + margin +
               heightOf(request / m_playback.requestsPerDot()) * (lane.height() - 2.8 * margin);
    }

    void paintDot(const Playback::Dot& dot)
    {
        // What waits for a phase that runs elsewhere stands in the queue.
        const QRectF& room = column(column(dot.leg).isEmpty() ? Leg::Queue : dot.leg);
        const bool isFollowed =
            &m_playback.recording().requests[dot.request] == m_playback.followed();
        QPointF place(room.left() + 4 + dot.progress * (room.width() - 11),
                      heightIn(dot.worker, dot.request));
        if (dot.leg == Leg::HandOver)
            place = {room.left() + 4,
                     heightIn(dot.worker < 0 ? dot.before : dot.worker, dot.request)};
        if (dot.leg == Leg::Transfer)
            place.setY(std::lerp(heightIn(dot.before, dot.request), place.y(), dot.progress));
        m_painter.setBrush(dot.isHit && dot.leg <= Leg::Prefill ? colors::cache
                           : dot.leg == Leg::Lookup             ? colors::spare
                                                                : colorOf(dot.leg));
        if (isFollowed)
            m_painter.setPen(QPen(colors::text, 2));
        const double radius = isFollowed ? 6 : m_playback.requestsPerDot() > 1 ? 2.5 : 3.2;
        m_painter.drawEllipse(place, radius, radius);
    }

    void paintFoot()
    {
        int all = 0;
        for (const Role role : {Role::Prefill, Role::Decode, Role::Both})
            all += m_playback.workers(role) * m_playback.recording().siteParts;
        writeWhole(m_painter, m_foot,
                   [&] {
                       QStringList parts{
                           Tr::tr("A dot is %n request(s)", nullptr, m_playback.requestsPerDot()),
                           Tr::tr("green: cache hit"), Tr::tr("yellow: KV in use")};
                       parts << (m_lanes.size() < all
                                     ? Tr::tr("%1 of %2 workers are shown")
                                           .arg(countText(static_cast<double>(m_lanes.size())),
                                                countText(all))
                                     : Tr::tr("a box is a worker"));
                       return parts.join(" · ");
                   },
                   {10, colors::mutedText});
    }

    QPainter& m_painter;
    const Playback& m_playback;
    double m_timeS;
    Playback::State m_state;
    QRectF m_foot;
    QRectF m_head;
    std::array<QRectF, legCount> m_columns;
    QHash<int, QRectF> m_lanes; ///< by worker
};

} // namespace

QColor colorOf(Leg leg)
{
    constexpr std::array hues{colors::cache, colors::spare, colors::prefill,
                              colors::spare, colors::both,  colors::decode};
    return hues[qToUnderlying(leg)];
}

QString legName(Leg leg)
{
    const QStringList names{Tr::tr("Lookup"),        Tr::tr("Queue"),
                            roleName(Role::Prefill), Tr::tr("Waiting for decode"),
                            Tr::tr("Hand-over"),     roleName(Role::Decode)};
    return names[qToUnderlying(leg)];
}

void paintFlow(QPainter& painter, const QRectF& rect, const Playback& playback, double timeS)
{
    Flow(painter, rect, playback, timeS).paint();
}

} // namespace rackwright::serving
