#pragma once

namespace rackwright {
class Form;
class Page;
} // namespace rackwright

namespace rackwright::report {

/// The rows that edit the study's ReportSettings.
void describeReport(Form& form, Page& page);

} // namespace rackwright::report
