#include "core/simulation/workers/stepper.h"

namespace rackwright {

Stepper::Stepper(const PlacedDeployment& placement, Fleet& fleet, int parts,
                 const SiteState& planned, const QList<Id>& watched, EventQueue& events)
    : m_fleet(fleet), m_events(events), m_meters(placement, fleet, parts, watched),
      m_controller(placement, fleet, m_meters, planned), m_isBusy(fleet.size()),
      m_drawSinceS(events.nowS())
{
}

void Stepper::begin(int worker, const StepContent& content)
{
    m_fleet[worker].step = content;
    if (m_isBusy[worker].value() == 0)
        m_isBusy[worker].set(m_events.nowS(), 1);
    run(worker, 1);
}

void Stepper::run(int index, double shareLeft)
{
    FleetWorker& worker = m_fleet[index];
    worker.price = worker.pricer.price(*worker.step, m_controller.cap(index));
    worker.stepEndS = m_events.nowS() + shareLeft * worker.price.seconds;
    m_events.add(worker.stepEndS, Event::Kind::StepEnd, index, ++worker.epoch);
    m_controller.noteDemand(index, worker.price.demand);
    m_extremes.lowestClock = std::min(m_extremes.lowestClock, worker.price.level);
    m_meters.setDraw(index, worker.price.draw.mean);
    noteDraw();
}

void Stepper::rest(int worker)
{
    m_fleet[worker].step.reset();
    m_isBusy[worker].set(m_events.nowS(), 0);
    m_meters.setDraw(worker, 0);
    noteDraw();
}

void Stepper::noteDraw()
{
    // Changes of one instant come one by one, and what lies between them was never drawn.
    const double nowS = m_events.nowS();
    if (nowS > std::exchange(m_drawSinceS, nowS))
        m_extremes.peakW = std::max(m_extremes.peakW, m_siteW.value());
    m_siteW.set(nowS, site().drawW());
    m_isOver.set(nowS, m_meters.isAnyOver() ? 1 : 0);
}

void Stepper::control()
{
    const double nowS = m_events.nowS();
    m_controller.decide(nowS);
    for (int index = 0; index < std::ssize(m_fleet); ++index)
        if (const FleetWorker& worker = m_fleet[index];
            worker.step &&
            (worker.price.level < 1 || worker.price.demand > m_controller.cap(index)))
            run(index, (worker.stepEndS - nowS) / worker.price.seconds);
}

void Stepper::update(const Inventory& inventory, std::span<const int> copiesOn)
{
    m_meters.update(inventory, copiesOn);
    noteDraw();
    control();
}

Stepper::Extremes Stepper::takeExtremes()
{
    noteDraw();
    const Extremes taken = std::exchange(m_extremes, {});
    for (const FleetWorker& worker : m_fleet)
        if (worker.step)
            m_extremes.lowestClock = std::min(m_extremes.lowestClock, worker.price.level);
    return taken;
}

} // namespace rackwright
