#include "views/canvas/power_bar.h"

#include "core/plan/ranges.h"
#include "core/wording/quantities.h"
#include "views/canvas/ink.h"
#include "views/theme/colors.h"

#include <QPainter>

#include <cmath>

namespace rackwright::canvas {
namespace {

constexpr double trackOverPeak = 1.08;
constexpr double keyStepOfPeak = 0.05;
constexpr QColor drawnFill{0x4a, 0x5a, 0x72};
constexpr QColor bindingFill{0xd5, 0x5e, 0x00};

} // namespace

PowerBar::PowerBar(const RackBox& box, const Evaluation& evaluation)
    : m_box(box), m_power(evaluation.power.value(box.rack.id)),
      m_evaluated(evaluation.power.contains(box.rack.id))
{
}

double PowerBar::xOf(double watts) const
{
    const double share = std::clamp(watts / (m_power.peakW * trackOverPeak), 0.0, 1.0);
    return std::round(m_box.powerBar.left() + share * m_box.powerBar.width());
}

QPointF PowerBar::handle() const
{
    const auto limit = m_box.rack.powerLimitW;
    return {limit && isAdjustable() ? xOf(*limit) : m_box.powerBar.right(),
            m_box.powerBar.center().y()};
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
    const double share = (x - m_box.powerBar.left()) / m_box.powerBar.width();
    return rounded(share * m_power.peakW * trackOverPeak);
}

std::optional<double> PowerBar::limitAfter(int steps) const
{
    if (m_power.peakW <= 0)
        return m_box.rack.powerLimitW;
    const double present = std::min(m_box.rack.powerLimitW.value_or(m_power.peakW), m_power.peakW);
    return rounded(present + steps * keyStepOfPeak * m_power.peakW);
}

QString PowerBar::drawnText() const
{
    return m_power.drawnW ? CanvasText::tr("Draws %1").arg(wattsText(*m_power.drawnW))
                          : CanvasText::tr("Draw unknown");
}

QString PowerBar::limitText() const
{
    const auto limit = m_box.rack.powerLimitW;
    return limit ? CanvasText::tr("Budget %1").arg(wattsText(*limit)) : CanvasText::tr("No budget");
}

QString PowerBar::capacityText() const
{
    if (!m_evaluated)
        return {};
    const QString peak = wattsText(m_power.peakW);
    return m_power.supplyW ? CanvasText::tr("Peak %1 · shelves supply %2")
                                 .arg(peak, wattsText(*m_power.supplyW))
                           : CanvasText::tr("Peak %1").arg(peak);
}

QStringList PowerBar::description() const
{
    QStringList lines{drawnText(), limitText(), capacityText()};
    if (m_power.binding)
        lines.append(CanvasText::tr("Power is holding this rack back."));
    lines.removeAll(QString());
    return lines;
}

void PowerBar::paint(QPainter& painter) const
{
    const QRectF track = m_box.powerBar;
    if (track.isEmpty())
        return;
    const double radius = track.height() / 3;
    fillRounded(painter, track, radius, colors::canvas);
    const bool limited = m_box.rack.powerLimitW.has_value();
    const bool supplyShort = m_power.supplyW && *m_power.supplyW < m_power.peakW;
    if (isAdjustable()) {
        const auto upTo = [&](double watts) {
            return QRectF(track.topLeft(), QPointF(xOf(watts), track.bottom()));
        };
        fillRounded(painter, upTo(m_power.peakW), radius, mixed(colors::border, drawnFill, 0.12));
        if (m_power.drawnW)
            fillRounded(painter, upTo(*m_power.drawnW), radius,
                        m_power.binding ? bindingFill : drawnFill);
        if (supplyShort)
            painter.fillRect(
                QRectF(xOf(*m_power.supplyW) - 1, track.top() - 2, 2, track.height() + 4),
                colors::error);
        const bool large = !m_box.notes.isEmpty();
        QRectF knob(0, 0, large ? 9 : 3, track.height() + (large ? 8 : 4));
        knob.moveCenter(handle() + QPointF(0.5, 0));
        knob.moveRight(std::min(knob.right(), track.right() + 1));
        fillRounded(painter, knob, knob.width() / 3,
                    limited ? colors::accent : mixed(colors::accent, colors::panel, 0.45));
        if (large)
            for (const double offset : {-1.5, 0.5})
                painter.fillRect(QRectF(knob.center().x() + offset, knob.top() + 5, 1, 7),
                                 colors::panel);
    }

    const QColor ink = m_power.binding ? colors::warning : colors::text;
    if (!m_box.notes.isEmpty()) {
        const QRectF above(track.left(), track.top() - 21, track.width(), 16);
        write(painter, above, drawnText(), {12, ink, QFont::Bold});
        write(painter, above, limitText(),
              {12, limited ? colors::accent : colors::mutedText,
               limited ? QFont::Bold : QFont::Normal, Qt::AlignRight});
        write(painter, {track.left(), track.bottom() + 4, track.width(), 15}, capacityText(),
              {11, supplyShort ? colors::warning : colors::mutedText});
    } else if (!m_box.title.isEmpty()) {
        const Lettering lettering{track.width() >= 60 ? 11 : 10, ink, QFont::Normal,
                                  Qt::AlignHCenter};
        const QRectF below(track.left() - 3, track.bottom() + 2, track.width() + 6, 12);
        const QString drawn = m_power.drawnW ? wattsText(*m_power.drawnW) : QStringLiteral("–");
        const QString both = drawn + " / " + wattsText(m_box.rack.powerLimitW.value_or(0));
        for (const QString& text : {limited ? both : drawn, drawn, QString(drawn).remove(' ')})
            if (textWidth(text, lettering) <= below.width()) {
                write(painter, below, text, lettering);
                break;
            }
    }
}

} // namespace rackwright::canvas
