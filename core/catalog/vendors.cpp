#include "core/catalog/vendors.h"

#include "core/formats/data_files.h"

namespace rackwright {

const QList<Vendor>& vendors()
{
    static const QList<Vendor> all = [] {
        constexpr int mostVendors = 100;
        QList<Vendor> read;
        const auto describeVendor = [](JsonFields& fields, Vendor& vendor) {
            fields.text("id", vendor.id, JsonFields::Required);
            fields.text("name", vendor.name, JsonFields::Required);
            fields.texts("families", vendor.families, JsonFields::Required);
        };
        readBuiltIn("presets/vendors.json", [&](JsonFields& fields) {
            fields.list("vendors", read, describeVendor, mostVendors);
        });
        return read;
    }();
    return all;
}

} // namespace rackwright
