#pragma once

// A result and its server make a run. The server is described by cells of a table of runs.

#include "core/calibration/results/bench_result.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// What the file leaves no doubt about, in the catalog's terms.
RunRecord statedServer(const BenchResult& result, const Catalog& catalog);
/// What its names suggest besides.
RunRecord likelyServer(const BenchResult& result, const Catalog& catalog);

/// What the file states comes first, then what is `given`, and then what is likely.
RunRecord recordOf(const BenchResult& result, const RunRecord& given, const Catalog& catalog);

/// The columns that have to be filled before the record is a run. None of them has a default,
/// since that would label the run wrongly in silence.
QStringList missingColumns(const RunRecord& record);

/// The cells that describe these pools and their mode.
RunRecord poolCells(const QList<RunPool>& pools);

/// The id of the catalog's model that a name such as "nvidia/Llama-3.3-70B-Instruct-FP8" stands
/// for. Empty if there is none: a distilled model, or another size, is not taken for its namesake.
QString guessedModel(const QString& name, const Catalog& catalog);
/// The format that such a name states, as the `weights` column has it. Empty if it states none.
QString guessedWeights(const QString& name);
/// What a server's "auto" gives the KV cache of a checkpoint with these weights. Empty for FP8 and
/// FP4: it is FP8 if such a checkpoint says so, as most of ModelOpt's do.
QString automaticKv(const QString& weights);

} // namespace rackwright
