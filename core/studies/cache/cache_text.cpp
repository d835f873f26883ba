#include "core/studies/cache/cache_text.h"

#include "core/engine/text/service_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

using Kind = Addition::Kind;

QString ttftText(const CacheStudy& study, const CacheFigures& figures)
{
    return figures.ttftS                              ? secondsText(*figures.ttftS)
           : study.heldLoad.kind == LoadKind::Offline ? QStringLiteral("—")
                                                      : Tr::tr("overloaded");
}

QString tokensText(const CacheFigures& figures)
{
    return figures.meetsTargets
               ? numberText(figures.tokensPerS)
               : Tr::tr("%1 (misses a target)").arg(numberText(figures.tokensPerS));
}

QString addedWattsText(const CacheStudy& study, const CacheOption& option)
{
    const double watts = std::round(option.figures.drawnW - study.present.drawnW);
    return (watts > 0 ? "+" : watts < 0 ? "−" : "") + wattsText(std::abs(watts));
}

QString gainText(const CacheStudy& study, const CacheOption& option)
{
    return changeText(study.present.tokensPerS, option.figures.tokensPerS);
}

Record recordOf(const CacheStudy& study, const CacheFigures& figures)
{
    const auto [accelerator, host, ssd] = figures.hitRates;
    return {
        {"cache_hit_rate", figures.hitRate()},
        {"accelerator_hit_rate", accelerator},
        {"host_hit_rate", host},
        {"ssd_hit_rate", ssd},
        {"ttft_s", orNull(figures.ttftS)},
        {study.service.phases == Phases::PrefillOnly ? "input_tokens_per_s" : "output_tokens_per_s",
         figures.tokensPerS},
        {"meets_targets", figures.meetsTargets},
        {"bottleneck", storedName(figures.bottleneck)},
        {"people", figures.people}};
}

QString storedName(Kind kind)
{
    switch (kind) {
    case Kind::HostMemory: return "host_memory";
    case Kind::MemoryTray: return "memory_tray";
    case Kind::SsdTray: return "ssd_tray";
    case Kind::PrefillTray: return "prefill_tray";
    }
    Q_UNREACHABLE();
}

QString leastSizeText(const CacheStudy& study)
{
    const Targets targets = bindingTargets(study.service);
    if (const std::optional<double>& bytes = study.people->leastBytes)
        return Tr::tr("With less than %1, this hardware misses the targets.")
            .arg(bytesText(*bytes));
    return targets.ttftS || targets.tokensPerSPerUser
               ? Tr::tr("At this load, this hardware misses the targets with a cache of any size.")
               : QString();
}

} // namespace

QString absenceText(NoCacheStudy reason)
{
    switch (reason) {
    case NoCacheStudy::CannotRun:
        return Tr::tr("This service has no running worker that prefills, so there is no "
                      "cache to study. Give it trays and the power for them.");
    case NoCacheStudy::NoPrefill:
        return Tr::tr("This service's prefill runs elsewhere, so a cache here gains nothing.");
    case NoCacheStudy::NoReuse:
        return Tr::tr("This workload repeats no prefix, so a cache gains nothing. State its "
                      "prefix reuse, or replay a trace that records prefix blocks.");
    case NoCacheStudy::NoReuseInTrace:
        return Tr::tr("No two prompts in this trace share a prefix, so a cache gains nothing.");
    }
    Q_UNREACHABLE();
}

QString throughputUnit(const CacheStudy& study)
{
    return throughputUnit(Design{.services = {study.service}});
}

QString heldLoadText(const CacheStudy& study)
{
    const Load& load = study.heldLoad;
    return load.kind == LoadKind::Offline ? QString()
           : load.kind == LoadKind::RequestRate
               ? Tr::tr("at %1 requests/s").arg(numberText(load.requestsPerS))
           : study.people && load.users == 1 ? Tr::tr("with one person")
           : study.people                    ? Tr::tr("with %1 people").arg(countText(load.users))
                          : Tr::tr("at a concurrency of %1").arg(countText(load.users));
}

