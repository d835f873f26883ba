#include "views/theme/icons.h"

namespace rackwright {

QIcon icon(const QString& name)
{
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace rackwright
