#pragma once

#include "views/figures/sweep_charts.h"

class QPainter;

namespace rackwright {

/// What the map of a sweep of two inputs shows.
struct WinnerMap {
    struct Cell {
        QColor color; ///< invalid where nothing meets the targets
        bool isTie = false;
        QString figure;
        QString name;
    };

    QString xCaption;
    QString yCaption;
    QStringList columns;
    QStringList rows;  ///< from the bottom
    QList<Cell> cells; ///< column by column
    QList<std::pair<QString, QColor>> key;
    QString note;
};

/// With one design, the cells are shaded by its figure.
WinnerMap winnerMapOf(const SweepView& sweep);
/// In the painter's font family.
void paintWinnerMap(QPainter& painter, const QRect& rect, const WinnerMap& map);

} // namespace rackwright
