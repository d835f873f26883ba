#pragma once

#include "views/charts/plot_canvas.h"
#include "views/report/strips.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>

class QPaintDevice;

namespace rackwright::report {

struct Content {
    QString title;
    QString author;
    QString footnote; ///< on every page; may be empty
    Elements summary; ///< the first page, whose plot takes the room that is left; may be empty
    Elements body;    ///< each section begins a page
};

/// Of one or two.
Content inAllLanguages(const QList<Content>& each);
/// Each gives the content in one language.
using Wordings = QList<std::function<Content()>>;

/// Letter where the system measures in inches.
QPageSize::PageSizeId usualPaper();

/// A report set on paper. Lengths are pixels at 96 dpi. Use it on the UI thread.
class Pages {
public:
    /// It has no page yet.
    Pages(const Content& content, QPageSize::PageSizeId paper);
    /// With all its pages.
    static Pages of(const Wordings& wordings, QPageSize::PageSizeId paper);

    /// False if none was left.
    bool setNextSection();

    qsizetype count() const { return m_pages.size(); }
    QSizeF size() const;
    /// The device's own scale applies, such as an image's pixel ratio.
    void paint(QPaintDevice& device, qsizetype page) const;
    QByteArray pdf() const;

private:
    friend class PdfPrinter;

    struct Page {
        QList<std::pair<double, Strip>> strips; ///< each with its top
        double scale = 1;
        QString runningTitle; ///< of the section that goes on from the page before
    };

    void setSummary(const Elements& summary);
    void setSection(const Elements& section);
    double roomAt(double scale) const;
    QList<Page> flowed(const Elements& elements, double scale) const;
    void paint(PlotPainter& on, qsizetype page) const;

    QString m_title;
    QString m_author;
    QString m_footnote;
    QPageSize m_paper;
    QList<Page> m_pages;
    // What is still to be set.
    Elements m_summary;
    Elements m_body;
};

class PdfPrinter {
public:
    explicit PdfPrinter(Pages pages);

    /// False if none was left.
    bool printNextPage();
    double shareDone() const
    {
        return static_cast<double>(m_printed) / static_cast<double>(m_pages.count());
    }
    QByteArray finished();

private:
    Pages m_pages;
    qsizetype m_printed = 0;
    QBuffer m_buffer;
    QPdfWriter m_writer;
    std::optional<PlotPainter> m_painter;
};

/// That of the text, on any paper.
constexpr double textWidth = 684;

} // namespace rackwright::report
