#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"
#include "core/metrics/text/metric_text.h"
#include "core/studies/power/study_text.h"
#include "views/report/sections.h"
#include "views/summaries/input_rows.h"
#include "views/theme/colors.h"

namespace rackwright::report {
namespace {

using Kind = Element::Kind;

Elements definitions(const Comparison& comparison)
{
    QList<std::pair<QString, QString>> terms{
        {Tr::tr("TTFT"), Tr::tr("From a request's arrival to its first token: queue, cache "
                                "read, prefill and KV transfer. The median unless labelled.")},
        {Tr::tr("Speed per user"),
         Tr::tr("Output tokens/s that one user receives: the inverse of the time per output "
                "token (TPOT).")},
        {Tr::tr("Throughput"),
         Tr::tr("Output tokens/s of the whole design, or input tokens/s if it runs only "
                "prefill. The per-accelerator figure divides by all powered-on packages, "
                "including those used for prefill.")},
        {Tr::tr("Tokens per watt"),
         Tr::tr("Throughput divided by the IT power drawn, which equals tokens per joule.")},
        {Tr::tr("Power"),
         Tr::tr("Drawn: accelerators, hosts, switches and fabric at the operating point, without "
                "cooling. Provisioned: their peak, or the limits where those are lower. "
                "Facility: drawn power × PUE.")},
        {Tr::tr("Operating point"),
         Tr::tr("The steady state at the stated load. It excludes bursts and failures.")},
        {Tr::tr("80% range"),
         Tr::tr("This range covers the prediction error for 80% of the measured runs held out "
                "of the fit. It does not cover errors in hardware specifications or prices.")}};
    if (countsPeople(comparison))
        terms.append(
            {metricName(Metric::People),
             Tr::tr("Everyone in a conversation, including those who pause between turns.")});
    if (comparison.entries.size() > 1)
        terms.append(
            {Tr::tr("Chance best"),
             Tr::tr("The chance that a design really is the best, given the errors of the model on "
                    "runs that it has not seen, and those of assumed figures and prices.")});
    if (comparison.normalisation != Normalisation::AsBuilt)
        terms.append(
            {Tr::tr("Scaled"),
             Tr::tr("Throughput, users, power, cost and counts are all multiplied by "
                    "the number of copies, which is a fraction only where a note says pro rata. "
                    "Latencies and ratios do not change. At equal drawn power, the "
                    "throughput range is taken from the range of tokens per watt.")});
    for (const Confidence each :
         {Confidence::Calibrated, Confidence::Extrapolated, Confidence::Projected})
        terms.append({confidenceName(each), confidenceMeaning(each)});
    return {{Kind::Heading, Tr::tr("Definitions")}, listOf(terms)};
}

Elements confidenceOf(const ComparisonText& words)
{
    Element table = tableOf({{Tr::tr("Design"), Tr::tr("Precision"), Tr::tr("Speed"),
                              Tr::tr("Power"), Tr::tr("Range of throughput")}},
                            {2.3, 1.4, 1.15, 1.15, 1.15}, 4);
    for (const ComparisonEntry& entry : words.comparison().entries) {
        const Evaluation& result = entry.evaluation;
        Row row = rowOf({words.letteredName(table.rows.size() - 1), precisionText(entry)});
        for (const Confidence each : {result.confidence, result.powerConfidence})
            row.append(result.runs() ? Cell{confidenceName(each), {}, colors::of(each)}
                                     : Cell{"–"});
        row.append({result.runs() && result.bands
                        ? changeText(1, result.bands->throughput.low) + " / " +
                              changeText(1, result.bands->throughput.high)
                        : QString("–")});
        table.rows.append(row);
    }
    return {{Kind::Heading, Tr::tr("Precision and confidence")},
            table,
            {Kind::Warning, Tr::tr("The effect of quantisation on the quality of answers is not "
                                   "modelled. Designs at different precisions may not give "
                                   "equally good answers.")}};
}

Elements errorsOf(const QList<MeasuredError>& errors)
{
    const auto nameOf = [](RunFigure figure) {
        return figure == &RunFigures::outputTokensPerS ? Tr::tr("Throughput")
               : figure == &RunFigures::tpotS          ? Tr::tr("TPOT")
               : figure == &RunFigures::ttftS          ? Tr::tr("TTFT")
               : figure == &RunFigures::ttftMeanS      ? Tr::tr("Mean TTFT")
               : figure == &RunFigures::acceleratorW   ? Tr::tr("Accelerator watts")
                                                       : Tr::tr("Joules per token");
    };
    WordTable rows{{Tr::tr("Figure"), Tr::tr("Runs"), Tr::tr("Mean error"), Tr::tr("Median error"),
                    Tr::tr("Median, disaggregated")}};
    for (const auto& [figure, all, apart] : errors)
        rows.append({nameOf(figure), countText(all.rows), percentText(all.mean),
                     percentText(all.median), apart.rows > 0 ? percentText(apart.median) : "–"});
    return {{Kind::Heading, Tr::tr("Measured error")},
            tableOf(rows, {2, 0.9, 1, 1, 1.4}),
            {Kind::Note,
             Tr::tr("Each published benchmark run is predicted by a fit that excluded its whole "
                    "set-up: its chip, model and software together. These errors apply to "
                    "calibrated results with the built-in software "
                    "profiles. Extrapolated and projected results have larger errors.")}};
}

/// The figures of every part that is used, with numbered sources.
class HardwareTable {
public:
    void add(const Design& design, const Catalog& catalog, const QString& letter)
    {
        QList<Part> parts = partsIn(design, catalog);
        std::ranges::stable_sort(parts, std::greater{}, &Part::kind);
        const QList<PricedItem> priced = pricedItems(design, catalog);
        for (const Part& part : std::as_const(parts)) {
            Entry entry{part.id, part.name(catalog)};
            for (const FigureEntry& each : figuresOf(part, catalog))
                addRow(entry, each.label, figureText(each), each.figure, catalog);
            if (const auto item = std::ranges::find(priced, part.id, &PricedItem::id);
                item != priced.end() && item->price)
                addPrice(entry, *item, design.economics, catalog);
            const auto known = std::ranges::find_if(m_entries, [&](const Entry& other) {
                return other.id == entry.id && other.figures == entry.figures;
            });
            if (!entry.rows.isEmpty())
                (known == m_entries.end() ? m_entries.emplace_back(entry) : *known).users << letter;
        }
    }

