#pragma once

#include "views/report/strips.h"

#include <QPageSize>

class QPaintDevice;

namespace rackwright::report {

struct Content {
    QString title;
    QString author;
    QString footnote; ///< on every page; may be empty
    Elements summary; ///< the first page, whose plot takes the room that is left; may be empty
    Elements body;    ///< each section begins a page
};

Content inBothLanguages(const Content& first, const Content& second);

/// Letter where the system measures in inches.
QPageSize::PageSizeId usualPaper();

/// A report set on paper. Lengths are pixels at 96 dpi. Use it on the UI thread.
class Pages {
public:
    Pages(const Content& content, QPageSize::PageSizeId paper);

    qsizetype count() const { return m_pages.size(); }
    QSizeF size() const;
    /// The device's own scale applies, such as an image's pixel ratio.
    void paint(QPaintDevice& device, qsizetype page) const;
    QByteArray pdf() const;

private:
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
};

/// That of the text, on any paper.
constexpr double textWidth = 684;

} // namespace rackwright::report
