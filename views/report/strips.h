#pragma once

#include "views/report/elements.h"
#include "views/report/text_box.h"

#include <memory>

namespace rackwright {
class PlotPainter;
}

namespace rackwright::report {

struct ParagraphStyle {
    TextStyle text;
    double gap = 0;
    bool isHeading = false;
};

ParagraphStyle styleOf(Element::Kind kind);

/// A band across the page that is never split: a line of text, a row of a table, a plot.
struct Strip {
    double height = 0;
    /// With the painter's origin at its top left corner.
    std::function<void(PlotPainter&)> paint;
    double gap = 0; ///< above it, unless it is the first on its page
    bool staysWithNext = false;
    std::shared_ptr<const Strip> header; ///< of its table, for when it starts a page
};

QList<Strip> stripsOf(const Elements& elements, double width);

} // namespace rackwright::report
