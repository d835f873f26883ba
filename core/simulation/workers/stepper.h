#pragma once

#include "core/simulation/workers/event_queue.h"
#include "core/simulation/workers/power_controller.h"
#include "core/simulation/workers/request.h"

namespace rackwright {

/// Times the steps of all workers under their caps, and keeps the account of their power.
class Stepper {
public:
    /// All but `planned` and `watched` must outlive it.
    Stepper(const PlacedDeployment& placement, Fleet& fleet, int parts, const SiteState& planned,
            const QList<Id>& watched, EventQueue& events);

    void begin(int worker, const StepContent& content);
    /// The step is over, or cut short, and no other follows at once.
    void rest(int worker);

    PowerController& controller() { return m_controller; }
    /// Lets the controller decide. Steps that are under way go on at the clocks of their new caps.
    void control();
    /// As PowerMeters::update(), and then control().
    void update(const Inventory& inventory, std::span<const int> copiesOn);

    const PowerMeter& site() const { return m_meters.site(); }
    double joules() const { return m_siteW.integral(m_events.nowS()); }
    double overLimitS() const { return m_isOver.integral(m_events.nowS()); }
    double busyS(int worker) const { return m_isBusy[worker].integral(m_events.nowS()); }

    struct Extremes {
        double peakW = 0;
        double lowestClock = 1;
    };
    /// Since the last call.
    Extremes takeExtremes();

private:
    void run(int worker, double shareLeft);
    void noteDraw();

    Fleet& m_fleet;
    EventQueue& m_events;
    PowerMeters m_meters;
    PowerController m_controller;
    std::vector<Gauge> m_isBusy;
    Gauge m_siteW;
    Gauge m_isOver;
    double m_drawSinceS;
    Extremes m_extremes;
};

} // namespace rackwright
