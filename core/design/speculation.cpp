#include "core/design/speculation.h"

#include "core/base/root.h"
#include "core/catalog/ranges.h"

#include <cmath>

namespace rackwright {
namespace {

/// 1 + a + ... + a^d
double yieldAt(double acceptance, int draftTokens)
{
    return (1 - std::pow(acceptance, draftTokens + 1)) / (1 - acceptance);
}

} // namespace

double acceptanceOf(const Techniques& techniques)
{
    if (!techniques.acceptLength)
        return techniques.draftAcceptance;
    return largestWithin(0, ranges::draftAcceptance.max, 1e-12, [&](double acceptance) {
        return *techniques.acceptLength - yieldAt(acceptance, techniques.draftTokens);
    });
}

double tokensPerStepOf(const Techniques& techniques, int draftTokens)
{
    return techniques.acceptLength ? std::min(*techniques.acceptLength, 1.0 + draftTokens)
                                   : yieldAt(techniques.draftAcceptance, draftTokens);
}

} // namespace rackwright
