#include "core/design/design.h"

namespace rackwright {

Design emptyDesign()
{
    Design design;
    design.site.id = design.newId();
    design.site.groups.append({.id = design.newId()});
    design.services.append({.id = design.newId()});
    return design;
}

} // namespace rackwright
