#include "views/serving/time_painters.h"

#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "views/serving/flow_painter.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/theme/strips.h"

#include <QPainter>
#include <QRegularExpression>

namespace rackwright::serving {
namespace {

using namespace canvas;

constexpr double shownStepsS = 2;

void writeCaption(QPainter& painter, QRectF& room, const std::function<QString()>& words)
{
    writeWhole(painter, takeTop(room, labelHeight(11)), words, {11, colors::text});
}

/// The simulator counts tokens and has no text, so one passage stands for every answer: a word of
/// it, or a Chinese character, for each token.
void paintWords(QPainter& painter, QRectF room, int tokens)
{
    constexpr double lineHeight = 16;
    const Lettering lettering{12, colors::text};
    const QString passage = inShownLanguages(
        [] {
            return Tr::tr(
                "Each of these words stands for one token of the answer, and appears when the "
                "simulated worker ends the step that makes it. A pause means that the worker is "
                "busy with something else, such as the prompt of another request. The text only "
                "fills the place of a real answer, and then it begins again. ");
        },
        {});
    static const QRegularExpression token(R"(\p{Han}\P{Han}?|\S+\s*)");
    QStringList words;
    for (const QRegularExpressionMatch& match : token.globalMatch(passage))
        words << match.captured();
    const auto rows = static_cast<qsizetype>(room.height() / lineHeight);
    const QFontMetricsF metrics(fontOf(lettering));
    QStringList lines;
    double width = 0;
    // Each round of the passage begins a line, so earlier rounds need no laying out.
    for (qsizetype index = std::max<qsizetype>(0, tokens / words.size() - rows) * words.size();
         index < tokens; ++index) {
        const QString& word = words[index % words.size()];
        const double advance = metrics.horizontalAdvance(word);
        if (index % words.size() == 0 || width + advance > room.width() - 2) {
            lines.emplace_back();
            width = 0;
        }
        lines.last() += word;
        width += advance;
    }
    for (const QString& line : lines.last(std::min(rows, lines.size())))
        write(painter, takeTop(room, lineHeight), line, lettering);
}

QString journeyText(const Playback& playback, double timeS)
{
    const RecordedRequest& request = *playback.followed();
    const double firstS = playback.originS() + playback.ttftS().value_or(0);
    if (timeS < firstS) {
        const auto now =
            std::ranges::upper_bound(playback.journey(), timeS, {}, &Playback::Stretch::toS);
        return Tr::tr("A prompt of %1 tokens, %2 of them cached")
                   .arg(countText(request.inputTokens), countText(request.cachedTokens)) +
               " · " + legName(now->leg);
    }
    QStringList parts;
    if (playback.workers(Role::Prefill) + playback.workers(Role::Both) > 0)
        parts << "TTFT " + secondsText(firstS - playback.originS());
    if (const int tokens = playback.tokensAt(timeS); tokens > 1)
        parts << Tr::tr("%1 of %2 tokens").arg(countText(tokens), countText(request.outputTokens))
              << Tr::tr("%1 tokens/s")
                     .arg(numberText((tokens - 1) / (std::min(timeS, request.endS) - firstS)));
    return parts.join(" · ");
}

/// The followed request's come first.
QList<int> timedWorkers(const Playback& playback, qsizetype most)
{
    QList<int> workers;
    const auto add = [&](int worker) {
        if (worker >= 0 && !workers.contains(worker) && workers.size() < most)
            workers << worker;
    };
    for (const Playback::Stretch& stretch : playback.journey())
        add(stretch.worker);
    for (qsizetype index = 0; index < most; ++index)
        for (const Role role : {Role::Both, Role::Prefill, Role::Decode})
            add(playback.lanes(role).value(index, -1));
    std::ranges::sort(workers, {}, [&](int worker) {
        return std::pair(playback.recording().workers[worker].role, worker);
    });
    return workers;
}

} // namespace

void paintJourney(QPainter& painter, QRectF room, const Playback& playback, double timeS,
                  double spanS)
{
    if (!playback.followed())
        return writeCaption(painter, room, [] {
            return Tr::tr("No such request finished on the workers that are shown.");
        });
    writeCaption(painter, room, [&] { return journeyText(playback, timeS); });
    const QRectF bar = takeTop(room, 14).adjusted(0, 2, 0, -3);
    const auto xOf = [&](double atS) {
        return bar.left() + bar.width() * std::clamp((atS - playback.originS()) / spanS, 0.0, 1.0);
    };
    for (const Playback::Stretch& stretch : playback.journey()) {
        const QPointF from(xOf(stretch.fromS), bar.top());
        painter.fillRect(QRectF(from, QPointF(xOf(stretch.toS), bar.bottom())),
                         mixed(colorOf(stretch.leg), colors::panel, 0.65));
        painter.fillRect(
            QRectF(from, QPointF(xOf(std::clamp(timeS, stretch.fromS, stretch.toS)), bar.bottom())),
            colorOf(stretch.leg));
    }
    painter.fillRect(QRectF(xOf(std::min(timeS, playback.journey().last().toS)) - 1, bar.top() - 2,
                            2, bar.height() + 4),
                     colors::text);
    if (room.height() < 20)
        return;
    fillRounded(painter, room, 4, colors::window);
    paintWords(painter, room.adjusted(6, 2, -6, -1), playback.tokensAt(timeS));
}

void paintSteps(QPainter& painter, QRectF room, const Playback& playback, double timeS)
{
    constexpr double tallestRow = 56;
    QRectF caption = takeTop(room, labelHeight(11));
    const QRectF axis = takeBottom(room, 13).adjusted(20, 0, 0, 0);
    const QList<int> workers =
        timedWorkers(playback, std::clamp(static_cast<int>(room.height() / 30), 2, 6));
    const double pitch =
        std::min(tallestRow, room.height() / std::max(1.0, static_cast<double>(workers.size())));
    const double fromS = timeS - shownStepsS;
    double longestS = 0;
    for (const int worker : workers) {
        QRectF row = takeTop(room, pitch).adjusted(0, 1, 0, -1);
        const Role role = playback.recording().workers[worker].role;
        const double side = std::min(14.0, row.height());
        paintChip(painter, {takeLeft(row, 20).left(), row.center().y() - side / 2, side, side},
                  colors::of(role), roleLetter(role));
        painter.fillRect(row, colors::window);
        const auto xOf = [&](double atS) {
            return row.left() + row.width() * std::clamp((atS - fromS) / shownStepsS, 0.0, 1.0);
        };
        for (const RecordedStep& step : playback.steps(worker, fromS, timeS)) {
            QRectF block(QPointF(xOf(step.startS), row.top()),
                         QPointF(xOf(step.endS), row.bottom()));
            block.setWidth(block.width() - std::min(1.0, block.width() / 4));
            painter.fillRect(block, step.promptTokens > 0 ? colors::prefill : colors::decode);
            if (step.promptTokens > 0 && step.sequences > 0)
                painter.fillRect(takeBottom(block, block.height() / 4), colors::decode);
            if (step.sequences > 0 && step.endS <= timeS)
                longestS = std::max(longestS, step.endS - step.startS);
        }
    }
    const QRectF under(axis.left(), room.top(), axis.width(), axis.height());
    write(painter, under, "−" + secondsText(shownStepsS), {10, colors::mutedText});
    writeWhole(painter, under, [] { return Tr::tr("now"); },
               {10, colors::mutedText, QFont::Normal, Qt::AlignRight});
    writeWhole(painter, under.adjusted(50, 0, -60, 0),
               [] { return Tr::tr("orange: with a prompt · blue: answers only"); },
               {10, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
    writeCaption(painter, caption, [&] {
        return longestS > 0
                   ? Tr::tr("Steps of the workers · the longest that answers waited for: %1")
                         .arg(secondsText(longestS))
                   : Tr::tr("Steps of the workers");
    });
}

void paintPower(QPainter& painter, QRectF room, const Recording& recording, double timeS,
                double mostW)
{
    const std::vector<Recording::Power>& samples = recording.power;
    if (samples.empty())
        return;
    const auto now = static_cast<size_t>(
        std::clamp(timeS / recording.powerIntervalS, 0.0, static_cast<double>(samples.size() - 1)));
    writeCaption(painter, room, [&] {
        const QString drawn = Tr::tr("The site draws %1").arg(wattsText(samples[now].drawnW));
        return samples[now].budgetW
                   ? drawn + " · " +
                         Tr::tr("budget %1 (dashed)").arg(wattsText(*samples[now].budgetW))
                   : drawn;
    });

    const Lettering tick{10, colors::mutedText, QFont::Normal, Qt::AlignRight};
    const QRectF side = takeLeft(room, textWidth(wattsText(mostW), tick) + 4).adjusted(0, 0, -4, 0);
    const QRectF axis = takeBottom(room, 13);
    painter.fillRect(room, colors::window);
    takeTop(room, 6);
    write(painter, {side.left(), room.top() - 6, side.width(), 12}, wattsText(mostW), tick);
    write(painter, {side.left(), room.bottom() - 10, side.width(), 12}, "0", tick);
    write(painter, axis, "0", {10, colors::mutedText});
    write(painter, axis, secondsText(recording.durationS), tick);

    const double pitch = room.width() / static_cast<double>(samples.size());
    const auto yOf = [&](double watts) { return room.bottom() - room.height() * watts / mostW; };
    QPolygonF budget;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (size_t index = 0; index < samples.size(); ++index) {
        const double x = room.left() + pitch * static_cast<double>(index);
        painter.fillRect(
            QRectF(QPointF(x, yOf(samples[index].drawnW)), QPointF(x + pitch, room.bottom())),
            mixed(colors::current.drawnPower, colors::window, index <= now ? 0.25 : 0.8));
        if (const std::optional<float> limitW = samples[index].budgetW) {
            const double y = yOf(*limitW);
            if (budget.isEmpty() || budget.last().y() != y)
                budget << QPointF(x, y) << QPointF(x, y);
            budget.last().setX(x + pitch);
        }
    }
    painter.restore();
    painter.setPen(plot_style::dashedPen(colors::error, 1.5));
    painter.drawPolyline(budget);
}

} // namespace rackwright::serving
