#pragma once

#include <QIcon>

namespace rackwright {

/// The icon in resources/icons/NAME.svg: 20 x 20, drawn in 1.5 px round-capped lines of #3b4656.
QIcon icon(const QString& name);

} // namespace rackwright
