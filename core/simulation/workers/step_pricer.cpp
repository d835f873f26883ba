#include "core/simulation/workers/step_pricer.h"

#include "core/base/root.h"

namespace rackwright {
namespace {

/// One decode step after another costs the same until the contexts have grown by this share.
constexpr double sameContext = 0.002;
constexpr double clockTolerance = 0.004;

} // namespace

StepPrice StepPricer::price(const StepContent& content, double capShare)
{
    if (content.prompts.prompts == 0 && m_lastContent.prompts.prompts == 0 &&
        content.sequences == m_lastContent.sequences && capShare == m_lastCap &&
        std::abs(content.contextTokens - m_lastContent.contextTokens) <
            sameContext * content.contextTokens)
        return m_lastPrice;

    StepPrice price = at(content, {});
    if (const double demand = price.demand; demand > capShare) {
        const auto slack = [&](double level) {
            if (level == 1)
                return capShare - demand;
            const StepPrice tried = at(content, {level});
            if (tried.demand <= capShare || level == Throttle::lowestLevel)
                price = tried;
            return capShare - tried.demand;
        };
        // Most steps need the clock that the last one did.
        largestWithinNear(m_lastLevel, clockTolerance, Throttle::lowestClock, 1, clockTolerance,
                          slack);
        if (price.demand > capShare)
            largestWithin(Throttle::lowestLevel, Throttle::lowestClock, clockTolerance / 10, slack);
        price.demand = demand;
        m_lastLevel = price.level;
    }
    m_lastContent = content;
    m_lastCap = capShare;
    return m_lastPrice = price;
}

StepPrice StepPricer::at(const StepContent& content, Throttle throttle) const
{
    const Layout& layout = m_workers->worker().layout;
    StepPrice price{.level = throttle.level};
    StepCost work;
    if (content.sequences > 0) {
        const DecodeCost decode =
            m_workers->decode(content.sequences, content.contextTokens, throttle);
        price.seconds = price.decodeStepS = decode.secondsPerToken * m_workers->tokensPerStep();
        work.add(decode.step, decode.stepsPerS * price.seconds);
    }
    if (content.prompts.prompts > 0) {
        const StepCost carrier = content.sequences > 0 ? m_workers->carrier(throttle) : StepCost();
        const PromptStep step =
            m_workers->promptStep(content.prompts, carrier,
                                  m_workers->usefulShare(content.prompts.promptEvenness), throttle);
        price.seconds +=
            step.occupied.seconds() + content.stallS -
            m_workers->hiddenLaunchS(step.latencyS, price.decodeStepS - carrier.seconds());
        price.promptsLaterS = step.latencyS * (1 - 1.0 / layout.pipeline);
        work.add(step.occupied, 1);
    }
    Activity activity;
    activity.add(work, 1 / price.seconds);
    price.draw = drawOf(activity, throttle, m_workers->job());
    price.demand = price.draw.whileBusy;
    return price;
}

} // namespace rackwright
