#pragma once

#include "core/design/speculation.h"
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
    ServerRules server;

    /// 0 where nothing is decoded, or there is nothing to draft with.
    int draftTokens() const
    {
        return runsDecode(role) && canDraft(service->techniques, *model)
                   ? service->techniques.draftTokens
                   : 0;
    }
    bool hasDraftModel() const
    {
        return draftTokens() > 0 && service->techniques.speculation == Speculation::Eagle;
    }
    /// EAGLE-3's draft models score only the commonest tokens.
    double draftVocabulary() const
    {
        return hasDraftModel() ? std::min(32'000, model->vocabulary) : model->vocabulary;
    }
    WeightFormat format(ModelPart part) const { return formatOf(part, formats, *chip, *model); }
};

/// One worker. The job must outlive it and all that is made from it.
struct Worker {
    const Job* job = nullptr;
    Layout layout;
    Links links;
};

} // namespace rackwright
