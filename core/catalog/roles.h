#pragma once

#include <array>

namespace rackwright {

/// What a group of accelerators does for a service.
enum class Role { Spare, Prefill, Decode, Both };

struct RoleTraits {
    const char* name; ///< in English
    char letter;
    int rgb; ///< from the Okabe-Ito palette, which colour-blind readers can tell apart
    bool prefills;
    /// It generates tokens, and so holds a request's KV cache until the answer ends.
    bool decodes;
};

/// In the order of Role.
inline constexpr std::array roleTable{
    RoleTraits{QT_TRANSLATE_NOOP("Tr", "Spare"), 'S', 0x9aa4b1, false, false},
    RoleTraits{QT_TRANSLATE_NOOP("Tr", "Prefill"), 'P', 0xe69f00, true, false},
    RoleTraits{QT_TRANSLATE_NOOP("Tr", "Decode"), 'D', 0x0072b2, false, true},
    RoleTraits{QT_TRANSLATE_NOOP("Tr", "Prefill + decode"), 'B', 0xcc79a7, true, true}};

constexpr const RoleTraits& traitsOf(Role role)
{
    return roleTable[qToUnderlying(role)];
}
constexpr bool runsPrefill(Role role)
{
    return traitsOf(role).prefills;
}
constexpr bool runsDecode(Role role)
{
    return traitsOf(role).decodes;
}
constexpr bool isAggregated(Role role)
{
    return runsPrefill(role) && runsDecode(role);
}

/// All but Spare.
inline constexpr auto workingRoles = [] {
    std::array<Role, roleTable.size() - 1> roles{};
    for (size_t index = 0; index < roles.size(); ++index)
        roles[index] = static_cast<Role>(index + 1);
    return roles;
}();

} // namespace rackwright
