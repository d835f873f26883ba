#pragma once

#include "core/base/job_control.h"
#include "core/design/project.h"
#include "core/studies/decision/decision.h"

namespace rackwright::decision {

/// What keeps a brief from being a question.
enum class Gap { SeveralRests, NoLimit, NoSystems };

std::optional<Gap> gapIn(const StudyBrief& brief, const Project& project);

/// What a current answer to the brief has as its stamp.
QString stampOf(const StudyBrief& brief, const Project& project);

/// Outlines every allowed system, plans the most promising and those that are named, and weighs the
/// assumptions. It repeats nothing that `known` holds. The brief must have no gap. `onStep` gets
/// the decision so far, on any thread. After a stop request the result is incomplete and must be
/// dropped.
Decision decide(const StudyBrief& brief, const Project& project, const Answer& known,
                const JobControl& control = {},
                const std::function<void(const Decision&)>& onStep = {});

} // namespace rackwright::decision
