#include "core/validation/lineup.h"

#include "core/catalog/ranges.h"
#include "core/validation/examples.h"

namespace rackwright {
namespace {

Variant variantOf(const Pick& pick, const Lineup& lineup, const Project& project)
{
    if (pick.kind == Pick::Kind::Guest)
        return {lineup.guests[pick.index].design, lineup.guests[pick.index].catalog};
    return {pick.kind == Pick::Kind::Design
                ? project.designs[pick.index]
                : findExample(project.catalog, pick.exampleId).value_or(Design()),
            project.catalog};
}

} // namespace

Lineup resolved(Lineup lineup, const Project& project)
{
    const auto isEmpty = [&](const Pick& pick) {
        return variantOf(pick, lineup, project).design.network.domains.isEmpty();
    };
    lineup.removeIf(isEmpty);
    if (lineup.picks.isEmpty())
        for (int index = 0; index < project.designs.size() && lineup.picks.size() < mostCompared;
             ++index)
            if (const Pick pick{Pick::Kind::Design, index}; !isEmpty(pick))
                lineup.picks.append(pick);
    const Pick baseline = lineup.picks.value(lineup.terms.baseline, lineup.picks.value(0));
    std::ranges::stable_sort(lineup.picks, {},
                             [](const Pick& pick) { return std::pair(pick.kind, pick.index); });
    lineup.terms.baseline = std::max<qsizetype>(0, lineup.picks.indexOf(baseline));
    return lineup;
}

Lineup withGuests(Lineup lineup, const QString& fileName, const Project& other)
{
    const auto isReplaced = [&](const Guest& guest) { return guest.fileName == fileName; };
    lineup.removeIf([&](const Pick& pick) {
        return pick.kind == Pick::Kind::Guest && isReplaced(lineup.guests.at(pick.index));
    });
    for (Pick& pick : lineup.picks)
        if (pick.kind == Pick::Kind::Guest)
            pick.index -= static_cast<int>(
                std::ranges::count_if(lineup.guests.first(pick.index), isReplaced));
    lineup.guests.removeIf(isReplaced);
    for (const Design& design : other.designs.mid(0, ranges::maxDesigns - lineup.guests.size())) {
        if (lineup.picks.size() < mostCompared)
            lineup.picks.append({Pick::Kind::Guest, static_cast<int>(lineup.guests.size())});
        lineup.guests.append({fileName, design, other.catalog});
    }
    return lineup;
}

ComparisonQuestion questionOf(const Lineup& lineup, const Project& project)
{
    const Lineup spelt = resolved(lineup, project);
    ComparisonQuestion question{{}, spelt.terms};
    for (const Pick& pick : spelt.picks)
        question.designs.append(variantOf(pick, spelt, project));
    if (!isInWatts(question.terms.normalisation))
        question.terms.powerW.reset();
    return question;
}

} // namespace rackwright
