#pragma once

#include "core/engine/step/formats.h"
#include "core/engine/step/links.h"

namespace rackwright {

/// What a pool runs and on what: all that its workers share, whatever their layout.
struct Job {
    const Service* service = nullptr;
    const ModelSpec* model = nullptr;
    const AcceleratorSpec* chip = nullptr;
    Role role = Role::Both;
    Formats formats;
    ProfileParameters params;

    /// 0 where nothing is decoded, or the model has no module to draft with.
    int draftTokens() const
    {
        return runsDecode(role) && model->mtpLayers > 0 ? service->techniques.draftTokens : 0;
    }
};

/// One worker. The job must outlive it and all that is made from it.
struct Worker {
    const Job* job = nullptr;
    Layout layout;
    Links links;
};

} // namespace rackwright
