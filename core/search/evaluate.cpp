#include "core/search/evaluate.h"

namespace rackwright {

Evaluation evaluate(const Design& design, const Catalog&, const std::stop_token&)
{
    Evaluation evaluation;
    for (const Service& service : design.services)
        evaluation.services.append({.service = service.id});
    evaluation.problems.append({.code = ProblemCode::NoHardware});
    return evaluation;
}

} // namespace rackwright
