#pragma once

#include <QString>

namespace rackwright {

QString programVersion();

} // namespace rackwright
