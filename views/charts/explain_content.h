#pragma once

#include "core/engine/results/roofline.h"
#include "views/summaries/service_metrics.h"

#include <QColor>
#include <QPointF>

// What the Explain page shows, as plain values in the current language.

namespace rackwright {

/// Parts down the side and pools or steps across, with a bar in each cell.
struct BarTable {
    struct Row {
        QString name;
        QString meaning;
        bool startsGroup = false; ///< it and those after it are no part of the columns' totals
    };
    struct Cell {
        QString value; ///< empty where the share says it all
        double share = 0;
    };
    struct Column {
        QString title;
        QString total;
        QString subtitle;
        QString meaning;
        QColor color;
        QList<Cell> cells; ///< one for each row
    };

    QString title;
    QString meaning;
    QString absence; ///< why there are no columns
    QList<Row> rows;
    QList<Column> columns;
};

struct RooflineChart {
    struct Line {
        Roof roof;
        QString name;
        QString peak;
        QString meaning;
        QColor color;
        QString ridge;
    };
    struct Mark {
        QPointF place; ///< FLOP per byte, FLOP/s
        QString letter;
        QString meaning;
        QColor color;
        QString name; ///< written beside it, where the letter does not tell it from the others
    };

    QString title;
    QString meaning;
    QString xLabel;
    QString yLabel;
    QList<Line> lines;
    QList<Mark> marks;
    QList<Mark> ghosts; ///< of other designs, drawn hollow
    QList<QPointF>
        held; ///< further places that the axes hold, so that a series of charts shares them

    /// Of its marks, and the bend of each roof.
    QList<QPointF> places() const;
};

struct ExplainContent {
    BarTable steps;
    BarTable memory;
    BarTable ttft;
    RooflineChart roofline;
};

/// `subject` must run.
ExplainContent explainContentOf(const Subject& subject);

} // namespace rackwright
