#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <array>
#include <vector>

namespace rackwright {

/// What a search may change besides the roles.
struct Freedom {
    bool parallelism = true;
    bool batch = true;
    bool mtp = true;
    bool caps = true;

    bool operator==(const Freedom&) const = default;
};

constexpr Freedom onlyRoles{false, false, false, false};

using Caps = std::array<std::optional<double>, workingRoles.size()>;

inline size_t capPlaceOf(Role role)
{
    return std::ranges::find(workingRoles, role) - workingRoles.begin();
}

/// Which trays of a service do what.
struct Arrangement {
    static constexpr int spare = -1;

    bool aggregated = false;
    /// For each lot, its parts on prefill; the rest decode. When aggregated, 0 or `spare`.
    std::vector<int> prefillTrays;
    /// Prefill takes a part of each scale-up domain, and not one domain after another.
    bool spread = false;

    bool operator==(const Arrangement&) const = default;
};

/// One point of the space that is searched for a service.
struct Recipe {
    Arrangement arrangement;
    Techniques techniques;
    QList<PinnedLayout> pinned;
    Caps caps;

    bool operator==(const Recipe&) const = default;
};

/// Accelerators of one kind, in trays of one kind with as many copies: any can do another's job.
struct Lot {
    /// The accelerators of that kind in one tray, or one of `slices` equal shares of them.
    struct Part {
        qsizetype group = 0;
        qsizetype block = 0;
        qsizetype rack = 0;
        qsizetype tray = 0;
        qsizetype role = 0; ///< index in Tray::roles
    };

    QString acceleratorId;
    QString trayId;
    int copies = 1;
    std::vector<Part> packed; ///< domain by domain
    /// The same, taken from each scale-up domain in turn. Empty if that changes nothing.
    std::vector<Part> spread;
    int domains = 1;
    int slices = 1; ///< above 1 where the trays are so few that roles are split inside them

    int trays() const { return static_cast<int>(packed.size()); }
};

/// Turns recipes into designs. It deals out the service's own accelerators and the spare ones.
class RecipeSpace {
public:
    /// `service` is an index in Design::services. The catalog must outlive it.
    RecipeSpace(Design design, const Catalog& catalog, qsizetype service);

    const Design& design() const { return m_design; }
    const Catalog& catalog() const { return m_catalog; }
    qsizetype serviceIndex() const { return m_service; }
    const Service& service() const { return m_design.services[m_service]; }
    const std::vector<Lot>& lots() const { return m_lots; }

    /// The design's own settings, less the pins, batch limit and caps that may change.
    Recipe plain(Freedom freedom) const;
    Design designOf(const Recipe& recipe) const;

private:
    Design m_design;
    const Catalog& m_catalog;
    qsizetype m_service;
    std::vector<Lot> m_lots;
};

Assignment& assignmentAt(Design& design, const Lot::Part& part);
Caps capsOf(const Design& design);
/// Those that the service runs with.
QList<PinnedLayout> layoutsOf(const ServiceResult& result);
/// Pins them where the design has no pin.
Design withLayoutsPinned(Design design, const Evaluation& evaluation);

} // namespace rackwright
