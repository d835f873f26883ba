#pragma once

#include "core/engine/evaluate.h"

#include <memory>

namespace rackwright {

/// Gives what evaluate() does, for one design after another. While only the budgets change, as when
/// one is dragged, no layout is searched for twice.
class Evaluator {
public:
    Evaluation evaluate(const Design& design, const Catalog& catalog, const std::stop_token& stop);

private:
    Design m_unlimited;
    Catalog m_catalog;
    std::shared_ptr<LayoutMemo> m_memo;
    int m_uses = 0;
};

} // namespace rackwright
