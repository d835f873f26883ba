#include "views/report/rack_figure.h"

#include "core/design/lookup.h"
#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/racks/elevation.h"
#include "views/report/sections.h"
#include "views/report/text_box.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright::report {
namespace {

constexpr double rackGap = 4;
constexpr double blockGap = 12;
constexpr double labelHeight = 17;
constexpr TextStyle labelStyle{9, colors::lightScheme.mutedText};

/// The racks of one block that are in one row.
struct Stretch {
    QString label;
    QList<std::pair<QRectF, Rack>> racks;
};

double tallestFor(qsizetype racks)
{
    return racks <= 3 ? 260 : racks <= 16 ? 140 : racks <= 96 ? 100 : 60;
}

QSizeF sizeMm(const RackSpec& spec)
{
    return {spec.widthMm.value, spec.units() * spec.unitMm.value};
}

void paintRack(QPainter& painter, const QRectF& body, const Rack& rack,
               const ComparisonEntry& entry)
{
    const canvas::Bay bay = canvas::bayOf(body, entry.catalog.rack(rack.specId).units());
    canvas::paintCabinet(painter, body, bay);
    for (const canvas::Run& run : canvas::runsOf(rack.trays, entry.catalog, entry.evaluation))
        if (run.off)
            canvas::paintOffFace(painter, run.rect(bay));
        else
            canvas::paintRun(painter, bay, run, entry.design);
}

Drawing drawingOf(const QList<Stretch>& row, const ComparisonEntry& entry, QSizeF size)
{
    const double floor = size.height();
    const bool isLabelled = !row.first().label.isEmpty();
    return {
        size + QSizeF(0, isLabelled ? labelHeight : 0), [=](QPainter& painter, const QRectF&) {
            for (const Stretch& stretch : row) {
                for (const auto& [body, rack] : stretch.racks)
                    paintRack(painter, body, rack, entry);
                const double left = stretch.racks.first().first.left();
                const double right = stretch.racks.last().first.right();
                if (isLabelled)
                    painter.fillRect(QRectF(left, floor + 3, right - left, 1), colors::spare);
                TextBox(stretch.label, labelStyle, size.width()).paint(painter, {left, floor + 5});
            }
        }};
}

} // namespace

QList<Drawing> rackRows(const ComparisonEntry& entry, double width, double tallest)
{
    // The names on trays would be in one language only. The legend has them.
    ComparisonEntry wordless = entry;
    for (TraySpec& tray : wordless.catalog.trays)
        tray.shortName = {};
    const Design& design = entry.design;
    QList<const Block*> blocks;
    double tallestMm = 0;
    forEachRack(design, [&](const Location& at) {
        if (blocks.isEmpty() || blocks.last() != at.block)
            blocks.append(at.block);
        tallestMm = std::max(tallestMm, sizeMm(entry.catalog.rack(at.rack->specId)).height());
    });
    const double height = std::min(tallest, tallestFor(rackIds(design).size()));

    QList<Drawing> rows;
    QList<Stretch> row;
    double x = 0;
    const auto endRow = [&] {
        rows.append(drawingOf(std::exchange(row, {}), wordless, {std::exchange(x, 0), height}));
    };
    for (qsizetype index = 0; index < blocks.size(); ++index) {
        const Block& block = *blocks[index];
        const QString label = ((blocks.size() > 1 ? QString("#%1 ").arg(index + 1) : QString()) +
                               (block.copies > 1 ? "× " + countText(block.copies) : QString()))
                                  .trimmed();
        const double labelWidth = TextBox(label, labelStyle, width).width() + 1;
        for (const Rack& rack : block.racks) {
            const QSize size =
                (sizeMm(entry.catalog.rack(rack.specId)) * height / tallestMm).toSize();
            const bool isFirst = &rack == &block.racks.first();
            const double gap = isFirst ? blockGap : rackGap;
            if (!row.isEmpty() && x + gap + std::max<double>(size.width(), labelWidth) > width)
                endRow();
            x += row.isEmpty() ? 0 : gap;
            if (isFirst || row.isEmpty())
                row.append({label});
            row.last().racks.append({{QPointF(x, height - size.height()), size}, rack});
            x += size.width();
        }
        x = std::max(x, std::ceil(row.last().racks.first().first.left() + labelWidth));
    }
    if (!row.isEmpty())
        endRow();
    return rows;
}

Element rackLegend(const ComparisonEntry& entry)
{
    QMap<int, Cell> entries;
    const auto add = [&](int order, const QString& text, const QColor& color,
                         const QString& letter = {}, Qt::BrushStyle hatch = Qt::NoBrush) {
        entries.insert(order, {.text = text, .icon = [=](QPainter& painter, const QRectF& box) {
                                   const QRectF chip(box.right() - 13, box.top(), 13, 13);
                                   canvas::paintChip(painter, chip, color, letter);
                                   painter.fillRect(chip, QBrush(colors::panel, hatch));
                               }});
    };
    const QMap<TrayKind, QString> kinds{{TrayKind::Switch, Tr::tr("Switch")},
                                        {TrayKind::PowerShelf, Tr::tr("Power shelf")},
                                        {TrayKind::Management, Tr::tr("Management")}};
    forEachRack(entry.design, [&](const Location& at) {
        for (const canvas::Run& run :
             canvas::runsOf(at.rack->trays, entry.catalog, entry.evaluation)) {
            if (run.off) {
                add(31, Tr::tr("Off: no power"), canvas::offColor, {}, Qt::DiagCrossPattern);
                continue;
            }
            for (const canvas::Share& each : run.shares)
                add(qToUnderlying(each.assignment.role), roleName(each.assignment.role),
                    colors::of(each.assignment.role), canvas::roleLetter(each.assignment.role));
            if (run.first.cache)
                add(10, Tr::tr("Cache"), colors::cache, canvas::cacheLetter);
            if (kinds.contains(run.spec->kind))
                add(20 + qToUnderlying(run.spec->kind), kinds[run.spec->kind], colorOf(run, 0));
            if (run.stranded)
                add(30, Tr::tr("Stranded", "hardware"), colors::mutedText, {}, Qt::BDiagPattern);
        }
    });
    return {.kind = Element::Kind::Legend, .rows = {entries.values()}};
}

} // namespace rackwright::report
