#pragma once

#include "core/calibration/run_comparison.h"

#include <array>

// Runs and their errors in words: plain text in the current language.

namespace rackwright::run_text {

/// In the order in which the view offers them.
inline constexpr std::array figures{&RunFigures::tpotS,        &RunFigures::outputTokensPerS,
                                    &RunFigures::ttftS,        &RunFigures::ttftMeanS,
                                    &RunFigures::acceleratorW, &RunFigures::joulesPerOutputToken};

QString figureName(RunFigure figure);
/// The unit of a plot's axes, and how many of it make one of the figure's own.
QString axisUnit(RunFigure figure);
double axisFactor(RunFigure figure);
/// With its unit; a dash if it is absent.
QString valueText(RunFigure figure, std::optional<double> value);

QString shareText(double share);                      ///< "8.2%"
QString signedShareText(std::optional<double> share); ///< "+8.2%"; a dash if it is absent

QString facetName(Facet facet);
QString facetText(Facet facet, const QString& key, const Catalog& catalog);
QString facetText(Facet facet, const PredictedRun& run, const Catalog& catalog);

QString title(const Run& run, const Catalog& catalog); ///< "DeepSeek-R1 on GB200"
QString lengthsText(const Run& run);                   ///< "8,192 / 1,024"
QString loadText(const Load& load);                    ///< "64 users"
/// For sorting: request rates, then users, then offline runs.
double loadRank(const Load& load);
QString layoutText(const Run& run, const Catalog& catalog); ///< "P 2 × TP4 + D 1 × DP16 · EP16"
QString draftText(const Techniques& techniques);            ///< "MTP 3, accepted length 2.40"
/// "90% reuse · 85% hit rate · from DRAM"; empty for a run without a cache.
QString cacheText(const Run& run);
/// Why a run cannot be predicted, and what to check.
QString obstacleText(ProblemCode code);

} // namespace rackwright::run_text
