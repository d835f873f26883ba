#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"
#include "core/studies/compare/parts_list.h"
#include "core/studies/power/budget_lines.h"
#include "core/studies/text/candidate_text.h"
#include "views/racks/layer_key.h"
#include "views/racks/site_painter.h"
#include "views/racks/tray_inside.h"
#include "views/report/pages.h"
#include "views/report/rack_figure.h"
#include "views/report/sections.h"
#include "views/summaries/summary_text.h"
#include "views/theme/colors.h"
#include "views/theme/strips.h"

namespace rackwright::report {
namespace {

using Kind = Element::Kind;

/// Racks up to this wide stand beside the figures.
constexpr double widestAside = 260;
constexpr qsizetype mostRowsAside = 8;

/// Unscaled, and ranked against nothing.
Element figuresOf(const ComparisonEntry& entry)
{
    Comparison alone{{entry}};
    alone.entries.first().scale = 1;
    const ComparisonText words(alone);
    Element table = tableOf({{Tr::tr("As built"), Tr::tr("Estimate"), rangeName()}}, {2.6, 1, 1.4});
    // The latencies of several services follow, each under its own.
    for (const ComparisonText::Row& row : words.rowsOf(
             alone.isByService()
                 ? QList{Metric::Throughput, Metric::DrawnPower}
                 : QList{Metric::Throughput, Metric::PerAccelerator, Metric::TokensPerWatt,
                         Metric::Speed, Metric::Ttft, Metric::RequestRate, Metric::Cost})) {
        table.rows.append({{row.label, row.unit},
                           {row.cells.first().figure, {}, {}, true},
                           {row.cells.first().range, {}, colors::mutedText}});
    }
    return table;
}

Element problemList(const ComparisonEntry& entry)
{
    const QStringList severities{Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Error")};
    Element list = listOf({});
    for (const Problem& problem : entry.evaluation.problems)
        list.rows.append(
            {{severities[qToUnderlying(problem.severity)], {}, colors::of(problem.severity)},
             {problemText(problem, entry.design, entry.catalog),
              problem.fix ? Tr::tr("Smallest fix: %1").arg(fixText(*problem.fix, entry.catalog))
                          : QString()}});
    return list.rows.isEmpty() ? Element{Kind::Text, Tr::tr("None.")} : list;
}

Elements racksAndFigures(const ComparisonEntry& entry)
{
    const QList<Drawing> rows = rackRows(entry, textWidth);
    const bool runs = entry.evaluation.runs();
    Element table = runs ? figuresOf(entry) : problemList(entry);
    if (!runs) {
        table.kind = Kind::Table;
        table.rows.prepend(rowOf({"", Tr::tr("Why it cannot run")}));
    }
    if (rows.size() == 1 && rows.first().size.width() <= widestAside &&
        table.rows.size() <= mostRowsAside) {
        table.drawing = rows.first();
        table.staysWithNext = true;
        return {table, rackLegend(entry)};
    }
    Elements elements;
    for (const Drawing& row : rows)
        elements.append({.kind = Kind::Drawing, .drawing = row});
    if (!rows.isEmpty()) {
        elements.last().staysWithNext = true;
        elements << rackLegend(entry);
    }
    return elements << table;
}

Element poolTable(const ServiceResult& result, const Catalog& catalog)
{
    WordTable rows{{Tr::tr("Role"), Tr::tr("Accelerators"), Tr::tr("Parallelism"),
                    Tr::tr("Software"), Tr::tr("Weights / KV"), Tr::tr("Workers"), Tr::tr("Batch"),
                    Tr::tr("Draw each")}};
    for (const PoolResult& pool : result.pools) {
        const QString layout = layoutName(pool.layout);
        rows.append({roleName(pool.role),
                     countText(pool.accelerators) + " × " +
                         catalog.accelerator(pool.acceleratorId).name.text(),
                     pool.pinned ? Tr::tr("%1 (pinned)").arg(layout) : layout,
                     catalog.profiles.value(pool.profileId).name.text(),
                     formatName(pool.weights) + " / " + formatName(pool.kv),
                     countText(pool.workers),
                     runsDecode(pool.role) ? numberText(pool.batchPerWorker) : "–",
                     wattsText(pool.wattsPerAccelerator)});
    }
    return tableOf(rows, {1.05, 1.85, 1.6, 1.75, 1.3, 0.9, 0.75, 1.05}, 5);
}

Elements serviceOf(const ComparisonEntry& entry, qsizetype index)
{
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    const Service& service = design.services[index];
    const ServiceResult& result = evaluation.services[index];
    const bool isAlone = design.services.size() == 1;
    Elements elements{{Kind::Caption, isAlone ? Tr::tr("Pools and parallelism")
                                              : numberedServiceName(design, catalog, service.id)}};
    if (!isAlone)
        elements.append({Kind::Text, jobText(service, catalog)});
    if (!result.point)
        return elements << Element{Kind::Warning, Tr::tr("This service does not run.")};
    QList<std::pair<QString, QString>> facts;
    if (!isAlone) {
        const OperatingPoint& point = *result.point;
        const auto known = [](std::optional<double> value, QString (*text)(double)) {
            return value ? text(*value) : QString("–");
        };
        facts.append({Tr::tr("Result"),
                      Tr::tr("%1 requests/s · median TTFT %2 · %3 tokens/s per user")
                          .arg(numberText(point.requestsPerS), known(point.ttftS, secondsText),
                               known(point.tokensPerSPerUser, numberText))});
    }
    facts.append({Tr::tr("Bottleneck"), bottleneckText(result)});
    for (const auto& [label, aspect] :
         {std::pair{speedConfidenceText(result.confidence), Aspect::Speed},
          {powerConfidenceText(result.powerConfidence), Aspect::Power}}) {
        const QString reason = confidenceReason(aspect, result, service, catalog);
        facts.append(
            {label, reason == facts.last().second ? Tr::tr("For the same reason.") : reason});
    }
    return elements << poolTable(result, catalog) << listOf(facts);
}

/// The pictures that the canvas has.
Elements machineOf(const ComparisonEntry& entry)
{
    canvas::Picture workers{.design = entry.design,
                            .catalog = entry.catalog,
                            .evaluation = entry.evaluation,
                            .service = entry.design.services.first().id};
    canvas::Picture networks = workers;
    workers.setLayer(canvas::Layer::Workers);
    networks.setLayer(canvas::Layer::Networks);
    const Id tray = canvas::trayToOpen(entry.design);
    return {{Kind::Caption, Tr::tr("Workers and networks")},
            wordedDrawing(240,
                          [=](QPainter& painter, QRectF rect) {
                              canvas::paintLayerKey(
                                  painter, canvas::takeRight(rect, 195).adjusted(14, 2, 0, 0),
                                  networks);
                              canvas::paintWithKey(painter, workers, rect);
                          }),
            {Kind::Caption,
             Tr::tr("Inside a tray: %1")
                 .arg(entry.catalog.tray(locate(entry.design, tray).tray->specId).name.text())},
            wordedDrawing(250, [=](QPainter& painter, const QRectF& rect) {
                canvas::paintInside(painter, rect, workers, tray);
            })};
}

/// What the numbers on the racks stand for.
Element blockKey(const Design& design, const Catalog& catalog)
{
    QStringList blocks;
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks)
            blocks.append(QString("#%1 ").arg(blocks.size() + 1) +
                          itemName(design, catalog, block.id) + " × " + countText(block.copies));
    return {Kind::Note, blocks.size() > 1 ? blocks.join(" · ") : QString()};
}

Elements powerOf(const ComparisonEntry& entry)
{
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    const OperatingPoint& total = *evaluation.total;
    const PowerSplit& split = evaluation.powerSplit;
    const WordTable rows{{Tr::tr("Accelerators"), Tr::tr("Hosts"), Tr::tr("Switches"),
                          Tr::tr("Fabric"), Tr::tr("Drawn IT"), Tr::tr("Provisioned"),
                          Tr::tr("Facility, PUE %1").arg(exactText(design.site.pue))},
                         {wattsText(split.acceleratorsW), wattsText(split.hostsW),
                          wattsText(split.switchesW), wattsText(split.fabricW),
                          wattsText(total.drawnW), wattsText(total.provisionedW),
                          wattsText(total.facilityW)}};
    Element table = tableOf(rows, {1, 1, 1, 1, 1, 1, 1.3}, 0);
    table.rows.last()[4].isStrong = true;
    return {{Kind::Caption, Tr::tr("Power")},
            table,
            {Kind::Note,
             limitTexts(design).isEmpty() && evaluation.bindingLimits.isEmpty()
                 ? limitsText(design)
                 : paragraphOf({limitsText(design), bindingText(design, catalog, evaluation)})}};
}

Elements costSection(const ComparisonEntry& entry)
{
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    const Cost cost = costOf(design, catalog, evaluation);
    const CostText words(cost, design, catalog);
    Elements elements{{Kind::Caption, Tr::tr("Cost")}};
    if (cost.total.perHour) {
        Element bill = tableOf(words.bill(), {2.6, 1, 1.2, 1.2, 0.8});
        for (Cell& cell : bill.rows.last())
            cell.isStrong = true;
        QStringList figures;
        // The first is for a token, and those of several services do not add up.
        for (const CostText::Headline& each :
             words.headlines().first(2).sliced(design.services.size() > 1 ? 1 : 0))
            figures.append(Tr::tr("%1: %2 (%3).").arg(each.caption, each.value, each.detail));
        elements << bill << Element{Kind::Text, paragraphOf(figures)}
                 << Element{Kind::Note, paragraphOf({words.basis(), words.unusedNote()})}
                 << Element{Kind::Warning, paragraphOf(words.warnings())};
        return elements;
    }
    QStringList unpriced;
    for (const BillLine& line : cost.bill)
        if (!line.item.price)
            unpriced.append(line.item.name.text());
    return elements << Element{
               Kind::Text,
               Tr::tr("Unknown: there is no price for %1.").arg(unpriced.join(Tr::tr(", ")))};
}

} // namespace

Element designHeading(const ComparisonText& words, qsizetype entry)
{
    return {Kind::Section, words.comparison().entries.size() == 1 ? Tr::tr("The design")
                                                                  : words.letteredName(entry)};
}

Elements designOf(const ComparisonText& words, qsizetype index)
{
    ComparisonEntry entry = words.comparison().entries[index];
    entry.catalog = words.catalog(index);
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    QStringList subject{hardwareText(design, catalog)};
    if (design.services.size() == 1)
        subject << jobText(design.services.first(), catalog);
    subject.removeAll({});
    Elements elements{{.text = subject.join(" · "), .staysWithNext = true}};
    elements << racksAndFigures(entry) << blockKey(design, catalog);
    for (qsizetype service = 0; evaluation.runs() && service < design.services.size(); ++service)
        elements += serviceOf(entry, service);
    if (evaluation.runs())
        elements += machineOf(entry);

    if (evaluation.runs())
        elements << powerOf(entry) << costSection(entry)
                 << Element{Kind::Caption, Tr::tr("Problems")} << problemList(entry);
    if (const QString notes = design.notes.trimmed(); !notes.isEmpty())
        elements << Element{Kind::Caption, Tr::tr("Notes")} << Element{Kind::Text, notes};
    return elements;
}

} // namespace rackwright::report
