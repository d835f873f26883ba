#pragma once

#include "core/formats/local_text.h"

#include <optional>

namespace rackwright {

/// How far a figure can be trusted.
enum class Grade {
    Vendor,
    VendorSecondHand,
    Analyst,
    Unverified,
    Derived, ///< arithmetic on other figures
    Assumed, ///< nothing is published; the note gives the reason for the value
    User     ///< typed into this project
};

/// A hardware figure with its evidence. The member that holds it names the unit.
struct Figure {
    double value = 0;
    Grade grade = Grade::Assumed;
    QString sourceId; ///< a key of Catalog::sources; may be empty if derived, assumed or typed
    LocalText note;

    bool operator==(const Figure&) const = default;
};

struct Source {
    QString id;
    LocalText citation; ///< publisher, title and date
    QString locator;    ///< for checking it: an address, a file or a commit

    bool operator==(const Source&) const = default;
};

/// What one accelerator costs with its share of hosts, switches and rack, or one memory or SSD
/// tray. An absent price is unknown.
struct PriceSpec {
    QString id; ///< of the accelerator or tray
    std::optional<Figure> purchaseUsd;
    std::optional<Figure> hourlyUsd; ///< all in: capital, housing and electricity
    bool hourlyIsRent = false;       ///< what a provider charges, and not a cost of owning

    bool operator==(const PriceSpec&) const = default;
};

} // namespace rackwright
