#pragma once

#include "core/catalog/figures.h"
#include "core/studies/compare/comparison_text.h"
#include "core/studies/compare/parts_list.h"

// The inputs of compared designs, as plain text in the current language.

namespace rackwright {

struct InputRow {
    QString label;
    QStringList values; ///< one for each design; empty where it does not apply

    bool differs() const;
    /// The one value, or each after the letters of the designs that have it.
    QString grouped(const QString& separator) const;
};

/// The model, workload, targets, load, power limits and terms of cost.
QList<InputRow> questionRows(const ComparisonText& words);
/// Every input, and every figure of shared hardware, in which two designs differ.
QList<InputRow> differingRows(const ComparisonText& words);

/// Those of a part, without the ones that only place it in a rack.
QList<FigureEntry> figuresOf(const Part& part, const Catalog& catalog);
/// "8 TB/s"
QString figureText(const FigureEntry& entry);

} // namespace rackwright
