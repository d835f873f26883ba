#include "views/racks/site_layout.h"

#include "core/design/selection.h"

#include <algorithm>
#include <cmath>

namespace rackwright::canvas {
namespace {

// A common rack, by which scales are judged.
constexpr double typicalWidthMm = 600;
constexpr double typicalHeightMm = 2100;

constexpr double minScale = 7 / typicalWidthMm;
constexpr double maxFitScale = 900 / typicalHeightMm;
constexpr double maxScale = 640 / typicalWidthMm;
/// Below this, a rack is shorter than the text that would stand beside it.
constexpr double minCardScale = 215 / typicalHeightMm;
constexpr double zoomedCardScale = 520 / typicalHeightMm;

constexpr double wideNotesWidth = 236;
constexpr double cardNotesWidth = 226;
constexpr double calloutWidth = 230;
constexpr double leaderWidth = 30;
constexpr double notesHeight = 108;
constexpr double groupTitleHeight = 21;
constexpr double groupHeadHeight = 39; ///< the title and the power bar
constexpr double groupHeadWidth = 330; ///< at most
constexpr QSizeF leastGroupInside{196, 60};
constexpr QSizeF siteBarSize{440, 24};
constexpr double groupPadding = 7;

/// The room for text and gaps at one arrangement.
struct Spacing {
    QMarginsF block;
    QMarginsF cell; ///< round a rack's body
    double rackGap = 0;
    double rowGap = 0;
    double blockGap = 0;
    double outline = 0;    ///< how far a domain's outline stands off
    double blockWidth = 0; ///< the least, which leaves room for a block's name
};

Spacing spacingOf(const Arrangement& arrangement)
{
    const double width = arrangement.pxPerMm * typicalWidthMm;
    if (arrangement.style == Style::Wide)
        return {
            {14, 7, 8, 7}, {wideNotesWidth + 34, 0, leaderWidth + calloutWidth, 0}, 20, 20, 12, 3};
    if (arrangement.style == Style::Card)
        return {{18, 7, 10, 7}, {0, 0, leaderWidth + cardNotesWidth, 0}, 24, 20, 12, 3};
    if (width >= 30)
        return {{10, 27, 10, 15},
                {0, 15, 0, 31},
                width >= 60 ? 14.0 : 8.0,
                20,
                12,
                3,
                width >= 48 ? std::min(2.2 * width, 170.0) : 0};
    if (width >= 18)
        return {{5, 21, 5, 5}, {0, 0, 0, 9}, 6, 8, 6, 2};
    return {{2, 2, 2, 2}, {0, 0, 0, 0}, 2, 3, 2, 1};
}

/// Places boxes left to right, and starts a new row when one would hold too many racks.
class Flow {
public:
    Flow(int racksPerRow, double gap) : m_racksPerRow(racksPerRow), m_gap(gap) {}

    QPointF add(QSizeF size, int racks)
    {
        if (m_racks > 0 && m_racks + racks > m_racksPerRow) {
            m_next = {0, m_size.height() + m_gap};
            m_racks = 0;
        }
        const QPointF at = m_next;
        m_next.rx() += size.width() + m_gap;
        m_racks += racks;
        m_widest = std::max(m_widest, m_racks);
        m_size = m_size.expandedTo({at.x() + size.width(), at.y() + size.height()});
        return at;
    }

