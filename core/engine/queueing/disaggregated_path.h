#pragma once

#include "core/base/small_list.h"
#include "core/engine/queueing/serving_path.h"

namespace rackwright {

/// Cache read, prefill, KV transfer and decode as a network of queues. Either phase may have no
/// workers, and then costs nothing: it runs elsewhere.
class DisaggregatedPath final : public ServingPath {
public:
    /// Takes every class of the model that is not aggregated.
    DisaggregatedPath(const ServiceModel& model, const PricedPrompts& prompts,
                      const PerClass<Throttle>& throttles, double cacheShare);

    Flow withUsers(double users, PerClass<ClassState>& states) const override;
    Flow atRate(double requestsPerS, PerClass<ClassState>& states) const override;
    Flow saturated(PerClass<ClassState>& states) const override;
    double loneLatencyS(qsizetype kind) const override;
    double usersAtTarget() const override;
    Bottleneck bottleneck(const ServiceState& state) const override;

private:
    struct Prefiller {
        int index;
        Throttle throttle;
        PrefillCost cost;
        double requestsPerS; ///< the most that the class takes
        Imbalance imbalance;
    };
    struct Decoder {
        int index;
        Throttle throttle;
        double weight; ///< each worker's share of the decoding requests, until it is full
    };

    /// The decode side when it is offered `offered` requests. Without decode workers, `offered` is
    /// the request rate itself.
    Flow decoding(double offered, PerClass<ClassState>* states = nullptr) const;
    /// Adds the way to the first token. `users` is the size of a closed loop, or absent for Poisson
    /// arrivals.
    void addFront(Flow& flow, std::optional<double> users,
                  PerClass<ClassState>* states = nullptr) const;
    double rateWithinRoom(const Prefiller& prefiller) const;
    double offeredAtRate(double requestsPerS) const;
    /// Adds what follows from a number of decoding requests that is not held steady.
    void addFluctuation(Flow& flow, double offered, bool waitsForRoom) const;

    const ServiceModel& m_model;
    const PricedPrompts& m_prompts;
    double m_pauseS;
    SmallList<Prefiller, 2> m_prefillers;
    SmallList<Decoder, 2> m_decoders;
    Passage m_cacheRead;
    double m_prefillRate = 0;
    double m_frontRate = std::numeric_limits<double>::infinity(); ///< of its slowest station
    double m_maxOffered = 0; ///< with this many, every decode worker is full
    double m_firstFull = std::numeric_limits<double>::infinity();
    double m_leastDecodeS = 0; ///< offered requests for each a second, with the lightest step
    double m_decodeRate = 0;   ///< with every decode worker full
    double m_decodeWorkers = 0;
    double m_places = 0; ///< for requests in decode
};

} // namespace rackwright