    Elements elements(bool namesUsers) const
    {
        if (m_entries.isEmpty())
            return {};
        Element table = tableOf(
            {{Tr::tr("Figure"), Tr::tr("Value"), Tr::tr("Grade"), Tr::tr("Source or reason")}},
            {2.1, 1.25, 1.45, 3.2}, 4);
        for (const Entry& entry : m_entries)
            table.rows
                << Row{{namesUsers
                            ? Tr::tr("%1, in %2").arg(entry.name, entry.users.join(Tr::tr(", ")))
                            : entry.name}}
                << entry.rows;
        Element sources{Kind::List, {}, {{1}, {19}}};
        for (const LocalText& citation : m_sources)
            sources.rows.append({{.note = QString("[%1]").arg(sources.rows.size() + 1)},
                                 {.note = citation.text()}});
        Elements all{{Kind::Section, Tr::tr("Hardware figures")}, table};
        return m_sources.isEmpty() ? all
                                   : all << Element{Kind::Caption, Tr::tr("Sources")} << sources;
    }

private:
    struct Entry {
        QString id;
        QString name;
        QList<Figure> figures;
        QList<Row> rows;
        QStringList users;
    };

    void addRow(Entry& entry, const QString& label, const QString& value, const Figure& figure,
                const Catalog& catalog)
    {
        QString source;
        if (catalog.sources.contains(figure.sourceId)) {
            const LocalText citation = catalog.sources[figure.sourceId].citation;
            if (!m_sources.contains(citation))
                m_sources.append(citation);
            source = QString("[%1]").arg(m_sources.indexOf(citation) + 1);
        }
        const bool isWeak = figure.grade == Grade::Assumed || figure.grade == Grade::Unverified;
        entry.figures.append(figure);
        entry.rows.append({{label},
                           {value},
                           {gradeName(figure.grade), {}, isWeak ? colors::warning : QColor()},
                           {source, source.isEmpty() ? figure.note.text() : QString()}});
    }

    void addPrice(Entry& entry, const PricedItem& item, const Economics& terms,
                  const Catalog& catalog)
    {
        addRow(entry,
               terms.basis == CostBasis::Hourly ? Tr::tr("Hourly rate") : Tr::tr("Purchase price"),
               moneyText(item.price, terms.currency),
               item.typed ? userFigure(*item.price) : *item.catalogUsd, catalog);
    }

    QList<Entry> m_entries;
    QList<LocalText> m_sources;
};

} // namespace

Elements assumptionsOf(const ComparisonText& words, const QList<MeasuredError>& errors,
                       const Options& options)
{
    const QList<ComparisonEntry>& all = words.comparison().entries;
    HardwareTable hardware;
    for (qsizetype entry = 0; entry < all.size(); ++entry)
        hardware.add(all[entry].design, words.catalog(entry),
                     words.comparison().isLettered ? letterOf(entry) : words.name(entry));
    return Elements{{Kind::Section, Tr::tr("Assumptions")},
                    {.text = Tr::tr("Computed by Rackwright %1, whose steady-state model is "
                                    "fitted to published benchmarks.")
                                 .arg(options.version),
                     .staysWithNext = true}} +
           definitions(words.comparison()) + confidenceOf(words) + errorsOf(errors) +
           hardware.elements(all.size() > 1);
}

} // namespace rackwright::report
