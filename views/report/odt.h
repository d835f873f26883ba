#pragma once

#include "views/report/pages.h"

namespace rackwright::report {

/// The same content as an OpenDocument text, whose words and tables can be edited. Safe on any
/// thread.
QByteArray odtOf(const Content& content, const std::stop_token& stop);

} // namespace rackwright::report
