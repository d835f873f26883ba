#pragma once

#include "core/catalog/catalog.h"

namespace rackwright {

/// Why an edit was not made.
struct Refusal {
    /// Each comment names the members that the reason fills.
    enum class Reason {
        NothingSelected,
        NotFound,     ///< an id is not in the design, or is of the wrong kind
        NotInCatalog, ///< specId
        NoRack,       ///< specId: a tray that no rack of the design takes
        WrongRack,    ///< specId, otherSpecId: the tray and the rack
        NoRoom,       ///< specId: the tray
        Occupied,     ///< low: the unit; otherSpecId: the tray that is there
        OutsideRack,
        NoFurther, ///< a step by keyboard has nowhere to go
        NoAccelerators,
        NotOfSystem,
        NoStorage,
        OutOfRange,      ///< low, high
        NameTooLong,     ///< high
        TooManyRacks,    ///< high
        TooManyGroups,   ///< high
        TooManyServices, ///< high
        LastService,
        SingleCopy,
        DomainAcrossBlocks,
        DamagedClipping
    };

    Reason reason = Reason::NotFound;
    QString specId;
    QString otherSpecId;
    double low = 0;
    double high = 0;

    bool operator==(const Refusal&) const = default;
};

/// The cause and the remedy, as plain text in the current language.
QString refusalText(const Refusal& refusal, const Catalog& catalog);

} // namespace rackwright
