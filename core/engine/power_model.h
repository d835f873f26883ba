#pragma once

#include "core/engine/deployment.h"
#include "core/engine/evaluation.h"

namespace rackwright {

/// Accelerators of a tray that belong to one class of workers. Classes are numbered over the site.
struct Occupant {
    int workerClass = 0;
    const AcceleratorSpec* chip = nullptr;
    double packages = 0;
};
using Occupants = QVarLengthArray<Occupant, 2>;

/// Watts as a linear function of each class's draw share (see Draw).
struct LinearPower {
    struct Term {
        int workerClass = 0;
        double watts = 0;

        bool operator==(const Term&) const = default;
    };

    double idleW = 0;
    QVarLengthArray<Term, 2> terms;

    void add(int workerClass, double watts);
    void add(const LinearPower& other, double times);
    double at(std::span<const double> shares) const;
    bool operator==(const LinearPower&) const = default;
};

/// Limits that can bind. Equal ones, such as those of like racks, are one constraint.
struct PowerConstraint {
    LinearPower power;
    double limitW = 0;
    std::vector<int> nodes; ///< empty for the cap on an accelerator, which acts while it is busy
};

/// The draw of every tray. Hosts follow their accelerators, switches follow their domain's and
/// shelves their rack's. The deployment must outlive it.
class PowerModel {
public:
    PowerModel(const Deployment& deployment, const std::vector<Occupants>& occupants);

    /// Children before their parents.
    const std::vector<PowerConstraint>& constraints() const { return m_constraints; }
    const LinearPower& site() const { return m_site; }
    LinearPower under(const PowerNode& node) const;
    PowerSplit split(std::span<const double> shares) const;

private:
    void addConstraints(const std::vector<Occupants>& occupants);

    const Deployment& m_deployment;
    std::vector<LinearPower> m_trays;
    LinearPower m_accelerators;
    LinearPower m_site;
    std::vector<PowerConstraint> m_constraints;
};

} // namespace rackwright
