#include "core/design/edits/refusal.h"
#include "core/design/edits/slots.h"

namespace rackwright {
namespace {

QString number(double value)
{
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString rackAdvice(const QString& trayId, const Catalog& catalog)
{
    const QString rackId = rackFor(catalog, trayId);
    return rackId.isEmpty() ? Tr::tr("No rack in the catalog takes it.")
                            : Tr::tr("It needs: %1.").arg(catalog.rack(rackId).name.text());
}

} // namespace

QString refusalText(const Refusal& refusal, const Catalog& catalog)
{
    const auto trayName = [&](const QString& id) { return catalog.tray(id).name.text(); };
    using enum Refusal::Reason;
    switch (refusal.reason) {
    case NothingSelected: return Tr::tr("Select trays or racks first.");
    case NotFound: return Tr::tr("That item is no longer in the design.");
    case NotInCatalog:
        return Tr::tr("This project's catalog has no “%1”.")
            .arg(refusal.specId.left(ranges::maxNameLength));
    case NoRack:
        return Tr::tr("No rack here takes %1. %2")
            .arg(trayName(refusal.specId), rackAdvice(refusal.specId, catalog));
    case WrongRack:
        return Tr::tr("Wrong rack type: %1 does not fit %2. %3")
            .arg(trayName(refusal.specId), catalog.rack(refusal.otherSpecId).name.text(),
                 rackAdvice(refusal.specId, catalog));
    case NoRoom:
        return Tr::tr("No room: %1 needs a free gap of %2U. Remove a tray or add a rack.")
            .arg(trayName(refusal.specId), number(catalog.tray(refusal.specId).units()));
    case Occupied:
        return Tr::tr("No room: U%1 holds %2. Choose a free slot.")
            .arg(number(refusal.low), trayName(refusal.otherSpecId));
    case OutsideRack: return Tr::tr("No room: that would stick out of the rack.");
    case NoFurther: return Tr::tr("There is no free place further that way.");
    case NoAccelerators:
        return Tr::tr("Roles go to accelerators. Select compute trays, or their rack.");
    case NotOfSystem: return Tr::tr("None of these trays came with a system from the catalog.");
    case NoStorage:
        return Tr::tr("Only host memory, memory trays and SSD trays can join the cache.");
    case OutOfRange:
        return Tr::tr("The value must be from %1 to %2.")
            .arg(number(refusal.low), number(refusal.high));
    case NameTooLong:
        return Tr::tr("A name can have at most %1 characters.").arg(number(refusal.high));
    case TooManyRacks:
        return Tr::tr("A design holds at most %1 racks. Raise a block's copies instead.")
            .arg(number(refusal.high));
    case TooManyGroups:
        return Tr::tr("A design holds at most %1 power groups.").arg(number(refusal.high));
    case TooManyServices:
        return Tr::tr("A design runs at most %1 services.").arg(number(refusal.high));
    case LastService: return Tr::tr("A design needs at least one service.");
    case SingleCopy: return Tr::tr("This block has only one copy. Raise its copies first.");
    case DomainAcrossBlocks:
        return Tr::tr("A scale-up domain stays inside one block. Drag the racks into the "
                      "same block first.");
    case DamagedClipping:
        return Tr::tr("The clipboard's racks or trays cannot be read. Copy them again.");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
