#pragma once

#include "core/design/service.h"

namespace rackwright {

inline bool canDraft(const Techniques& techniques, const ModelSpec& model)
{
    return techniques.speculation == Speculation::Eagle ? !model.encoder : model.mtpLayers > 0;
}

/// The tokens that a step drafts: 0 if there is nothing to draft with.
inline int draftTokensOf(const Techniques& techniques, const ModelSpec& model)
{
    return canDraft(techniques, model) ? techniques.draftTokens : 0;
}

/// That a draft token is kept, given that all before it were. There must be draft tokens.
double acceptanceOf(const Techniques& techniques);
/// For one sequence that drafts so many, which are the techniques' own or none.
double tokensPerStepOf(const Techniques& techniques, int draftTokens);

} // namespace rackwright
