#include "core/engine/queueing/fluctuation.h"

#include "core/base/root.h"
#include "core/engine/step/memory.h"

#include <numbers>

namespace rackwright {
namespace {

/// In standard deviations of the logarithm of a length.
constexpr std::array bandEdges{-40.0, -0.4, 0.6, 1.4, 2.0, 2.6, 40.0};

constexpr double mostElastic = 0.99;

/// The rate between bursts, over the mean.
double quietFactor(const Workload& workload)
{
    const double share = burstShare(workload);
    return (1 - share * workload.burstFactor) / (1 - share);
}

/// Up to which gammaShareAbove() holds.
constexpr double mostVariance = 4;

/// Of a gamma distribution with a mean of 1 (Wilson and Hilferty, PNAS 17, 1931).
double gammaShareAbove(double value, double variance)
{
    return normalShareBelow((1 - variance / 9 - std::cbrt(value)) / std::sqrt(variance / 9));
}

} // namespace

SmallList<LengthBand, 6> lengthBandsOf(const Workload& workload, double mostScale)
{
    if (!workload.hasLongTail())
        return {{.spread = workload.lengths == LengthShape::Uniform ? workload.lengthSpread : 0}};
    const double deviation = std::sqrt(std::log1p(lengthVariance(workload)));
    const double cut = std::log(mostScale) / deviation + deviation / 2;
    SmallList<LengthBand, 6> bands;
    for (size_t edge = 1; edge < bandEdges.size(); ++edge) {
        const double low = bandEdges[edge - 1];
        const double high = bandEdges[edge];
        const double end = std::clamp(cut, low, high);
        const auto moment = [&](double power) {
            const double shift = power * deviation;
            const double uncut = std::exp(shift * deviation * (power - 1) / 2) *
                                 (normalShareBelow(end - shift) - normalShareBelow(low - shift));
            return end == high ? uncut
                               : uncut + std::pow(mostScale, power) *
                                             (normalShareBelow(high) - normalShareBelow(end));
        };
        const double share = moment(0);
        const double scale = moment(1) / share;
        const double variance = std::max(0.0, moment(2) / share / (scale * scale) - 1);
        bands.append({share, scale, std::min(1.0, std::sqrt(3 * variance))});
    }
    return bands;
}

double peakednessOf(const Workload& workload, double requestsPerS, double stayS)
{
    if (workload.arrivals != Arrivals::Bursty)
        return 1;
    // The rate's covariance decays exponentially, and stays are taken as exponential too.
    const double rateVariance = (workload.burstFactor - 1) * (1 - quietFactor(workload));
    const double memoryS = workload.burstS * (1 - burstShare(workload));
    return 1 + requestsPerS * rateVariance * memoryS * stayS / (memoryS + stayS);
}

Wait burstWaitOf(const Workload& workload, double utilisation)
{
    const double rise = workload.burstFactor * utilisation - 1;
    if (workload.arrivals != Arrivals::Bursty || rise <= 0)
        return {};
    // A fluid queue with one source (Anick, Mitra and Sondhi, Bell Syst. Tech. J. 61, 1982).
    const double share = burstShare(workload);
    const double drain = 1 - quietFactor(workload) * utilisation;
    const double decayPerS = (1 / rise - share / (1 - share) / drain) / workload.burstS;
    const double chance = share * (workload.burstFactor + rise / drain * quietFactor(workload));
    return {chance / std::max(decayPerS, 1e-12), chance};
}

double burstUtilisationOf(const Workload& workload, double utilisation)
{
    return workload.arrivals == Arrivals::Bursty
               ? std::min(workload.burstFactor * utilisation, (1 + utilisation) / 2)
               : utilisation;
}

double Occupancy::variance(const Workload& workload) const
{
    const double returning = 1 - std::clamp(elasticity, 0.0, mostElastic);
    return mean * peakednessOf(workload, mean / stayS, stayS / returning) / returning;
}

double Occupancy::allowance() const
{
    // A small error in the rate that a pool can serve is a large one in the speed of a full pool.
    constexpr double ofSpeed = 0.005;
    constexpr double ofRate = 0.025;
    const double feedback = std::clamp(elasticity, 0.0, mostElastic);
    return ofSpeed + ofRate * feedback / (1 - feedback);
}

Wait Occupancy::admission(const Workload& workload, double freePerS) const
{
    // Room is counted in tokens, so their spread adds to that of the number of requests. The chance
    // is Halfin and Whitt's (Oper. Res. 29, 1981), or the one for few servers where that is higher.
    const double lumpiness = 1 + liveTokensVariance(workload);
    const double slack =
        std::clamp((places - mean) / std::sqrt(variance(workload) * lumpiness), 0.0, 30.0);
    const double density =
        std::exp(-slack * slack / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    const double chance = std::max(
        {density / (density + slack * normalShareBelow(slack)),
         gammaShareAbove(places / mean,
                         std::min(mostVariance, variance(workload) * lumpiness / (mean * mean))) *
             std::min(1.0, mean),
         std::pow(std::min(1.0, mean / places), places)});
    const double variability =
        (peakednessOf(workload, mean / stayS, stayS) + lengthVariance(workload)) / 2;
    // With many places, a full pool lets requests go at random, whatever their lengths.
    const double departures = std::max(variability * lumpiness, 1 - 0.5 / std::sqrt(places));
    return {chance * departures / std::max(freePerS, 1e-9 * mean / stayS), chance};
}

double TokenTimeSpread::factorAt(Percentile percentile, const Workload& workload) const
{
    const double deviations = normalQuantile(percentile);
    // Where a pool fills at random, its slow times lie further out than its fast ones.
    const double slower =
        allowance > 0 ? std::expm1(deviations * deviation) : deviations * deviation;
    if (deviations == 0 || stallDeviation <= 1e-4)
        return slowestClass * (1 + slower);
    // The shortest answers make the tail. The inverse of a log-normal length is one too.
    const double variance =
        std::pow(stallDeviation / stallShare, 2) * (1 + lengthVariance(workload));
    const auto bands = lengthBandsOf(workload, workload.outputTokens);

    const auto slack = [&](double logStalls) {
        double above = 0;
        for (const LengthBand& band : bands) {
            // Beyond that, an answer meets one stall or none.
            const double rarity = std::max(1.0, variance * band.scale / mostVariance);
            above += band.share / rarity *
                     gammaShareAbove(std::exp(logStalls) / rarity, variance * band.scale / rarity);
        }
        return std::log((above + 1e-12) / (1 - shareOf(percentile)));
    };
    const double stalls =
        std::exp(largestWithin(0, std::log(1 + 10 * std::sqrt(variance)), 1e-4, slack));
    return 1 + std::hypot(slower, stallShare * (stalls - 1));
}

} // namespace rackwright
