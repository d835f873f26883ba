#pragma once

#include "core/engine/results/evaluation.h"

namespace rackwright::lesson {

/// One stretch of a typical request's life.
struct Leg {
    enum class Kind { Queue, Cache, Prefill, Transfer, Overhead, Decode };

    Kind kind = Kind::Queue;
    QString name; ///< in the current language
    double seconds = 0;
};

/// The parts of the median TTFT, and then the rest of a mean answer at the median speed. A phase
/// that runs elsewhere is left out. Empty if the service does not run, or is offline.
QList<Leg> journeyOf(const Service& service, const ServiceResult& result);

} // namespace rackwright::lesson
