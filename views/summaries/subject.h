#pragma once

#include "views/document/document.h"

namespace rackwright {

/// One service of an outcome, with the inputs that its result was made from. It points into the
/// outcome, so it must not be kept.
struct Subject {
    const Outcome& outcome;
    const Service& service;
    const ServiceResult& result;

    bool runs() const { return outcome.evaluation.runs() && result.point; }
    /// The targets that bind: none for an offline load, or for a phase that runs elsewhere.
    Targets targets() const;
};

/// Absent if there is no outcome, or if it has no such service.
std::optional<Subject> subjectOf(const Outcome* outcome, Id service);

} // namespace rackwright
