#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why the parts of a design do not fit together.
struct DesignCause {
    static constexpr InputCause UnknownRack{
        QT_TRANSLATE_NOOP("Tr", "No rack has the id %1. List the ids of racks in this design.")};
    static constexpr InputCause UnknownService{QT_TRANSLATE_NOOP(
        "Tr",
        "No service has the id %1. Use the id of a service, or leave it out for the first one.")};
    static constexpr InputCause TraysOverlap{
        QT_TRANSLATE_NOOP("Tr", "Another tray already takes unit %1. Move one of the two.")};
    static constexpr InputCause TrayOutsideRack{QT_TRANSLATE_NOOP(
        "Tr", "The tray reaches unit %1, and the rack ends at unit %2. Move it down.")};
    static constexpr InputCause WrongMount{QT_TRANSLATE_NOOP(
        "Tr", "The tray \"%1\" does not fit the rack \"%2\". Use a rack of its own type.")};
    static constexpr InputCause RoleCount{
        QT_TRANSLATE_NOOP("Tr", "The number of roles is %1 and should be %2: one for each "
                                "kind of accelerator in the tray.")};
    static constexpr InputCause RoleRunCount{QT_TRANSLATE_NOOP(
        "Tr", "The trays given roles add up to %1 and should add up to %2, all the "
              "compute trays of the system. Give any left over the role \"spare\".")};
    static constexpr InputCause CannotCache{QT_TRANSLATE_NOOP(
        "Tr", "The tray \"%1\" has no memory or storage to give to the cache. Remove \"cache\".")};
    static constexpr InputCause TooManyRacks{QT_TRANSLATE_NOOP(
        "Tr", "A design holds at most %1 racks. Use \"copies\" for racks that repeat.")};
    static constexpr InputCause RackInTwoDomains{QT_TRANSLATE_NOOP(
        "Tr", "The rack with the id %1 is listed twice. Put each rack in one scale-up domain.")};
    static constexpr InputCause DomainAcrossBlocks{
        QT_TRANSLATE_NOOP("Tr", "This scale-up domain has racks of different blocks. Put "
                                "them in one block, or split the domain.")};
    static constexpr InputCause DuplicatePin{QT_TRANSLATE_NOOP(
        "Tr", "This role and accelerator already have a pinned layout. Remove one of the two.")};
    static constexpr InputCause QuotedItem{
        QT_TRANSLATE_NOOP("Tr", "A quote is for one thing. Give exactly one of \"system\", "
                                "\"server\" and \"card\", with its id.")};
    static constexpr InputCause OneOfTwo{
        QT_TRANSLATE_NOOP("Tr", "\"%1\" and \"%2\" both say the same thing. Keep one.")};
    static constexpr InputCause HoursInDay{QT_TRANSLATE_NOOP(
        "Tr", "A day has 24 hours. Give each its share of the peak, from midnight on.")};
    static constexpr InputCause PricesAreQuotes{QT_TRANSLATE_NOOP(
        "Tr", "A study's prices hold for the whole project. Move them to \"quotes\".")};
    static constexpr InputCause NotALogo{
        QT_TRANSLATE_NOOP("Tr", "This is no PNG or JPEG picture of at most %1. Save it as one.")};
    static constexpr InputCause WorkerTooLarge{QT_TRANSLATE_NOOP(
        "Tr", "The layout takes %1 ranks, and the limit is %2. Lower one of its degrees.")};
};

} // namespace rackwright
