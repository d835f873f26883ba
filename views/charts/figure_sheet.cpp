#include "views/charts/figure_sheet.h"

#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "views/charts/explain_painter.h"
#include "views/charts/legend.h"
#include "views/charts/plot_canvas.h"
#include "views/summaries/headline.h"
#include "views/summaries/summary_text.h"
#include "views/theme/plot_style.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlockFormat>
#include <QTextCursor>
#include <QTextDocument>

namespace rackwright {
namespace {

// Lengths are pixels at this resolution.
constexpr int dotsPerInch = 96;
constexpr int pageWidth = 900;
constexpr int margin = 36;
constexpr int sheetTextWidth = pageWidth - 2 * margin;
constexpr int plotTitleHeight = 26;
constexpr int legendHeight = 28;
constexpr int explanationHeight = 500;
constexpr int sheetGap = 16;

/// Where everything goes on the page, whose height follows from its text.
class Page {
public:
    Page(const FigureSheet& sheet, const QFont& font) : m_sheet(sheet), m_font(font)
    {
        m_font.setHintingPreference(QFont::PreferNoHinting);
        for (QTextDocument* text : {&m_head, &m_caption}) {
            text->setDocumentMargin(0);
            text->setUseDesignMetrics(true);
            text->setTextWidth(sheetTextWidth);
        }
        append(m_head, sheet.title, plot_style::sized(m_font, 20, QFont::Bold), colors::text);
        append(m_head, sheet.inputs, plot_style::sized(m_font, 13), colors::mutedText);
        for (const QString& paragraph : sheet.caption)
            append(m_caption, paragraph, plot_style::sized(m_font, 12), colors::text);

        const int columns = sheet.plots.size() > 1 ? 2 : 1;
        const QSize cell((sheetTextWidth - (columns - 1) * sheetGap) / columns,
                         columns > 1 ? 270 : 430);
        const int top = margin + qCeil(m_head.size().height()) + sheetGap;
        for (int index = 0; index < sheet.plots.size(); ++index)
            m_cells.append({QPoint(margin + index % columns * (cell.width() + sheetGap),
                                   top + index / columns * (cell.height() + sheetGap)),
                            cell});
        m_legendTop = (m_cells.isEmpty() ? top : m_cells.last().bottom()) + sheetGap / 2;
        m_captionTop = m_legendTop + legendHeight + 3 * sheetGap / 2;
        if (sheet.explanation || sheet.drawing) {
            const int least = sheet.drawing ? 0
                                            : explainHeight(*sheet.explanation, sheetTextWidth,
                                                            plot_style::sized(m_font, 12));
            m_explanation = {margin, top, sheetTextWidth, std::max(least, explanationHeight)};
            m_captionTop = m_explanation.bottom() + 2 * sheetGap;
        }
    }

    QSize size() const
    {
        return {pageWidth, m_captionTop + qCeil(m_caption.size().height()) + margin};
    }

    void paint(QPaintDevice& device)
    {
        PlotPainter on(device);
        paintText(on);
        for (qsizetype index = 0; index < m_cells.size(); ++index)
            on.plot(m_sheet.plots[index].chart, m_sheet.plots[index].view,
                    m_cells[index].adjusted(0, plotTitleHeight, 0, 0),
                    plot_style::sized(m_font, 12));
    }

private:
    static void append(QTextDocument& text, const QString& paragraph, const QFont& font,
                       QColor color)
    {
        QTextCursor cursor(&text);
        cursor.movePosition(QTextCursor::End);
        if (!text.isEmpty()) {
            QTextBlockFormat spaced;
            spaced.setTopMargin(5);
            cursor.insertBlock(spaced);
        }
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(color);
        cursor.insertText(paragraph, format);
    }

    void paintText(QPainter& painter)
    {
        for (const auto& [text, top] : {std::pair{&m_head, margin}, {&m_caption, m_captionTop}}) {
            painter.translate(margin, top);
            text->drawContents(&painter);
            painter.translate(-margin, -top);
        }
        std::vector<Chart> charts;
        painter.setPen(colors::text);
        painter.setFont(plot_style::sized(m_font, 14, QFont::Bold));
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            charts.push_back(m_sheet.plots[index].chart);
            painter.drawText(m_cells[index], Qt::AlignTop | Qt::AlignLeft, charts.back().title);
        }
        painter.setFont(plot_style::sized(m_font, 12));
        paintLegend(painter, {margin, m_legendTop, sheetTextWidth, legendHeight}, legendOf(charts));
        if (m_sheet.explanation)
            paintExplain(painter, m_explanation, *m_sheet.explanation, painter.font());
        if (m_sheet.drawing)
            m_sheet.drawing(painter, m_explanation);
        painter.fillRect(margin, m_captionTop - sheetGap, sheetTextWidth, 1, colors::border);
    }

