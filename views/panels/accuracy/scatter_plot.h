#pragma once

#include "core/calibration/run_comparison.h"
#include "core/catalog/ranges.h"

#include <QColor>
#include <QIcon>
#include <QPainterPath>
#include <QPen>
#include <QWidget>

#include <functional>

class QCustomPlot;

namespace rackwright {

/// How one series of a scatter is drawn. Series differ in shape as well as in colour.
struct Marker {
    QPainterPath shape; ///< in pixels, around the origin
    QPen pen;
    QColor fill;

    /// The user's own runs keep the shape of their series, and are larger and black.
    static Marker of(qsizetype series, bool own);
    QIcon icon() const;
};

/// Predicted against measured, on equal logarithmic axes. Points are numbered as in the comparison.
class ScatterPlot : public QWidget {
    Q_OBJECT

public:
    struct Content {
        RunComparison comparison;
        RunFigure figure = &RunFigures::tpotS;
        QList<Marker> markers; ///< one for each group
        /// The first lines of a point's read-out, which its figures follow.
        std::function<QStringList(const RunComparison::Point&)> describe;
        /// Takes more room than the points need, so that two plots can share their axes.
        QList<RunComparison::Point> alsoHolds;
        QString absence; ///< shown if there are no points
    };

    explicit ScatterPlot(const char* name);

    void setContent(Content content);
    const Content& content() const { return m_content; }
    /// Rings the point; -1 rings none.
    void setChosen(qsizetype point);

    QPointF pixelOf(qsizetype point) const;
    /// The lines that are shown for the point under the mouse.
    QStringList readOut() const;

signals:
    void pointClicked(qsizetype point);
    void pointActivated(qsizetype point);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Overlay;

    Range range() const;
    void setUpAxes();
    qsizetype pointAt(QPointF pixel) const;
    void hover(qsizetype point);

    Content m_content;
    QCustomPlot* m_plot;
    QWidget* m_overlay;
    qsizetype m_chosen = -1;
    qsizetype m_hovered = -1;
};

} // namespace rackwright
