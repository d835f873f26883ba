#pragma once

#include "core/catalog/catalog.h"

namespace rackwright {

/// The catalog that is built into the program. It is read once; copies are cheap.
Catalog shippedCatalog();

} // namespace rackwright
