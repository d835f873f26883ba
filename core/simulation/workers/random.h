#pragma once

#include <cmath>
#include <numbers>
#include <random>

namespace rackwright {

/// The standard fixes the generator but not its distributions, so those are spelled out: a seed
/// gives the same result with any library.
class Random {
public:
    /// Each purpose has a stream of its own, so two designs can be given the very same traffic.
    Random(int seed, int stream)
    {
        std::seed_seq sequence{seed, stream};
        m_engine.seed(sequence);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(m_engine() >> 11) * 0x1p-53; }
    double exponential(double mean) { return -mean * std::log1p(-uniform()); }
    /// Box and Muller's method.
    double normal()
    {
        const double radius = std::sqrt(exponential(2));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }
    /// Up or down, so that the mean is kept.
    int rounded(double value) { return static_cast<int>(std::floor(value + uniform())); }

private:
    std::mt19937_64 m_engine;
};

} // namespace rackwright
