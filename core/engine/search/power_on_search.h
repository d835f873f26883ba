#pragma once

#include "core/engine/search/layout_memo.h"
#include "core/engine/site/placed_deployment.h"

#include <memory>
#include <stop_token>

namespace rackwright {

struct Choice {
    std::unique_ptr<Deployment> deployment;
    Layouts layouts;
    ThrottleWeights throttleWeights;
};

/// Decides which trays are switched on, and how they share the watts.
class PowerOnSearch {
public:
    /// With everything powered, and anyLayouts() of that. All must outlive the search.
    PowerOnSearch(const Deployment& installed, const Layouts& layouts, LayoutMemo& memo);

    const Inventory& inventory() const { return m_installed.inventory; }

    /// All that the limits can keep switched on, were they scaled as in Shedding.
    PowerOnState most(std::span<const double> limitScales = {}, double shareScale = 1) const;
    /// True if every service of the highest priority still has workers.
    bool runsOn(const Deployment& powered) const;

    /// Under a tight budget, idle watts crowd out useful ones, and fewer trays at a higher clock do
    /// more than all of them crawling. If a limit slows `most`, which must run, this tries
    /// power-on states with fewer trays, the static policy's among them, and keeps the best.
    Choice choose(std::unique_ptr<Deployment> most, const std::stop_token& stop) const;

private:
    struct Candidate;
    /// Absent if a service would be lost.
    using Trial = std::function<std::optional<Candidate>(PowerOnState)>;

    bool keepsServices(const Deployment& powered, const Layouts& layouts) const;
    PowerOnState withoutIdleServices(PowerOnState powerOn) const;
    static Candidate bestOf(std::vector<Candidate> candidates, const std::stop_token& stop);
    std::vector<Candidate> withFewerTrays(const Candidate& all, const std::vector<Layout>& like,
                                          const std::stop_token& stop) const;
    std::vector<Candidate> overSplits(const Candidate& all, const std::vector<Need>& needs,
                                      const Trial& trialOf, const std::stop_token& stop) const;
    std::vector<Candidate> overReserves(const Candidate& all, const std::vector<Need>& needs,
                                        const Trial& trialOf, const std::stop_token& stop) const;
    std::optional<Candidate> asStatic(const std::stop_token& stop) const;

    const Deployment& m_installed;
    const Layouts& m_layouts;
    LayoutMemo& m_memo;
    std::vector<Need> m_needs; ///< empty where every tray fits at its peak
    Priority m_highest = Priority::Low;
    bool m_hasPriorities = false;
};

} // namespace rackwright