QString peopleVerdict(const CacheStudy& study)
{
    if (!study.people)
        return {};
    const QString load =
        study.heldLoad.kind == LoadKind::Offline ? Tr::tr("at saturation") : heldLoadText(study);
    const auto [dramBytes, ssdBytes, leastBytes] = *study.people;
    const QString soon = percentText(PeopleNeeds::dramShare);
    const QString all = percentText(PeopleNeeds::allShare);
    if (ssdBytes == 0)
        return Tr::tr("No DRAM or SSD is needed %1: accelerator memory keeps the conversation for "
                      "%2 of later turns.")
            .arg(load, all);
    if (dramBytes == 0)
        return Tr::tr("Accelerator memory keeps the conversation for %2 of later turns %1. A pool "
                      "of %3, in DRAM or on SSD, raises that to %4.")
            .arg(load, soon, bytesText(ssdBytes), all);
    return Tr::tr("The cache needs %2 of DRAM and %4 of SSD %1. Together they keep the "
                  "conversation for %5 of later turns, and the DRAM serves %3.")
        .arg(load, bytesText(dramBytes), soon, bytesText(ssdBytes), all);
}

Record peopleRecord(const CacheStudy& study)
{
    if (!study.people)
        return {};
    const bool hasUsers = study.heldLoad.kind == LoadKind::Users;
    return {
        {"people", hasUsers ? study.heldLoad.users : QJsonValue()},
        {"dram_bytes", study.people->dramBytes},
        {"ssd_bytes", study.people->ssdBytes},
        {"least_cache_bytes", study.people->leastBytes ? *study.people->leastBytes : QJsonValue()}};
}

QString sizeVerdict(const CacheStudy& study)
{
    const double bytes = study.reachBytes.back();
    if (study.people)
        return paragraphOf(
            {Tr::tr("The present cache of %1 hits %2 of prompt tokens, of the %3 that repeat.")
                 .arg(bytesText(bytes), percentText(study.present.hitRate()),
                      percentText(study.mostHitRate)),
             leastSizeText(study)});
    const QString most = percentText(study.mostHitRate);
    const QString needed = bytesText(study.neededBytes);
    if (bytes == 0)
        return Tr::tr("The design has no cache. A cache of %1 would have a hit rate of %2 "
                      "of prompt tokens.")
            .arg(needed, most);
    if (bytes >= study.neededBytes)
        return Tr::tr("The cache of %1 hits every repeated prefix: %2 of prompt tokens. %3 "
                      "would be enough.")
            .arg(bytesText(bytes), most, needed);
    return Tr::tr("The cache of %1 hits %2 of prompt tokens. With %3 it would hit %4.")
        .arg(bytesText(bytes), percentText(study.present.hitRate()), needed, most);
}

QString neededName(const CacheStudy& study)
{
    return study.people ? Tr::tr("%1 of later turns").arg(percentText(PeopleNeeds::allShare))
                        : Tr::tr("All that repeats");
}

WordTable sizeTable(const CacheStudy& study)
{
    constexpr int everyFew = 5;
    WordTable table{{Tr::tr("Cache size"), Tr::tr("Hit rate"), Tr::tr("Median TTFT"),
                     throughputUnit(study), QString()}};
    for (qsizetype index = 0; index < study.points.size(); ++index) {
        const auto& [bytes, figures] = study.points[index];
        const QString mark = bytes == study.reachBytes.back() ? Tr::tr("As it is")
                             : bytes == study.neededBytes     ? neededName(study)
                                                              : QString();
        if (index % everyFew == 0 || !mark.isEmpty() ||
            std::ranges::count(study.reachBytes, bytes) > 0)
            table.append({bytesText(bytes), percentText(figures.hitRate()),
                          ttftText(study, figures), tokensText(figures), mark});
    }
    return table;
}

QString sizeAssumptions(const CacheStudy& study)
{
    return paragraphOf(
        {study.traceName ? Tr::tr("Hit rates come from the prefix blocks of “%1”, starting with an "
                                  "empty cache. A longer trace would need a larger cache.")
                               .arg(*study.traceName)
         : study.people ? Tr::tr("The conversation that was used longest ago is evicted first.")
                        : Tr::tr("Prefixes are assumed to be equally popular."),
         Tr::tr("Each request is assumed to reach the worker that holds its prefix. Beyond "
                "the present size, the curves add memory trays.")});
}

QString additionName(const Addition& addition)
{
    QString name;
    switch (addition.kind) {
    case Kind::HostMemory: return Tr::tr("Pool all host memory");
    case Kind::MemoryTray: name = Tr::tr("Add a memory tray"); break;
    case Kind::SsdTray: name = Tr::tr("Add an SSD tray"); break;
    case Kind::PrefillTray:
        name = addition.trays == 1 ? Tr::tr("Add a prefill tray")
                                   : Tr::tr("Add %1 prefill trays").arg(countText(addition.trays));
    }
    if (addition.needsRack)
        name = Tr::tr("%1 in a new rack").arg(name);
    return addition.copies == 1
               ? name
               : Tr::tr("%1, in each of %2 copies").arg(name, countText(addition.copies));
}

