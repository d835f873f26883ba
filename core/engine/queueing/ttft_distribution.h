#pragma once

#include "core/engine/queueing/serving_path.h"

namespace rackwright {

/// The TTFTs of a path's requests: a mixture over the kinds of prompt, which all meet the same
/// queues. Within a kind, the longest prompts are taken to meet the longest waits.
class TtftDistribution {
public:
    /// The flow must outlive it.
    TtftDistribution(const Flow& flow, const PromptMix& mix, const ServingPath& path);

    /// `share` is that of a Percentile.
    double quantileS(double share) const;
    double shareAbove(double seconds) const;
    /// The part of that quantile which is spent waiting for others.
    double queueingS(double share) const;
    /// For reading, computing and transferring a prompt of this kind.
    double promptS(qsizetype kind) const { return m_kinds[kind].promptS; }

private:
    struct Kind {
        double share;
        double promptS;
        double spread;
        double computeS;      ///< of promptS
        double turnDeviation; ///< of the logarithm of its new tokens

        double promptSAt(size_t knot) const;
    };
    /// Between these quantiles, each kind's distribution is taken as linear.
    static constexpr std::array knots{0.0,  0.25, 0.5,  0.65,  0.75,  0.85,   0.9,
                                      0.95, 0.98, 0.99, 0.995, 0.999, 0.9999, 0.999999};
    using AtKnots = std::array<double, knots.size()>;
    /// The same in standard deviations of a normal distribution, from the median up.
    static constexpr AtKnots knotDeviations{0,     0,     0,     0.385, 0.674, 1.036, 1.282,
                                            1.645, 2.054, 2.326, 2.576, 3.09,  3.719, 4.753};

    double waitS(double share) const;
    /// The TTFT of each kind at each knot.
    const PerKind<AtKnots>& table() const;

    const Flow& m_flow;
    PerKind<Kind> m_kinds;
    mutable PerKind<AtKnots> m_table; ///< made when it is first needed
};

} // namespace rackwright
