#pragma once

#include <QList>

#include <functional>

namespace rackwright {

/// What a function, or a pointer to a member, gives for each of the items, in their order.
template <typename Items, typename Function>
auto mapped(const Items& items, Function function)
{
    QList<std::decay_t<decltype(std::invoke(function, *std::begin(items)))>> results;
    results.reserve(std::ssize(items));
    for (const auto& item : items)
        results.append(std::invoke(function, item));
    return results;
}

} // namespace rackwright
