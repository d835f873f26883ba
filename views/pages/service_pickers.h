#pragma once

#include "views/pages/page.h"
#include "views/widgets/form/form.h"

namespace rackwright {

/// Numbered, because services of one model have the same name until they are given one.
Options<Id> serviceOptions(const Page& page);

/// The picker of presets for the document's service, with the note of the one that it has.
void describePreset(Form& form, Page& page);

/// The rows for how requests arrive, and for how their lengths vary.
void describeArrivals(Form& form, const Bound<Workload>& workload);
void describeLengths(Form& form, const Bound<Workload>& workload);

} // namespace rackwright
