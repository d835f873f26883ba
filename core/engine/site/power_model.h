#pragma once

#include "core/base/small_list.h"
#include "core/engine/placement/deployment.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// Accelerators of a tray that belong to one class of workers. Classes are numbered over the site.
struct Occupant {
    int workerClass = 0;
    const AcceleratorSpec* chip = nullptr;
    double packages = 0;
    Role role = Role::Both;
};
using Occupants = SmallList<Occupant, 2>;

/// Watts as a linear function of each class's draw share (see Draw).
struct LinearPower {
    struct Term {
        int workerClass = 0;
        double watts = 0;

        bool operator==(const Term&) const = default;
    };

    double idleW = 0;
    SmallList<Term, 2> terms;

    void add(int workerClass, double watts);
    void add(const LinearPower& other, double times);
    double at(std::span<const double> shares) const;
    bool operator==(const LinearPower&) const = default;
};

/// Limits that can bind. Equal ones, such as those of like racks, are one constraint.
struct PowerConstraint {
    LinearPower power;
    double limitW = 0;
    LimitKind kind = LimitKind::Budget;
    Role role = Role::Spare; ///< for a role's cap or share
    std::vector<int> nodes;  ///< none for a cap or a share

    /// A cap acts on an accelerator's draw while it is busy; the others on the mean.
    bool isCap() const { return kind == LimitKind::AcceleratorCap || kind == LimitKind::RoleCap; }
};

/// The draw of every tray. Hosts follow their accelerators, switches follow their domain's and
/// shelves their rack's. Its arguments must outlive it.
class PowerModel {
public:
    PowerModel(const Deployment& deployment, const std::vector<Occupants>& occupants);

    /// Children before their parents.
    const std::vector<PowerConstraint>& constraints() const { return m_constraints; }
    const LinearPower& site() const { return m_site; }
    LinearPower under(const PowerNode& node) const;
    /// The accelerators of a role, with their share of their hosts.
    LinearPower ofRole(Role role) const;
    /// Of one tray that is switched on, without the fabric and cooling.
    PowerSplit split(int tray, std::span<const double> shares) const;

private:
    void addConstraints();

    const Deployment& m_deployment;
    const std::vector<Occupants>& m_occupants;
    std::vector<LinearPower> m_trays;
    LinearPower m_site;
    std::vector<PowerConstraint> m_constraints;
};

} // namespace rackwright
