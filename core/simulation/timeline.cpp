#include "core/simulation/timeline.h"

namespace rackwright {
namespace {

constexpr int mostMoments = 800;

std::vector<FleetWorker::Seat> shownSeats(const FleetWorker& worker)
{
    std::vector<FleetWorker::Seat> seats = worker.likeSeats;
    seats.insert(seats.begin(), worker.seats.begin(), worker.seats.end());
    return seats;
}

Moment merged(Moment first, const Moment& second)
{
    const auto mean = [](float& a, float b) {
        a = std::isnan(a) ? b : std::isnan(b) ? a : (a + b) / 2;
    };
    for (qsizetype index = 0; index < first.services.size(); ++index)
        for (float ServiceMoment::* figure :
             {&ServiceMoment::waiting, &ServiceMoment::prefilling, &ServiceMoment::decoding,
              &ServiceMoment::kvUse, &ServiceMoment::arrivalsPerS, &ServiceMoment::outputTokensPerS,
              &ServiceMoment::cacheHitRate})
            mean(first.services[index].*figure, second.services[index].*figure);
    for (qsizetype tray = 0; tray < first.trayLoad.size(); ++tray) {
        float& load = first.trayLoad[tray];
        const float next = second.trayLoad[tray];
        load = next < 0 ? next : (std::max(0.0F, load) + next) / 2;
    }
    first.powerW = (first.powerW + second.powerW) / 2;
    first.peakPowerW = std::max(first.peakPowerW, second.peakPowerW);
    first.budgetW =
        first.budgetW && second.budgetW ? std::max(first.budgetW, second.budgetW) : std::nullopt;
    first.lowestClock = std::min(first.lowestClock, second.lowestClock);
    return first;
}

} // namespace

Timeline::Timeline(const SimulatedSite& site, const std::deque<Server>& servers, double expectedS)
    : m_site(site), m_servers(servers),
      m_momentS(std::exp2(std::ceil(std::log2(std::max(1.0, expectedS) / mostMoments)))),
      m_placeOfTray(site.placement.inventory().trays.size(), -1)
{
    for (const FleetWorker& worker : site.fleet)
        for (const FleetWorker::Seat& seat : shownSeats(worker))
            if (m_placeOfTray[seat.tray] < 0) {
                m_placeOfTray[seat.tray] = static_cast<int>(m_trays.size());
                m_trays.append(site.placement.inventory().trays[seat.tray].tray->id);
            }
    const Deployment& deployment = site.placement.deployment();
    for (size_t tray = 0; tray < deployment.inventory.trays.size(); ++tray)
        if (!deployment.powerOn.powered[tray] && deployment.inventory.trays[tray].accelerators > 0)
            m_trays.append(deployment.inventory.trays[tray].tray->id);
}

Timeline::Mark Timeline::mark() const
{
    Mark now{m_site.events.nowS(), m_site.stepper.joules(), m_site.stepper.overLimitS()};
    for (const Server& server : m_servers)
        now.services.push_back(server.totals());
    for (int worker = 0; worker < std::ssize(m_site.fleet); ++worker)
        now.busyS.push_back(m_site.stepper.busyS(worker));
    return now;
}

void Timeline::begin()
{
    m_last = mark();
    m_lastBudgetW = m_site.stepper.site().limitW;
    m_site.stepper.takeExtremes();
}

QList<float> Timeline::trayLoads(const Mark& now) const
{
    struct Sum {
        double busy = 0;
        double packages = 0;
        bool isUp = false;
    };
    std::vector<Sum> sums(m_trays.size());
    for (size_t index = 0; index < m_site.fleet.size(); ++index)
        for (const FleetWorker::Seat& seat : shownSeats(m_site.fleet[index])) {
            Sum& sum = sums[m_placeOfTray[seat.tray]];
            sum.busy +=
                seat.packages * (now.busyS[index] - m_last.busyS[index]) / (now.atS - m_last.atS);
            sum.packages += seat.packages;
            sum.isUp = sum.isUp || m_site.fleet[index].isUp;
        }
    QList<float> loads;
    for (const Sum& sum : sums)
        loads.append(sum.isUp ? static_cast<float>(std::clamp(sum.busy / sum.packages, 0.0, 1.0))
                              : -1);
    return loads;
}

void Timeline::close()
{
    const Mark now = mark();
    const double seconds = now.atS - m_last.atS;
    if (seconds <= 0)
        return;
    const Stepper::Extremes extremes = m_site.stepper.takeExtremes();
    Moment moment{.services = QList<ServiceMoment>(m_site.placement.design().services.size()),
                  .powerW = (now.joules - m_last.joules) / seconds,
                  .peakPowerW = extremes.peakW,
                  .lowestClock = static_cast<float>(extremes.lowestClock),
                  .trayLoad = trayLoads(now)};
    const double budgetW = m_site.stepper.site().limitW;
    if (const double highestW = std::max(budgetW, std::exchange(m_lastBudgetW, budgetW));
        std::isfinite(highestW))
        moment.budgetW = highestW;

    for (size_t index = 0; index < m_servers.size(); ++index) {
        const Totals& from = m_last.services[index];
        const Totals& to = now.services[index];
        const auto rate = [&](double Totals::* figure) {
            return static_cast<float>(m_site.parts * (to.*figure - from.*figure) / seconds);
        };
        ServiceMoment& own = moment.services[m_site.placement.services()[index].service];
        own = {rate(&Totals::waitingS),  rate(&Totals::prefillingS),
               rate(&Totals::decodingS), static_cast<float>(m_servers[index].kvUse()),
               rate(&Totals::arrivals),  rate(&Totals::outputTokens)};
        if (to.promptTokens > from.promptTokens)
            own.cacheHitRate = static_cast<float>((to.allHitTokens() - from.allHitTokens()) /
                                                  (to.promptTokens - from.promptTokens));
    }
    m_moments.append(moment);
    m_last = now;

    if (m_moments.size() == mostMoments) {
        for (qsizetype index = 0; index < mostMoments / 2; ++index)
            m_moments[index] = merged(m_moments[2 * index], m_moments[2 * index + 1]);
        m_moments.resize(mostMoments / 2);
        m_momentS *= 2;
    }
}

void Timeline::finish(Simulation& simulation)
{
    close();
    simulation.momentS = m_momentS;
    simulation.timeline = m_moments;
    simulation.trays = m_trays;
    for (const Moment& moment : std::as_const(m_moments))
        simulation.peakPowerW = std::max(simulation.peakPowerW, moment.peakPowerW);
}

} // namespace rackwright
