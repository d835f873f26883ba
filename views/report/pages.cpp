#include "views/report/pages.h"

#include "views/charts/plot_canvas.h"
#include "views/report/strips.h"
#include "views/report/text_box.h"
#include "views/theme/plot_style.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace rackwright::report {
namespace {

constexpr int dotsPerInch = 96;
constexpr double topMargin = 54;
constexpr double bottomMargin = 72;
constexpr double mostPlotHeight = 400;
constexpr TextStyle small{9, colors::lightScheme.mutedText};
/// The first page is set smaller, in these steps, until it holds all that it must.
constexpr std::array summaryScales{1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7};
/// So is a section, if that saves a last page which would be emptier than this.
constexpr std::array sectionScales{0.95, 0.9, 0.85};
constexpr double leastFill = 0.35;

double heightOf(std::span<const Strip> strips)
{
    double height = 0;
    for (const Strip& strip : strips)
        height += strip.gap + strip.height;
    return height;
}

/// The room that the first of `strips` needs on its page, with those that must stay with it. A
/// chain that no page can hold breaks where it must.
double neededFor(std::span<const Strip> strips, double room)
{
    const auto last =
        std::ranges::find(strips.first(strips.size() - 1), false, &Strip::staysWithNext);
    const double needed = heightOf({strips.begin(), last + 1});
    return needed > room ? std::max(room / 3, heightOf(strips.first(1))) : needed;
}

/// On one line.
void paintSmall(QPainter& painter, QPointF at, QString text, double width)
{
    const QFontMetricsF metrics(plot_style::sized(plot_style::printFont(), small.pixels));
    text = text.replace(languageBreak, " / ").simplified();
    TextBox(metrics.elidedText(text, Qt::ElideMiddle, width), small, 2 * width).paint(painter, at);
}

Content joined(const Content& first, const Content& second)
{
    return {inBothLanguages(first.title, second.title), first.author,
            inBothLanguages(first.footnote, second.footnote),
            inBothLanguages(first.summary, second.summary),
            inBothLanguages(first.body, second.body)};
}

struct SetPage {
    QList<std::pair<double, Strip>> strips; ///< each with its top
    double scale = 1;
    QString runningTitle; ///< of the section that goes on from the page before
};

/// `height` is that of the paper between its margins.
QList<SetPage> flowed(const Elements& elements, double scale, double height)
{
    const QList<Strip> strips = stripsOf(elements, textWidth / scale);
    const double room = height / scale;
    QList<SetPage> pages;
    double y = room;
    bool isChained = false;
    for (qsizetype index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        const std::span<const Strip> rest(&strip, strips.size() - index);
        if (y + (isChained ? strip.gap + strip.height : neededFor(rest, room)) > room) {
            pages.append({{}, scale});
            y = strip.header ? strip.header->height : -strip.gap;
            if (strip.header)
                pages.last().strips.append({0, *strip.header});
        }
        pages.last().strips.append({y + strip.gap, strip});
        y += strip.gap + strip.height;
        isChained = strip.staysWithNext;
    }
    return pages;
}

QList<SetPage> summaryPages(Elements summary, double height)
{
    for (const double scale : summaryScales) {
        const QList<Strip> strips = stripsOf(summary, textWidth / scale);
        const double spare =
            height / scale - heightOf({strips.constData(), size_t(strips.size())}) - 1;
        if (spare < 0 && scale > summaryScales.back())
            continue;
        if (const auto plot = std::ranges::find(summary, Element::Kind::Plots, &Element::kind);
            plot != summary.end() && spare > 0)
            plot->drawing.size.setHeight(
                std::min(mostPlotHeight, plot->drawing.size.height() + spare));
        return flowed(summary, scale, height);
    }
    Q_UNREACHABLE();
}

QList<SetPage> sectionPages(const Elements& section, double height)
{
    QList<SetPage> pages = flowed(section, 1, height);
    const auto& [top, last] = pages.constLast().strips.last();
    const bool endsSparse = pages.size() > 1 && top + last.height < leastFill * height;
    for (size_t step = 0; endsSparse && step < sectionScales.size(); ++step)
        if (QList<SetPage> tighter = flowed(section, sectionScales[step], height);
            tighter.size() < pages.size()) {
            pages = std::move(tighter);
            break;
        }
    for (qsizetype page = 1; page < pages.size(); ++page)
        pages[page].runningTitle = section.first().text;
    return pages;
}

QList<SetPage> pagesOf(const Content& content, double height, const JobControl& control)
{
    QList<SetPage> pages = summaryPages(content.summary, height);
    const Elements& body = content.body;
    for (auto first = body.begin(); first != body.end() && !control.isStopped();) {
        const auto end =
            std::ranges::find(first + 1, body.end(), Element::Kind::Section, &Element::kind);
        pages += sectionPages(Elements(first, end), height);
        first = end;
        control.report(static_cast<double>(end - body.begin()) / static_cast<double>(body.size()));
    }
    return pages;
}

void paintPage(PlotPainter& painter, QSizeF size, const SetPage& page, const Content& content,
               const QString& number)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const double left = std::round((size.width() - textWidth) / 2);
    for (const auto& [top, strip] : page.strips) {
        painter.save();
        painter.translate(left, topMargin + top * page.scale);
        painter.scale(page.scale, page.scale);
        painter.setFont(plot_style::printFont());
        strip.paint(painter);
        painter.restore();
    }

    constexpr double numberWidth = 60;
    paintSmall(painter, {left, topMargin - 24}, page.runningTitle, textWidth);
    const QPointF foot(left, size.height() - bottomMargin + 18);
    painter.fillRect(QRectF(left, foot.y() - 4, textWidth, 0.6), colors::border);
    paintSmall(painter, foot, content.title, textWidth - numberWidth);
    paintSmall(painter, foot + QPointF(0, 12), content.footnote, textWidth);
    TextBox(number, {small.pixels, small.color, false, Qt::AlignRight}, textWidth)
        .paint(painter, foot);
}

} // namespace

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

Content inLanguages(const std::function<Content()>& word, const QList<Language>& languages)
{
    const auto wordIn = [&](Language language) {
        const LanguageScope scope(language);
        return word();
    };
    Content content = wordIn(languages.first());
    if (languages.size() > 1)
        content = joined(content, wordIn(languages.last()));
    return content;
}

QByteArray pdfOf(const std::function<Content()>& word, const QList<Language>& languages,
                 QPageSize::PageSizeId paper, const JobControl& control)
{
    const Content content = inLanguages(word, languages);
    const QSizeF size = QPageSize(paper).sizePixels(dotsPerInch);
    const QList<SetPage> pages =
        pagesOf(content, size.height() - topMargin - bottomMargin, control.part(0, 0.5));

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(QString(content.title).replace(languageBreak, " / "));
    // Qt 6.4 cannot write the author's own field.
    writer.setCreator(content.author.isEmpty() ? "Rackwright" : "Rackwright · " + content.author);
    writer.setResolution(dotsPerInch);
    writer.setPageSize(paper);
    writer.setPageMargins({});
    PlotPainter painter(writer, control.stop);
    for (qsizetype page = 0; page < pages.size() && !control.isStopped(); ++page) {
        control.part(0.5, 1).step(page, pages.size()).report(0);
        if (page > 0)
            writer.newPage();
        paintPage(painter, size, pages[page], content,
                  QString("%1 / %2").arg(page + 1).arg(pages.size()));
    }
    painter.end();
    return buffer.data();
}

} // namespace rackwright::report
