#include "core/engine/text/problem_text.h"
#include "core/studies/hall/hall_text.h"
#include "views/floor/floor_painter.h"
#include "views/report/pages.h"
#include "views/report/sections.h"

#include <QPainter>

namespace rackwright::report {
namespace {

Element floorDrawing(const std::shared_ptr<const HallReport>& hall, const FloorPlan& floor)
{
    const QSizeF sizeMm = floor.boundsMm().size();
    const double height =
        std::clamp(std::min(textWidth / sizeMm.width(), 0.03) * sizeMm.height() + 50, 150.0, 300.0);
    return wordedDrawing(height, [hall, &floor](QPainter& painter, const QRectF& rect) {
        canvas::paintWholeFloor(painter, {hall->plan, floor}, rect);
    });
}

} // namespace

Elements hallOf(const ComparisonText& designs, qsizetype index)
{
    using enum Element::Kind;
    const ComparisonEntry& entry = designs.comparison().entries[index];
    if (entry.design.network.domains.isEmpty())
        return {};
    const auto hall =
        std::make_shared<const HallReport>(entry.design, designs.catalog(index), entry.evaluation);
    const HallText words(*hall);
    Elements elements{{Section, Tr::tr("The hall of %1").arg(designs.name(index))},
                      {.text = words.verdict(), .staysWithNext = true}};
    for (const Problem& problem : hall->problems)
        elements << Element{Warning, problemText(problem, hall->design, hall->catalog)};
    if (hall->floor)
        elements << floorDrawing(hall, *hall->floor);
    QList<std::pair<QString, QString>> topics;
    for (const HallText::Topic topic : HallText::topics) {
        QStringList facts;
        for (const auto& [label, value] : words.facts(topic))
            facts << Tr::tr("%1: %2").arg(label, value);
        QStringList lines{facts.join(" · "), words.finding(topic)};
        lines.removeAll({});
        topics.append({HallText::title(topic), lines.join('\n')});
    }
    Element list = listOf(topics);
    list.columns = {{1}, {4.6}};
    const Sheet bill = words.bill();
    Element table = tableOf(bill.words(), {4.4, 1.1, 1.3, 1.6, 1.3});
    for (Cell& cell : table.rows.last())
        cell.isStrong = true;
    return elements << list
                    << Element{Note, paragraphOf({words.assumptions(),
                                                  index == 0 ? HallText::scope() : QString()})}
                    << Element{Caption, bill.title} << table << Element{Warning, words.unpriced()};
}

} // namespace rackwright::report
