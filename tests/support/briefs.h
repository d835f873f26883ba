#pragma once

#include "core/design/study.h"

namespace rackwright::test {

/// A small model with short requests, which is quick to search and to simulate.
inline StudyService smallNeed(const QString& name, const Load& load)
{
    return {{.name = name,
             .modelId = "llama-3.3-70b",
             .workload = {.inputTokens = 2048, .outputTokens = 256},
             .load = load}};
}

/// 300 kW of servers, for 1,000 users and the rest.
inline StudyBrief smallBrief()
{
    return {.limits = {300e3},
            .needs = {smallNeed("Support", {LoadKind::Users, 1000}), smallNeed("Batch", {})},
            .statuses = {},
            .systems = {"h200-servers", "b200-servers"}};
}

/// The same users alone, without a limit.
inline StudyBrief demandBrief(int users = 4000)
{
    StudyBrief brief = smallBrief();
    brief.limits = {};
    brief.needs = {smallNeed("Support", {LoadKind::Users, users})};
    return brief;
}

} // namespace rackwright::test
