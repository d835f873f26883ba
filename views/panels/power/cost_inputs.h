#pragma once

namespace rackwright {

class Form;
class Page;

/// The rows that edit Design::economics, with a price for each item of the design.
void describeCostInputs(Form& form, Page& page);

} // namespace rackwright
