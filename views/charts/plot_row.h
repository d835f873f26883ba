#pragma once

#include "views/charts/figure_sheet.h"
#include "views/charts/legend.h"
#include "views/charts/plot_card.h"

namespace rackwright {

/// Plots side by side over one legend, whose read-outs follow each other.
class PlotRow : public QWidget {
    Q_OBJECT

public:
    PlotRow(const char* name, int count);

    /// The plots that are left over are hidden.
    void setCharts(const QList<Chart>& charts);
    /// Keeps a read-out on the point with this number, while the user points at no other.
    void mark(std::optional<double> number);

signals:
    void pointedAt(std::optional<double> number);
    /// By a click, or by Enter on the read-out; with the point's ChartPoint::users.
    void pointChosen(double number);
    void exportRequested(rackwright::Export what, const rackwright::FigureSheet::Plot& plot);

private:
    QList<PlotCard*> m_cards;
    Legend* m_legend = new Legend;
    std::optional<double> m_pointedAt;
    std::optional<double> m_marked;
};

} // namespace rackwright
