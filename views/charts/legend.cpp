#include "views/charts/legend.h"

#include "core/engine/text/trust_text.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace rackwright {
namespace {

using Sample = LegendEntry::Sample;

constexpr int sampleGap = 5;
constexpr int entryGap = 14;

int sampleWidth(const LegendEntry& entry)
{
    switch (entry.sample) {
    case Sample::None: return 0;
    case Sample::Line:
    case Sample::Band: return 18;
    default: return 9;
    }
}

void addMeasured(QList<LegendEntry>& entries, std::span<const Chart> charts)
{
    const Overlay* overlay = nullptr;
    std::set<Overlay::Kind> kinds;
    for (const Chart& chart : charts) {
        if (chart.overlay.state != Overlay::State::Off)
            overlay = &chart.overlay;
        for (const MeasuredPoint& point : chart.measured)
            kinds.insert(point.kind);
    }
    if (!overlay)
        return;
    const auto add = [&](const QString& text, Sample sample) {
        entries.append({.text = text, .sample = sample, .meaning = overlayMeaning()});
    };
    if (kinds.contains(Overlay::Kind::SameRecipe))
        add(Tr::tr("Measured, scaled"), Sample::SameRecipe);
    if (kinds.contains(Overlay::Kind::OtherRecipe))
        add(Tr::tr("Measured, other set-up"), Sample::OtherRecipe);
    if (kinds.contains(Overlay::Kind::UsersOwn))
        add(Tr::tr("Your runs"), Sample::UsersOwn);
    if (overlay->state == Overlay::State::Loading)
        add(Tr::tr("Reading the measured runs…"), Sample::None);
    else if (overlay->entries.isEmpty())
        add(Tr::tr("No measured run is near this design"), Sample::None);
    else if (kinds.empty())
        add(Tr::tr("The runs near this design lack these figures"), Sample::None);
}

QList<LegendEntry> linesAndMarks(std::span<const Chart> charts)
{
    QList<LegendEntry> entries;
    const auto add = [&](const LegendEntry& entry) {
        if (!entry.text.isEmpty() &&
            std::ranges::count(entries, entry.text, &LegendEntry::text) == 0)
            entries.append(entry);
    };
    for (const Chart& chart : charts)
        for (const ChartLine& line : chart.lines)
            add({line.name, line.pen});
    for (const Chart& chart : charts)
        for (const ChartMark& mark : chart.marks) {
            const bool varies = std::ranges::any_of(chart.marks, [&](const ChartMark& other) {
                return other.name == mark.name && other.color != mark.color;
            });
            add({mark.name,
                 QPen(varies ? colors::mutedText : mark.color),
                 Sample::Mark,
                 {},
                 mark.shape});
        }
    for (const Chart& chart : charts)
        if (!std::ranges::all_of(chart.lines, &QList<QPointF>::isEmpty, &ChartLine::band))
            add({.text = rangeName(), .sample = Sample::Band});
    return entries;
}

/// Where each entry goes. Makes `font` smaller if they would not fit otherwise.
QList<QRect> placesOf(const QList<LegendEntry>& entries, const QRect& rect, QFont& font)
{
    constexpr int smallestPixels = 9;
    for (;; font.setPixelSize(font.pixelSize() - 1)) {
        const QFontMetrics metrics(font);
        QList<QRect> places;
        int x = rect.left();
        for (const LegendEntry& entry : entries) {
            const int width =
                sampleWidth(entry) + sampleGap + metrics.horizontalAdvance(entry.text);
            places.append({x, rect.top(), width + 1, rect.height()});
            x += width + entryGap;
        }
        const int spare = rect.right() - (x - entryGap);
        if (spare < 0 && font.pixelSize() > smallestPixels)
            continue;
        for (QRect& place : places)
            place.translate(std::max(0, spare / 2), 0);
        return places;
    }
}

} // namespace