    QSizeF size() const { return m_size; }
    int widestRow() const { return m_widest; }

private:
    int m_racksPerRow;
    double m_gap;
    QPointF m_next;
    QSizeF m_size{0, 0};
    int m_racks = 0;
    int m_widest = 0;
};

/// Groups within the site, blocks within their group, and rack bodies within their block.
struct Frames {
    QSizeF size;
    QList<QRectF> groups;
    QList<QRectF> blocks;
    QList<QRectF> bodies;
};

Frames framesOf(const Outline::Sizes& sizes, const Arrangement& arrangement)
{
    const Spacing spacing = spacingOf(arrangement);
    const bool framed = sizes.size() > 1 || arrangement.framesLoneGroup;
    const QMarginsF groupMargins =
        framed ? QMarginsF(groupPadding, groupHeadHeight, groupPadding, groupPadding) : QMarginsF();
    const auto pixels = [&](double mm) {
        return std::max(4.0, std::round(mm * arrangement.pxPerMm));
    };

    Frames frames;
    Flow site(arrangement.racksPerRow, 10);
    for (const auto& group : sizes) {
        Flow blocks(arrangement.racksPerRow, spacing.blockGap);
        for (const QList<QSizeF>& block : group) {
            const int count = static_cast<int>(block.size());
            const int rows = (count - 1) / arrangement.racksPerRow + 1;
            const int columns = (count - 1) / rows + 1;
            const double tallest = pixels(std::ranges::max(block, {}, &QSizeF::height).height());
            const double rowHeight = spacing.cell.top() + tallest + spacing.cell.bottom();
            double x = 0;
            double width = 0;
            for (int i = 0; i < count; ++i) {
                const int row = i / columns;
                x = i % columns == 0 ? spacing.block.left() : x + spacing.rackGap;
                const QSizeF body(pixels(block[i].width()), pixels(block[i].height()));
                const double floor = spacing.block.top() + row * (rowHeight + spacing.rowGap) +
                                     spacing.cell.top() + tallest;
                frames.bodies.append({{x + spacing.cell.left(), floor - body.height()}, body});
                x += spacing.cell.left() + body.width() + spacing.cell.right();
                width = std::max(width, x);
            }
            width += spacing.block.right();
            const double side = std::max(0.0, std::round((spacing.blockWidth - width) / 2));
            for (qsizetype i = frames.bodies.size() - count; i < frames.bodies.size(); ++i)
                frames.bodies[i].translate(side, 0);
            const QSizeF size(width + 2 * side, spacing.block.top() +
                                                    rows * (rowHeight + spacing.rowGap) -
                                                    spacing.rowGap + spacing.block.bottom());
            const QPointF at = blocks.add(size, rows > 1 ? arrangement.racksPerRow : count);
            frames.blocks.append({at + QPointF(groupMargins.left(), groupMargins.top()), size});
        }
        const QSizeF size = blocks.size()
                                .expandedTo(framed ? leastGroupInside : QSizeF(0, 0))
                                .grownBy(groupMargins);
        frames.groups.append({site.add(size, std::max(1, blocks.widestRow())), size});
    }
    // Room under the last row for a KV path.
    frames.size = site.size() + QSizeF(0, arrangement.style == Style::Compact ? 20 : 0);
    // Groups side by side are equally tall, so that an empty one is a large target.
    QHash<int, double> rowHeights;
    for (const QRectF& group : std::as_const(frames.groups))
        rowHeights[qRound(group.top())] = std::max(rowHeights[qRound(group.top())], group.height());
    const QSizeF head = arrangement.siteBar ? siteBarSize : QSizeF(0, 0);
    const double indent = std::max(0.0, std::round((head.width() - frames.size.width()) / 2));
    for (QRectF& group : frames.groups) {
        group.setHeight(rowHeights[qRound(group.top())]);
        group.translate(indent, head.height());
    }
    frames.size = {std::max(frames.size.width(), head.width()),
                   frames.size.height() + head.height()};
    return frames;
}

GroupBox groupBox(const PowerGroup& group, const QRectF& frame)
{
    const double width = std::min(groupHeadWidth, frame.width() - 2 * groupPadding - 4);
    const QRectF title(frame.left() + groupPadding + 2, frame.top() + 1, width, groupTitleHeight);
    return {
        group.id, frame, title, {title.left(), title.bottom() + 2, width, 7}, group.powerLimitW};
}

GroupBox siteBox(const Site& site, double siteWidth)
{
    constexpr double titleWidth = 226;
    const QRectF line(std::round((siteWidth - siteBarSize.width()) / 2), 0, siteBarSize.width(),
                      siteBarSize.height() - 5);
    return {site.id,
            line,
            {line.topLeft(), QSizeF(titleWidth, line.height())},
            {line.left() + titleWidth + 10, 6, line.width() - titleWidth - 10, 7},
            site.powerLimitW};
}

RackBox rackBox(const QRectF& body, int units, Style style, const Spacing& spacing)
{
    RackBox box{.cell = body.marginsAdded(spacing.cell), .body = body, .bay = bayOf(body, units)};
    if (style == Style::Compact) {
        box.title = {body.left(), box.cell.top(), body.width(), spacing.cell.top()};
        if (spacing.cell.bottom() > 0)
            box.powerBar = {body.left(), body.bottom() + (spacing.cell.top() > 0 ? 6 : 3),
                            body.width(), spacing.cell.top() > 0 ? 6.0 : 4.0};
        return box;
    }
    const bool wide = style == Style::Wide;
    const double right = body.right() + leaderWidth;
    box.notes = {wide ? box.cell.left() : right, body.top(), wide ? wideNotesWidth : cardNotesWidth,
                 notesHeight};
    box.title = {box.notes.left(), box.notes.top() + 21, box.notes.width(), 17};
    box.powerBar = {box.notes.left(), box.notes.top() + 79, box.notes.width(), 9};
    box.callouts = QRectF(QPointF(right, wide ? body.top() : box.notes.bottom() + 4),
                          QPointF(box.cell.right(), body.bottom() - (wide ? 0 : 14)));
    return box;
}

void outlineDomains(SiteLayout& layout, const Design& design, const Spacing& spacing)
{
    QHash<Id, const ScaleUpDomain*> domainOf;
    for (const ScaleUpDomain& domain : design.network.domains)
        for (const Id rack : domain.racks)
            domainOf.insert(rack, &domain);

    const bool compact = layout.arrangement.style == Style::Compact;
    const RackBox* previous = nullptr;
    for (const RackBox& box : std::as_const(layout.racks)) {
        const ScaleUpDomain& domain = *domainOf.value(box.rack.id);
        const double off = spacing.outline;
        const QRectF outline = (compact || domain.racks.size() > 1 ? box.cell : box.body)
                                   .adjusted(-off, -off, off, off);
        if (previous && layout.domains.last().id == domain.id &&
            previous->cell.bottom() == box.cell.bottom())
            layout.domains.last().outline |= outline;
        else
            layout.domains.append({domain.id, static_cast<int>(domain.racks.size()), outline,
                                   compact ? QRectF() : box.title.translated(0, 17)});
        if (DomainBox& last = layout.domains.last(); compact && !box.title.isEmpty())
            last.label = {last.outline.left() + 3, last.outline.bottom() - 5,
                          last.outline.width() - 6, 14};
        previous = &box;
    }
}

/// The largest scale at which the site fits, or 0.
double largestScale(const Outline::Sizes& sizes, Arrangement arrangement, QSizeF room, double low)
{
    const auto fits = [&](double scale) {
        arrangement.pxPerMm = scale;
        const QSizeF size = framesOf(sizes, arrangement).size;
        return size.width() <= room.width() && size.height() <= room.height();
    };
    if (!fits(low))
        return 0;
    double high = maxFitScale;
    while (high > low * 1.004) {
        const double middle = std::sqrt(low * high);
        (fits(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace

QRectF Bay::span(int position, int height) const
{
    const auto edge = [&](int below) { return std::round(rect.bottom() - below * unitPx()); };
    return {QPointF(rect.left(), edge(position - 1 + height)),
            QPointF(rect.right(), edge(position - 1))};
}

int Bay::unitAt(double y) const
{
    // The middle of the pixel decides, which agrees with the rounding in span().
    return static_cast<int>(std::floor((rect.bottom() - std::floor(y) - 0.5) / unitPx())) + 1;
}

Bay bayOf(const QRectF& body, int units)
{
    const double rail = std::max(1.0, std::round(body.height() / 60));
    const double cap = std::max(1.0, std::round(body.height() / 130));
    return {body.adjusted(rail, cap, -rail, -cap), units};
}

const RackBox* SiteLayout::rack(Id id) const
{
    const int index = rackIndex.value(id, -1);
    return index < 0 ? nullptr : &racks[index];
}

const RackBox* SiteLayout::nearestRack(QPointF point) const
{
    const auto nearest = std::ranges::min_element(
        racks, {}, [&](const RackBox& box) { return distance(box.cell, point); });
    return nearest == racks.end() ? nullptr : &*nearest;
}

Place SiteLayout::placeOf(Id id) const
{
    if (const RackBox* box = rack(id))
        return {box->body, box->title};
    if (const auto box = std::ranges::find(blocks, id, &BlockBox::id); box != blocks.end())
        return {box->frame, box->title};
    const auto box = std::ranges::find(groups, id, &GroupBox::id);
    return box == groups.end() ? Place() : Place{box->frame, box->title};
}

SiteLayout layOut(const Design& design, const Catalog& catalog, const Arrangement& arrangement)
{
    const Frames frames = framesOf(outlineOf(design, catalog).sizes, arrangement);
    const Spacing spacing = spacingOf(arrangement);
    SiteLayout layout{.arrangement = arrangement, .bounds = {QPointF(), frames.size}};
    for (qsizetype g = 0; g < design.site.groups.size(); ++g) {
        const PowerGroup& group = design.site.groups[g];
        const QRectF around = frames.groups[g];
        if (design.site.groups.size() > 1 || arrangement.framesLoneGroup)
            layout.groups.append(groupBox(group, around));
        for (const Block& block : group.blocks) {
            const QRectF frame = frames.blocks[layout.blocks.size()].translated(around.topLeft());
            const int first = static_cast<int>(layout.racks.size());
            for (const Rack& rack : block.racks) {
                const int index = static_cast<int>(layout.racks.size());
                RackBox box =
                    rackBox(frames.bodies[index].translated(frame.topLeft()),
                            catalog.rack(rack.specId).units(), arrangement.style, spacing);
                box.rack = rack;
                box.block = static_cast<int>(layout.blocks.size());
                box.number = index + 1;
                layout.racks.append(box);
                layout.rackIndex.insert(rack.id, index);
            }
            QRectF title = layout.racks[first].title.adjusted(0, -21, 0, -18);
            if (arrangement.style == Style::Compact)
                title = {frame.left() + spacing.block.left(), frame.top() + 2,
                         frame.width() - 2 * spacing.block.left(),
                         std::max(0.0, spacing.block.top() - 5)};
            layout.blocks.append({block.id, group.id, block.copies, first,
                                  static_cast<int>(block.racks.size()), frame, title});
        }
    }
    if (arrangement.siteBar)
        layout.site = siteBox(design.site, frames.size.width());
    outlineDomains(layout, design, spacing);
    return layout;
}

Arrangement fitted(const Design& design, const Catalog& catalog, QSizeF size, bool allowsCallouts)
{
    const Outline outline = outlineOf(design, catalog);
    const int columns =
        std::max(1, static_cast<int>(rackIds(design).size() + outline.sizes.size()) - 1);

    // If nothing fits, the site is as wide as the view and scrolls down.
    const auto arranged = [&](double scale, Style style, int perRow) {
        return Arrangement{scale, style, perRow, outline.framesLoneGroup, outline.siteBar};
    };
    Arrangement best =
        arranged(minScale, Style::Compact, std::max(1, static_cast<int>(size.width() / 14)));
    double bestScore = 0;
    // Callouts are worth a smaller rack.
    for (const auto& [style, worth] :
         {std::pair{Style::Compact, 1.0}, {Style::Card, 1.25}, {Style::Wide, 1.3}}) {
        if (style != Style::Compact && !allowsCallouts)
            break;
        const double low = style == Style::Compact ? minScale : minCardScale;
        for (int rows = 1, tried = 0; rows <= columns; ++rows) {
            if (rows * low * typicalHeightMm * 0.8 > size.height())
                break;
            const int perRow = (columns - 1) / rows + 1;
            if (std::exchange(tried, perRow) == perRow)
                continue;
            // Only a scale that would beat the best so far needs searching for.
            const double scale = largestScale(outline.sizes, arranged(0, style, perRow), size,
                                              std::max(low, bestScore * 1.02 / worth));
            if (scale > 0 && scale <= maxFitScale) {
                best = arranged(scale, style, perRow);
                bestScore = scale * worth;
            }
        }
    }
    return best;
}

Arrangement zoomed(Arrangement fit, double pxPerMm)
{
    fit.pxPerMm = std::clamp(pxPerMm, minScale, maxScale);
    if (fit.pxPerMm < minCardScale)
        fit.style = Style::Compact;
    else if (fit.style == Style::Compact && fit.pxPerMm >= zoomedCardScale)
        fit.style = Style::Card;
    return fit;
}

Outline outlineOf(const Design& design, const Catalog& catalog)
{
    const PowerGroup& first = design.site.groups.first();
    Outline outline{.framesLoneGroup = first.powerLimitW || !first.name.isEmpty(),
                    .siteBar = design.site.powerLimitW || design.site.groups.size() > 1};
    for (const PowerGroup& group : design.site.groups) {
        auto& blocks = outline.sizes.emplace_back();
        for (const Block& block : group.blocks) {
            auto& racks = blocks.emplace_back();
            for (const Rack& rack : block.racks)
                racks.append(sizeMm(catalog.rack(rack.specId)));
        }
    }
    return outline;
}

QSizeF sizeMm(const RackSpec& spec)
{
    return {spec.widthMm.value, spec.units() * spec.unitMm.value};
}

double distance(const QRectF& rect, QPointF point)
{
    return std::hypot(std::max({rect.left() - point.x(), 0.0, point.x() - rect.right()}),
                      std::max({rect.top() - point.y(), 0.0, point.y() - rect.bottom()}));
}

} // namespace rackwright::canvas
