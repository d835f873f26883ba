#pragma once

#include "views/results/chart.h"

#include <QPen>
#include <QWidget>

#include <span>

namespace rackwright {

struct LegendEntry {
    QString text;
    QPen pen; ///< no pen stands for the operating point's marker
};

/// One entry for each kind of line that the charts draw.
QList<LegendEntry> legendOf(std::span<const Chart> charts);
/// In one centred row, in the painter's font.
void paintLegend(QPainter& painter, const QRect& rect, const QList<LegendEntry>& entries);

class Legend : public QWidget {
public:
    explicit Legend(QWidget* parent = nullptr);

    void setCharts(std::span<const Chart> charts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<LegendEntry> m_entries;
};

} // namespace rackwright
