#include "core/simulation/workers/power_controller.h"

namespace rackwright {

PowerController::PowerController(const PlacedDeployment& placement, const Fleet& fleet,
                                 const PowerMeters& meters, const SiteState& planned)
    : m_fleet(fleet), m_meters(meters),
      m_isDynamic(placement.design().site.policy == PowerPolicy::Dynamic), m_caps(fleet.size()),
      m_demands(fleet.size())
{
    for (const FleetWorker& worker : fleet) {
        const AcceleratorSpec& chip = *worker.kind->job().chip;
        const auto shareOf = [&](double watts) {
            const double rangeW = chip.tdpW.value - chip.idleW.value;
            return rangeW > 0 ? std::clamp((watts - chip.idleW.value) / rangeW, 0.0, 1.0) : 1;
        };
        const std::optional<PowerLimit> cap = capOn(placement.design().site, worker.role());
        const int own = worker.workerClass - placement.services()[worker.service].firstClass;
        m_bounds.push_back({shareOf(floorW(chip)),
                            planned.services[worker.service].classes[own].draw.whileBusy,
                            cap ? shareOf(cap->usableW) : 1});
    }
}

bool PowerController::isNeeded() const
{
    return m_isDynamic && std::ranges::any_of(m_meters.all(), [&](const PowerMeter& meter) {
               double peakW = meter.idleW;
               for (const PowerMeter::Feed& feed : meter.feeds)
                   peakW += feed.watts * m_bounds[feed.worker].most;
               return peakW > meter.limitW;
           });
}

void PowerController::report(double knownS)
{
    if (m_hasTelemetry)
        m_reports.emplace_back(knownS, m_demands);
    for (size_t worker = 0; worker < m_fleet.size(); ++worker)
        m_demands[worker] = m_fleet[worker].step ? m_fleet[worker].price.demand : 0;
}

void PowerController::setTelemetry(bool works)
{
    m_hasTelemetry = works;
    if (!works)
        m_reports.clear();
}

/// Where a limit cannot afford all the rises under it, each is cut by the same share.
template <typename Target>
void PowerController::raise(Target&& target)
{
    std::vector<double> rises(m_caps.size());
    for (size_t worker = 0; worker < rises.size(); ++worker)
        if (m_fleet[worker].isUp)
            rises[worker] =
                std::max(0.0, std::min(target(worker), m_bounds[worker].most) - m_caps[worker]);
    for (const PowerMeter& meter : m_meters.all()) {
        double freeW = meter.limitW - meter.idleW;
        double askedW = 0;
        for (const PowerMeter::Feed& feed : meter.feeds) {
            freeW -= feed.watts * m_caps[feed.worker];
            askedW += feed.watts * rises[feed.worker];
        }
        if (askedW > 0 && askedW > freeW)
            for (const PowerMeter::Feed& feed : meter.feeds)
                rises[feed.worker] *= std::max(0.0, freeW) / askedW;
    }
    for (size_t worker = 0; worker < rises.size(); ++worker)
        m_caps[worker] += rises[worker];
}

void PowerController::decide(double nowS)
{
    while (m_reports.size() > 1 && m_reports[1].first <= nowS)
        m_reports.pop_front();
    std::ranges::fill(m_caps, 0);
    raise([&](size_t worker) { return m_bounds[worker].least; });
    if (m_isDynamic && !m_reports.empty() && m_reports.front().first <= nowS) {
        const std::vector<double>& demands = m_reports.front().second;
        for (const Priority priority : {Priority::High, Priority::Normal, Priority::Low}) {
            const auto isOwn = [&](size_t worker) {
                return m_fleet[worker].kind->job().service->priority == priority;
            };
            raise([&](size_t worker) {
                return isOwn(worker) ? std::min(demands[worker], m_bounds[worker].planned) : 0;
            });
            // A worker that stood idle is likely to get the next request.
            raise([&](size_t worker) {
                return !isOwn(worker)        ? 0
                       : demands[worker] > 0 ? demands[worker]
                                             : m_bounds[worker].planned;
            });
        }
    }
    raise([](size_t) { return 1.0; });
}

} // namespace rackwright
