#include "views/racks/power_bar.h"

#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

#include <cmath>

namespace rackwright::canvas {
namespace {

constexpr double trackOverPeak = 1.08;
constexpr double keyStepOfPeak = 0.05;
thread_local const QColor& drawnFill = colors::current.drawnPower;
constexpr QColor bindingFill{0xd5, 0x5e, 0x00};

QString tickText(LimitKind kind, double watts)
{
    return (kind == LimitKind::Feed      ? Tr::tr("Feed %1")
            : kind == LimitKind::Cooling ? Tr::tr("Cooling %1")
                                         : Tr::tr("Shelves %1"))
        .arg(wattsText(watts));
}

} // namespace

PowerBar::PowerBar(const Picture& picture, Id id, const QRectF& track,
                   std::optional<double> budgetW)
    : m_track(track), m_budgetW(budgetW), m_reserve(picture.design.site.reserve),
      m_power(picture.evaluation.power.value(id)),
      m_evaluated(picture.evaluation.power.contains(id))
{
}

PowerBar::PowerBar(const Picture& picture, const RackBox& box)
    : PowerBar(picture, box.rack.id, box.powerBar, box.rack.powerLimitW)
{
    for (const auto& [kind, watts] : {std::pair{LimitKind::Feed, box.rack.feedW},
                                      {LimitKind::Cooling, box.rack.coolingW},
                                      {LimitKind::Shelves, m_power.supplyW}})
        if (watts)
            m_ticks.append({kind, *watts});
    std::ranges::sort(m_ticks, {}, &Tick::watts);
}

PowerBar::PowerBar(const Picture& picture, const GroupBox& box)
    : PowerBar(picture, box.id, box.powerBar, box.budgetW)
{
}

double PowerBar::xOf(double watts) const
{
    const double share = std::clamp(watts / (m_power.peakW * trackOverPeak), 0.0, 1.0);
    return std::round(m_track.left() + share * m_track.width());
}

QPointF PowerBar::handle() const
{
    return {m_budgetW && isAdjustable() ? xOf(*m_budgetW) : m_track.right(), m_track.center().y()};
}

std::optional<double> PowerBar::rounded(double watts) const
{
    if (watts > m_power.peakW)
        return std::nullopt;
    const double step = std::pow(10, std::floor(std::log10(m_power.peakW / 50)));
    return std::clamp(std::max(step, std::round(watts / step) * step), ranges::powerLimitW.min,
                      ranges::powerLimitW.max);
}

std::optional<double> PowerBar::limitAt(double x) const
{
    const double share = (x - m_track.left()) / m_track.width();
    return rounded(share * m_power.peakW * trackOverPeak);
}

std::optional<double> PowerBar::limitAfter(int steps) const
{
    if (m_power.peakW <= 0)
        return m_budgetW;
    const double present = std::min(m_budgetW.value_or(m_power.peakW), m_power.peakW);
    return rounded(present + steps * keyStepOfPeak * m_power.peakW);
}

QString PowerBar::drawnText() const
{
    return m_power.drawnW ? Tr::tr("Draws %1").arg(wattsText(*m_power.drawnW))
                          : Tr::tr("Draw unknown");
}

QString PowerBar::limitText() const
{
    return m_budgetW ? Tr::tr("Budget %1").arg(wattsText(*m_budgetW)) : Tr::tr("No budget");
}

QString PowerBar::bindingText() const
{
    if (!m_power.binding || !m_power.limitW)
        return {};
    const QString watts = wattsText(*m_power.limitW);
    switch (m_power.limitKind) {
    case LimitKind::Feed: return Tr::tr("Limited by the feed to %1").arg(watts);
    case LimitKind::Cooling: return Tr::tr("Limited by cooling to %1").arg(watts);
    case LimitKind::Shelves: return Tr::tr("Limited by shelves to %1").arg(watts);
    default: return Tr::tr("Limited by budget to %1").arg(watts);
    }
}

QStringList PowerBar::capacityTexts() const
{
    if (!m_evaluated)
        return {QString()};
    const QString peak = Tr::tr("Peak %1").arg(wattsText(m_power.peakW));
    if (const QString binding = bindingText(); !binding.isEmpty())
        return {peak + " · " + binding, binding};
    QStringList texts{peak};
    for (const Tick& tick : m_ticks)
        texts.prepend(texts.first() + " · " + tickText(tick.kind, tick.watts));
    return texts;
}

QStringList PowerBar::description() const
{
    QStringList lines{drawnText(), limitText()};
    if (m_budgetW && m_reserve > 0)
        lines.append(
            Tr::tr("%1 of the budget is kept in reserve (dotted)").arg(percentText(m_reserve)));
    if (m_evaluated)
        lines.append(Tr::tr("Peak %1").arg(wattsText(m_power.peakW)));
    for (const Tick& tick : m_ticks)
        lines.append(tickText(tick.kind, tick.watts));
    lines.append(bindingText());
    lines.removeAll(QString());
    return lines;
}

void PowerBar::paintTrack(QPainter& painter, bool large) const
{
    const double radius = m_track.height() / 3;
    fillRounded(painter, m_track, radius, mixed(colors::canvas, colors::border, 0.45));
    if (!isAdjustable())
        return;
    const auto between = [&](double lowW, double highW) {
        return QRectF(QPointF(xOf(lowW), m_track.top()), QPointF(xOf(highW), m_track.bottom()));
    };
    fillRounded(painter, between(0, m_power.peakW), radius, mixed(colors::border, drawnFill, 0.16));
    if (m_power.drawnW)
        fillRounded(painter, between(0, *m_power.drawnW), radius,
                    m_power.binding ? bindingFill : drawnFill);
    if (m_budgetW && m_reserve > 0) {
        const QRectF kept = between(*m_budgetW * (1 - m_reserve), *m_budgetW);
        painter.fillRect(kept, colors::panel);
        painter.fillRect(kept, QBrush(colors::accent, Qt::Dense5Pattern));
    }
    for (const Tick& tick : m_ticks) {
        const double out = binds(tick.kind) && large ? 4 : 2;
        if (tick.watts < m_power.peakW)
            painter.fillRect(
                QRectF(xOf(tick.watts) - 1, m_track.top() - out, 2, m_track.height() + 2 * out),
                binds(tick.kind) ? colors::error : colors::text);
    }

    QRectF knob(0, 0, large ? 9 : 3, m_track.height() + (large ? 8 : 4));
    knob.moveCenter(handle() + QPointF(0.5, 0));
    knob.moveRight(std::min(knob.right(), m_track.right() + 1));
    fillRounded(painter, knob, knob.width() / 3,
                m_budgetW ? colors::accent : mixed(colors::accent, colors::panel, 0.45));
    if (large)
        for (const double offset : {-1.5, 0.5})
            painter.fillRect(QRectF(knob.center().x() + offset, knob.center().y() - 3.5, 1, 7),
                             colors::panel);
}

double PowerBar::paintFigures(QPainter& painter, const QRectF& rect) const
{
    const QString drawn = m_power.drawnW ? wattsText(*m_power.drawnW) : QStringLiteral("–");
    return write(
        painter, rect, m_budgetW ? drawn + " / " + wattsText(*m_budgetW) : drawn,
        {11, m_power.binding ? colors::warning : colors::text, QFont::Medium, Qt::AlignRight});
}

void PowerBar::paint(QPainter& painter, const RackBox& box) const
{
    if (m_track.isEmpty())
        return;
    paintTrack(painter, !box.notes.isEmpty());
    const auto writeFitting = [&](const QRectF& rect, const QStringList& texts,
                                  const Lettering& lettering) {
        const auto fitting = std::ranges::find_if(
            texts, [&](const QString& text) { return textWidth(text, lettering) <= rect.width(); });
        if (fitting != texts.end())
            write(painter, rect, *fitting, lettering);
    };

    const QColor ink = m_power.binding ? colors::warning : colors::text;
    if (!box.notes.isEmpty()) {
        const QRectF above(m_track.left(), m_track.top() - 21, m_track.width(), 16);
        write(painter, above, drawnText(), {12, ink, QFont::Bold});
        write(painter, above, limitText(),
              {12, m_budgetW ? colors::accent : colors::mutedText,
               m_budgetW ? QFont::Bold : QFont::Normal, Qt::AlignRight});
        writeFitting({m_track.left(), m_track.bottom() + 4, m_track.width(), 15}, capacityTexts(),
                     {11, m_power.binding ? colors::warning : colors::mutedText});
    } else if (!box.title.isEmpty()) {
        const QString drawn = m_power.drawnW ? wattsText(*m_power.drawnW) : QStringLiteral("–");
        writeFitting({m_track.left() - 3, m_track.bottom() + 2, m_track.width() + 6, 12},
                     {m_budgetW ? drawn + " / " + wattsText(*m_budgetW) : drawn, drawn,
                      QString(drawn).remove(' ')},
                     {m_track.width() >= 60 ? 11 : 10, ink, QFont::Normal, Qt::AlignHCenter});
    }
}

std::optional<PowerBar> powerBarOf(const Picture& picture, Id id)
{
    const SiteLayout& layout = picture.layout;
    if (const RackBox* box = layout.rack(id))
        return PowerBar(picture, *box);
    if (layout.site && layout.site->id == id)
        return PowerBar(picture, *layout.site);
    const auto group = std::ranges::find(layout.groups, id, &GroupBox::id);
    return group == layout.groups.end() ? std::nullopt : std::optional(PowerBar(picture, *group));
}

} // namespace rackwright::canvas
