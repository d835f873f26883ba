#include "core/compare/lineup_text.h"
#include "core/cost/cost.h"
#include "core/power/study_text.h"
#include "core/wording/problem_text.h"
#include "core/wording/quantities.h"

// The sentences of LineupText that judge.

namespace rackwright {
namespace {

bool lacksPrice(const Entrant& entrant)
{
    return entrant.evaluation.runs() && !hardwarePerHour(entrant.design, entrant.catalog);
}

} // namespace

/// `opening` takes the leader's name and its figure. Empty if nothing is ranked.
QString LineupText::lead(Criterion criterion, const QString& opening) const
{
    const QList<Score> scores = scoresOf(m_lineup, criterion);
    const auto leader = std::ranges::find_if(scores, [](const Score& score) {
        return score.place == Place::Best || score.place == Place::Ahead;
    });
    if (leader == scores.end())
        return {};
    const qsizetype index = leader - scores.begin();
    QString text = opening.arg(mention(index), amount(criterion, leader->estimate->value));
    if (leader->change)
        text = tr("%1, %2 against the baseline").arg(text, changeText(1, 1 + *leader->change));
    const QString rivals = names(
        [&](qsizetype other) { return other != index && scores[other].place != Place::Behind; });
    return rivals.isEmpty() ? tr("%1.").arg(text)
                            : tr("%1; its lead over %2 is too close to call.").arg(text, rivals);
}

QStringList LineupText::loneFinding() const
{
    const auto& [design, plain, evaluation, scale] = m_lineup.baseline();
    if (!evaluation.runs())
        return {tr("%1 cannot run.").arg(mention(0)),
                problemText(evaluation.problems.first(), design, catalog(0))};
    const OperatingPoint& point = *evaluation.total;
    const auto of = [this](Criterion criterion) {
        const std::optional<Estimate> figure = scoresOf(m_lineup, criterion).constFirst().estimate;
        return figure ? amount(criterion, figure->value) : QString();
    };
    QStringList sentences{tr("%1 delivers %2 and draws %3: %4.")
                              .arg(mention(0), of(Criterion::Throughput), wattsText(point.drawnW),
                                   of(Criterion::TokensPerWatt))};
    if (point.ttftS && point.tokensPerSPerUser)
        sentences << tr("At the median, a user waits %1 for the first token and then gets %2 "
                        "tokens/s.")
                         .arg(secondsText(*point.ttftS), numberText(*point.tokensPerSPerUser));
    if (const QString cost = of(Criterion::CostPerToken); !cost.isEmpty())
        sentences << tr("It costs %1.").arg(cost);
    if (evaluation.services.first().point)
        sentences << bottleneckText(evaluation.services.first());
    return sentences;
}

QStringList LineupText::finding() const
{
    const QList<Entrant>& all = m_lineup.entrants;
    if (all.size() == 1)
        return loneFinding();
    const auto meeting = std::ranges::count_if(all, &Entrant::meetsTargets);
    if (meeting == 0)
        return {tr("No design meets its targets, so none is ranked.")};
    if (meeting == 1)
        return {tr("Only %1 meets its targets.").arg(names([&](qsizetype index) {
            return all[index].meetsTargets();
        }))};
    const QString rented =
        names([this](qsizetype index) { return m_lineup.isRentedAmongOwned(index); });
    QString cheapest = tr("%1 costs the least, %2");
    if (!rented.isEmpty())
        cheapest = tr("Of those priced as owned, %1 costs the least, %2");
    else if (std::ranges::any_of(all, lacksPrice))
        cheapest = tr("Of those with a price, %1 costs the least, %2");
    QStringList sentences{
        lead(Criterion::Throughput, tr("%1 has the most throughput, %2")),
        // In equal watts this would say the same again.
        m_lineup.footing == Footing::DrawnPower
            ? QString()
            : lead(Criterion::TokensPerWatt, tr("%1 makes the most of its power, %2")),
        lead(Criterion::CostPerToken, cheapest)};
    sentences.removeAll({});
    if (!sentences.isEmpty())
        return sentences;
    const auto known = std::ranges::count_if(scoresOf(m_lineup, Criterion::Throughput),
                                             [](const Score& score) { return !!score.estimate; });
    return {known > 1 ? tr("They deliver the same throughput.")
                      : tr("Too few have a throughput that can be compared.")};
}

QString LineupText::unlikeness() const
{
    const QStringList words{tr("model"), tr("workload"),      tr("targets"),
                            tr("load"),  tr("terms of cost"), tr("services or phases")};
    QMap<Unlikeness, QString> kinds;
    const QString unlike = names([&](qsizetype index) {
        const auto found = unlikenessesOf(m_lineup.entrants[index], m_lineup.baseline());
        for (const Unlikeness kind : found)
            kinds.insert(kind, words[qToUnderlying(kind)]);
        return !found.isEmpty();
    });
    if (unlike.isEmpty())
        return {};
    return tr("Not like for like. Unlike the baseline in %2: %1.")
        .arg(unlike, kinds.values().join(tr(", ")));
}

QStringList LineupText::caveats() const
{
    const QList<Entrant>& all = m_lineup.entrants;
    QStringList sentences;
    const auto add = [&](const QString& sentence, const std::function<bool(const Entrant&)>& test) {
        if (const QString who = names([&](qsizetype index) { return test(all[index]); });
            !who.isEmpty())
            sentences.append(sentence.arg(who));
    };
    if (all.size() == 1) {
        add(tr("%1 misses its targets."),
            [](const Entrant& it) { return it.evaluation.runs() && !it.meetsTargets(); });
        if (m_lineup.terms.powerW)
            sentences << tr("A single design is not scaled.");
    } else {
        add(tr("Cannot run: %1."), [](const Entrant& it) { return !it.evaluation.runs(); });
        add(tr("Not ranked, for missed targets: %1."),
            [](const Entrant& it) { return it.evaluation.runs() && !it.meetsTargets(); });
        add(tr("Not ranked, for running one phase only: %1."), [&](const Entrant& it) {
            return it.meetsTargets() && !m_lineup.isRanked(&it - all.constData());
        });
        if (m_lineup.terms.aligned)
            add(tr("Not given the baseline's job, for another number of services: %1."),
                [this](const Entrant& it) {
                    return it.design.services.size() != m_lineup.baseline().design.services.size();
                });
        if (m_lineup.footing != m_lineup.terms.footing)
            sentences << (m_lineup.baseline().evaluation.runs()
                              ? tr("The baseline has no price, so nothing is scaled.")
                              : tr("The baseline cannot run, so nothing is scaled."));
    }
    add(tr("Balanced roles would give over a fifth more throughput: %1."),
        [&](const Entrant& it) { return m_lineup.unbalanced.contains(&it - all.constData()); });
    add(tr("No price, so no cost: %1."), lacksPrice);
    add(tr("Priced at a rent, so not ranked against costs of owning: %1."),
        [&](const Entrant& it) { return m_lineup.isRentedAmongOwned(&it - all.constData()); });
    if (all.size() > 1 && m_lineup.baseline().evaluation.runs()) {
        const QString precision = precisionText(m_lineup.baseline());
        add(tr("At another precision than the baseline's %1: %2.").arg(precision),
            [&](const Entrant& it) {
                return it.evaluation.runs() && precisionText(it) != precision;
            });
    }
    // Projected hardware is marked wherever it is named.
    add(tr("No measurement is behind the power drawn: %1."), [&](const Entrant& it) {
        return it.evaluation.runs() && it.evaluation.powerConfidence == Confidence::Projected &&
               !isProjected(&it - all.constData());
    });
    if (m_lineup.footing != Footing::AsBuilt)
        add(tr("Scaled at a fixed load, which is not their capacity: %1."), [](const Entrant& it) {
            return std::ranges::any_of(it.design.services, [](const Service& service) {
                return service.load.kind == LoadKind::Users ||
                       service.load.kind == LoadKind::RequestRate;
            });
        });
    add(tr("Several services, with the first one's latencies and plots: %1."),
        [](const Entrant& it) { return it.design.services.size() > 1; });
    return sentences;
}

} // namespace rackwright
