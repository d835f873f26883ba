#pragma once

#include "core/design/edits/edits.h"
#include "core/design/project.h"
#include "tests/support/designs.h"
#include "tests/support/traces.h"

namespace rackwright::test {

/// Everything of the first design's has "alpha" in its name. The second began as a copy of it, and
/// still has its price, its pin, the id of its trace, and a profile that was fitted on its model.
inline Project twoCustomers()
{
    Catalog entries = catalog();
    const auto own = [](auto& list, const QString& like, const QString& id) -> auto& {
        auto spec = list[like];
        spec.id = id;
        spec.name = {id, id};
        return list[id] = spec;
    };
    own(entries.accelerators, "h200", "alpha-chip");
    own(entries.trays, "h200-server", "alpha-tray").accelerators.first().acceleratorId =
        "alpha-chip";
    for (SystemTray& tray :
         own(entries.systems, "h200-servers", "alpha-system").racks.first().trays)
        tray.trayId = "alpha-tray";
    own(entries.models, "llama-3.1-8b", "alpha-model");
    own(entries.models, "llama-3.1-8b", "beta-model");
    for (const QString customer : {"alpha", "beta"}) {
        SoftwareProfile& profile = own(entries.profiles, "hopper-vllm", customer + "-profile");
        profile.software = "own@" + customer;
        profile.preferred = false;
        profile.modelsFittedOn = {"alpha-model", "beta-model"};
        profile.speedFittedOn = {"alpha-chip", "h200"};
    }

    const auto designOf = [&](const QString& customer, const QString& system) {
        Design design = systemDesign(system, entries);
        design.name = customer + " hall";
        Service& service = design.services.first();
        service.modelId = customer + "-model";
        service.software = "own@" + customer;
        service.pinned = {{Role::Both, "alpha-chip", {}}};
        design.economics.prices = {{"alpha-chip", {}, Money{1.2345}}, {"h200", {}, Money{3}}};
        design.scenario.traceId = "t1";
        return design;
    };
    Design alpha = designOf("alpha", "alpha-system");
    alpha.scenario.replaysTrace = true;
    Trace trace = conversations(3, 3, 1);
    trace.name = "alpha-traffic.csv";
    const QJsonObject lesson{{"format", "rackwright-lesson"}, {"title", "alpha lesson"}};
    return {{alpha, designOf("beta", "h200-servers")}, entries, {{"t1", trace}}, {lesson}};
}

} // namespace rackwright::test
