#pragma once

#include "core/compare/lineup.h"

// The figures of a lineup, and who leads in each.

namespace rackwright {

enum class Criterion {
    Throughput,
    PerAccelerator,
    TokensPerWatt,
    Speed,
    Ttft,
    CostPerToken,
    RequestRate,
    DrawnPower,
    ProvisionedPower,
    CostPerHour,
    Accelerators,
    Racks
};

inline constexpr std::array criteria{
    Criterion::Throughput,  Criterion::PerAccelerator, Criterion::TokensPerWatt,
    Criterion::Speed,       Criterion::Ttft,           Criterion::CostPerToken,
    Criterion::RequestRate, Criterion::DrawnPower,     Criterion::ProvisionedPower,
    Criterion::CostPerHour, Criterion::Accelerators,   Criterion::Racks};

enum class Place {
    Behind, ///< or not ranked
    Best,
    Ahead, ///< the best, by less than the uncertainty
    Close  ///< behind the best, by less than the uncertainty
};

struct Score {
    /// Scaled. Absent if it is unknown. The range of a figure that is exact is the figure itself.
    std::optional<Estimate> estimate;
    Place place = Place::Behind;
    std::optional<double> change; ///< from the baseline's, as a share; absent for the baseline
};

/// One for each entrant. None has a place unless they differ.
QList<Score> scoresOf(const Lineup& lineup, Criterion criterion);

} // namespace rackwright
