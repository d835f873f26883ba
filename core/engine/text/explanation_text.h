#pragma once

#include "core/engine/results/evaluation.h"

// The parts of an explanation with their names, for the window, the command line and exports.

namespace rackwright {

struct NamedPart {
    const char* key; ///< for files: the same in every language
    QString name;
    QString meaning;
    double value = 0; ///< seconds or bytes
    double share = 0; ///< of the sum of the parts
};

QList<NamedPart> partsOf(const StepExplanation& step);
QList<NamedPart> partsOf(const MemoryUse& memory);
QList<NamedPart> partsOf(const TtftSplit& split);
/// Those of its split, which must be present, with the KV transfer as two: the link and the
/// software.
QList<NamedPart> ttftPartsOf(const ServiceResult& result);

QString flopsText(double flopsPerS); ///< "4.50 PFLOP/s"
/// "412 FLOP/byte, 2.10 PFLOP/s: 23% of its roof, which is set by compute"
QString rooflineText(const StepExplanation& step);

} // namespace rackwright
