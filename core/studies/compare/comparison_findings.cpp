#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/cost.h"
#include "core/studies/compare/comparison_text.h"
#include "core/studies/power/study_text.h"

// The sentences of ComparisonText that judge.

namespace rackwright {

/// `opening` takes the leader's name and its figure. Empty if nothing is ranked.
QString ComparisonText::lead(Metric metric, const QString& opening) const
{
    return lead(metric, scoresOf(m_comparison, metric), opening);
}

QString ComparisonText::lead(Metric metric, const QList<Score>& scores,
                             const QString& opening) const
{
    const std::optional<qsizetype> index = leaderOf(scores);
    if (!index)
        return {};
    const Score& leader = scores[*index];
    QString text = opening.arg(mention(*index), amount(metric, leader.estimate->value));
    if (leader.change)
        text = tr("%1, %2 against the baseline").arg(text, changeText(1, 1 + *leader.change));
    return paragraphOf({!leader.chanceBest || leader.estimate->isExact()
                            ? tr("%1.").arg(text)
                            : tr("%1; its chance of being the best is %2.")
                                  .arg(text, chanceText(*leader.chanceBest)),
                        reversal(metric, *index)});
}

/// Empty unless another design leads once each is at its best.
QString ComparisonText::reversal(Metric metric, qsizetype leader) const
{
    if (m_comparison.atBest.isEmpty() || m_comparison.isByService())
        return {};
    const QList<Score> scores = scoresOf(m_comparison.ofBest(), metric);
    const std::optional<qsizetype> best = leaderOf(scores);
    if (!best || *best == leader || !scores[leader].estimate)
        return {};
    return tr("With every design at its best, %1 leads instead: %2, against %3.")
        .arg(mention(*best), amount(metric, scores[*best].estimate->value),
             figureText(metric, scores[leader].estimate->value));
}

QStringList ComparisonText::loneFinding() const
{
    const auto& [design, plain, evaluation, scale, doubt] = m_comparison.baseline();
    if (!evaluation.runs())
        return {tr("%1 cannot run.").arg(mention(0)),
                problemText(evaluation.problems.first(), design, catalog(0))};
    const OperatingPoint& point = *evaluation.total;
    const auto of = [this](Metric metric) {
        const std::optional<Estimate> figure = scoresOf(m_comparison, metric).constFirst().estimate;
        return figure ? amount(metric, figure->value) : QString();
    };
    if (m_comparison.isByService()) {
        QStringList sentences{tr("%1 draws %2.").arg(mention(0), wattsText(point.drawnW))};
        for (const Row& each : rowsOf({Metric::Throughput}))
            sentences << tr("%1 gets %2 %3.").arg(each.label, each.cells.first().figure, each.unit);
        return sentences;
    }
    QStringList sentences{tr("%1 delivers %2 and draws %3, which is %4.")
                              .arg(mention(0), of(Metric::Throughput), wattsText(point.drawnW),
                                   of(Metric::TokensPerWatt))};
    if (point.ttftS && point.tokensPerSPerUser)
        sentences << tr("At the median, a user waits %1 for the first token and then gets %2 "
                        "tokens/s.")
                         .arg(secondsText(*point.ttftS), numberText(*point.tokensPerSPerUser));
    if (const QString cost = of(Metric::Cost); !cost.isEmpty())
        sentences << tr("It costs %1.").arg(cost);
    if (evaluation.services.first().point)
        sentences << bottleneckText(evaluation.services.first());
    return sentences;
}

QStringList ComparisonText::finding() const
{
    const QList<ComparisonEntry>& all = m_comparison.entries;
    if (all.size() == 1)
        return loneFinding();
    const auto meeting = std::ranges::count_if(all, &ComparisonEntry::meetsTargets);
    if (meeting == 0)
        return {tr("No design meets its targets, so none is ranked.")};
    if (meeting == 1)
        return {tr("Only %1 meets its targets.").arg(names([&](qsizetype index) {
                    return all[index].meetsTargets();
                })),
                reversal(Metric::Throughput,
                         std::ranges::find_if(all, &ComparisonEntry::meetsTargets) - all.begin())};
    if (m_comparison.isByService()) {
        QStringList sentences{tr("The tokens of unlike services are not added up.")};
        for (qsizetype service = 0; const QString& name : serviceNames())
            if (const QString text =
                    lead(Metric::Throughput, serviceScoresOf(m_comparison, service++),
                         tr("%1 has the most throughput, %2"));
                !text.isEmpty())
                sentences << Tr::tr("%1: %2").arg(name, text);
        return sentences;
    }
    const QString rented =
        names([this](qsizetype index) { return m_comparison.isRentedAmongOwned(index); });
    QString cheapest = tr("%1 costs the least, %2");
    if (!rented.isEmpty())
        cheapest = tr("Among designs priced by cost of ownership, %1 costs the least, %2");
    else if (std::ranges::any_of(all, &ComparisonEntry::lacksPrice))
        cheapest = tr("Of those with a price, %1 costs the least, %2");
    QStringList sentences{
        lead(Metric::Throughput, tr("%1 has the most throughput, %2")),
        // In equal watts this would say the same again.
        m_comparison.normalisation == Normalisation::DrawnPower
            ? QString()
            : lead(Metric::TokensPerWatt, tr("%1 is the most power-efficient, at %2")),
        lead(Metric::Cost, cheapest)};
    sentences.removeAll({});
    if (!sentences.isEmpty())
        return sentences;
    const auto known = std::ranges::count_if(scoresOf(m_comparison, Metric::Throughput),
                                             [](const Score& score) { return !!score.estimate; });
    return {known > 1 ? tr("They deliver the same throughput.")
                      : tr("Fewer than two designs have a comparable throughput.")};
}

QString ComparisonText::unlikeness() const
{
    const QStringList words{tr("model"), tr("workload"),      tr("targets"),
                            tr("load"),  tr("terms of cost"), tr("services or phases")};
    QMap<Unlikeness, QString> kinds;
    const QString unlike = names([&](qsizetype index) {
        const auto found = unlikenessesOf(m_comparison.entries[index], m_comparison.baseline());
        for (const Unlikeness kind : found)
            kinds.insert(kind, words[qToUnderlying(kind)]);
        return !found.isEmpty();
    });
    if (unlike.isEmpty())
        return {};
    return tr("Not like for like: the baseline differs from %1 in %2.")
        .arg(unlike, kinds.values().join(tr(", ")));
}

QStringList ComparisonText::caveats() const
{
    const QList<ComparisonEntry>& all = m_comparison.entries;
    QStringList sentences;
    const auto add = [&](const QString& sentence,
                         const std::function<bool(const ComparisonEntry&)>& test) {
        if (const QString who = names([&](qsizetype index) { return test(all[index]); });
            !who.isEmpty())
            sentences.append(sentence.arg(who));
    };
    if (all.size() == 1) {
        add(tr("%1 misses its targets."), &ComparisonEntry::runsButMisses);
        if (m_comparison.terms.powerW)
            sentences << tr("A single design is not scaled.");
    } else {
        add(tr("Cannot run: %1."), [](const ComparisonEntry& it) { return !it.evaluation.runs(); });
        add(tr("Missed targets exclude %1 from the ranking."), &ComparisonEntry::runsButMisses);
        add(tr("Running only one phase excludes %1 from the ranking."),
            [&](const ComparisonEntry& it) {
                return it.meetsTargets() && !m_comparison.isRanked(&it - all.constData());
            });
        if (m_comparison.terms.aligned)
            add(tr("The baseline's job was not applied to %1, because the number of services "
                   "differs."),
                [this](const ComparisonEntry& it) {
                    return it.design.services.size() !=
                           m_comparison.baseline().design.services.size();
                });
        if (m_comparison.normalisation != m_comparison.terms.normalisation)
            sentences << (!m_comparison.baseline().evaluation.runs()
                              ? tr("The baseline cannot run, so nothing is scaled.")
                          : m_comparison.terms.normalisation == Normalisation::Demand
                              ? tr("Several services have no single demand, so nothing is scaled. "
                                   "Give each its demand in a study's brief.")
                              : tr("The baseline has no price, so nothing is scaled."));
    }
    add(tr("As built, %1 would leave over a tenth of the throughput unused."),
        [&](const ComparisonEntry& it) {
            constexpr double leastUsed = 0.9;
            if (m_comparison.atBest.isEmpty() || m_comparison.isByService() || !it.meetsTargets() ||
                !it.scale)
                return false;
            const ComparisonEntry& best = m_comparison.atBest[&it - all.constData()];
            return *it.scale * countedTokensPerS(it.design, *it.evaluation.total) <
                   leastUsed * *best.scale * countedTokensPerS(best.design, *best.evaluation.total);
        });
    for (const ComparisonEntry& entry : all)
        for (const QString& id : systemsIn(entry.design))
            if (!availabilityTag(id, entry.catalog).isEmpty())
                sentences << Tr::tr("%1: %2.").arg(entry.catalog.systems.value(id).name.text(),
                                                   availabilityText(id, entry.catalog));
    sentences.removeDuplicates();
    add(tr("The cost of %1 rests on an assumed price."),
        [](const ComparisonEntry& it) { return !priceDoubtsOf(it.design, it.catalog).isEmpty(); });
    add(tr("The cost of %1 is unknown: no price."), &ComparisonEntry::lacksPrice);
    add(tr("Rental prices are used for %1, and are not ranked against costs of ownership."),
        [&](const ComparisonEntry& it) {
            return m_comparison.isRentedAmongOwned(&it - all.constData());
        });
    if (all.size() > 1 && m_comparison.baseline().evaluation.runs()) {
        const QString precision = precisionText(m_comparison.baseline());
        add(tr("The precision of %2 differs from the baseline's (%1).").arg(precision),
            [&](const ComparisonEntry& it) {
                return it.evaluation.runs() && precisionText(it) != precision;
            });
    }
    add(tr("The hall is too small, or has too little power or cooling, for %1."),
        [](const ComparisonEntry& it) {
            return std::ranges::any_of(it.evaluation.problems, isAboutHall, &Problem::code);
        });
    // Projected hardware is marked wherever it is named.
    add(tr("The power of %1 is estimated, not measured."), [&](const ComparisonEntry& it) {
        return it.evaluation.runs() && it.evaluation.powerConfidence == Confidence::Projected &&
               !isProjected(&it - all.constData());
    });
    if (m_comparison.normalisation != Normalisation::AsBuilt)
        add(tr("The scaled figures for %1 are for a fixed load, not for full capacity."),
            [](const ComparisonEntry& it) {
                return std::ranges::any_of(it.design.services, [](const Service& service) {
                    return service.load.kind == LoadKind::Users ||
                           service.load.kind == LoadKind::RequestRate;
                });
            });
    add(tr("For %1, latencies and plots cover only the first of several services."),
        [](const ComparisonEntry& it) { return it.design.services.size() > 1; });
    return sentences;
}

} // namespace rackwright
