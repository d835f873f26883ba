#include "app/version/version.h"

namespace rackwright {

QString programVersion()
{
    return QStringLiteral(RACKWRIGHT_VERSION);
}

} // namespace rackwright
