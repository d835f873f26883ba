#include "views/charts/plot_canvas.h"

#include "views/charts/label_place.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/widgets/latest_job.h"

#include <qcustomplot.h>

namespace rackwright {
namespace {

using Series = PlotCanvas::Series;

QString seriesName(Series series)
{
    return QString::number(static_cast<int>(series));
}

/// Breaks a label that is longer than its axis into the two most even lines.
QString wrapped(const QString& label, const QFontMetrics& metrics, int length)
{
    QString best = label;
    int bestWidth = metrics.horizontalAdvance(label);
    if (bestWidth <= length || label.contains('\n'))
        return label;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, label);
    for (qsizetype at = breaks.toNextBoundary(); at > 0; at = breaks.toNextBoundary()) {
        const QString head = label.first(at).trimmed();
        const QString rest = label.sliced(at);
        const int width =
            std::max(metrics.horizontalAdvance(head), metrics.horizontalAdvance(rest));
        // Unicode allows a break between any two Chinese characters, even inside a word.
        const bool betweenWords =
            label[at - 1].isSpace() || head.endsWith(u'的') || rest.startsWith(u'（');
        if (betweenWords && width < bestWidth) {
            best = head + '\n' + rest;
            bestWidth = width;
        }
    }
    return best;
}

int widestLine(const QString& text, const QFontMetrics& metrics)
{
    int width = 0;
    for (const QString& line : text.split('\n'))
        width = std::max(width, metrics.horizontalAdvance(line));
    return width;
}

void styleAxis(QCPAxis& axis)
{
    axis.setBasePen(axis.orientation() == Qt::Horizontal ? QPen(colors::spare, 0) : Qt::NoPen);
    // With any other cap, a picture records a tick of no length as a dot, whatever the pen's style.
    axis.setTickPen(QPen(Qt::NoBrush, 0, Qt::NoPen, Qt::FlatCap));
    axis.setSubTicks(false);
    axis.setTickLength(0);
    axis.setTickLabelColor(colors::mutedText);
    axis.setTickLabelPadding(4);
    axis.setLabelColor(colors::mutedText);
    axis.setLabelPadding(axis.orientation() == Qt::Vertical ? 3 : 1);
    axis.setPadding(0);
    axis.grid()->setPen(QPen(plot_style::grid, 0));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void setUpAxis(QCPAxis& axis, const ChartAxis& spec, Range range, const QFont& font, int length)
{
    const bool across = axis.orientation() == Qt::Horizontal;
    axis.setScaleType(spec.scale == Scale::Log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(range.min, range.max);
    axis.setTickLabelFont(font);
    axis.setLabel(across ? spec.label : wrapped(spec.label, QFontMetrics(font), length));
    // A label may reach into the margins, but beyond them it would be cut off.
    QFont fitted = font;
    while (fitted.pixelSize() > 8 &&
           widestLine(axis.label(), QFontMetrics(fitted)) > length + font.pixelSize())
        fitted.setPixelSize(fitted.pixelSize() - 1);
    axis.setLabelFont(fitted);

    const int spacing = font.pixelSize() * (across ? 24 : 18) / 10 + length / 25;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double tick : ticksOf(range, spec.scale, length / spacing))
        ticker->addTick(tick, tickText(tick));
    axis.setTicker(ticker);
}

/// A QCPCurve, not a QCPGraph, because throughput is no function of speed once the batch is full.
QCPCurve* addLine(QCustomPlot& plot, Series series, const QList<QPointF>& points, const QPen& pen,
                  qsizetype firstIndex = 0)
{
    auto* line = new QCPCurve(plot.xAxis, plot.yAxis); // the plot takes it
    line->setName(seriesName(series));
    line->setPen(pen);
    QList<QCPCurveData> data;
    data.reserve(points.size());
    for (const QPointF& point : points)
        data.append({static_cast<double>(firstIndex + data.size()), point.x(), point.y()});
    line->data()->set(data, true);
    return line;
}

QCPItemTracer* addMarker(QCustomPlot& plot, QPointF at, const QString& name, QColor rim,
                         QColor fill, double size)
{
    if (!plot.xAxis->range().contains(at.x()) || !plot.yAxis->range().contains(at.y()))
        return nullptr;
    // An item, because a plottable on the edge of the axes would be cut in half.
    auto* marker = new QCPItemTracer(&plot);
    marker->setObjectName(name);
    marker->setClipToAxisRect(false);
    marker->setLayer("legend");
    marker->setStyle(QCPItemTracer::tsCircle);
    marker->setSize(size);
    marker->setPen(QPen(rim, 1.5));
    marker->setBrush(fill);
    marker->position->setCoords(at);
    return marker;
}

/// At a place that is given in shares of the axes, from their top left corner.
QCPItemText* addText(QCustomPlot& plot, const QString& text, QPointF at, Qt::Alignment alignment,
                     const QFont& font, QColor color)
{
    auto* label = new QCPItemText(&plot);
    label->setLayer("axes");
    label->setText(text);
    label->setFont(font);
    label->setColor(color);
    label->setPadding({4, 1, 4, 1});
    label->setTextAlignment(Qt::AlignLeft);
    label->setPositionAlignment(alignment);
    label->position->setType(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(at);
    return label;
}

/// The line, its label, and a wash over the side that misses it. `area` is about that of the axes.
void addTarget(QCustomPlot& plot, QCPAxis& axis, const Chart& chart, const ChartView& view,
               const QFont& font, QSizeF area)
{
    const bool upright = axis.orientation() == Qt::Horizontal;
    const ChartAxis& spec = upright ? chart.x : chart.y;
    const Target& target = *spec.target;
    const QCPRange range = axis.range();
    const QCPRange other = (upright ? plot.yAxis : plot.xAxis)->range();
    const auto at = [&](double along, double across) {
        return upright ? QPointF(along, across) : QPointF(across, along);
    };

    auto* wash = new QCPItemRect(&plot);
    wash->setLayer("background");
    wash->setAntialiased(false);
    wash->setPen(Qt::NoPen);
    wash->setBrush(plot_style::beyondTarget);
    wash->topLeft->setCoords(at(std::clamp(target.value, range.lower, range.upper), other.lower));
    wash->bottomRight->setCoords(at(target.atMost ? range.upper : range.lower, other.upper));
    if (!range.contains(target.value))
        return;

    addLine(plot, Series::TargetLine,
            {at(target.value, other.lower), at(target.value, other.upper)}, plot_style::targetPen())
        ->setAntialiased(false);

    const QString text = spec.targetWords.isEmpty() ? targetText(spec, upright) : spec.targetWords;
    const QFontMetrics metrics(font);
    const QRectF box = targetLabelBox(chart, view, axis.orientation(),
                                      {(metrics.horizontalAdvance(text) + 10) / area.width(),
                                       (metrics.height() + 2) / area.height()});
    addText(plot, text, {box.center().x(), 1 - box.center().y()}, Qt::AlignCenter, font,
            plot_style::target);
}

void addMeasured(QCustomPlot& plot, const Chart& chart)
{
    const auto add = [&](Series series, Overlay::Kind kind, const QCPScatterStyle& style) {
        QList<QPointF> places;
        for (const MeasuredPoint& point : chart.measured)
            if (point.kind == kind)
                places.append(point.place);
        if (places.isEmpty())
            return;
        QCPCurve* dots = addLine(plot, series, places, Qt::NoPen);
        dots->setLineStyle(QCPCurve::lsNone);
        dots->setScatterStyle(style);
    };
    add(Series::OtherRecipe, Overlay::Kind::OtherRecipe,
        {QCPScatterStyle::ssCircle, plot_style::otherRecipe, 4.5});
    add(Series::SameRecipe, Overlay::Kind::SameRecipe,
        {QCPScatterStyle::ssDisc, plot_style::sameRecipe, 4.5});
    add(Series::UsersOwn, Overlay::Kind::UsersOwn,
        {QCPScatterStyle::ssSquare, plot_style::usersOwn, plot_style::usersOwn, 5});
}

void addCurves(QCustomPlot& plot, const Chart& chart)
{
    QList<QPointF> medians;
    QList<QPointF> tail;
    for (const ChartPoint& point : chart.curve) {
        medians.append(point.median);
        if (point.atPercentile)
            tail.append(*point.atPercentile);
    }

    QCPCurve* band = addLine(plot, Series::Band, chart.band, Qt::NoPen);
    band->setBrush(plot_style::band);
    // So pale an edge shows no steps, and smoothing it costs more than the fill.
    band->setAntialiasedFill(false);
    addMeasured(plot, chart);
    addLine(plot, Series::Ghost, chart.ghost, plot_style::ghostPen());
    addLine(plot, Series::Percentile, tail, plot_style::tailPen());
    // Dashes are slow to draw, so they go only where the solid line does not.
    for (qsizetype first = 0, end = 0; first < medians.size(); first = end) {
        const bool within = chart.curve[first].meetsTargets;
        while (end < medians.size() && chart.curve[end].meetsTargets == within)
            ++end;
        // A stretch that misses also spans the gaps to its neighbours.
        const qsizetype reach = within ? 0 : 1;
        const qsizetype from = std::max<qsizetype>(0, first - reach);
        addLine(plot, within ? Series::WithinTargets : Series::Curve,
                medians.mid(from, end + reach - from),
                within ? plot_style::curvePen() : plot_style::missedPen(), from);
    }

    if (chart.ghostOperating)
        addMarker(plot, *chart.ghostOperating, {}, plot_style::ghost, colors::panel,
                  plot_style::markerSize - 3);
    if (!chart.operating)
        return;
    const ChartPoint& operating = chart.points[*chart.operating];
    if (operating.atPercentile)
        addMarker(plot, *operating.atPercentile, {}, colors::panel, plot_style::tail,
                  plot_style::markerSize - 2);
    addMarker(plot, operating.median, seriesName(Series::OperatingPoint), colors::panel,
              plot_style::curve, plot_style::markerSize);
}

void addLines(QCustomPlot& plot, const Chart& chart)
{
    // Many bands lie over each other, and must not hide the lines.
    const int alpha = chart.lines.size() > 4 ? 14 : chart.lines.size() > 1 ? 26 : 40;
    for (const ChartLine& line : chart.lines)
        if (!line.band.isEmpty()) {
            QColor wash = line.pen.color();
            wash.setAlpha(alpha);
            addLine(plot, Series::Band, line.band, Qt::NoPen)->setBrush(wash);
        }
    for (const ChartLine& line : chart.lines)
        addLine(plot, Series::Line, line.points, line.pen);
    for (const ChartMark& mark : chart.marks) {
        const bool ring = mark.shape == ChartMark::Shape::Ring;
        if (QCPItemTracer* marker =
                addMarker(plot, mark.place, {}, ring ? mark.color : colors::panel,
                          ring ? Qt::transparent : mark.color,
                          plot_style::markerSize + (ring ? 4 : 0) - (mark.isSmall ? 2 : 0));
            marker && mark.shape == ChartMark::Shape::Square)
            marker->setStyle(QCPItemTracer::tsSquare);
    }
}

void addLetters(QCustomPlot& plot, const Chart& chart, const ChartView& view, const QFont& font,
                QSizeF area)
{
    const QFont bold = plot_style::sized(font, font.pixelSize() + 1, QFont::Bold);
    for (const auto& [mark, at] : letterPlaces(chart, view, area, bold.pixelSize())) {
        QCPItemText* letter = addText(plot, mark.letter, at, Qt::AlignCenter, bold, colors::text);
        letter->setPadding({0, -2, 0, -2});
        letter->setBrush(canvas::withAlpha(colors::panel, 215));
    }
}

void fill(QCustomPlot& plot, const Chart& chart, const ChartView& view, const QFont& font,
          QSize size)
{
    plot.clearPlottables();
    plot.clearItems();
    plot.axisRect()->setVisible(!chart.points.isEmpty());
    if (chart.points.isEmpty())
        return;

    const QFontMetrics metrics(font);
    styleAxis(*plot.xAxis);
    styleAxis(*plot.yAxis);
    setUpAxis(*plot.xAxis, chart.x, view.x, font, size.width() - 4 * metrics.height());
    setUpAxis(*plot.yAxis, chart.y, view.y, font, size.height() - 5 * metrics.height() / 2);
    // Room for most tick labels, so that the frame stays put when they change.
    const int labelLines = static_cast<int>(plot.yAxis->label().count('\n')) + 1;
    const QMargins margins{labelLines * metrics.height() + metrics.horizontalAdvance("000k") + 7,
                           metrics.height() / 2 + 3, metrics.height(), 2 * metrics.height() + 5};
    plot.axisRect()->setMinimumMargins(margins);

    const QSize area = size.shrunkBy(margins).expandedTo({1, 1});
    if (chart.x.target)
        addTarget(plot, *plot.xAxis, chart, view, font, area);
    if (chart.y.target)
        addTarget(plot, *plot.yAxis, chart, view, font, area);
    if (!chart.note.isEmpty())
        addText(plot, chart.note, {}, Qt::AlignLeft | Qt::AlignTop, font, colors::mutedText);
    addCurves(plot, chart);
    addLines(plot, chart);
    addLetters(plot, chart, view, font, area);
}

QPicture pictureOf(const Chart& chart, const ChartView& view, QSize size, const QFont& font)
{
    QCustomPlot plot;
    fill(plot, chart, view, font, size);
    QPicture picture;
    QCPPainter painter(&picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching |
                     QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, size.width(), size.height());
    painter.end();
    return picture;
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot(this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAttribute(Qt::WA_OpaquePaintEvent);
    m_plot->axisRect()->setVisible(false);
    // Nothing is drawn on this layer, and it would cost a second buffer.
    m_plot->layer("overlay")->setMode(QCPLayer::lmLogical);
}

void PlotCanvas::draw(const Chart& chart, const ChartView& view)
{
    m_chart = chart;
    m_view = view;
    rebuild();
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

QList<QPointF> PlotCanvas::plotted(Series series) const
{
    // By index, because the curve is drawn in stretches that share their ends.
    QMap<double, QPointF> byIndex;
    for (int index = 0; index < m_plot->plottableCount(); ++index) {
        const auto* line = static_cast<const QCPCurve*>(m_plot->plottable(index));
        if (line->name() == seriesName(series) ||
            (series == Series::Curve && line->name() == seriesName(Series::WithinTargets)))
            for (const QCPCurveData& point : *line->data())
                byIndex.insert(point.t, {point.key, point.value});
    }
    QList<QPointF> points = byIndex.values();
    if (const auto* marker = m_plot->findChild<QCPItemTracer*>(seriesName(series)))
        points.append(marker->position->coords());
    return points;
}

QRect PlotCanvas::area() const
{
    return m_plot->axisRect()->rect();
}

QPointF PlotCanvas::pixelOf(QPointF value) const
{
    return {m_plot->xAxis->coordToPixel(value.x()), m_plot->yAxis->coordToPixel(value.y())};
}

void PlotCanvas::resizeEvent(QResizeEvent*)
{
    rebuild();
    m_plot->resize(size());
}

void PlotCanvas::rebuild()
{
    m_plot->setBackground(colors::panel);
    const int pixels = height() >= 380 ? 13 : height() >= 190 && width() >= 300 ? 11 : 10;
    fill(*m_plot, m_chart, m_view, plot_style::sized(font(), pixels), size());
}

void PlotPainter::plot(const Chart& chart, const ChartView& view, const QRect& rect,
                       const QFont& font)
{
    const QPicture picture = LatestJob::onUiThread(m_stop, [=, scheme = colors::current] {
        const QScopedValueRollback callersColors(colors::current, scheme);
        return pictureOf(chart, view, rect.size(), font);
    });
    save();
    translate(rect.topLeft());
    // A picture is played at its size in inches, but this one is laid out in pixels.
    scale(1.0 * picture.logicalDpiX() / device()->logicalDpiX(),
          1.0 * picture.logicalDpiY() / device()->logicalDpiY());
    drawPicture(0, 0, picture);
    restore();
}

} // namespace rackwright
