#pragma once

namespace rackwright {

enum class TokenBasis { Output, InputAndOutput };
enum class WattBasis { Drawn, Provisioned, Facility };

/// Which tokens and which watts a tokens-per-watt figure means.
struct EfficiencyBasis {
    TokenBasis tokens = TokenBasis::Output;
    WattBasis watts = WattBasis::Drawn;

    bool operator==(const EfficiencyBasis&) const = default;
};

} // namespace rackwright
