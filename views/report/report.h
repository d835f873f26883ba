#pragma once

#include "views/report/material.h"
#include "views/report/pages.h"

namespace rackwright::report {

/// In the languages of the options, whatever the program's own is. Use it on the UI thread.
Wordings wordingsOf(const Material& material, const Options& options);

inline Pages pagesOf(const Material& material, const Options& options)
{
    return Pages::of(wordingsOf(material, options), options.paper);
}

} // namespace rackwright::report
