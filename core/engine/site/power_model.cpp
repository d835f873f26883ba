#include "core/engine/site/power_model.h"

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
    : m_deployment(deployment), m_occupants(occupants), m_trays(occupants.size())
{
    const Inventory& inventory = deployment.inventory;
    const int trayCount = static_cast<int>(inventory.trays.size());
    std::vector<Followed> racks(inventory.racks.size());
    std::vector<Followed> domains(inventory.design.network.domains.size());
    const auto follow = [&](int tray, const Followed& followed) {
        const TraySpec& spec = *inventory.trays[tray].spec;
        if (followed.rangeW > 0)
            m_trays[tray].add(followed.power,
                              (spec.peakW.value - spec.idleW.value) / followed.rangeW);
    };
    std::vector<int> others;
    for (int tray = 0; tray < trayCount; ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        m_trays[tray].idleW = entry.idleW;
        if (entry.accelerators == 0) {
            others.push_back(tray);
        } else if (deployment.powerOn.powered[tray]) {
            const Followed own = acceleratorsOf(entry, occupants[tray]);
            racks[entry.rack].add(own);
            domains[entry.domain].add(own);
            m_trays[tray].add(own.power, 1);
            follow(tray, own);
        }
    }
    for (const int tray : others) {
        const TrayEntry& entry = inventory.trays[tray];
        const TrayKind kind = entry.spec->kind;
        if (kind == TrayKind::Switch)
            follow(tray, domains[entry.domain]);
        else if (kind == TrayKind::PowerShelf || kind == TrayKind::Management)
            follow(tray, racks[entry.rack]);
    }
    m_site = under(inventory.nodes.back());
    addConstraints();
}

void PowerModel::addConstraints()
{
    const auto add = [&](const PowerConstraint& added) -> PowerConstraint* {
        double peakW = added.power.idleW;
        for (const LinearPower::Term& term : added.power.terms)
            peakW += term.watts;
        if (peakW <= added.limitW)
            return nullptr;
        const auto same = std::ranges::find_if(m_constraints, [&](const PowerConstraint& other) {
            return other.limitW == added.limitW && other.kind == added.kind &&
                   other.power == added.power;
        });
        return same != m_constraints.end() ? &*same : &m_constraints.emplace_back(added);
    };

    const Inventory& inventory = m_deployment.inventory;
    for (const Occupants& tray : m_occupants)
        for (const Occupant& occupant : tray)
            if (const std::optional<PowerLimit> cap = capOn(inventory.design.site, occupant.role))
                add({{occupant.chip->idleW.value,
                      {{occupant.workerClass, dynamicW(*occupant.chip)}}},
                     cap->usableW,
                     cap->kind,
                     cap->kind == LimitKind::RoleCap ? occupant.role : Role::Spare});
    for (const RoleBudget& budget : inventory.roleBudgets)
        add({ofRole(budget.role), budget.limitW, LimitKind::RoleShare, budget.role});
    for (int index = 0; index < std::ssize(inventory.nodes); ++index)
        if (const PowerLimit* limit = inventory.nodes[index].limit())
            if (PowerConstraint* constraint =
                    add({under(inventory.nodes[index]), limit->usableW, limit->kind}))
                constraint->nodes.push_back(index);
}

LinearPower PowerModel::under(const PowerNode& node) const
{
    const Inventory& inventory = m_deployment.inventory;
    LinearPower power;
    for (int tray = node.firstTray; tray < node.endTray; ++tray) {
        const double count = m_deployment.powerOn.countUnder(inventory, node, tray);
        power.add(m_trays[tray], count);
        if (node.level == PowerNode::Level::Site)
            power.idleW += count * inventory.trays[tray].fabricW;
    }
    return power;
}

LinearPower PowerModel::ofRole(Role role) const
{
    const Inventory& inventory = m_deployment.inventory;
    LinearPower power;
    for (int tray = 0; tray < std::ssize(m_trays); ++tray) {
        LinearPower own{inventory.trays[tray].ofRole(role, &TrayPart::idleW)};
        for (const Occupant& occupant : m_occupants[tray])
            for (const LinearPower::Term& term : m_trays[tray].terms)
                if (occupant.role == role && term.workerClass == occupant.workerClass)
                    own.add(term.workerClass, term.watts);
        power.add(own, m_deployment.copiesOn(tray));
    }
    return power;
}

PowerSplit PowerModel::split(int tray, std::span<const double> shares) const
{
    const TrayEntry& entry = m_deployment.inventory.trays[tray];
    PowerSplit split;
    for (qsizetype group = 0; group < entry.chips.size(); ++group)
        split.acceleratorsW +=
            entry.spec->accelerators[group].count * entry.chips[group]->idleW.value;
    for (const Occupant& occupant : m_occupants[tray])
        split.acceleratorsW +=
            occupant.packages * dynamicW(*occupant.chip) * shares[occupant.workerClass];
    (entry.spec->kind == TrayKind::Switch ? split.switchesW : split.hostsW) =
        m_trays[tray].at(shares) - split.acceleratorsW;
    return split;
}

} // namespace rackwright
