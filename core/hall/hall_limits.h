#pragma once

#include "core/engine/results/problem.h"
#include "core/formats/json_fields.h"
#include "core/hall/hall_plan.h"

namespace rackwright {

enum class HallLimit { Floor, Weight, Power, Liquid, Air, Network };

inline constexpr Choices<HallLimit> hallLimitIds{
    {HallLimit::Floor, "hall_floor"}, {HallLimit::Weight, "hall_weight"},
    {HallLimit::Power, "hall_power"}, {HallLimit::Liquid, "hall_liquid"},
    {HallLimit::Air, "hall_air"},     {HallLimit::Network, "network"}};

/// How much of one of a hall's limits a design takes.
struct HallUse {
    HallLimit limit = HallLimit::Floor;
    double share = 0; ///< above 1 if it does not fit
};

/// The limit of which most is taken. The floor's rating counts only once it is exceeded, since more
/// racks take no more of it.
HallUse tightestLimitOf(const HallPlan& plan);

/// All are warnings. A design without any fits its hall.
QList<Problem> hallProblems(const HallPlan& plan);

} // namespace rackwright
