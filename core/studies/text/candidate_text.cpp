#include "core/studies/text/candidate_text.h"

#include "core/base/mapped.h"
#include "core/design/service.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"

#include <set>

namespace rackwright {
namespace {

QString unitOf(Metric metric, const Design& design)
{
    return metricWords(specOf(metric).unit, countedTokens(design));
}

qsizetype computeTraysOf(const SystemSpec& system)
{
    qsizetype count = 0;
    for (const SystemRack& rack : system.racks)
        count += std::ranges::count(rack.trays, false,
                                    [](const SystemTray& tray) { return tray.roles.isEmpty(); });
    return count;
}

QString roleWord(Role role)
{
    return role == Role::Prefill  ? Tr::tr("prefill")
           : role == Role::Decode ? Tr::tr("decode")
                                  : Tr::tr("aggregated");
}

} // namespace

QString objectiveName(Objective objective)
{
    return objective == Objective::Throughput      ? Tr::tr("Most throughput")
           : objective == Objective::TokensPerWatt ? Tr::tr("Most tokens per watt")
                                                   : Tr::tr("Least cost per token");
}

QString metricLabel(Metric measure, const Design& design)
{
    if (measure == Metric::Ttft)
        return Tr::tr("TTFT, median (s)");
    if (measure == Metric::Speed)
        return Tr::tr("Tokens/s per user, median");
    QString label = unitOf(measure, design);
    if (measure == Metric::Cost)
        label = (design.economics.currency == Currency::Usd ? Tr::tr("US$ %1") : Tr::tr("CN¥ %1"))
                    .arg(label);
    label[0] = label[0].toUpper();
    return label;
}

QString amountText(Metric measure, double value, const Design& design)
{
    if (measure == Metric::Racks && value == 1)
        return Tr::tr("1 rack");
    return Tr::tr("%1 %2", "a figure and its unit")
        .arg(metricText(measure, value, design), unitOf(measure, design));
}

QString jobText(const Service& service, const Catalog& catalog)
{
    const Workload& workload = service.workload;
    const ModelSpec& model = catalog.model(service.modelId);
    QStringList parts{model.name.text(), requestText(workload, model)};
    if (!model.encoder)
        parts << (workload.hasConversations()
                      ? Tr::tr("%1 turns, %2 reuse")
                            .arg(countText(conversationOf(workload).turns),
                                 percentText(reuseOf(workload)))
                      : Tr::tr("reuse %1").arg(percentText(workload.cacheReuse)));
    parts << targetsText(bindingTargets(service));
    return parts.join(" · ");
}

QString targetsText(const Targets& targets)
{
    QStringList parts;
    if (targets.ttftS)
        parts.append(Tr::tr("TTFT ≤ %1 s (%2)")
                         .arg(exactText(*targets.ttftS), percentileName(targets.ttftPercentile)));
    if (targets.tokensPerSPerUser)
        parts.append(Tr::tr("≥ %1 tokens/s per user (%2, %3)")
                         .arg(QLocale().toString(*targets.tokensPerSPerUser, 'g', 6),
                              tpotText(*targets.tokensPerSPerUser),
                              percentileName(targets.speedPercentile)));
    if (!targets.ttftS && !targets.tokensPerSPerUser)
        parts.append(Tr::tr("no targets"));
    return parts.join(" · ");
}

QString rolesText(const Evaluation& evaluation)
{
    QStringList parts;
    for (const RolePower& role : evaluation.rolePower)
        if (role.role != Role::Spare)
            parts.append(Tr::tr("%1 %2", "accelerators and their role")
                             .arg(countText(role.accelerators), roleWord(role.role)));
    return parts.join(" + ");
}

QString hardwareText(const Design& design, const Catalog& catalog)
{
    constexpr qsizetype mostNamed = 3;
    QList<const Block*> blocks;
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks)
            blocks.append(&block);
    if (blocks.size() > mostNamed)
        return amountText(Metric::Racks, rackCount(design), design);
    // Blocks of one system are counted together.
    QList<std::pair<QString, double>> counts;
    const auto add = [&](const QString& name, double count) {
        const auto same = std::ranges::find(counts, name, &std::pair<QString, double>::first);
        if (same != counts.end())
            same->second += count;
        else if (count > 0)
            counts.append({name, count});
    };
    for (const Block* block : std::as_const(blocks)) {
        std::set<Role> roles;
        QStringList trays;
        for (const Rack& rack : block->racks)
            for (const Tray& tray : rack.trays)
                for (const Assignment& assignment : tray.roles) {
                    roles.insert(assignment.prefilling > 0 ? Role::Both : assignment.role);
                    if (&assignment == tray.roles.constData())
                        trays.append(tray.specId);
                }
        const bool hasOneRole = blocks.size() > 1 && (roles == std::set{Role::Prefill} ||
                                                      roles == std::set{Role::Decode});
        const auto named = [&](const QString& name) {
            return hasOneRole ? Tr::tr("%1 (%2)").arg(name, roleWord(*roles.begin())) : name;
        };
        const qsizetype each = computeTraysOf(catalog.systems.value(block->systemId));
        if (!block->name.isEmpty() || each == 0) {
            add(named(itemName(design, catalog, block->id)), block->copies);
            continue;
        }
        // What a single, closely packed block has beyond its whole systems goes by its trays.
        const qsizetype racksEach = catalog.system(block->systemId).racks.size();
        const qsizetype housings =
            std::max((trays.size() + each - 1) / each, block->racks.size() / racksEach);
        const bool isPacked = block->copies == 1 && housings * each - trays.size() < each;
        const qsizetype loose = isPacked ? trays.size() % each : 0;
        const qsizetype systems = isPacked ? trays.size() / each : housings;
        add(named(catalog.system(block->systemId).name.text()),
            static_cast<double>(systems) * block->copies);
        for (const QString& tray : trays.last(loose))
            add(named(catalog.tray(tray).name.text()), 1);
    }
    return mapped(counts,
                  [](const auto& each) { return countText(each.second) + " × " + each.first; })
        .join(" + ");
}

QString layoutsText(const Evaluation& evaluation)
{
    QStringList parts;
    for (const ServiceResult& service : evaluation.services)
        for (const PoolResult& pool : service.pools)
            parts.append(layoutName(pool.layout));
    return parts.join(" / ");
}

WordTable dayTable(const DayPlan& plan, const Demand& demand)
{
    WordTable table{
        {Tr::tr("Hour"), demand.kind == LoadKind::Users ? Tr::tr("Users") : Tr::tr("Requests/s")}};
    for (const Crew& crew : plan.installed)
        table.first().append(crew.role == Role::Prefill  ? Tr::tr("Prefill workers")
                             : crew.role == Role::Decode ? Tr::tr("Decode workers")
                                                         : Tr::tr("Aggregated workers"));
    table.first() << Tr::tr("Accelerators") << Tr::tr("Targets");
    for (const HourPlan& hour : plan.hours) {
        QStringList row{QString("%1:00").arg(table.size() - 1, 2, 10, QChar('0')),
                        demand.kind == LoadKind::Users ? countText(hour.load)
                                                       : numberText(hour.load)};
        for (const Crew& crew : hour.crews)
            row.append(countText(crew.workers));
        table.append(row << countText(acceleratorsIn(hour.crews)) << targetsText(hour.holds));
    }
    return table;
}

QString dayVerdict(const DayPlan& plan)
{
    return Tr::tr("Over the day, the load uses %1 of the workers' accelerator-hours. "
                  "The worker counts include no spare capacity for failures.")
        .arg(percentText(plan.usedShare()));
}

} // namespace rackwright
