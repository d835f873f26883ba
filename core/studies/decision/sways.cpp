#include "core/studies/decision/sways.h"

#include "core/design/lookup.h"
#include "core/metrics/prices.h"

namespace rackwright::decision {
namespace {

using Kind = Sway::Kind;

// How far each kind of assumption is moved, up and down. These are assumptions themselves.
constexpr double workloadFactor = 2;
constexpr double demandFactor = 1.5;
constexpr double electricityFactor = 2;
constexpr double hardwareFactor = 1.25;

/// A break-even value is looked for up to this factor above and below an assumption.
constexpr double farthestFactor = 4;

struct World {
    StudyBrief brief;
    Catalog catalog;
    std::array<Skew, 2> skews;
};

int scaledTokens(int tokens, double factor)
{
    return qRound(std::clamp(tokens * factor, ranges::tokens.min, ranges::tokens.max));
}

/// Applies a factor to the assumption, and returns its value then.
double move(World& world, const Sway& sway, double factor)
{
    StudyService& need = world.brief.needs[sway.kind <= Kind::Demand ? sway.subject : 0];
    Workload& workload = need.service.workload;
    Load& load = need.service.load;
    switch (sway.kind) {
    case Kind::Prompt:
        // The turns of a conversation keep their share of it.
        workload.turnTokens =
            scaledTokens(workload.turnTokens, workload.hasConversations() ? factor : 1);
        return workload.inputTokens = scaledTokens(workload.inputTokens, factor);
    case Kind::Answer: return workload.outputTokens = scaledTokens(workload.outputTokens, factor);
    case Kind::Reuse:
        // The factor divides what is new in a prompt.
        if (workload.hasConversations())
            workload.turnTokens = scaledTokens(workload.turnTokens, 1 / factor);
        else if (factor != 1)
            workload.cacheReuse = std::max(0.0, 1 - (1 - workload.cacheReuse) / factor);
        return reuseOf(workload);
    case Kind::Demand:
        load.users = qRound(std::clamp(load.users * factor, ranges::users.min, ranges::users.max));
        load.requestsPerS *= factor;
        return demandOf(load);
    case Kind::Price: return world.skews[sway.subject].price = factor;
    case Kind::Throughput: return world.skews[sway.subject].throughput = factor;
    case Kind::Compute: {
        AcceleratorSpec& chip = world.catalog.accelerators[sway.chipId];
        chip.bf16Tflops.value *= factor;
        for (std::optional<Figure>* peak : {&chip.fp8Tflops, &chip.int8Tops, &chip.fp4Tflops})
            if (*peak)
                (*peak)->value *= factor;
        return factor;
    }
    case Kind::Bandwidth:
        world.catalog.accelerators[sway.chipId].memoryTBPerS.value *= factor;
        return factor;
    case Kind::Electricity: break;
    }
    world.brief.economics.electricityPerKWh.amount *= factor;
    return amountOf(world.brief.economics.electricityPerKWh, world.brief.economics);
}

class Swayer {
public:
    Swayer(World world, const std::array<Entrant, 2>& leaders, double margin, Rater& rater)
        : m_world(std::move(world)), m_leaders(leaders), m_rater(rater), m_margin(margin),
          m_base(meritsIn(m_world))
    {
    }

    bool hasBase() const { return m_base[0] && m_base[1]; }

    /// Each with the factor that moves it.
    QList<std::pair<Sway, double>> assumptions() const
    {
        QList<std::pair<Sway, double>> all;
        for (int index = 0; const StudyService& need : m_world.brief.needs) {
            if (!m_world.catalog.model(need.service.modelId).encoder) {
                all.append({{Kind::Prompt, index}, workloadFactor});
                all.append({{Kind::Answer, index}, workloadFactor});
                if (reuseOf(need.service.workload) > 0)
                    all.append({{Kind::Reuse, index}, workloadFactor});
            }
            if (!need.takesTheRest())
                all.append({{Kind::Demand, index}, demandFactor});
            ++index;
        }
        QStringList chips;
        for (int place = 0; const Entrant& entrant : m_leaders) {
            const Design part = partFor(m_world.brief, entrant, 0, m_world.catalog);
            double spread = hardwareFactor;
            for (const PricedItem& item : pricedItems(
                     dressed(part, m_world.brief, entrant, m_world.catalog), m_world.catalog)) {
                spread = std::max(spread, item.spread);
                if (item.accelerator &&
                    isAlwaysProjected(m_world.catalog, m_world.catalog.accelerator(item.id)) &&
                    !chips.contains(item.id))
                    chips.append(item.id);
            }
            all.append({{Kind::Price, place}, spread});
            all.append({{Kind::Throughput, place++}, hardwareFactor});
        }
        for (const QString& chip : std::as_const(chips))
            for (const Kind kind : {Kind::Compute, Kind::Bandwidth})
                all.append({{kind, 0, chip}, hardwareFactor});
        all.append({{Kind::Electricity}, electricityFactor});
        return all;
    }

