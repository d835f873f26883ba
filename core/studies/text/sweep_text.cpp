#include "core/studies/text/sweep_text.h"

#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"
#include "core/studies/odds/odds.h"

namespace rackwright {

SweepText::SweepText(const SweepQuestion& question, const QList<SweepPoint>& points, Format format)
    : m_question(question), m_points(points), m_format(std::move(format))
{
    for (const Variant& variant : question.designs)
        m_names.append(designName(variant.design, variant.catalog));
    const QStringList plain = m_names;
    for (qsizetype index = 0; index < plain.size(); ++index)
        if (plain.count(plain[index]) > 1)
            m_names[index] = QString::number(index + 1) + ". " + plain[index];
}

QString SweepText::crossover(const Crossover& crossover, Metric measure) const
{
    const QString found =
        tr("%1: %2 overtakes %3 at about %4")
            .arg(metricName(measure), m_names[crossover.overtaker], m_names[crossover.overtaken],
                 m_format(QString::number(crossover.x, 'g', 2).toDouble()));
    return crossover.clearFromX
               ? tr("%1, and is clearly ahead from %2.").arg(found, m_format(*crossover.clearFromX))
               : tr("%1, but the chance that its lead is real stays under %2.")
                     .arg(found, percentText(clearChance));
}

QString SweepText::leaders(Metric measure) const
{
    QList<int> wins(m_names.size());
    int asked = 0;
    int ties = 0;
    for (const SweepPoint& point : m_points) {
        asked += point.wasAsked ? 1 : 0;
        if (const auto winner = point.wasAsked ? winnerAt(point, measure) : std::nullopt) {
            ++wins[winner->design];
            ties += winner->ties.isEmpty() ? 0 : 1;
        }
    }
    QStringList parts;
    for (qsizetype design = 0; design < wins.size(); ++design)
        if (wins[design] > 0)
            parts.append(tr("%1 at %2 of %3 points")
                             .arg(m_names[design], countText(wins[design]), countText(asked)));
    if (parts.isEmpty())
        return {};
    const QString lead = tr("%1: the best is %2").arg(metricName(measure), parts.join(tr(", ")));
    return ties > 0 ? tr("%1; at %2 of these points the chance that the lead is real is under %3.")
                          .arg(lead, countText(ties), percentText(clearChance))
                    : tr("%1.").arg(lead);
}

QStringList SweepText::findings(Metric measure) const
{
    QStringList sentences;
    if (m_names.size() > 1)
        sentences.append(leaders(measure));
    for (const Crossover& each : crossoversOf(m_question.x, m_points, measure))
        sentences.append(crossover(each, measure));
    QStringList lacking;
    for (qsizetype design = 0; design < m_names.size(); ++design)
        if (std::ranges::any_of(m_points, [&](const SweepPoint& point) {
                return point.cells[design].meetsTargets() && !point.cells[design].estimate(measure);
            }))
            lacking.append(m_names[design]);
    if (!lacking.isEmpty())
        sentences.append((measure == Metric::Cost
                              ? tr("A price is missing for %1. Type it among the design's prices.")
                              : tr("This figure is unknown for %1."))
                             .arg(lacking.join(tr(", "))));
    sentences.removeAll({});
    return sentences;
}

QStringList SweepText::caveats() const
{
    QStringList sentences;
    QStringList projected;
    const auto jobOf = [this](qsizetype design) {
        const Service& service = m_points.first().cells[design].variant.design.services.first();
        return std::tuple(service.modelId, service.workload, service.targets, service.load.kind,
                          service.phases);
    };
    for (qsizetype design = 0; design < m_names.size(); ++design) {
        int missed = 0;
        for (const SweepPoint& point : m_points) {
            const SweepCell& cell = point.cells[design];
            missed += point.wasAsked && !cell.meetsTargets() ? 1 : 0;
            if (cell.evaluation.runs() && cell.evaluation.confidence == Confidence::Projected)
                projected.append(m_names[design]);
        }
        if (jobOf(design) != jobOf(0))
            sentences.append(tr("%1 differs from %2 in model, workload, targets, load or phases.")
                                 .arg(m_names[design], m_names.first()));
        if (missed > 0)
            sentences.append(
                tr("%1 misses its targets or cannot run at %n point(s).", nullptr, missed)
                    .arg(m_names[design]));
    }
    projected.removeDuplicates();
    if (!projected.isEmpty())
        sentences.append(tr("Projected, not measured: %1.").arg(projected.join(tr(", "))));
    return sentences;
}

QStringList SweepText::unusedInputs() const
{
    QStringList sentences =
        unusedInputOf(m_question.x, [](const SweepPoint& point) { return point.x; });
    if (m_question.y)
        sentences += unusedInputOf(*m_question.y, [](const SweepPoint& point) { return *point.y; });
    return sentences;
}

/// A value has an effect if it has one anywhere: in any design, at any value of the other input.
QStringList SweepText::unusedInputOf(const SweepAxis& axis,
                                     double (*valueAt)(const SweepPoint&)) const
{
    QList<double> unused = axis.values;
    QString reason;
    for (const SweepPoint& point : m_points)
        for (const auto& [variant, evaluation, countsOtherTokens, doubt] : point.cells) {
            const auto problem =
                std::ranges::find(evaluation.problems, axis.key, &Problem::inputKey);
            if (problem == evaluation.problems.end())
                unused.removeAll(valueAt(point));
            else
                reason = problemText(*problem, variant.design, variant.catalog);
        }
    if (unused.isEmpty())
        return {};
    QStringList values;
    for (const double value : std::as_const(unused))
        values << (axis.choices.isEmpty() ? exactText(value) : axis.choices[std::lround(value)]);
    return {unused == axis.values ? reason : tr("At %1: %2").arg(values.join(tr("; ")), reason)};
}

QStringList SweepText::breakEvens() const
{
    QStringList prices;
    QHash<QString, QStringList> designs;
    for (qsizetype design = 1; design < m_names.size() && !m_question.y; ++design) {
        QList<std::pair<double, BreakEven>> known;
        for (const SweepPoint* point : byRisingX(m_points))
            if (const auto even = breakEvenOf(point->cells[design], point->cells.first()))
                known.append({point->x, *even});
        if (known.size() < 2)
            continue;
        const Catalog& catalog = m_question.designs[design].catalog;
        const auto at = [this](const std::pair<double, BreakEven>& each) {
            return (
                each.second.priceRatio > 0
                    ? tr("%1 at %2").arg(percentText(each.second.priceRatio), m_format(each.first))
                    : tr("nothing at %1").arg(m_format(each.first)));
        };
        const QString price =
            tr("its cost per token matches that of %1 when a %2, including its share of the rack, "
               "costs this share of the price of a %3: %4, %5.")
                .arg(m_names.first(), catalog.accelerator(known.first().second.addedId).name.text(),
                     catalog.accelerator(known.first().second.baseId).name.text(),
                     at(known.first()), at(known.last()));
        if (!prices.contains(price))
            prices.append(price);
        designs[price].append(m_names[design]);
    }
    QStringList sentences;
    for (const QString& price : std::as_const(prices))
        sentences.append(tr("%1: %2").arg(designs[price].join(tr(", ")), price));
    return sentences;
}

} // namespace rackwright
