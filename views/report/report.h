#pragma once

#include "views/report/material.h"
#include "views/report/pages.h"

namespace rackwright::report {

/// In the languages of the options, whatever the program's own is. Safe on any thread.
QByteArray pdfOf(const Material& material, const Options& options, const JobControl& control = {});

} // namespace rackwright::report
