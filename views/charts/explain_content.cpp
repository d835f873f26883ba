#include "views/charts/explain_content.h"

#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/engine/text/explanation_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

/// The accelerators that are in workers: stranded ones take no part in any figure here.
QString hardwareText(const PoolResult& pool, const Catalog& catalog)
{
    return countText(pool.accelerators - pool.stranded) + " × " +
           catalog.accelerator(pool.acceleratorId).name.text();
}

QString poolText(const PoolResult& pool, const Catalog& catalog)
{
    return Tr::tr("Pool: %1, %2 (%3).")
        .arg(roleName(pool.role), hardwareText(pool, catalog), layoutName(pool.layout));
}

/// Every column of a table has the same parts.
void addColumn(BarTable& table, BarTable::Column column, const QList<NamedPart>& parts,
               QString (*text)(double))
{
    table.rows.clear();
    for (const NamedPart& part : parts) {
        table.rows.append({part.name, part.meaning});
        column.cells.append({part.value > 0 ? text(part.value) : "0", part.share});
    }
    table.columns.append(column);
}

BarTable stepTable(const ServiceResult& result, const Catalog& catalog)
{
    BarTable table{
        Tr::tr("Step time, overlap shared out"),
        Tr::tr(
            "A step is one pass of a batch through the whole model. Each operation is counted "
            "under the resource that limits it. Where memory traffic and compute overlap, the time "
            "is split between them, so a row shows less than that work would take alone.")};
    for (const PoolResult& pool : result.pools)
        for (const StepExplanation& step : pool.steps) {
            const QString carried =
                step.phase == Role::Prefill
                    ? Tr::tr("A typical prefill step of one worker takes in %1 tokens.")
                          .arg(countText(step.tokens))
                    : Tr::tr("A typical decode step of one worker serves a batch of %1.")
                          .arg(numberText(step.requests));
            addColumn(table,
                      {roleName(step.phase), secondsText(step.seconds()),
                       hardwareText(pool, catalog), carried + '\n' + poolText(pool, catalog),
                       colors::of(step.phase)},
                      partsOf(step), secondsText);
        }
    return table;
}

BarTable memoryTable(const ServiceResult& result, const Catalog& catalog)
{
    BarTable table{Tr::tr("Memory per rank, and use"),
                   Tr::tr("Memory use on a worker's fullest rank, and the utilisation of the "
                          "pool's chips. A rank is a die that software sees as a device.")};
    for (const PoolResult& pool : result.pools) {
        addColumn(table,
                  {roleName(pool.role), bytesText(pool.memory.capacityBytes()),
                   hardwareText(pool, catalog), poolText(pool, catalog), colors::of(pool.role)},
                  partsOf(pool.memory), bytesText);
        table.columns.last().cells += {{{}, pool.computeUse}, {{}, pool.bandwidthUse}};
    }
    table.rows.append({Tr::tr("Compute use"),
                       Tr::tr("The share of the data sheet's peak FLOP/s that is used, on "
                              "average, idle time included."),
                       true});
    table.rows.append({Tr::tr("Bandwidth use"),
                       Tr::tr("The share of the data sheet's memory bandwidth that is used, "
                              "on average, idle time included.")});
    return table;
}

BarTable ttftTable(const Subject& subject)
{
    BarTable table{Tr::tr("Time to first token"),
                   Tr::tr("What the median request waits for, from its arrival to its first "
                          "token.")};
    if (const auto& split = subject.result.ttftSplit)
        addColumn(table,
                  {Tr::tr("Median"), secondsText(split->seconds()), Tr::tr("at this load"),
                   table.meaning, colors::accent},
                  ttftPartsOf(subject.result), secondsText);
    else
        table.absence = noTtftReason(subject.service);
    return table;
}

RooflineChart rooflineOf(const ServiceResult& result, const Catalog& catalog)
{
    RooflineChart chart{
        Tr::tr("Roofline"),
        Tr::tr(
            "The peak compute of one accelerator, plotted against arithmetic intensity (FLOPs per "
            "byte of memory traffic). Under the slope, memory bandwidth is the limit; under the "
            "flat part, compute is. P marks a prefill step and D a decode step."),
        Tr::tr("FLOP per byte"), Tr::tr("PFLOP/s per accelerator")};
    const QList<Roof> roofs = roofsOf(result);
    for (const Roof& roof : roofs) {
        const StepExplanation& limits = roof.limits();
        const QString chip = catalog.accelerator(roof.acceleratorId).name.text();
        bool onePhase = true;
        for (const auto& [pool, step] : roof.marks) {
            onePhase = onePhase && step.phase == limits.phase;
            chart.marks.append({{step.flopsPerByte, step.achievedFlopsPerS},
                                step.phase == Role::Prefill ? "P" : "D",
                                QStringList{roleName(step.phase), rooflineText(step),
                                            poolText(result.pools[pool], catalog)}
                                    .join('\n'),
                                colors::of(step.phase),
                                chip});
        }
        // Each roof is for the number formats of its own steps.
        const QString name =
            roofs.size() > 1 ? chip + ' ' + roleName(onePhase ? limits.phase : Role::Both) : chip;
        chart.lines.append(
            {roof, name, flopsText(limits.peakFlopsPerS),
             Tr::tr("The roofline of %1: %2 for this step's mix of number formats, and %3/s "
                    "of memory bandwidth. The ridge point is at %4 FLOP/byte.")
                 .arg(chip, flopsText(limits.peakFlopsPerS), bytesText(limits.peakBytesPerS),
                      numberText(limits.ridgeFlopsPerByte())),
             onePhase ? colors::of(limits.phase) : colors::mutedText,
             Tr::tr("Ridge %1").arg(numberText(limits.ridgeFlopsPerByte()))});
    }
    for (RooflineChart::Mark& mark : chart.marks)
        if (std::ranges::count(chart.marks, mark.letter, &RooflineChart::Mark::letter) == 1)
            mark.name.clear();
    return chart;
}

} // namespace

QList<QPointF> RooflineChart::places() const
{
    QList<QPointF> all = mapped(marks, &Mark::place);
    for (const Line& line : lines)
        all.append({line.roof.limits().ridgeFlopsPerByte(), line.roof.limits().peakFlopsPerS});
    return all;
}

ExplainContent explainContentOf(const Subject& subject)
{
    const Catalog& catalog = subject.outcome.catalog;
    return {stepTable(subject.result, catalog), memoryTable(subject.result, catalog),
            ttftTable(subject), rooflineOf(subject.result, catalog)};
}

} // namespace rackwright
