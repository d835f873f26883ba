#pragma once

#include <QHashFunctions>

namespace rackwright {

/// Names one site, group, block, rack, tray, domain or service for the life of its design.
/// All kinds draw from one sequence, so an id alone says which thing is meant.
enum class Id : int { None = 0 };

inline size_t qHash(Id id, size_t seed = 0)
{
    return ::qHash(static_cast<int>(id), seed);
}

} // namespace rackwright
