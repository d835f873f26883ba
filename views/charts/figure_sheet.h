#pragma once

#include "views/charts/chart.h"
#include "views/charts/explain_content.h"

#include <QImage>

#include <functional>

namespace rackwright {

/// One or more plots on a page, with all that a reader needs who has nothing else.
struct FigureSheet {
    struct Plot {
        Chart chart;
        ChartView view;
    };

    QString title;
    QString inputs;
    QList<Plot> plots;
    QStringList caption;                                  ///< paragraphs of plain text
    std::optional<ExplainContent> explanation;            ///< drawn if there are no plots
    std::function<void(QPainter&, const QRect&)> drawing; ///< likewise
};

/// `subject` must run, and the plots must be of it and of `previous`.
FigureSheet sheetOf(const Subject& subject, const std::optional<Subject>& previous,
                    EfficiencyBasis basis, const QList<FigureSheet::Plot>& plots);

QImage imageOf(const FigureSheet& sheet);
QByteArray pngOf(const FigureSheet& sheet);
/// One page of vectors and searchable text.
QByteArray pdfOf(const FigureSheet& sheet);

} // namespace rackwright
