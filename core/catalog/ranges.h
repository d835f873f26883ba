#pragma once

#include "core/base/range.h"

namespace rackwright {

/// What a design may hold. Fields, flags and files all check against these, and the engine
/// relies on them.
namespace ranges {

constexpr Range tokens{1, 16'777'216};
constexpr Range lengthSpread{0, 0.95};
constexpr Range cacheReuse{0, 1};
constexpr Range prefixSetTokens{1, 1e13};
constexpr Range turns{1, 100'000};
constexpr Range pauseS{0.01, 86'400};
constexpr Range pauseTail{1.2, 50};
constexpr Range systemTokens{0, tokens.max};
constexpr Range timeoutS{0.01, 86'400};
constexpr Range ttftTargetS{0.001, 86'400};
constexpr Range speedTarget{0.01, 100'000};
constexpr Range tpotTargetMs{1000 / speedTarget.max, 1000 / speedTarget.min};
constexpr Range headroom{0, 0.9};
constexpr Range users{1, 1e9};
constexpr Range requestsPerS{0.001, 1e8};
constexpr Range parallelDegree{1, 1024};
constexpr Range workerRanks{1, 4096};
constexpr Range draftTokens{0, 8};
constexpr Range draftAcceptance{0, 0.99};
constexpr Range acceptLength{1, 17};
constexpr Range memoryShare{0.1, 1};
constexpr Range audioS{0.1, 14'400};
constexpr Range redundantExperts{0, 1024};
constexpr Range batchPerRank{1, 65'536};
constexpr Range chunkTokens{256, 1'048'576};

constexpr Range powerLimitW{1, 1e11};
constexpr Range acceleratorCapW{1, 100'000};
constexpr Range rackLimitW{1, 1e7}; ///< feed and cooling
constexpr Range trayReservationW{1, 1e6};
constexpr Range spareShelves{0, 32};
constexpr Range reserve{0, 0.9};
constexpr Range roleShare{0.001, 1};
constexpr Range pue{1, 3};
constexpr Range copies{1, 100'000};
constexpr Range floorPositions{1, 1e6};
constexpr Range accelerators{1, 1e8};
constexpr Range growth{0, 10}; ///< in a year
constexpr Range plannedYears{1, 10};
constexpr Range nicGbitPerS{1, 100'000};
constexpr Range oversubscription{1, 64};
constexpr Range latencyUs{0, 100'000};
constexpr Range wattsPerPort{0, 1000};

constexpr Range hallSideM{2, 1000};
constexpr Range hallPlaceM{0, hallSideM.max};
constexpr Range obstacleM{0.1, hallSideM.max};
constexpr Range aisleM{0.5, 10};
constexpr Range rowLengthM{3, hallSideM.max};
constexpr Range columnPitchM{3, 100};
constexpr Range columnM{0.1, 3};
constexpr Range floorKgPerM2{100, 100'000};
constexpr Range supplyC{5, 50};
constexpr Range flowLPerMinPerKw{0.1, 10};
constexpr Range spareCdus{0, 1000};
constexpr Range failuresPer1000NodeDays{0, 100};
constexpr Range repairH{0.01, 2000};
constexpr Range heldShare{0.5, 0.99999};
constexpr int maxObstacles = 100;
constexpr int maxCabinets = 20'000; ///< that a floor is laid out for

// Money, in either currency. Hardware that is already owned may cost nothing.
constexpr Range purchasePrice{0, 1e8};
constexpr Range quotedPrice{0, 1e10};
constexpr Range purchaseLimit{1, 1e13};
constexpr Range tokenPrice{0, 10'000}; ///< for a million
constexpr Range hourlyPrice{0, 10'000};
constexpr Range electricityPerKWh{0, 100};
constexpr Range cnyPerUsd{0.1, 100};
constexpr Range utilisation{0.01, 1};
constexpr Range lifetimeYears{0.1, 30};

constexpr Range loadScale{0.001, 10'000};
constexpr Range burstFactor{1, 100};
constexpr Range burstS{0.01, 86'400};
constexpr Range lengthVariation{0, 10};
constexpr Range simulatedRequests{1, 20'000'000}; ///< and those of a trace
constexpr Range seed{0, 2'147'483'647};
constexpr Range controlIntervalS{0.01, 3600};
constexpr Range telemetryDelayS{0, 3600};
constexpr Range storageGBPerS{0.01, 100'000};
constexpr Range incidentS{0, 1e7};

constexpr int maxIncidents = 100;
constexpr int maxTraces = 50;
constexpr int maxLessons = 50;
constexpr int maxDesigns = 200;
constexpr int maxStudies = 50;
constexpr int maxPrices = 1000;
constexpr int maxRacks = 2000; ///< in one design, not counting copies
constexpr int maxServices = 16;

} // namespace ranges

} // namespace rackwright