    const FigureSheet& m_sheet;
    QFont m_font;
    QTextDocument m_head;
    QTextDocument m_caption;
    QList<QRect> m_cells;
    QRect m_explanation;
    int m_legendTop = 0;
    int m_captionTop = 0;
};

QString poolsText(const Subject& subject)
{
    QStringList pools;
    for (const PoolResult& pool : subject.result.pools)
        pools.append(Tr::tr("%1 on %2 × %3 (%4)")
                         .arg(roleName(pool.role), countText(pool.accelerators),
                              subject.outcome.catalog.accelerator(pool.acceleratorId).name.text(),
                              layoutName(pool.layout)) +
                     (pool.stranded > 0
                          ? Tr::tr(", of which %1 stranded").arg(countText(pool.stranded))
                          : QString()));
    return Tr::tr("Layout: %1.").arg(pools.join(Tr::tr("; ")));
}

/// The warnings and notes that bear on the service, such as trays that a budget keeps off.
QStringList problemTexts(const Subject& subject)
{
    constexpr int most = 6;
    const auto& [design, catalog, evaluation] = subject.outcome;
    QStringList texts;
    for (const Problem& problem : evaluation.problems)
        if (problem.service == Id::None || problem.service == subject.service.id)
            texts.append(problemText(problem, design, catalog));
    if (texts.size() <= most)
        return texts;
    return texts.first(most)
           << Tr::tr("Further problems: %1.").arg(QString::number(texts.size() - most));
}

QStringList overlayTexts(const QList<FigureSheet::Plot>& plots)
{
    const auto shown = std::ranges::find_if(
        plots, [](const auto& plot) { return !plot.chart.measured.isEmpty(); });
    if (shown == plots.end())
        return {};
    QStringList texts{overlayMeaning()};
    if (const QStringList credits = creditsIn(shown->chart.overlay); !credits.isEmpty())
        texts.append(Tr::tr("Published runs measured by: %1.").arg(credits.join(Tr::tr("; "))));
    return texts;
}

} // namespace

FigureSheet sheetOf(const Subject& subject, const std::optional<Subject>& previous,
                    EfficiencyBasis basis, const QList<FigureSheet::Plot>& plots)
{
    const auto& [design, catalog, evaluation] = subject.outcome;
    const ServiceResult& result = subject.result;
    FigureSheet sheet{designName(design, catalog), inputsText(subject), plots};

    sheet.caption << Tr::tr("At the operating point:");
    for (const Metric metric : headlineMetrics)
        sheet.caption << "  · " + sentenceOf(headlineOf(metric, subject, {}, basis));
    sheet.caption << bottleneckText(result) << poolsText(subject) << limitsText(design)
                  << problemTexts(subject);
    if (design.services.size() > 1) {
        sheet.title += " · " + itemName(design, catalog, subject.service.id);
        sheet.caption << totalsText(subject.outcome, basis);
    }
    if (std::ranges::any_of(plots, [](const auto& plot) { return !plot.chart.ghost.isEmpty(); }))
        sheet.caption << Tr::tr("Before the last edit: %1 · %2 provisioned.")
                             .arg(inputsText(*previous),
                                  wattsText(previous->result.point->provisionedW));
    const QString confidence = Tr::tr("%1. %2");
    sheet.caption
        << confidence.arg(speedConfidenceText(result.confidence),
                          confidenceReason(Aspect::Speed, result, subject.service, catalog))
        << confidence.arg(powerConfidenceText(result.powerConfidence),
                          confidenceReason(Aspect::Power, result, subject.service, catalog))
        << rangeMeaning(result) << overlayTexts(plots)
        << Tr::tr("Estimated by Rackwright's steady-state model; not a measurement.");
    return sheet;
}

QImage imageOf(const FigureSheet& sheet)
{
    constexpr int sharpness = 2;
    Page page(sheet, QGuiApplication::font());
    QImage image(page.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(colors::panel);
    page.paint(image);
    image.setDevicePixelRatio(1);
    return image;
}

QByteArray pngOf(const FigureSheet& sheet)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    imageOf(sheet).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray pdfOf(const FigureSheet& sheet)
{
    Page page(sheet, plot_style::printFont());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(sheet.title);
    writer.setCreator(QStringLiteral("Rackwright"));
    writer.setResolution(dotsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(page.size()) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    page.paint(writer);
    return buffer.data();
}

} // namespace rackwright
