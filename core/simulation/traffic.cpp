#include "core/simulation/traffic.h"

namespace rackwright {
namespace {

/// Bursts take a fifth of the time, or less where they would carry more than this share of all
/// requests.
constexpr double usualBurstShare = 0.2;
constexpr double mostCarried = 0.8;

} // namespace

Traffic::Traffic(const Scenario& scenario, const Service& service, int serviceIndex,
                 const Demand& demand, int contextTokens, const Trace* trace)
    : m_scenario(scenario), m_workload(service.workload), m_demand(demand),
      m_contextTokens(contextTokens), m_trace(trace), m_times(scenario.seed, 2 * serviceIndex + 2),
      m_lengths(scenario.seed, 2 * serviceIndex + 3)
{
}

std::optional<double> Traffic::nextS(double nowS)
{
    if (m_demand.arrivals == Arrivals::Trace) {
        if (m_taken == m_trace->requests.size())
            return std::nullopt;
        return m_trace->requests[m_taken].atS / m_scenario.loadScale;
    }
    if (m_demand.arrivals != Arrivals::Bursty)
        return nowS + m_times.exponential(1 / m_demand.requestsPerS);

    // A Markov-modulated Poisson process. Both clocks are memoryless, so a switch just starts anew.
    const double factor = m_scenario.burstFactor;
    const double share = std::min(usualBurstShare, mostCarried / factor);
    const auto spellS = [&] {
        return m_times.exponential(m_scenario.burstS * (m_inBurst ? 1 : (1 - share) / share));
    };
    if (!m_switchS)
        m_switchS = nowS + spellS();
    for (;;) {
        const double scale = m_inBurst ? factor : (1 - share * factor) / (1 - share);
        const double atS = nowS + m_times.exponential(1 / (scale * m_demand.requestsPerS));
        if (atS < *m_switchS)
            return atS;
        nowS = *m_switchS;
        m_inBurst = !m_inBurst;
        m_switchS = nowS + spellS();
    }
}

Traffic::Lengths Traffic::take()
{
    if (m_demand.arrivals == Arrivals::Trace) {
        const TraceRequest& request = m_trace->requests[m_taken];
        const int index = m_taken++;
        return {request.inputTokens, request.outputTokens,
                m_trace->firstBlocks.isEmpty() ? -1 : index};
    }
    const int input =
        lengthAround(m_workload.inputTokens, m_contextTokens - m_workload.outputTokens);
    return {input, lengthAround(m_workload.outputTokens, m_contextTokens - input)};
}

/// A long tail is cut at `most`, as a client would cut it, but never below the mean.
int Traffic::lengthAround(int mean, int most)
{
    if (m_scenario.lengths == LengthShape::Uniform) {
        const double length = mean * (1 + m_workload.lengthSpread * (2 * m_lengths.uniform() - 1));
        return std::max(1, static_cast<int>(std::lround(length)));
    }
    const double variance = std::log1p(m_scenario.lengthVariation * m_scenario.lengthVariation);
    const double length = mean * std::exp(std::sqrt(variance) * m_lengths.normal() - variance / 2);
    return static_cast<int>(std::lround(std::clamp<double>(length, 1, std::max(mean, most))));
}

} // namespace rackwright
