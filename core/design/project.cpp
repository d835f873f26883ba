#include "core/design/project.h"

namespace rackwright {
namespace {

/// A design whose new place is below 0 is gone.
void renumber(QList<Study>& studies, const std::function<int(int)>& placeOf)
{
    for (Study& study : studies) {
        for (OwnCandidate& own : study.brief.own)
            own.design = placeOf(own.design);
        study.brief.own.removeIf([](const OwnCandidate& own) { return own.design < 0; });

        Lineup& lineup = study.lineup;
        for (Pick& pick : lineup.picks)
            if (pick.kind == Pick::Kind::Design)
                pick.index = placeOf(pick.index);
        lineup.removeIf([](const Pick& pick) { return pick.index < 0; });
    }
}

} // namespace

void Project::insertDesign(int index, const Design& design)
{
    designs.insert(index, design);
    renumber(studies, [&](int place) { return place + (place >= index ? 1 : 0); });
    for (Study& study : studies)
        if (QList<Pick>& picks = study.lineup.picks;
            !picks.isEmpty() && picks.size() < mostCompared)
            picks.append({Pick::Kind::Design, index});
}

void Project::moveDesign(int from, int to)
{
    designs.move(from, to);
    renumber(studies, [&](int place) {
        const int without = place - (place > from ? 1 : 0);
        return place == from ? to : without + (without >= to ? 1 : 0);
    });
}

void Project::removeDesign(int index)
{
    designs.removeAt(index);
    renumber(studies,
             [&](int place) { return place == index ? -1 : place - (place > index ? 1 : 0); });
}

void Project::setCurrency(Currency currency, double cnyPerUsd)
{
    const auto set = [&](Economics& economics) {
        economics.currency = currency;
        economics.cnyPerUsd = cnyPerUsd;
    };
    std::ranges::for_each(designs, set, &Design::economics);
    for (Study& study : studies)
        set(study.brief.economics);
}

} // namespace rackwright
