#pragma once

#include "views/racks/picture.h"

class QPainter;

namespace rackwright::canvas {

/// The draw of a rack, a power group or the site against its limits and its peak. The track runs a
/// little past the peak, and a handle in that last stretch means no budget.
class PowerBar {
public:
    PowerBar(const Picture& picture, const RackBox& box);
    /// `box` is a group's, or the site's.
    PowerBar(const Picture& picture, const GroupBox& box);

    /// False until it has been evaluated, and for what can draw nothing.
    bool isAdjustable() const { return m_power.peakW > 0 && !m_track.isEmpty(); }
    /// Whether a press there takes hold of the handle.
    bool isGrippedAt(QPointF point) const
    {
        return isAdjustable() && m_track.adjusted(-4, -5, 4, 6).contains(point);
    }
    QPointF handle() const;
    /// The budget that the handle stands for at `x`, as a round figure.
    std::optional<double> limitAt(double x) const;
    /// The budget that many key presses away from the present one.
    std::optional<double> limitAfter(int steps) const;

    /// The track, the ticks and the handle.
    void paintTrack(QPainter& painter, bool large) const;
    /// The same, with the figures round it.
    void paint(QPainter& painter, const RackBox& box) const;
    /// The figures at the right of `rect`. Returns the width taken.
    double paintFigures(QPainter& painter, const QRectF& rect) const;
    /// Every figure, a line each.
    QStringList description() const;

private:
    /// A limit besides the budget.
    struct Tick {
        LimitKind kind = LimitKind::Feed;
        double watts = 0;
    };

    PowerBar(const Picture& picture, Id id, const QRectF& track, std::optional<double> budgetW);

    double xOf(double watts) const;
    std::optional<double> rounded(double watts) const;
    bool binds(LimitKind kind) const { return m_power.binding && m_power.limitKind == kind; }
    QString drawnText() const;
    QString limitText() const;
    QString bindingText() const;
    /// The line under a rack's bar, from the fullest wording to the briefest.
    QStringList capacityTexts() const;

    QRectF m_track;
    std::optional<double> m_budgetW;
    double m_reserve;
    QList<Tick> m_ticks; ///< the lowest first
    PowerResult m_power;
    bool m_evaluated;
};

/// Absent for an id that has no bar on the canvas.
std::optional<PowerBar> powerBarOf(const Picture& picture, Id id);

} // namespace rackwright::canvas
