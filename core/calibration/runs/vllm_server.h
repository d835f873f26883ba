#pragma once

#include "core/calibration/runs/vllm_results.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// What a result of `vllm bench serve` does not say. Texts are as a table of runs has them.
struct VllmServer {
    QString acceleratorId;
    QString modelId;
    QString software = QStringLiteral("vllm");
    QString weights;
    QString kv;
    double lengthSpread = 0;
    int draftTokens = 0;
    double draftAcceptance = Techniques().draftAcceptance;
    /// One of role Both, or one for prefill and one for decode.
    QList<RunPool> pools;
};

RunRecord recordOf(const VllmResult& result, const VllmServer& server);

/// The id of the catalog's model that a name such as "nvidia/Llama-3.3-70B-Instruct-FP8" stands
/// for. Empty if there is none: a distilled model, or another size, is not taken for its namesake.
QString guessedModel(const QString& name, const Catalog& catalog);
/// The format that such a name states, as the `weights` column has it. Empty if it states none.
QString guessedWeights(const QString& name);

/// What vLLM's "auto" gives the KV cache of a checkpoint with these weights. Empty for FP8 and FP4:
/// it is FP8 if such a checkpoint says so, as most of ModelOpt's do, and a result does not record
/// it.
QString automaticKv(const QString& weights);

} // namespace rackwright
