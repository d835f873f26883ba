#pragma once

#include "core/base/range.h"
#include "core/engine/queueing/serving_path.h"

namespace rackwright {

/// One class of workers that prefill and decode, with prompts cut into chunks.
///
/// In the time that one request takes, every other request on its worker is prefilled once. So a
/// request lasts its own prefill, its decode steps, and one stall for each of the others.
class AggregatedPath final : public ServingPath {
public:
    /// `cacheShare` is this path's part of the service's cache bandwidth.
    AggregatedPath(const ServiceModel& model, const PricedPrompts& prompts, int classIndex,
                   Throttle throttle, double cacheShare);

    Flow withUsers(double users, PerClass<ClassState>& states) const override;
    Flow atRate(double requestsPerS, PerClass<ClassState>& states) const override;
    Flow saturated(PerClass<ClassState>& states) const override;
    double loneLatencyS(qsizetype kind) const override { return m_prices[kind].loneLatencyS; }
    double usersAtTarget() const override;
    Bottleneck bottleneck(const ServiceState& state) const override;

private:
    enum class Arrivals { Closed, Poisson };

    /// With `active` requests admitted to each worker and none waiting for room.
    Flow running(double active, Arrivals arrivals, ClassState* state = nullptr) const;
    /// A closed loop whose users pause, and so arrive at random.
    Flow withPeople(double people, double pauseS, ClassState& state) const;
    /// Adds what follows from a number of requests that is not held steady.
    Occupancy addFluctuation(Flow& flow) const;

    Wait admissionOf(const Flow& flow) const;
    /// The scheduler holds prompts for a few steps, until every attention group has one.
    bool gathersPrompts() const;
    /// 0 if prompts are prefilled one at a time, rising to 1 if they come in full steps.
    double gathering(double others, Arrivals arrivals = Arrivals::Closed) const;
    bool isRandom(Arrivals arrivals) const;

    const ServiceModel& m_model;
    int m_index;
    const WorkerClass& m_workers;
    Throttle m_throttle;
    const PerKind<PrefillCost>& m_prices;
    PrefillCost m_prefill;
    Imbalance m_imbalance;
    double m_readS;
    double m_tiedShare;
    double m_maxActive;
    /// In an idle worker and in a full one, with Poisson arrivals. Found when first asked for.
    mutable std::optional<Range> m_staysS;
};

} // namespace rackwright