void paintLegendSample(QPainter& painter, const LegendEntry& entry, const QRectF& box)
{
    const QPointF centre = box.center();
    switch (entry.sample) {
    case Sample::None: break;
    case Sample::Line:
        painter.setPen(entry.pen);
        painter.drawLine(QPointF(box.left(), centre.y()), QPointF(box.right(), centre.y()));
        break;
    case Sample::Band:
        painter.fillRect(QRectF(box.left(), centre.y() - 4, box.width(), 8), plot_style::band);
        break;
    case Sample::OperatingPoint:
        painter.setPen(Qt::NoPen);
        painter.setBrush(plot_style::curve);
        painter.drawEllipse(centre, 3.75, 3.75);
        break;
    case Sample::Mark:
        painter.setPen(QPen(entry.pen.color(), 1.5));
        painter.setBrush(entry.shape == ChartMark::Shape::Ring ? QBrush() : entry.pen.color());
        if (entry.shape == ChartMark::Shape::Square)
            painter.drawRect(QRectF(centre - QPointF(3, 3), QSizeF(6, 6)));
        else if (entry.shape == ChartMark::Shape::Ring)
            painter.drawEllipse(centre, 4.5, 4.5);
        else
            painter.drawEllipse(centre, 3, 3);
        break;
    case Sample::SameRecipe:
        painter.setPen(Qt::NoPen);
        painter.setBrush(plot_style::sameRecipe);
        painter.drawEllipse(centre, 2.75, 2.75);
        break;
    case Sample::OtherRecipe:
        painter.setPen(plot_style::otherRecipe);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 2.5, 2.5);
        break;
    case Sample::UsersOwn:
        painter.fillRect(QRectF(centre - QPointF(3, 3), QSizeF(6, 6)), plot_style::usersOwn);
        break;
    }
}

QList<LegendEntry> legendOf(std::span<const Chart> charts)
{
    bool within = false;
    bool missed = false;
    bool targets = false;
    bool ghost = false;
    bool operating = false;
    const Chart* drawn = nullptr;
    QStringList percentiles;
    for (const Chart& chart : charts) {
        for (const ChartPoint& point : chart.curve)
            (point.meetsTargets ? within : missed) = true;
        targets = targets || chart.x.target || chart.y.target;
        ghost = ghost || !chart.ghost.isEmpty();
        operating = operating || chart.operating;
        if (!chart.curve.isEmpty())
            drawn = &chart;
        if (!chart.percentile.isEmpty() && !percentiles.contains(chart.percentile))
            percentiles.append(chart.percentile);
    }
    if (!drawn)
        return linesAndMarks(charts);

    QList<LegendEntry> entries;
    if (operating)
        entries.append({.text = Tr::tr("Operating point"), .sample = Sample::OperatingPoint});
    const auto median = [&](const QString& text) {
        return percentiles.isEmpty() ? text : Tr::tr("%1 (median)").arg(text);
    };
    if (within)
        entries.append(
            {median(targets || missed ? Tr::tr("Meets the targets") : Tr::tr("This design")),
             plot_style::curvePen()});
    if (missed)
        entries.append({median(Tr::tr("Misses a target")), plot_style::missedPen()});
    const bool banded = !drawn->band.isEmpty();
    entries.append({.text = banded ? rangeName() : Tr::tr("80% range unknown"),
                    .sample = banded ? Sample::Band : Sample::None,
                    .meaning = drawn->bandMeaning});
    if (!percentiles.isEmpty())
        entries.append({percentiles.join(" / "), plot_style::tailPen()});
    if (ghost)
        entries.append({Tr::tr("Before the last edit"), plot_style::ghostPen()});
    addMeasured(entries, charts);
    return entries;
}

void paintLegend(QPainter& painter, const QRect& rect, const QList<LegendEntry>& entries)
{
    QFont font = painter.font();
    const QList<QRect> places = placesOf(entries, rect, font);
    painter.save();
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const LegendEntry& entry = entries[index];
        const QRect place = places[index];
        paintLegendSample(painter, entry,
                          QRect(place.topLeft(), QSize(sampleWidth(entry), rect.height())));
        painter.setPen(entry.sample == Sample::None ? colors::warning : colors::mutedText);
        painter.drawText(place.adjusted(sampleWidth(entry) + sampleGap, 0, entryGap, 0),
                         Qt::AlignVCenter, entry.text);
    }
    painter.restore();
}

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(16);
}

void Legend::setCharts(std::span<const Chart> charts)
{
    m_entries = legendOf(charts);
    QStringList texts;
    for (const LegendEntry& entry : std::as_const(m_entries))
        texts.append(entry.text);
    if (accessibleName() == texts.join(", "))
        return;
    setAccessibleName(texts.join(", "));
    update();
}

bool Legend::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QFont type = plot_style::sized(font(), 11);
    const QList<QRect> places = placesOf(m_entries, rect(), type);
    for (qsizetype index = 0; index < places.size(); ++index)
        if (places[index].contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainToolTip(m_entries.at(index).meaning), this,
                               places[index]);
    return true;
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setFont(plot_style::sized(font(), 11));
    paintLegend(painter, rect(), m_entries);
}

} // namespace rackwright