WordTable optionTable(const CacheStudy& study)
{
    const auto rowOf = [&](const QString& name, const CacheFigures& figures, const QString& gain,
                           const QString& watts) {
        return QStringList{name,  percentText(figures.hitRate()),    tokensText(figures),
                           gain,  ttftText(study, figures),          wattsText(figures.drawnW),
                           watts, bottleneckName(figures.bottleneck)};
    };
    WordTable table{{QString(), Tr::tr("Hit rate"), throughputUnit(study), Tr::tr("Change"),
                     Tr::tr("Median TTFT"), Tr::tr("Drawn power"), Tr::tr("Change"),
                     Tr::tr("Bottleneck")},
                    rowOf(Tr::tr("As it is"), study.present, {}, {})};
    for (const CacheOption& option : study.options)
        table.append(rowOf(additionName(option.addition), option.figures, gainText(study, option),
                           addedWattsText(study, option)));
    return table;
}

QString optionVerdict(const CacheStudy& study)
{
    if (!study.recommended)
        return Tr::tr("Neither: more cache and more prefill both add next to nothing "
                      "(bottleneck: %1).")
            .arg(bottleneckName(study.present.bottleneck));
    const CacheOption& best = study.options[*study.recommended];
    const bool isPrefill = study.recommended == study.prefill;
    const std::optional<qsizetype> rival = isPrefill ? study.bestCache : study.prefill;
    const QString name = additionName(best.addition);
    if (!rival)
        return Tr::tr("%1: %2 throughput for %3.")
            .arg(name, gainText(study, best), addedWattsText(study, best));
    const CacheOption& other = study.options[*rival];
    return (isPrefill ? Tr::tr("%1: %2 throughput for %3. More cache would give %4 for %5.")
                      : Tr::tr("%1: %2 throughput for %3. More prefill would give %4 for %5."))
        .arg(name, gainText(study, best), addedWattsText(study, best), gainText(study, other),
             addedWattsText(study, other));
}

QString optionAssumptions(const CacheStudy& study)
{
    QStringList sentences{
        study.heldLoad.kind == LoadKind::Offline || study.service.load.kind == LoadKind::Offline
            ? Tr::tr("Throughput and power are those of an offline load.")
            : Tr::tr("Throughput and power are for the highest load that meets the targets.")};
    if (study.heldLoad.kind != LoadKind::Offline)
        sentences.append(Tr::tr("Every TTFT is %1.").arg(heldLoadText(study)));
    if (const CacheOption* prefill = study.prefill ? &study.options[*study.prefill] : nullptr) {
        if (prefill->isIdle)
            sentences.append(Tr::tr("The added prefill tray would not be part of any worker."));
        else if (prefill->addition.trays > 1)
            sentences.append(Tr::tr("A worker cannot be formed from fewer prefill trays, so "
                                    "options are ranked by gain per tray."));
    }
    if (study.present.hitRates.front() > 0 && study.reachBytes.front() == study.reachBytes.back() &&
        study.reachBytes.back() < study.neededBytes)
        sentences.append(Tr::tr("The cache pool duplicates what is in accelerator memory, "
                                "so it helps only once it is larger than that cache."));
    return paragraphOf(sentences);
}

Records sizeRecords(const CacheStudy& study)
{
    Records records;
    for (const auto& [bytes, figures] : study.points)
        records.append(
            Record{{"cache_bytes", bytes}, {"present", bytes == study.reachBytes.back()}} +
            recordOf(study, figures));
    return records;
}

Records optionRecords(const CacheStudy& study)
{
    const auto record = [&](const QString& name, const Addition& addition,
                            const CacheFigures& figures, bool recommended) {
        return Record{{"option", name},
                      {"added_trays", 1.0 * addition.trays * addition.copies},
                      {"new_rack", addition.needsRack},
                      {"recommended", recommended}} +
               recordOf(study, figures) + Record{{"power_w", figures.drawnW}};
    };
    Records records{record("present", {}, study.present, false)};
    for (qsizetype index = 0; index < study.options.size(); ++index) {
        const CacheOption& option = study.options[index];
        records.append(record(storedName(option.addition.kind), option.addition, option.figures,
                              index == study.recommended));
    }
    return records;
}

} // namespace rackwright
