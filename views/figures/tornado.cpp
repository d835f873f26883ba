#include "views/figures/tornado.h"

#include "core/studies/power/study_text.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright {
namespace {

constexpr double barPitch = 30;
constexpr double headHeight = 20;
constexpr double footHeight = 36;
/// A bar that spans less than this cannot be seen.
constexpr double leastSway = 0.002;

/// The margins that are drawn. A walkover runs off the end.
Range spanOf(const Tornado& tornado)
{
    Range span{0, tornado.margin};
    for (const Tornado::Bar& bar : tornado.bars)
        for (const Tornado::End& end : bar.ends)
            if (std::abs(end.margin) < decision::Sway::walkover)
                span = {std::min(span.min, end.margin), std::max(span.max, end.margin)};
    const double room = 0.04 * std::max(0.1, span.max - span.min);
    return {span.min - room, span.max + room};
}

/// Round leads, no nearer to each other than `apart`.
QList<double> leadTicks(Range span, double apart)
{
    QList<double> ticks{0};
    for (const double ratio :
         {2.0, 0.5, 4.0, 0.25, 10.0, 0.1, 1.5, 0.75, 3.0, 1.25, 1.1, 0.9, 1.05, 0.95, 1.02, 0.98})
        if (const double at = std::log(ratio);
            span.contains(at) &&
            std::ranges::all_of(ticks, [&](double other) { return std::abs(at - other) > apart; }))
            ticks.append(at);
    return ticks;
}

} // namespace

double Tornado::height() const
{
    return headHeight + barPitch * static_cast<double>(bars.size()) + footHeight;
}

Tornado tornadoOf(const decision::DecisionText& words)
{
    const decision::Decision& decided = words.decision();
    if (decided.ranked() < 2)
        return {};
    Tornado tornado{decided.marginOf(0, 1)};
    QStringList unmoved;
    for (const decision::Sway& sway : decided.answer.sways) {
        const QString name = words.assumption(sway);
        if (std::max(std::abs(sway.lowMargin - tornado.margin),
                     std::abs(sway.highMargin - tornado.margin)) < leastSway)
            unmoved.append(name);
        else
            tornado.bars.append(
                {name.left(1).toUpper() + name.mid(1),
                 {{{sway.lowMargin, words.value(sway, sway.low)},
                   {sway.highMargin, words.value(sway, sway.high)}}},
                 sway.breakEven ? decision::closedUp(
                                      Tr::tr("The runner-up wins %1").arg(words.breakEven(sway)))
                                : QString()});
    }
    tornado.axis = decision::closedUp(
        Tr::tr("Lead over %1 in %2").arg(words.name(decided.contenders[1]), words.marginName()));
    tornado.rivalWins = Tr::tr("level", "neither leads");
    tornado.asAssumed = Tr::tr("as assumed: %1").arg(words.margin(tornado.margin));
    if (!unmoved.isEmpty())
        tornado.unmoved = Tr::tr("The lead does not depend on %1.")
                              .arg(unmoved.join(Tr::tr(", ", "between the names in a list")));
    return tornado;
}

