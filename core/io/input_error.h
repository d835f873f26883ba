#pragma once

#include "core/base/bad_input.h"

namespace rackwright {

/// Names the file, the place in it, the cause and the fix: plain text in the current language.
QString errorText(const InputError& error);

} // namespace rackwright
