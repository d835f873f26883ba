#pragma once

#include "core/formats/json_fields.h"

namespace rackwright {

/// Reads a JSON file of the program's resources, such as "presets/presets.json". A fault in one is
/// the build's, and ends the program.
void readBuiltIn(const QString& name, const JsonFields::Describe& describe);

} // namespace rackwright
