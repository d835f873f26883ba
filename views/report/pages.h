#pragma once

#include "core/base/job_control.h"
#include "core/formats/language.h"
#include "views/report/elements.h"

#include <QPageSize>

namespace rackwright::report {

struct Content {
    QString title;
    QString author;
    QString footnote; ///< on every page; may be empty
    Elements summary; ///< the first page, whose plot takes the room that is left; may be empty
    Elements body;    ///< each section begins a page
};

/// Letter where the system measures in inches.
QPageSize::PageSizeId usualPaper();

/// What `word` gives in each of one or two languages, side by side.
Content inLanguages(const std::function<Content()>& word, const QList<Language>& languages);

/// Sets what `word` gives in each of one or two languages, side by side. Safe on any thread.
QByteArray pdfOf(const std::function<Content()>& word, const QList<Language>& languages,
                 QPageSize::PageSizeId paper, const JobControl& control);

/// That of the text, on any paper, in pixels at 96 dpi.
constexpr double textWidth = 684;

} // namespace rackwright::report
