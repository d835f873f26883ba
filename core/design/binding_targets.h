#pragma once

#include "core/design/service.h"

namespace rackwright {

/// The targets that bind: none for an offline load, or for a phase that runs elsewhere.
inline Targets bindingTargets(const Service& service)
{
    Targets binding = service.targets;
    const bool offline = service.load.kind == LoadKind::Offline;
    if (offline || service.phases == Phases::DecodeOnly)
        binding.ttftS.reset();
    if (offline || service.phases == Phases::PrefillOnly)
        binding.tokensPerSPerUser.reset();
    return binding;
}

} // namespace rackwright
