#include "core/design/text/names.h"

#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

QString blockName(const Block& block, const Catalog& catalog)
{
    if (!block.name.isEmpty())
        return block.name;
    if (catalog.systems.contains(block.systemId))
        return catalog.system(block.systemId).name.text();
    return Names::tr("Custom racks");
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
    return Names::tr("Rack %1").arg(number);
}

} // namespace

QString designName(const Design& design, const Catalog& catalog)
{
    if (!design.name.isEmpty())
        return design.name;
    for (const PowerGroup& group : design.site.groups)
        if (!group.blocks.isEmpty())
            return blockName(group.blocks.first(), catalog);
    return Names::tr("New design");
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
        return Names::tr("Site");
    if (!at.group->name.isEmpty())
        return at.group->name;
    return Names::tr("Power group %1").arg(at.group - design.site.groups.constData() + 1);
}

QString pricedItemName(const QString& id, const Catalog& catalog)
{
    return (catalog.accelerators.contains(id) ? catalog.accelerator(id).name
                                              : catalog.tray(id).name)
        .text();
}

QString roleName(Role role)
{
    return Names::tr(traitsOf(role).name);
}

QString priorityName(Priority priority)
{
    switch (priority) {
    case Priority::High: return Names::tr("High");
    case Priority::Normal: return Names::tr("Normal");
    case Priority::Low: return Names::tr("Low");
    }
    Q_UNREACHABLE();
}

QString gradeName(Grade grade)
{
    switch (grade) {
    case Grade::Vendor: return Names::tr("Vendor");
    case Grade::VendorSecondHand: return Names::tr("Vendor, quoted");
    case Grade::Analyst: return Names::tr("Analyst");
    case Grade::Unverified: return Names::tr("Unverified");
    case Grade::Derived: return Names::tr("Derived");
    case Grade::Assumed: return Names::tr("Assumed");
    case Grade::User: return Names::tr("Your figure");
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
    return percentile == Percentile::P50 ? Names::tr("median")
                                         : QString("p%1").arg(static_cast<int>(percentile));
}

QString confidenceName(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Calibrated: return Names::tr("Calibrated");
    case Confidence::Extrapolated: return Names::tr("Extrapolated");
    case Confidence::Projected: return Names::tr("Projected");
    }
    Q_UNREACHABLE();
}

QString confidenceMeaning(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Calibrated:
        return Names::tr("This chip and software were fitted to published measurements.");
    case Confidence::Extrapolated:
        return Names::tr("This chip family was fitted to measurements, but the chip, model, prompt "
                         "length, layout or power limit is outside what was measured.");
    case Confidence::Projected:
        return Names::tr("This figure comes from data sheets and assumptions, not from "
                         "measurements of this hardware.");
    }
    Q_UNREACHABLE();
}

QString efficiencyName(EfficiencyBasis basis)
{
    const QString tokens = basis.tokens == TokenBasis::Output
                               ? Names::tr("output tokens/s")
                               : Names::tr("input + output tokens/s");
    switch (basis.watts) {
    case WattBasis::Drawn: return Names::tr("%1 per drawn IT watt").arg(tokens);
    case WattBasis::Provisioned: return Names::tr("%1 per provisioned watt").arg(tokens);
    case WattBasis::Facility: return Names::tr("%1 per facility watt").arg(tokens);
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

} // namespace rackwright
