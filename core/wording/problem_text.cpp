#include "core/wording/problem_text.h"

namespace rackwright {

QString problemText(const Problem&, const Design&, const Catalog&)
{
    return {};
}

QString fixText(const Fix&, const Catalog&)
{
    return {};
}

QString bottleneckText(const ServiceResult&)
{
    return {};
}

} // namespace rackwright
