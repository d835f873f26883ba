#pragma once

#include "core/catalog/stored_names.h"
#include "core/studies/compare/comparison_text.h"

#include <QJsonObject>

namespace rackwright {

/// The names of the designs follow.
inline constexpr auto comparisonHeaderStart = "key,label,";

inline constexpr Choices<Normalisation> normalisationIds{
    {Normalisation::AsBuilt, "as-built"},
    {Normalisation::DrawnPower, "power"},
    {Normalisation::ProvisionedPower, "provisioned-power"},
    {Normalisation::Cost, "cost"},
    {Normalisation::Accelerators, "accelerators"},
    {Normalisation::Demand, "demand"}};

/// The table as it is seen, a column for each design, with every digit. The first column holds the
/// keys of docs/reference/compare.md; scripts rely on them. An unknown is an empty cell.
QString comparisonCsv(const ComparisonText& words, QChar separator = ',');

/// What `rackwright compare --json` prints: each design has the keys of that table.
QJsonObject comparisonJson(const ComparisonText& words);

} // namespace rackwright
