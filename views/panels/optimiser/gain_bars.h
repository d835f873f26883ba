#pragma once

#include <QList>
#include <QString>

class QPainter;
class QRect;

namespace rackwright {

struct GainBar {
    QString name;
    double gain = 0; ///< as a share
    QString figure;
    QString note;
};

/// In the painter's font family, with a line where a gain would equal the step that bought it.
void paintGainBars(QPainter& painter, const QRect& rect, const QList<GainBar>& bars);

} // namespace rackwright
