#pragma once

#include "core/catalog/catalog.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// The place of one rank in its pool.
struct Seat {
    int service = 0; ///< index in Evaluation::services
    int pool = 0;    ///< index in its pools
    int worker = -1; ///< in one copy of the site's blocks; -1 if it is stranded
    int rank = 0;    ///< in the worker: tensor groups lie side by side, stage after stage

    bool operator==(const Seat&) const = default;
};

/// By tray, pool after pool. Spare accelerators have none.
using Seats = QHash<Id, QList<Seat>>;

/// The evaluation may be of an earlier catalog, whose other accelerators are left out.
Seats seatsOf(const Evaluation& evaluation, const Catalog& catalog);

inline const PoolResult& poolOf(const Seat& seat, const Evaluation& evaluation)
{
    return evaluation.services[seat.service].pools[seat.pool];
}

} // namespace rackwright
