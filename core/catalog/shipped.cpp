#include "core/catalog/shipped.h"

#include "core/catalog/catalog_json.h"
#include "core/formats/data_files.h"

namespace rackwright {

Catalog shippedCatalog()
{
    static const Catalog shipped = [] {
        Catalog catalog;
        // Trays come before systems, whose runs of trays are stacked by height.
        for (const char* name : {"sources", "accelerators", "trays", "racks", "systems", "models",
                                 "profiles", "prices"})
            readBuiltIn(QString("catalog/%1.json").arg(name),
                        [&](JsonFields& fields) { describe(fields, catalog); });
        return catalog;
    }();
    return shipped;
}

} // namespace rackwright
