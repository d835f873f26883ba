#include "views/report/pages.h"

#include "views/report/text_box.h"
#include "views/theme/plot_style.h"
#include "views/theme/theme.h"

#include <QPainter>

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

} // namespace

Content inAllLanguages(const QList<Content>& each)
{
    const Content& first = each.first();
    const Content& second = each.last();
    if (each.size() == 1)
        return first;
    return {inBothLanguages(first.title, second.title), first.author,
            inBothLanguages(first.footnote, second.footnote),
            inBothLanguages(first.summary, second.summary),
            inBothLanguages(first.body, second.body)};
}

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

Pages::Pages(const Content& content, QPageSize::PageSizeId paper)
    : m_title(QString(content.title).replace(languageBreak, " / ")), m_author(content.author),
      m_footnote(content.footnote), m_paper(paper), m_summary(content.summary), m_body(content.body)
{
}

Pages Pages::of(const Wordings& wordings, QPageSize::PageSizeId paper)
{
    const PaperColors onPaper;
    QList<Content> worded;
    for (const auto& wording : wordings)
        worded.append(wording());
    Pages pages(inAllLanguages(worded), paper);
    while (pages.setNextSection()) {
    }
    return pages;
}

bool Pages::setNextSection()
{
    if (!m_summary.isEmpty()) {
        setSummary(std::exchange(m_summary, {}));
        return true;
    }
    if (m_body.isEmpty())
        return false;
    const qsizetype length = std::ranges::find(m_body.cbegin() + 1, m_body.cend(),
                                               Element::Kind::Section, &Element::kind) -
                             m_body.cbegin();
    setSection(m_body.first(length));
    m_body.remove(0, length);
    return true;
}

double Pages::roomAt(double scale) const
{
    return (size().height() - topMargin - bottomMargin) / scale;
}

void Pages::setSection(const Elements& section)
{
    QList<Page> pages = flowed(section, 1);
    const auto& [top, last] = pages.constLast().strips.last();
    const bool endsSparse = pages.size() > 1 && top + last.height < leastFill * roomAt(1);
    for (size_t step = 0; endsSparse && step < sectionScales.size(); ++step)
        if (QList<Page> tighter = flowed(section, sectionScales[step]);
            tighter.size() < pages.size()) {
            pages = std::move(tighter);
            break;
        }
    for (qsizetype page = 1; page < pages.size(); ++page)
        pages[page].runningTitle = section.first().text;
    m_pages += pages;
}

QSizeF Pages::size() const
{
    return m_paper.sizePixels(dotsPerInch);
}

void Pages::setSummary(const Elements& summary)
{
    for (const double scale : summaryScales) {
        const QList<Strip> strips = stripsOf(summary, textWidth / scale);
        const double spare =
            roomAt(scale) - heightOf({strips.constData(), size_t(strips.size())}) - 1;
        if (spare < 0 && scale > summaryScales.back())
            continue;
        Elements filled = summary;
        if (const auto plot = std::ranges::find(filled, Element::Kind::Plots, &Element::kind);
            plot != filled.end() && spare > 0)
            plot->drawing.size.setHeight(
                std::min(mostPlotHeight, plot->drawing.size.height() + spare));
        m_pages = flowed(filled, scale);
        return;
    }
}

QList<Pages::Page> Pages::flowed(const Elements& elements, double scale) const
{
    const QList<Strip> strips = stripsOf(elements, textWidth / scale);
    const double room = roomAt(scale);
    QList<Page> pages;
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

void Pages::paint(PlotPainter& on, qsizetype page) const
{
    const PaperColors onPaper;
    QPainter& painter = on.painter();
    painter.setRenderHint(QPainter::Antialiasing);
    const double left = std::round((size().width() - textWidth) / 2);
    const double scale = m_pages[page].scale;
    for (const auto& [top, strip] : m_pages[page].strips) {
        painter.save();
        painter.translate(left, topMargin + top * scale);
        painter.scale(scale, scale);
        painter.setFont(plot_style::printFont());
        strip.paint(on);
        painter.restore();
    }

    constexpr double numberWidth = 60;
    paintSmall(painter, {left, topMargin - 24}, m_pages[page].runningTitle, textWidth);
    const QPointF foot(left, size().height() - bottomMargin + 18);
    painter.fillRect(QRectF(left, foot.y() - 4, textWidth, 0.6), colors::border);
    paintSmall(painter, foot, m_title, textWidth - numberWidth);
    paintSmall(painter, foot + QPointF(0, 12), m_footnote, textWidth);
    TextBox(QString("%1 / %2").arg(page + 1).arg(count()),
            {small.pixels, small.color, false, Qt::AlignRight}, textWidth)
        .paint(painter, foot);
}

void Pages::paint(QPaintDevice& device, qsizetype page) const
{
    PlotPainter on(device);
    paint(on, page);
}

QByteArray Pages::pdf() const
{
    PdfPrinter printer(*this);
    while (printer.printNextPage()) {
    }
    return printer.finished();
}

PdfPrinter::PdfPrinter(Pages pages) : m_pages(std::move(pages)), m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(m_pages.m_title);
    // Qt 6.4 cannot write the author's own field.
    m_writer.setCreator(m_pages.m_author.isEmpty() ? "Rackwright"
                                                   : "Rackwright · " + m_pages.m_author);
    m_writer.setResolution(dotsPerInch);
    m_writer.setPageSize(m_pages.m_paper);
    m_writer.setPageMargins({});
    m_painter.emplace(m_writer);
}

bool PdfPrinter::printNextPage()
{
    if (m_printed == m_pages.count())
        return false;
    if (m_printed > 0)
        m_writer.newPage();
    m_pages.paint(*m_painter, m_printed++);
    return true;
}

QByteArray PdfPrinter::finished()
{
    m_painter.reset();
    return m_buffer.data();
}

} // namespace rackwright::report