void paintTornado(QPainter& painter, const QRectF& rect, const Tornado& tornado, int pixels)
{
    if (tornado.bars.isEmpty())
        return;
    painter.save();
    const QFont plain = plot_style::sized(painter.font(), pixels);
    const QFont small = plot_style::sized(plain, pixels - 2);
    const auto write = [&](QPointF at, Qt::Alignment side, const QString& text, const QFont& font,
                           const QColor& color) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QRectF(at, QSizeF(0, 0)),
                         static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    };
    const auto widthOf = [&](const QString& text, const QFont& font) {
        return QFontMetricsF(font).horizontalAdvance(text);
    };
    double namesWidth = 0;
    double valuesWidth = 0;
    for (const Tornado::Bar& bar : tornado.bars) {
        namesWidth =
            std::max({namesWidth, widthOf(bar.name, plain), widthOf(bar.breakEven, small)});
        valuesWidth = std::max(
            {valuesWidth, widthOf(bar.ends[0].value, small), widthOf(bar.ends[1].value, small)});
    }
    namesWidth = std::min(namesWidth, 0.45 * rect.width());
    valuesWidth += 10;
    const auto count = static_cast<double>(tornado.bars.size());
    const double pitch =
        std::min(1.5 * barPitch, (rect.height() - headHeight - footHeight) / count);
    const QRectF area(rect.left() + namesWidth + valuesWidth + 6, rect.top() + headHeight,
                      rect.width() - namesWidth - 2 * valuesWidth - 6, pitch * count);
    const Range span = spanOf(tornado);
    const auto xOf = [&](double margin) {
        return area.left() + area.width() * (std::clamp(margin, span.min, span.max) - span.min) /
                                 (span.max - span.min);
    };

    painter.fillRect(
        QRectF(QPointF(area.left() - valuesWidth, area.top()), QPointF(xOf(0), area.bottom())),
        QColor(0xe6, 0x9f, 0x00, 28));
    for (const double tick : leadTicks(span, (span.max - span.min) * 46 / area.width())) {
        painter.fillRect(QRectF(xOf(tick) - 0.5, area.top(), 1, area.height()),
                         tick == 0 ? colors::warning : plot_style::grid);
        write({xOf(tick), area.bottom() + 9}, Qt::AlignHCenter,
              tick == 0 ? tornado.rivalWins : changeText(1, std::exp(tick)), small,
              tick == 0 ? colors::warning : colors::mutedText);
    }
    write({area.center().x(), area.bottom() + 26}, Qt::AlignHCenter, tornado.axis, small,
          colors::mutedText);

    const double base = xOf(tornado.margin);
    for (double y = area.top() + pitch / 2; const Tornado::Bar& bar : tornado.bars) {
        const double shift = bar.breakEven.isEmpty() ? 0 : 0.55 * pixels;
        write({rect.left(), y - shift}, Qt::AlignLeft,
              QFontMetricsF(plain).elidedText(bar.name, Qt::ElideMiddle, namesWidth + 1), plain,
              colors::text);
        write({rect.left(), y + shift}, Qt::AlignLeft, bar.breakEven, small, colors::warning);
        // Where both ends lie on one side, each takes half of the bar's height.
        const bool sameSide =
            (bar.ends[0].margin < tornado.margin) == (bar.ends[1].margin < tornado.margin);
        const double thickness = std::min(16.0, 0.6 * pitch) * (sameSide ? 0.65 : 1);
        for (double middle = y - (sameSide ? thickness / 2 + 1 : 0);
             const Tornado::End& end : bar.ends) {
            const double x = xOf(end.margin);
            const bool isWorse = end.margin < tornado.margin;
            painter.fillRect(
                QRectF(std::min(x, base), middle - thickness / 2, std::abs(x - base), thickness),
                isWorse ? plot_style::usersOwn : colors::accent);
            // No line of the grid may run through a value.
            const double width = widthOf(end.value, small);
            if (const QRectF label(isWorse ? x - 6 - width : x + 4, middle - pixels / 2.0,
                                   width + 2, pixels);
                label.left() < xOf(0) && xOf(0) < label.right())
                painter.fillRect(label, colors::panel);
            write({x + (isWorse ? -5 : 5), middle}, isWorse ? Qt::AlignRight : Qt::AlignLeft,
                  end.value, small, colors::text);
            middle += sameSide ? thickness + 2 : 0;
        }
        y += pitch;
    }
    painter.fillRect(QRectF(base - 0.5, area.top() - 3, 1, area.height() + 3), colors::text);
    write({base, area.top() - 11}, Qt::AlignHCenter, tornado.asAssumed, small, colors::text);
    painter.restore();
}

} // namespace rackwright
