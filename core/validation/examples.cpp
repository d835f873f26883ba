#include "core/validation/examples.h"

#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/catalog/ranges.h"
#include "core/design/edits/edits.h"
#include "core/design/edits/tree.h"
#include "core/design/json/brief_json.h"
#include "core/design/json/design_json.h"
#include "core/design/lookup.h"
#include "core/formats/data_files.h"
#include "core/formats/json_fields.h"
#include "core/validation/deployments.h"

namespace rackwright {
namespace {

/// Lets an example fill a system's rack in part.
void removeSpareTrays(Design& design)
{
    QList<Id> spare;
    forEachTray(design, [&](const Location& at) {
        if (!at.tray->roles.isEmpty() && at.tray->roles.first().role == Role::Spare)
            spare.append(at.tray->id);
    });
    tree::removeTrays(design, spare);
}

} // namespace

Design Example::opened() const
{
    Design worded = design;
    // A design of one system goes by that system's name.
    if (!design.site.groups.isEmpty() && design.site.groups.first().blocks.size() > 1)
        worded.name = title.text();
    worded.notes = notes.text();
    for (qsizetype index = 0; index < worded.services.size(); ++index)
        worded.services[index].name = serviceNames.value(index).text();
    return worded;
}

QList<Example> examples(const Catalog& catalog)
{
    constexpr int maxExamples = 100;
    QList<Example> all;
    const auto describeExample = [&](JsonFields& fields, Example& example) {
        fields.text("id", example.id, JsonFields::Required);
        fields.text("title", example.title, JsonFields::Required);
        fields.text("summary", example.summary, JsonFields::Required);
        if (const auto design = designFromJson(fields.unread("design"), catalog, example.id))
            example.design = *design;
        bool partial = false;
        fields.flag("without_spare_trays", partial);
        if (partial)
            removeSpareTrays(example.design);
        fields.text("notes", example.notes);
        fields.list(
            "services", example.serviceNames,
            [](JsonFields& service, LocalText& name) { service.text("name", name); },
            ranges::maxServices);
        example.design = example.opened();
    };
    readBuiltIn("examples/examples.json", [&](JsonFields& fields) {
        fields.list("examples", all, describeExample, maxExamples, JsonFields::Required);
    });
    all.removeIf([](const Example& example) { return example.design.services.isEmpty(); });
    return all;
}

QList<ExampleStudy> exampleStudies()
{
    const auto describeStudy = [](JsonFields& fields, ExampleStudy& example) {
        fields.text("id", example.id, JsonFields::Required);
        fields.text("title", example.title, JsonFields::Required);
        fields.text("summary", example.summary, JsonFields::Required);
        fields.text("first_system", example.firstSystem, JsonFields::Required);
        fields.object(
            "brief",
            [&](JsonFields& inner) { describeBrief(inner, example.brief, shippedCatalog()); },
            JsonFields::Required);
    };
    QList<ExampleStudy> all;
    readBuiltIn("examples/studies.json", [&](JsonFields& fields) {
        fields.list("studies", all, describeStudy, ranges::maxStudies, JsonFields::Required);
    });
    return all;
}

std::optional<Project> findExampleProject(const QString& id)
{
    const Catalog shipped = shippedCatalog();
    for (const ExampleStudy& example : exampleStudies())
        if (example.id == id) {
            Design design = emptyDesign();
            design.services.clear();
            for (const StudyService& need : example.brief.needs) {
                Service& service = design.services.emplace_back(need.service);
                service.id = design.newId();
                service.load = {};
                design = addSystem(design, shipped, example.firstSystem, service.id)->design;
            }
            Project project{.designs = {design}, .catalog = shipped, .studies = {example.opened()}};
            project.setCurrency(example.brief.economics.currency,
                                example.brief.economics.cnyPerUsd);
            return project;
        }
    const std::optional<Design> design = findExample(shipped, id);
    return design ? std::optional(Project{{*design}, shipped}) : std::nullopt;
}

std::optional<Design> findExample(const Catalog& catalog, const QString& id)
{
    for (const Example& example : examples(catalog))
        if (example.id == id)
            return example.design;
    const QList<PublishedDeployment> found = publishedDeployments(catalog, id);
    return found.isEmpty() ? std::nullopt : std::optional(found.first().design);
}

QStringList exampleIds(const Catalog& catalog)
{
    QStringList ids = mapped(examples(catalog), &Example::id);
    const PublishedIndex index = publishedIndex();
    for (const PublishedEntry& entry : index.entries)
        ids.append(entry.id);
    return ids;
}

} // namespace rackwright