    Sway measured(Sway sway, double factor) const
    {
        const Point base{0, at(sway, 0).value, m_margin};
        const Point low = at(sway, -std::log(factor));
        const Point high = at(sway, std::log(factor));
        sway.value = base.value;
        sway.low = low.value;
        sway.high = high.value;
        sway.lowMargin = low.margin;
        sway.highMargin = high.margin;

        Point wins = base;
        Point loses = low.margin < high.margin ? low : high;
        // A lead that would outlast twice this slope is not followed further.
        const double reach = 2 * std::log(farthestFactor) / std::log(factor);
        if (loses.margin >= 0 && reach * (m_margin - loses.margin) > m_margin)
            wins = std::exchange(
                loses, at(sway, std::copysign(std::log(farthestFactor), loses.logFactor)));
        if (loses.margin < 0)
            sway.breakEven = crossing(sway, wins, loses);
        return sway;
    }

private:
    struct Point {
        double logFactor = 0;
        double value = 0;
        double margin = 0;
    };
    using Merits = std::array<std::optional<double>, 2>;

    /// Logarithms, of which more is better. Absent for one that fails the brief.
    Merits meritsIn(const World& world) const
    {
        Merits merits;
        for (size_t place = 0; place < merits.size(); ++place)
            if (const Outline outline = m_rater.smoothOutlineOf(world.brief, m_leaders[place],
                                                                world.catalog, world.skews[place]);
                !outline.shortfall && outline.merit > 0)
                merits[place] = (criterionOf(world.brief) == Criterion::Throughput ? 1 : -1) *
                                std::log(*outline.merit);
        return merits;
    }

    /// Outlines say how far the margin of the confirmed plans moves.
    Point at(const Sway& sway, double logFactor) const
    {
        World world = m_world;
        const double value = move(world, sway, std::exp(logFactor));
        const auto [leader, rival] = meritsIn(world);
        return {logFactor, value,
                leader && rival
                    ? std::clamp(m_margin + (*leader - *m_base[0]) - (*rival - *m_base[1]),
                                 -Sway::walkover, Sway::walkover)
                : leader ? Sway::walkover
                : rival  ? -Sway::walkover
                         : m_margin};
    }

    double crossing(const Sway& sway, Point wins, Point loses) const
    {
        // Where a step takes a search, the first is already as fine as the searches are.
        const int refinements =
            sway.kind >= Kind::Demand && sway.kind != Kind::Compute && sway.kind != Kind::Bandwidth
                ? 6
            : loses.margin > -Sway::walkover ? 1
                                             : 3;
        const auto between = [&] {
            const bool isSmooth = wins.margin < Sway::walkover && loses.margin > -Sway::walkover;
            return std::lerp(wins.logFactor, loses.logFactor,
                             isSmooth ? wins.margin / (wins.margin - loses.margin) : 0.5);
        };
        for (int step = 0; step < refinements; ++step) {
            const Point middle = at(sway, between());
            (middle.margin < 0 ? loses : wins) = middle;
        }
        World world = m_world;
        return move(world, sway, std::exp(between()));
    }

    World m_world;
    const std::array<Entrant, 2>& m_leaders;
    Rater& m_rater;
    double m_margin;
    Merits m_base;
};

} // namespace

QList<Sway> swaysOf(const Decision& decision, const std::array<Entrant, 2>& leaders, Rater& rater,
                    const JobControl& control)
{
    const double margin = decision.marginOf(0, 1);
    World world{inYear(decision.brief(), plannedYears(decision.brief()) - 1), decision.catalog};
    for (size_t place = 0; place < leaders.size(); ++place)
        for (const Service& service : decision.contenders[place].design().services)
            world.skews[place].draftTokens.append(service.techniques.draftTokens);
    const Swayer swayer(world, leaders, margin, rater);
    if (!swayer.hasBase())
        return {};
    const QList<std::pair<Sway, double>> assumptions = swayer.assumptions();
    std::vector<Sway> sways(assumptions.size());
    control.forEach(assumptions.size(), [&](qsizetype index) {
        sways[index] = swayer.measured(assumptions[index].first, assumptions[index].second);
    });
    std::ranges::stable_sort(sways, std::greater{}, [&](const Sway& each) {
        const auto [least, most] = std::minmax({each.lowMargin, margin, each.highMargin});
        return most - least;
    });
    return {sways.begin(), sways.end()};
}

} // namespace rackwright::decision
