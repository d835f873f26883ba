#pragma once

#include "core/catalog/catalog.h"

namespace rackwright {

struct Vendor {
    QString id;
    LocalText name;
    QStringList families; ///< of its chips
};

const QList<Vendor>& vendors();

} // namespace rackwright
