#include "core/studies/compare/comparison_text.h"

#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/engine/text/service_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/text/candidate_text.h"

#include <QTextBoundaryFinder>

namespace rackwright {
namespace {

constexpr QStringView dash = u"–";

/// A Chinese character is as wide as two letters.
QString shortened(const QString& name, int letters)
{
    constexpr char16_t firstWide = 0x2e80;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    for (qsizetype at = 0; at >= 0 && at < name.size(); at = characters.toNextBoundary())
        if ((letters -= name[at].unicode() >= firstWide ? 2 : 1) < 0)
            return name.first(at).trimmed() + u'…';
    return name;
}

} // namespace

QString normalisationName(Normalisation normalisation)
{
    switch (normalisation) {
    case Normalisation::AsBuilt: return ComparisonText::tr("As built");
    case Normalisation::DrawnPower: return ComparisonText::tr("Equal drawn power");
    case Normalisation::ProvisionedPower: return ComparisonText::tr("Equal provisioned power");
    case Normalisation::Cost: return ComparisonText::tr("Equal cost");
    case Normalisation::Demand: return ComparisonText::tr("Equal demand");
    case Normalisation::Accelerators: break;
    }
    return ComparisonText::tr("Equal accelerator count");
}

QString letterOf(qsizetype entry)
{
    return QChar(static_cast<char16_t>(u'A' + entry));
}

QString precisionText(const ComparisonEntry& entry)
{
    const QString form = ComparisonText::tr("%1, KV %2");
    const QString automatic = ComparisonText::tr("automatic");
    QStringList kinds;
    for (const ServiceResult& service : entry.evaluation.services)
        for (const PoolResult& pool : service.pools)
            kinds.append(form.arg(formatName(pool.weights), formatName(pool.kv)));
    for (const Service& service : kinds.isEmpty() ? entry.design.services : QList<Service>())
        kinds.append(form.arg(service.weights ? formatName(*service.weights) : automatic,
                              service.kv ? formatName(*service.kv) : automatic));
    kinds.removeDuplicates();
    return kinds.join(" / ");
}

ComparisonText::ComparisonText(const Comparison& comparison) : m_comparison(comparison)
{
    for (const ComparisonEntry& entry : comparison.entries)
        m_catalogs.append(withProjectedMarks(entry.catalog));
}

bool ComparisonText::isProjected(qsizetype entry) const
{
    const ComparisonEntry& it = m_comparison.entries[entry];
    return hasProjectedHardware(it.design, it.catalog) ||
           (it.evaluation.runs() && it.evaluation.confidence == Confidence::Projected);
}

bool ComparisonText::anyIsProjected() const
{
    return !names([this](qsizetype index) { return isProjected(index); }).isEmpty();
}

QString ComparisonText::name(qsizetype entry) const
{
    const ComparisonEntry& it = m_comparison.entries[entry];
    const QString name = designName(it.design, it.catalog);
    return isProjected(entry) ? withProjectedMark(name) : name;
}

QString ComparisonText::letteredName(qsizetype entry) const
{
    return (m_comparison.entries.size() == 1 || !m_comparison.isLettered ? QString()
                                                                         : letterOf(entry) + "  ") +
           name(entry);
}

QString ComparisonText::mention(qsizetype entry) const
{
    constexpr int longest = 32;
    const QString whole = name(entry).simplified();
    const bool isAlone = m_comparison.entries.size() == 1;
    if (shortened(whole, longest) == whole)
        return isAlone || !m_comparison.isLettered ? whole
                                                   : tr("%1 (%2)").arg(letterOf(entry), whole);
    const QString word = isAlone ? tr("This design") : tr("Design %1").arg(letterOf(entry));
    return isProjected(entry) ? withProjectedMark(word) : word;
}

QString ComparisonText::shortName(qsizetype entry, int letters) const
{
    const ComparisonEntry& it = m_comparison.entries[entry];
    QString name = shortened(designName(it.design, it.catalog).simplified(), letters);
    if (isProjected(entry))
        name = withProjectedMark(name);
    return m_comparison.entries.size() == 1 ? name : letterOf(entry) + "  " + name;
}

QString ComparisonText::status(qsizetype entry) const
{
    const ComparisonEntry& it = m_comparison.entries[entry];
    const bool isBaseline = entry == m_comparison.terms.baseline;
    QStringList parts;
    if (isBaseline && m_comparison.entries.size() > 1)
        parts.append(tr("Baseline"));
    if (!it.evaluation.runs())
        parts.append(tr("Cannot run"));
    else if ((!isBaseline || m_comparison.terms.powerW) &&
             m_comparison.normalisation != Normalisation::AsBuilt)
        parts.append(it.scale ? tr("Scaled × %1")
                                    .arg(*it.scale == std::floor(*it.scale) ? countText(*it.scale)
                                                                            : numberText(*it.scale))
                              : tr("Not scaled"));
    if (it.runsButMisses())
        parts.append(tr("Misses its targets"));
    return parts.join(" · ");
}

QString ComparisonText::figureText(Metric metric, double value) const
{
    return metricText(metric, value, m_comparison.baseline().design);
}

QString ComparisonText::unit(Metric metric) const
{
    return metricWords(specOf(metric).qualifier, m_comparison.countedTokens());
}

QString ComparisonText::amount(Metric metric, double value) const
{
    return (metric == Metric::Cost ? tr("%1 %2", "money, and what it is for")
                                   : tr("%1 %2", "a figure and its unit"))
        .arg(figureText(metric, value), unit(metric));
}

ComparisonText::Row ComparisonText::row(Metric metric) const
{
    return rowOf(metric, scoresOf(m_comparison, metric));
}

QStringList ComparisonText::serviceNames() const
{
    QStringList names;
    for (const ComparisonEntry& it : m_comparison.entries)
        for (const Service& service : it.design.services.mid(names.size()))
            names.append(numberedServiceName(it.design, it.catalog, service.id));
    return names;
}

QList<ComparisonText::Row> ComparisonText::rowsOf(const QList<Metric>& metrics) const
{
    QList<Row> rows;
    for (const Metric metric : metrics) {
        const bool addsUp =
            specOf(metric).countsTokens || metric == Metric::Cost || metric == Metric::RequestRate;
        if (!addsUp || !m_comparison.isByService())
            rows.append(row(metric));
        else if (metric == Metric::Throughput)
            for (qsizetype service = 0; const QString& name : serviceNames())
                rows.emplace_back(rowOf(metric, serviceScoresOf(m_comparison, service++))).label =
                    name;
    }
    return rows;
}

ComparisonText::Row ComparisonText::rowOf(Metric metric, const QList<Score>& scores) const
{
    Row row{metricName(metric), unit(metric), {}, true};
    const bool isMoney = specOf(metric).format == MetricSpec::Format::Money;
    for (const Score& score : scores) {
        const ComparisonEntry& entry = m_comparison.entries[row.cells.size()];
        Cell& cell = row.cells.emplace_back(Cell{dash.toString()});
        if (!score.estimate) {
            if (isMoney && entry.lacksPrice())
                cell.figure = tr("no price");
            continue;
        }
        const QStringList marks{"", "★ ", "☆ ", "≈ "};
        cell.figure = marks[qToUnderlying(score.place)] + figureText(metric, score.estimate->value);
        cell.tone = score.place == Place::Behind ? Tone::Plain
                    : score.place == Place::Best ? Tone::Best
                                                 : Tone::Close;
        if (score.change && metric != equalised(m_comparison.normalisation))
            cell.change = changeText(1, 1 + *score.change);
        const std::optional<Range>& range = score.estimate->range;
        if (range && !score.estimate->isExact())
            cell.range =
                figureText(metric, range->min) + dash.toString() + figureText(metric, range->max);
    }
    return row;
}

QList<ComparisonText::Row> ComparisonText::oddsRows() const
{
    if (m_comparison.atBest.isEmpty() || m_comparison.isByService())
        return {};
    Row chances{tr("Chance of the most throughput"), tr("and ratio"), {}, true};
    for (const Score& score : scoresOf(m_comparison, Metric::Throughput)) {
        Cell& cell = chances.cells.emplace_back(
            Cell{score.chanceBest ? chanceText(*score.chanceBest) : dash.toString()});
        if (score.ratio)
            cell.range = "× " + numberText(score.ratio->min) + dash.toString() +
                         numberText(score.ratio->max);
    }
    const Comparison best = m_comparison.ofBest();
    Row atBest = ComparisonText(best).row(Metric::Throughput);
    atBest.label = tr("Throughput at its best");
    return {chances, atBest};
}

QList<ComparisonText::Row> ComparisonText::rows() const
{
    QList<Row> rows = rowsOf(comparedMetrics());
    if (std::ranges::any_of(m_comparison.entries, [](const ComparisonEntry& entry) {
            return entry.evaluation.runs() && entry.evaluation.total->audioSPerS > 0;
        }))
        rows.insert(1, row(Metric::Audio));
    rows = rows.first(1) + oddsRows() + rows.sliced(1);
    const auto add = [&](const QString& label,
                         const std::function<Cell(const ComparisonEntry&)>& cellOf) {
        Row& added = rows.emplace_back(Row{label});
        for (const ComparisonEntry& entry : m_comparison.entries)
            added.cells.append(entry.evaluation.runs() ? cellOf(entry) : Cell{dash.toString()});
    };
    const auto statusOf = [](const ComparisonEntry& entry) {
        QStringList statuses;
        bool ships = true;
        for (const QString& id : systemsIn(entry.design)) {
            statuses.append(availabilityText(id, entry.catalog));
            ships = ships && availabilityTag(id, entry.catalog).isEmpty();
        }
        statuses.removeDuplicates();
        statuses.removeAll(QString());
        return Cell{statuses.isEmpty() ? dash.toString() : statuses.join(Tr::tr("; ")),
                    ships ? Tone::Plain : Tone::Warning};
    };
    if (std::ranges::any_of(m_comparison.entries, [&](const ComparisonEntry& entry) {
            return statusOf(entry).figure != dash;
        }))
        add(Tr::tr("Status", "whether a system ships"), statusOf);
    const auto trust = [](Confidence confidence) {
        return Cell{confidenceName(confidence),
                    confidence == Confidence::Projected ? Tone::Warning : Tone::Plain};
    };
    const auto addCount = [&](const QString& label, double OperatingPoint::* count) {
        add(label, [count](const ComparisonEntry& it) {
            return Cell{it.scale ? metricText(Metric::Users,
                                              (*it.evaluation.total).*count * *it.scale, it.design)
                                 : dash.toString()};
        });
        rows.last().holdsFigures = true;
    };
    const bool converses = countsPeople(m_comparison);
    if (converses)
        addCount(metricName(Metric::People), &OperatingPoint::people);
    addCount(converses ? tr("Requests in flight") : tr("Concurrent users"),
             &OperatingPoint::concurrency);
    if (std::ranges::any_of(m_comparison.entries, [](const ComparisonEntry& it) {
            return reuseOf(it.design.services.first().workload) > 0;
        }))
        add(tr("Cache hit rate"), [](const ComparisonEntry& it) {
            const ServiceResult& first = it.evaluation.services.first();
            return Cell{first.point ? percentText(first.cacheHitRate) : dash.toString()};
        });
    add(metricName(Metric::Tpot), [](const ComparisonEntry& it) {
        const auto tpot = estimateOf(Metric::Tpot, it.design, it.catalog, it.evaluation);
        return Cell{tpot ? secondsText(tpot->value) : dash.toString()};
    });
    rows.last().holdsFigures = true;
    add(tr("Targets"), [](const ComparisonEntry& it) {
        return Cell{targetsText(it.meetsTargets()),
                    it.meetsTargets() ? Tone::Plain : Tone::Warning};
    });
    add(tr("Bottleneck"), [](const ComparisonEntry& it) {
        const ServiceResult& first = it.evaluation.services.first();
        return Cell{first.point ? bottleneckName(first.bottleneck) : dash.toString()};
    });
    add(tr("Precision"), [](const ComparisonEntry& it) { return Cell{precisionText(it)}; });
    add(tr("Confidence: speed"),
        [&](const ComparisonEntry& it) { return trust(it.evaluation.confidence); });
    add(tr("Confidence: power"),
        [&](const ComparisonEntry& it) { return trust(it.evaluation.powerConfidence); });
    return rows;
}

QString ComparisonText::key() const
{
    return m_comparison.entries.size() == 1
               ? tr("Ranges are 80% ranges.")
               : tr("★ best; ☆ ahead, but with less than a 90% chance against those marked ≈. "
                    "Percentages are against the baseline, and ranges are 80% ranges. At its "
                    "best, a design has balanced roles and settings, in the block size that "
                    "serves the most.");
}

QString ComparisonText::terms() const
{
    const Terms& asked = m_comparison.terms;
    const std::optional<Metric> size = equalised(m_comparison.normalisation);
    const auto base = [&] {
        return figureText(*size, scoresOf(m_comparison, *size)[asked.baseline].estimate->value);
    };
    QStringList sentences;
    switch (m_comparison.normalisation) {
    case Normalisation::AsBuilt:
        if (m_comparison.entries.size() > 1)
            sentences << tr("Designs are compared as built, whatever their size.");
        break;
    case Normalisation::DrawnPower:
        sentences
            << (asked.powerW
                    ? tr("Each design is scaled to draw at most %1.").arg(wattsText(*asked.powerW))
                    : tr("Each design is scaled to the baseline's drawn power, %1.").arg(base()));
        break;
    case Normalisation::ProvisionedPower:
        sentences << (asked.powerW
                          ? tr("Each design is scaled to at most %1 of provisioned power.")
                                .arg(wattsText(*asked.powerW))
                          : tr("Each design is scaled to the baseline's provisioned power, %1.")
                                .arg(base()));
        break;
    case Normalisation::Cost:
        sentences << tr("Each design is scaled to the baseline's cost, %1 an hour.").arg(base());
        break;
    case Normalisation::Demand:
        sentences
            << tr("Each design is scaled to the baseline's throughput, %1 tokens/s.").arg(base());
        break;
    case Normalisation::Accelerators:
        sentences << tr("Each design is scaled to the baseline's %1 accelerators.").arg(base());
    }
    const auto isFraction = [this](qsizetype index) {
        const double scale = m_comparison.entries[index].scale.value_or(1);
        return scale != std::floor(scale);
    };
    if (const QString fractional = names(isFraction); !fractional.isEmpty())
        sentences << tr("Few copies of %1 fit, so the figures are pro rata.").arg(fractional);
    else if (size)
        sentences << tr("Only whole copies count, and they share one network.");
    if (asked.tokensPerSPerUser)
        sentences << tr("Each design runs at the highest load that gives every user at least %1 "
                        "tokens/s.")
                         .arg(exactText(*asked.tokensPerSPerUser));
    if (asked.aligned && m_comparison.entries.size() > 1)
        sentences << tr("The designs run the baseline's job.");
    if (asked.rebalanced)
        sentences << tr("Roles are balanced for the most throughput.");
    return paragraphOf(sentences);
}

QString ComparisonText::names(const std::function<bool(qsizetype)>& isNamed) const
{
    QStringList named;
    for (qsizetype index = 0; index < m_comparison.entries.size(); ++index)
        if (isNamed(index))
            named.append(mention(index));
    return named.size() == 2 ? tr("%1 and %2").arg(named.first(), named.last())
                             : named.join(tr(", "));
}

bool countsPeople(const Comparison& comparison)
{
    return std::ranges::any_of(comparison.entries, [](const ComparisonEntry& entry) {
        return usersMetric(entry.design) == Metric::People;
    });
}

} // namespace rackwright
