#pragma once

// The JSON that benchmark tools write.

#include "core/base/expected.h"
#include "core/calibration/results/bench_result.h"

namespace rackwright {

/// Such files may hold the text of every request.
constexpr qint64 maxResultsBytes = 200'000'000;

struct BenchResults {
    QList<BenchResult> results; ///< never empty
    QList<InputError> unusable; ///< why each of the others is left out
};

/// Whether the text begins as JSON does, in any encoding.
bool looksLikeJson(const QByteArray& bytes);
/// Whether the start of a file has the keys of some benchmark's result.
bool hasResultKeys(const QByteArray& start);

/// What it means for so many runs, in the current language. Empty for none.
QString resultCaveatText(BenchResult::Caveat caveat, int runs);

/// Reads one object, a list, or objects one after another. Ids are made from `name`.
Expected<BenchResults, InputError> parseResults(const QByteArray& bytes, const QString& name);

} // namespace rackwright
