#include "views/summaries/summary_text.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/service_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"

namespace rackwright {
namespace {

const QString separator = QStringLiteral(" · ");

QString reuseText(const Workload& workload)
{
    const QString reuse = percentText(reuseOf(workload));
    if (workload.hasConversations())
        return Tr::tr("%1 turns, %2 reuse").arg(countText(conversationOf(workload).turns), reuse);
    return workload.cacheReuse > 0 ? Tr::tr("%1 reuse").arg(reuse) : Tr::tr("no reuse");
}

} // namespace

QString loadText(const Service& service)
{
    const Load& load = service.load;
    switch (load.kind) {
    case LoadKind::MostWithinTargets:
        return service.workload.hasConversations() ? Tr::tr("most people within targets")
                                                   : Tr::tr("highest load within targets");
    case LoadKind::Users: return amountOf(usersMetric(service.workload), load.users).text();
    case LoadKind::RequestRate:
        return Tr::tr("%1 requests/s").arg(QLocale().toString(load.requestsPerS, 'g', 9));
    case LoadKind::Offline: return Tr::tr("offline, saturated");
    }
    Q_UNREACHABLE();
}

QString inputsText(const Subject& subject)
{
    const Catalog& catalog = subject.outcome.catalog;
    const Service& service = subject.service;
    const Workload& workload = service.workload;

    const ModelSpec& model = catalog.model(service.modelId);
    QStringList parts{model.name.text(), serviceFormatsText(service, subject.result.pools),
                      requestText(workload, model)};
    if (!model.encoder)
        parts.append(reuseText(workload));
    parts.append(loadText(service));
    if (service.phases != Phases::Both)
        parts.append(service.phases == Phases::PrefillOnly ? Tr::tr("prefill only")
                                                           : Tr::tr("decode only"));
    if (subject.runs()) {
        QStringList chips;
        for (const PoolResult& pool : subject.result.pools)
            chips.append(catalog.accelerator(pool.acceleratorId).name.text());
        chips.removeDuplicates();
        parts.append(Tr::tr("%1 (%2)").arg(acceleratorsText(subject.result.point->accelerators),
                                           chips.join(" + ")));
    }
    return parts.join(separator);
}

QString totalsText(const Outcome& outcome, EfficiencyBasis basis)
{
    const OperatingPoint& total = *outcome.evaluation.total;
    const Phases phases = phasesOf(outcome.design.services);
    basis = basisFor(phases, basis);
    const bool generates = phases != Phases::PrefillOnly;
    const auto amount = [&](Metric metric) {
        return amountOf(metric, *valueOf(metric, total, phases, basis));
    };

    QStringList parts{(generates ? Tr::tr("%1 output tokens/s") : Tr::tr("%1 input tokens/s"))
                          .arg(amount(Metric::Throughput).number)};
    parts.append(Tr::tr("%1 %2", "a number, then which tokens per which watt")
                     .arg(amount(Metric::TokensPerWatt).number, efficiencyName(basis)));
    const Metric users = usersMetric(outcome.design);
    parts << amount(users).text();
    if (users == Metric::People)
        parts << inFlightText(total.concurrency);
    parts << Tr::tr("%1 of %2 provisioned")
                 .arg(wattsText(total.drawnW), wattsText(total.provisionedW))
          << acceleratorsText(total.accelerators);
    return Tr::tr("All services: %1").arg(parts.join(separator));
}

QStringList limitTexts(const Design& design)
{
    const Site& site = design.site;
    QStringList parts;
    if (site.powerLimitW)
        parts.append(Tr::tr("site %1").arg(wattsText(*site.powerLimitW)));
    // How many items have each limit. A block's copies count once.
    QMap<double, int> groups;
    QMap<double, int> racks;
    QMap<double, int> trays;
    QMap<double, int> feeds;
    QMap<double, int> cooling;
    int spareShelves = 0;
    const auto count = [](QMap<double, int>& limits, const auto& item) {
        if (item.powerLimitW)
            ++limits[*item.powerLimitW];
    };
    for (const PowerGroup& group : site.groups)
        count(groups, group);
    forEachRack(design, [&](const Location& at) {
        count(racks, *at.rack);
        if (at.rack->feedW)
            ++feeds[*at.rack->feedW];
        if (at.rack->coolingW)
            ++cooling[*at.rack->coolingW];
        spareShelves += at.rack->spareShelves;
        for (const Tray& tray : at.rack->trays)
            count(trays, tray);
    });
    for (const auto& [words, limits] : {std::pair{Tr::tr("power group %1"), groups},
                                        {Tr::tr("rack %1"), racks},
                                        {Tr::tr("rack feed %1"), feeds},
                                        {Tr::tr("rack cooling %1"), cooling},
                                        {Tr::tr("tray %1"), trays}})
        for (const auto& [watts, items] : limits.asKeyValueRange())
            parts.append(words.arg(wattsText(watts)) +
                         (items > 1 ? " × " + countText(items) : QString()));
    if (site.acceleratorCapW)
        parts.append(Tr::tr("accelerator cap %1").arg(wattsText(*site.acceleratorCapW)));
    for (const Role role : workingRoles) {
        const RoleLimit& limit = site.roleLimits.of(role);
        if (limit.capW)
            parts.append(Tr::tr("%1 cap %2").arg(roleName(role), wattsText(*limit.capW)));
        if (limit.share)
            parts.append(Tr::tr("%1 share %2").arg(roleName(role), percentText(*limit.share)));
    }
    if (spareShelves > 0)
        parts.append(Tr::tr("spare shelves: %1").arg(countText(spareShelves)));
    if (site.trayReservationW && site.policy == PowerPolicy::Static)
        parts.append(Tr::tr("%1 reserved per tray").arg(wattsText(*site.trayReservationW)));
    if (parts.isEmpty())
        return {};
    if (site.reserve > 0)
        parts.append(Tr::tr("reserve %1").arg(percentText(site.reserve)));
    parts.append(site.policy == PowerPolicy::Static ? Tr::tr("static policy")
                                                    : Tr::tr("dynamic policy"));
    return parts;
}

QString limitsText(const Design& design)
{
    const QStringList parts = limitTexts(design);
    return parts.isEmpty() ? Tr::tr("Power budgets: none.")
                           : Tr::tr("Power budgets: %1.").arg(parts.join(separator));
}

QString speedConfidenceText(Confidence confidence)
{
    return Tr::tr("Speed: %1").arg(confidenceName(confidence));
}

QString powerConfidenceText(Confidence confidence)
{
    return Tr::tr("Power: %1").arg(confidenceName(confidence));
}

} // namespace rackwright
