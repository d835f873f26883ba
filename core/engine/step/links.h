#pragma once

#include "core/engine/step/profile_parameters.h"

#include <cmath>

namespace rackwright {

/// The links that one worker's ranks have where they were placed. Speeds are for one rank.
struct Links {
    int localRanks = 1; ///< neighbouring ranks that the scale-up link joins
    int meshRanks = 0;  ///< above 0: that link is split evenly over a mesh of this many ranks
    double scaleUpBytesPerS = 0;
    double scaleOutBytesPerS = 0;
    double scaleOutLatencyS = 0;
    bool isTorus = false; ///< the scale-up link reaches only neighbours, in three dimensions

    bool operator==(const Links&) const = default;
};

/// The cost of a transfer: a latency floor, and bytes over a link.
struct Transfer {
    double floorS = 0;
    double secondsPerByte = 0;

    double rampBytes = 0; ///< a message of this size gets half the speed of a very large one

    // The bytes that a rank puts on each link, for each byte of the message.
    double scaleUpCopies = 0;
    double scaleOutCopies = 0;

    double seconds(double bytes) const
    {
        return floorS + (bytes + std::sqrt(bytes * rampBytes)) * secondsPerByte;
    }
};

/// For the bytes of the whole tensor. Free for one rank.
Transfer allReduce(const Links& links, int ranks, const ProfileParameters& params);

/// Dispatch and combine, for the bytes that one rank's tokens take there and back when each goes
/// to one expert. `experts` are spread over `ranks`. With `forwarding`, as in prefill, a token
/// crosses the fabric once for each remote node, not once for each rank.
Transfer allToAll(const Links& links, int ranks, int experts, bool forwarding,
                  const ProfileParameters& params);

/// From one pipeline stage to the next, in a worker of `ranks`.
Transfer stageSend(const Links& links, int ranks, const ProfileParameters& params);

} // namespace rackwright
