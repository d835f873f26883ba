#include "core/engine/power_model.h"

namespace rackwright {
namespace {

double dynamicW(const AcceleratorSpec& chip)
{
    return chip.tdpW.value - chip.idleW.value;
}

/// The accelerators that something follows: their dynamic watts, and the most that those can be.
struct Followed {
    LinearPower power;
    double rangeW = 0;

    void add(const Followed& other)
    {
        power.add(other.power, 1);
        rangeW += other.rangeW;
    }
};

Followed acceleratorsOf(const TrayEntry& entry, const Occupants& occupants)
{
    Followed own;
    for (qsizetype group = 0; group < entry.chips.size(); ++group)
        own.rangeW += entry.spec->accelerators[group].count * dynamicW(*entry.chips[group]);
    for (const Occupant& occupant : occupants)
        own.power.add(occupant.workerClass, occupant.packages * dynamicW(*occupant.chip));
    return own;
}

} // namespace

void LinearPower::add(int workerClass, double watts)
{
    const auto found = std::ranges::find(terms, workerClass, &Term::workerClass);
    if (found == terms.end())
        terms.append({workerClass, watts});
    else
        found->watts += watts;
}

void LinearPower::add(const LinearPower& other, double times)
{
    if (times == 0)
        return;
    idleW += other.idleW * times;
    for (const Term& term : other.terms)
        add(term.workerClass, term.watts * times);
}

double LinearPower::at(std::span<const double> shares) const
{
    double watts = idleW;
    for (const Term& term : terms)
        watts += term.watts * shares[term.workerClass];
    return watts;
}

PowerModel::PowerModel(const Deployment& deployment, const std::vector<Occupants>& occupants)
    : m_deployment(deployment), m_trays(occupants.size())
{
    const Inventory& inventory = deployment.inventory;
    const int trayCount = static_cast<int>(inventory.trays.size());
    std::vector<Followed> own(trayCount);
    std::vector<Followed> racks(inventory.racks.size());
    std::vector<Followed> domains(inventory.design.network.domains.size());
    for (int tray = 0; tray < trayCount; ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        if (!deployment.lighting.lit[tray] || entry.accelerators == 0)
            continue;
        own[tray] = acceleratorsOf(entry, occupants[tray]);
        racks[entry.rack].add(own[tray]);
        domains[entry.domain].add(own[tray]);

        const double copies = deployment.lighting.copies[entry.block];
        m_accelerators.add(own[tray].power, copies);
        m_accelerators.idleW += copies * (entry.idleW - entry.spec->idleW.value);
    }

    for (int tray = 0; tray < trayCount; ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        const TrayKind kind = entry.spec->kind;
        const Followed& followed = kind == TrayKind::Switch       ? domains[entry.domain]
                                   : kind == TrayKind::PowerShelf ? racks[entry.rack]
                                   : kind == TrayKind::Management ? racks[entry.rack]
                                                                  : own[tray];
        m_trays[tray] = own[tray].power;
        m_trays[tray].idleW = entry.idleW;
        if (followed.rangeW > 0)
            m_trays[tray].add(followed.power, (entry.spec->peakW.value - entry.spec->idleW.value) /
                                                  followed.rangeW);
    }
    m_site = under(inventory.nodes.back());
    addConstraints(occupants);
}

void PowerModel::addConstraints(const std::vector<Occupants>& occupants)
{
    const auto add = [&](const LinearPower& power, double limitW) -> PowerConstraint* {
        double peakW = power.idleW;
        for (const LinearPower::Term& term : power.terms)
            peakW += term.watts;
        if (peakW <= limitW)
            return nullptr;
        const auto same = std::ranges::find_if(m_constraints, [&](const PowerConstraint& other) {
            return other.limitW == limitW && other.power == power;
        });
        return same != m_constraints.end()
                   ? &*same
                   : &m_constraints.emplace_back(PowerConstraint{power, limitW});
    };

    const Inventory& inventory = m_deployment.inventory;
    if (const std::optional<double> capW = inventory.design.site.acceleratorCapW)
        for (const Occupants& tray : occupants)
            for (const Occupant& occupant : tray)
                add({occupant.chip->idleW.value,
                     {{occupant.workerClass, dynamicW(*occupant.chip)}}},
                    *capW);

    for (int index = 0; index < std::ssize(inventory.nodes); ++index)
        if (const std::optional<double> limitW = inventory.nodes[index].limitW())
            if (PowerConstraint* constraint = add(under(inventory.nodes[index]), *limitW))
                constraint->nodes.push_back(index);
}

LinearPower PowerModel::under(const PowerNode& node) const
{
    const Inventory& inventory = m_deployment.inventory;
    LinearPower power;
    for (int tray = node.firstTray; tray < node.endTray; ++tray) {
        const double count = m_deployment.lighting.countUnder(inventory, node, tray);
        power.add(m_trays[tray], count);
        if (node.level == PowerNode::Level::Site)
            power.idleW += count * inventory.trays[tray].fabricW;
    }
    return power;
}

PowerSplit PowerModel::split(std::span<const double> shares) const
{
    const Inventory& inventory = m_deployment.inventory;
    PowerSplit split{.acceleratorsW = m_accelerators.at(shares)};
    split.hostsW = -split.acceleratorsW;
    for (int tray = 0; tray < std::ssize(m_trays); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        const double count =
            m_deployment.lighting.countUnder(inventory, inventory.nodes.back(), tray);
        (entry.spec->kind == TrayKind::Switch ? split.switchesW : split.hostsW) +=
            count * m_trays[tray].at(shares);
        split.fabricW += count * entry.fabricW;
    }
    return split;
}

} // namespace rackwright
