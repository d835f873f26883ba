#include "tests/support/designs.h"

#include "core/plan/lookup.h"

namespace rackwright::test {

QList<Id> computeTrays(const Design& design)
{
    QList<Id> ids;
    forEachTray(design, [&](const Location& at) {
        if (!at.tray->roles.isEmpty())
            ids.append(at.tray->id);
    });
    return ids;
}

} // namespace rackwright::test
