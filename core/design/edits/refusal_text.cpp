#include "core/design/edits/refusal.h"
#include "core/design/edits/slots.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class Refusals {
    Q_DECLARE_TR_FUNCTIONS(Refusals)
};

QString number(double value)
{
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

QString rackAdvice(const QString& trayId, const Catalog& catalog)
{
    const QString rackId = rackFor(catalog, trayId);
    return rackId.isEmpty() ? Refusals::tr("No rack in the catalog takes it.")
                            : Refusals::tr("It needs: %1.").arg(catalog.rack(rackId).name.text());
}

} // namespace

QString refusalText(const Refusal& refusal, const Catalog& catalog)
{
    const auto trayName = [&](const QString& id) { return catalog.tray(id).name.text(); };
    using enum Refusal::Reason;
    switch (refusal.reason) {
    case NothingSelected: return Refusals::tr("Select trays or racks first.");
    case NotFound: return Refusals::tr("That item is no longer in the design.");
    case NotInCatalog:
        return Refusals::tr("This project's catalog has no “%1”.")
            .arg(refusal.specId.left(ranges::maxNameLength));
    case NoRack:
        return Refusals::tr("No rack here takes %1. %2")
            .arg(trayName(refusal.specId), rackAdvice(refusal.specId, catalog));
    case WrongRack:
        return Refusals::tr("Wrong rack type: %1 does not fit %2. %3")
            .arg(trayName(refusal.specId), catalog.rack(refusal.otherSpecId).name.text(),
                 rackAdvice(refusal.specId, catalog));
    case NoRoom:
        return Refusals::tr("No room: %1 needs a free gap of %2U. Remove a tray or add a rack.")
            .arg(trayName(refusal.specId), number(catalog.tray(refusal.specId).units()));
    case Occupied:
        return Refusals::tr("No room: U%1 holds %2. Choose a free slot.")
            .arg(number(refusal.low), trayName(refusal.otherSpecId));
    case OutsideRack: return Refusals::tr("No room: that would stick out of the rack.");
    case NoFurther: return Refusals::tr("There is no free place further that way.");
    case NoAccelerators:
        return Refusals::tr("Roles go to accelerators. Select compute trays, or their rack.");
    case NoStorage:
        return Refusals::tr("Only host memory, memory trays and SSD trays can join the cache.");
    case OutOfRange:
        return Refusals::tr("The value must be from %1 to %2.")
            .arg(number(refusal.low), number(refusal.high));
    case NameTooLong:
        return Refusals::tr("A name can have at most %1 characters.").arg(number(refusal.high));
    case TooManyRacks:
        return Refusals::tr("A design holds at most %1 racks. Raise a block's copies instead.")
            .arg(number(refusal.high));
    case TooManyGroups:
        return Refusals::tr("A design holds at most %1 power groups.").arg(number(refusal.high));
    case TooManyServices:
        return Refusals::tr("A design runs at most %1 services.").arg(number(refusal.high));
    case LastService: return Refusals::tr("A design needs at least one service.");
    case SingleCopy: return Refusals::tr("This block has only one copy. Raise its copies first.");
    case DomainAcrossBlocks:
        return Refusals::tr("A scale-up domain stays inside one block. Drag the racks into the "
                            "same block first.");
    case DamagedClipping:
        return Refusals::tr("The clipboard's racks or trays cannot be read. Copy them again.");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
