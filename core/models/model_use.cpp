#include "core/models/model_use.h"

#include "core/engine/formats.h"
#include "core/plan/lookup.h"
#include "core/wording/names.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

ModelSpec entryFor(const ModelSpec& model, const Catalog& catalog)
{
    ModelSpec entry = model;
    const auto clashes = [&](const ModelSpec& other) {
        return other != entry && (other.id == entry.id || other.name.en == entry.name.en);
    };
    for (int number = 2; std::ranges::any_of(catalog.models, clashes); ++number) {
        entry.id = model.id + '-' + QString::number(number);
        entry.name.en = model.name.en + " (" + QString::number(number) + ')';
    }
    return entry;
}

bool chipsCanRun(const ModelUse& use, Id service, WeightFormat format)
{
    bool all = true;
    const Service trial{.weights = format};
    forEachTray(use.design, [&](const Location& at) {
        const QList<AcceleratorGroup>& groups = use.catalog.tray(at.tray->specId).accelerators;
        for (qsizetype index = 0; index < at.tray->roles.size(); ++index)
            if (at.tray->roles[index].service == service)
                all = all && formatsOn(use.catalog.accelerator(groups[index].acceleratorId),
                                       use.catalog.model(use.modelId), trial);
    });
    return all;
}

} // namespace

ModelUse useModel(const ImportedModel& imported, Design design, Catalog catalog,
                  const QList<Id>& services)
{
    const ModelSpec entry = entryFor(imported.model, catalog);
    catalog.models.insert(entry.id, entry);
    ModelUse use{std::move(design), std::move(catalog), entry.id};
    for (Service& service : use.design.services) {
        if (!services.contains(service.id))
            continue;
        service.modelId = entry.id;
        if (!imported.weights)
            continue;
        if (chipsCanRun(use, service.id, *imported.weights))
            service.weights = imported.weights;
        else
            use.formatUnsupported = true;
    }
    return use;
}

QString formatNotice(const ImportedModel& imported, const ModelUse& use)
{
    if (!imported.weights)
        return QCoreApplication::translate("ModelUse", "The weights' format stays as it was.");
    return (use.formatUnsupported
                ? QCoreApplication::translate("ModelUse",
                                              "The checkpoint is in %1, which these accelerators "
                                              "cannot run, so the weights' format stays as it was.")
                : QCoreApplication::translate("ModelUse",
                                              "The weights are set to %1, as in the checkpoint."))
        .arg(formatName(*imported.weights));
}

} // namespace rackwright
