#pragma once

#include "views/canvas/picture.h"

class QPainter;

namespace rackwright::canvas {

/// A rack's draw against its budget, supply and peak. The track runs a little past the peak, and a
/// handle in that last stretch means no budget.
class PowerBar {
public:
    PowerBar(const RackBox& box, const Evaluation& evaluation);

    /// False until the rack has been evaluated, and for a rack that can draw nothing.
    bool isAdjustable() const { return m_power.peakW > 0 && !m_box.powerBar.isEmpty(); }
    /// Where a press takes hold of the handle.
    QRectF grip() const { return m_box.powerBar.adjusted(-4, -5, 4, 6); }
    QPointF handle() const;
    /// The budget that the handle stands for at `x`, as a round figure.
    std::optional<double> limitAt(double x) const;
    /// The budget that many key presses away from the present one.
    std::optional<double> limitAfter(int steps) const;

    void paint(QPainter& painter) const;
    /// Every figure, a line each.
    QStringList description() const;

private:
    double xOf(double watts) const;
    std::optional<double> rounded(double watts) const;
    QString drawnText() const;
    QString limitText() const;
    QString capacityText() const;

    const RackBox& m_box;
    PowerResult m_power;
    bool m_evaluated;
};

} // namespace rackwright::canvas
