#include "core/engine/step/layout_rules.h"

namespace rackwright {

bool isValidLayout(const ModelSpec& model, const Layout& layout)
{
    const bool headsDivide = std::ranges::all_of(model.attention, [&](const AttentionSpec& layers) {
        return layers.heads % layout.tensor == 0;
    });
    if (model.encoder &&
        (layout.pipeline > 1 || layout.sequence > 1 || model.encoder->heads % layout.tensor != 0))
        return false;
    return headsDivide && layout.pipeline <= model.layers() &&
           layout.stageRanks() % layout.expert == 0 && (model.moeLayers > 0 || layout.expert == 1);
}

double raggedFp8Slice(const Job& job, const Layout& layout)
{
    const ModelSpec& model = *job.model;
    for (const auto& [part, width, slices] :
         {std::tuple(ModelPart::Experts, model.expertWidth, layout.stageRanks() / layout.expert),
          {ModelPart::Shared, model.sharedWidth, layout.tensor},
          {ModelPart::Dense, model.denseWidth, layout.tensor}})
        if (slices > 1 && width % (slices * job.server.fp8Slice) != 0 &&
            isBlockScaled(model, job.format(part)))
            return 1.0 * width / slices;
    return 0;
}

std::optional<LayoutRule> brokenRule(const Job& job, const Layout& layout)
{
    using enum LayoutRule;
    const ServerRules& server = job.server;
    if (!server.tensorWithData && layout.tensor > 1 && layout.data > 1)
        return TensorWithData;
    if (!server.sequenceWithData && layout.sequence > 1 && layout.data > 1)
        return SequenceWithData;
    if (!server.partialExperts && layout.expert > 1 && layout.expert < layout.stageRanks())
        return PartialExperts;
    // Prefill is started with the same speculation as its decode.
    const Techniques& techniques = job.service->techniques;
    if (!server.pipelineWithDrafts && layout.pipeline > 1 &&
        draftTokensOf(techniques, *job.model) > 0 && job.service->phases != Phases::PrefillOnly)
        return PipelineWithDrafts;
    if (raggedFp8Slice(job, layout) > 0)
        return Fp8Slices;
    for (const AttentionSpec& layers : job.model->attention)
        if (layers.kind == AttentionKind::Gqa && layers.kvHeads % layout.tensor != 0 &&
            layout.tensor % layers.kvHeads != 0)
            return KvHeads;
    return std::nullopt;
}

} // namespace rackwright
