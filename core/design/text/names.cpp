#include "core/design/text/names.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"
#include "core/design/study.h"

namespace rackwright {
namespace {

QString blockName(const Block& block, const Catalog& catalog)
{
    if (!block.name.isEmpty())
        return block.name;
    if (catalog.systems.contains(block.systemId))
        return catalog.system(block.systemId).name.text();
    return Tr::tr("Custom racks");
}

QString rackName(const Design& design, const Rack& rack)
{
    if (!rack.name.isEmpty())
        return rack.name;
    int count = 0;
    int number = 0;
    forEachRack(design, [&](const Location& at) {
        ++count;
        if (at.rack->id == rack.id)
            number = count;
    });
    return Tr::tr("Rack %1").arg(number);
}

} // namespace

QString designName(const Design& design, const Catalog& catalog)
{
    if (!design.name.isEmpty())
        return design.name;
    for (const PowerGroup& group : design.site.groups)
        if (!group.blocks.isEmpty())
            return blockName(group.blocks.first(), catalog);
    return Tr::tr("New design");
}

QString itemName(const Design& design, const Catalog& catalog, Id id)
{
    if (const Service* service = findService(design, id))
        return service->name.isEmpty() ? catalog.model(service->modelId).name.text()
                                       : service->name;
    const Location at = locate(design, id);
    if (at.tray)
        return catalog.tray(at.tray->specId).name.text();
    if (at.rack)
        return rackName(design, *at.rack);
    if (at.block)
        return blockName(*at.block, catalog);
    if (!at.group)
        return Tr::tr("Site");
    if (!at.group->name.isEmpty())
        return at.group->name;
    return Tr::tr("Power group %1").arg(at.group - design.site.groups.constData() + 1);
}

QString pricedItemName(const QString& id, const Catalog& catalog)
{
    return (catalog.accelerators.contains(id) ? catalog.accelerator(id).name
                                              : catalog.tray(id).name)
        .text();
}

QString studyName(const Study& study)
{
    return study.name.isEmpty() ? Tr::tr("Study") : study.name;
}

QString quotedItemName(Quote::Unit unit, const QString& id, const Catalog& catalog)
{
    return (unit == Quote::Unit::System   ? catalog.system(id).name
            : unit == Quote::Unit::Server ? catalog.tray(id).name
                                          : catalog.accelerator(id).name)
        .text();
}

QString roleName(Role role)
{
    return Tr::tr(traitsOf(role).name);
}

QString priorityName(Priority priority)
{
    switch (priority) {
    case Priority::High: return Tr::tr("High");
    case Priority::Normal: return Tr::tr("Normal");
    case Priority::Low: return Tr::tr("Low");
    }
    Q_UNREACHABLE();
}

QString gradeName(Grade grade)
{
    switch (grade) {
    case Grade::Vendor: return Tr::tr("Vendor");
    case Grade::VendorSecondHand: return Tr::tr("Vendor, quoted");
    case Grade::Analyst: return Tr::tr("Analyst");
    case Grade::Unverified: return Tr::tr("Unverified");
    case Grade::Derived: return Tr::tr("Derived");
    case Grade::Assumed: return Tr::tr("Assumed");
    case Grade::User: return Tr::tr("Your figure");
    }
    Q_UNREACHABLE();
}

QString formatName(WeightFormat format)
{
    return choiceName(format, stored::weightFormats).toUpper();
}

QString formatName(KvFormat format)
{
    return choiceName(format, stored::kvFormats).toUpper();
}

QString percentileName(Percentile percentile)
{
    return percentile == Percentile::P50 ? Tr::tr("median")
                                         : QString("p%1").arg(static_cast<int>(percentile));
}

QString confidenceName(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Calibrated: return Tr::tr("Calibrated");
    case Confidence::Extrapolated: return Tr::tr("Extrapolated");
    case Confidence::Projected: return Tr::tr("Projected");
    }
    Q_UNREACHABLE();
}

QString confidenceMeaning(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Calibrated:
        return Tr::tr("This chip and software were fitted to published measurements.");
    case Confidence::Extrapolated:
        return Tr::tr("This chip family was fitted to measurements, but the chip, model, prompt "
                      "length, layout or power limit is outside what was measured.");
    case Confidence::Projected:
        return Tr::tr("This figure comes from data sheets and assumptions, not from "
                      "measurements of this hardware.");
    }
    Q_UNREACHABLE();
}

QString efficiencyName(EfficiencyBasis basis)
{
    const QString tokens = basis.tokens == TokenBasis::Output ? Tr::tr("output tokens/s")
                                                              : Tr::tr("input + output tokens/s");
    switch (basis.watts) {
    case WattBasis::Drawn: return Tr::tr("%1 per drawn IT watt").arg(tokens);
    case WattBasis::Provisioned: return Tr::tr("%1 per provisioned watt").arg(tokens);
    case WattBasis::Facility: return Tr::tr("%1 per facility watt").arg(tokens);
    }
    Q_UNREACHABLE();
}

QString layoutName(const Layout& layout)
{
    QStringList parts;
    for (const auto& [name, degree] : {std::pair{"TP", layout.tensor},
                                       {"PP", layout.pipeline},
                                       {"SP", layout.sequence},
                                       {"DP", layout.data},
                                       {"EP", layout.expert}})
        if (degree > 1)
            parts.append(name + QString::number(degree));
    return parts.isEmpty() ? QStringLiteral("TP1") : parts.join(" · ");
}

QString availabilityText(const QString& systemId, const Catalog& catalog)
{
    const std::optional<Availability> known = availabilityOf(systemId, catalog);
    if (!known)
        return {};
    switch (known->status) {
    case Availability::Status::Shipping: return Tr::tr("shipping, as of %1").arg(known->date);
    case Availability::Status::Announced:
        return Tr::tr("announced but not shipping, as of %1").arg(known->date);
    case Availability::Status::Withdrawn:
        return Tr::tr("reported withdrawn in %1").arg(known->date);
    }
    Q_UNREACHABLE();
}

QString availabilityTag(const QString& systemId, const Catalog& catalog)
{
    const Availability known = availabilityOf(systemId, catalog).value_or(Availability());
    return known.status == Availability::Status::Announced   ? Tr::tr("announced")
           : known.status == Availability::Status::Withdrawn ? Tr::tr("withdrawn")
                                                             : QString();
}

} // namespace rackwright
