#include "core/storage/extract.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/storage/carried_catalog.h"

namespace rackwright {
namespace {

Extract extractOf(const Project& whole, const QList<Design>& designs,
                  const QList<QJsonObject>& lessons, const QList<Study>& studies,
                  const Catalog& known)
{
    Extract extract{{.catalog = whole.catalog, .lessons = lessons, .studies = studies}};
    Project& part = extract.project;
    for (const Design& design : designs) {
        part.designs.append(withoutLeftovers(design, whole.catalog, extract.leftOut));
        if (const QString& id = part.designs.constLast().scenario.traceId;
            whole.traces.contains(id))
            part.traces.insert(id, whole.traces[id]);
    }
    // A profile that goes along may lose some names, but is not left out.
    Project asUsed = part;
    asUsed.catalog = carriedCatalog(part, whole.catalog);
    extract.leftOut += contentMissingFrom(asUsed, whole, known);
    part.catalog = withOnlyUsed(part, known);
    return extract;
}

} // namespace

Extract extractDesign(const Project& project, qsizetype index, const Catalog& known)
{
    Extract extract = extractOf(project, {project.designs[index]}, {}, {}, known);
    for (qsizetype other = 0; other < project.designs.size(); ++other)
        if (other != index)
            extract.leftOut.append(
                {ProjectItem::Kind::Design, designName(project.designs[other], project.catalog)});
    return extract;
}

Extract extractStudy(const Project& project, qsizetype index, const QList<Design>& found,
                     const Catalog& known)
{
    Study study = project.studies[index];
    study.lineup = {};
    QList<Design> designs = found;
    for (OwnCandidate& own : study.brief.own) {
        designs.append(project.designs[own.design]);
        own.design = static_cast<int>(designs.size() - 1);
    }
    Extract extract =
        extractOf(project, designs.isEmpty() ? QList{emptyDesign()} : designs, {}, {study}, known);
    extract.leftOut.removeOne(ProjectItem{ProjectItem::Kind::Study, studyName(study)});

    for (const Design& design : project.designs)
        if (!designs.contains(design) && !design.network.domains.isEmpty())
            extract.leftOut.append(
                {ProjectItem::Kind::Design, designName(design, project.catalog)});
    return extract;
}

Extract withoutUnused(const Project& project, const Catalog& known)
{
    return extractOf(project, project.designs, project.lessons, project.studies, known);
}

Design withoutLeftovers(Design design, const Catalog& catalog, ProjectItems& leftOut)
{
    const QSet<QString> installed = installedIds(design, catalog);
    const auto drops = [&](ProjectItem::Kind kind, const QString& id) {
        if (!installed.contains(id))
            leftOut.append({kind, pricedItemName(id, catalog)});
        return !installed.contains(id);
    };
    for (const TypedPrice& price : std::exchange(design.economics.prices, {}))
        if (!drops(ProjectItem::Kind::Price, price.itemId))
            design.economics.prices.append(price);
    for (Service& service : design.services)
        for (const PinnedLayout& pin : std::exchange(service.pinned, {}))
            if (!drops(ProjectItem::Kind::PinnedLayout, pin.acceleratorId))
                service.pinned.append(pin);
    if (!design.scenario.replaysTrace)
        design.scenario.traceId.clear();
    return design;
}

} // namespace rackwright
