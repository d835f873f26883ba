#pragma once

#include "views/report/material.h"
#include "views/report/pages.h"

namespace rackwright::report {

/// In the languages of the options, whatever the program's own is. Use it on the UI thread.
Pages pagesOf(const Material& material, const Options& options);

} // namespace rackwright::report
