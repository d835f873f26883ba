#pragma once

#include "views/charts/chart.h"

#include <QPen>
#include <QWidget>

#include <span>

namespace rackwright {

struct LegendEntry {
    enum class Sample { Line, Band, OperatingPoint, SameRecipe, OtherRecipe, UsersOwn, Mark, None };

    QString text;
    QPen pen; ///< of a line; a mark takes its colour
    Sample sample = Sample::Line;
    QString meaning;
    ChartMark::Shape shape = ChartMark::Shape::Dot; ///< of a mark
};

/// One entry for each kind of line that the charts draw.
QList<LegendEntry> legendOf(std::span<const Chart> charts);
void paintLegendSample(QPainter& painter, const LegendEntry& entry, const QRectF& box);
/// In one centred row, in the painter's font or as much smaller as they need.
void paintLegend(QPainter& painter, const QRect& rect, const QList<LegendEntry>& entries);

class Legend : public QWidget {
public:
    explicit Legend(QWidget* parent = nullptr);

    void setCharts(std::span<const Chart> charts);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QList<LegendEntry> m_entries;
};

} // namespace rackwright
