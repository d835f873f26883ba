#pragma once

#include "core/design/design.h"
#include "core/formats/input_error.h"

namespace rackwright {

/// The short way to put a catalog system into a design that is written by hand.
struct SystemOrder {
    struct RoleRun {
        int trays = 0;
        Role role = Role::Both;
        QString acceleratorId; ///< only this kind takes the role; empty for all
    };

    QString systemId;
    int copies = 1;
    Id service = Id::None;     ///< None: the first
    QList<RoleRun> roles;      ///< for the compute trays, rack by rack from the top; empty: its own
    std::optional<bool> cache; ///< of all its host memory; absent: as the system has it
};

/// Turns a design whose single values have been checked into one that keeps every rule of
/// design.h: gives it the ids, roles and domains that were left out, checks what refers to what,
/// and adds the ordered systems. An error's place continues the design's: ".site.id".
std::optional<InputError> completeDesign(Design& design, QList<SystemOrder> orders,
                                         const Catalog& catalog);

} // namespace rackwright
