#pragma once

#include <functional>

namespace rackwright {

class Form;
class Page;

/// The traffic, the trace, the controls and the events of the design's scenario.
void describeScenario(Form& form, Page& page, const std::function<void()>& importTrace);
void describeIncidents(Form& form, Page& page);

} // namespace rackwright
