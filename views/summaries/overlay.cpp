#include "views/summaries/overlay.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/summaries/service_metrics.h"

namespace rackwright {
namespace {

const QString phraseSeparator = QStringLiteral(" · ");

QString softwareText(const Run& run, const Catalog& catalog)
{
    const Service& service = run.service;
    QStringList parts{service.software};
    for (const SoftwareProfile& profile : catalog.profiles)
        if (profile.software == service.software)
            parts.first() = profile.name.text();
    if (service.weights)
        parts.append(Tr::tr("%1 weights").arg(formatName(*service.weights)));
    parts.append(service.techniques.draftTokens > 0 ? Tr::tr("with speculation")
                                                    : Tr::tr("no speculation"));
    return parts.join(phraseSeparator);
}

QString poolText(const RunPool& pool)
{
    const int width = pool.devices / pool.stages / pool.contextRanks;
    const Layout layout{.tensor = pool.dataParallel ? 1 : width,
                        .pipeline = pool.stages,
                        .sequence = pool.contextRanks,
                        .data = pool.dataParallel ? width : 1,
                        .expert = pool.expertDevices};
    return Tr::tr("%1: %2 × %3 (%4)")
        .arg(roleName(pool.role), countText(pool.workers), acceleratorsText(pool.devices),
             layoutName(layout));
}

QString figuresText(const NearbyRun& nearby)
{
    QStringList parts;
    const auto add = [&](const QString& words, Metric metric, std::optional<double> value) {
        if (value)
            parts.append(words.arg(amountOf(metric, *value).text()));
    };
    add("%1", Metric::Users, nearby.concurrency);
    add(Tr::tr("TTFT %1"), Metric::Ttft, nearby.ttftS);
    add(Tr::tr("%1 per user"), Metric::Speed, nearby.tokensPerSPerUser);
    add(Tr::tr("%1 in"), Metric::Throughput, nearby.inputTokensPerS);
    add(Tr::tr("%1 out"), Metric::Throughput, nearby.outputTokensPerS);
    return parts.join(phraseSeparator);
}

} // namespace

QStringList runLines(const Overlay::Entry& entry, const Catalog& catalog)
{
    const NearbyRun& nearby = entry.nearby;
    const Run& run = nearby.run;
    QStringList heading{entry.kind == Overlay::Kind::UsersOwn ? Tr::tr("Your run")
                                                              : Tr::tr("Measured run"),
                        run.id, run.date.isEmpty() ? Tr::tr("date unknown") : run.date};
    heading.removeAll(QString());

    QStringList lines{heading.join(phraseSeparator), figuresText(nearby),
                      softwareText(run, catalog)};
    for (const RunPool& pool : run.pools)
        lines.append(poolText(pool));
    lines.append(Tr::tr("%1 tokens in, %2 out")
                     .arg(countText(run.service.workload.inputTokens),
                          countText(run.service.workload.outputTokens)));
    lines.append(nearby.scale == 1
                     ? Tr::tr("Not scaled: it had as many accelerators as this design uses")
                     : Tr::tr("Users and throughput scaled ×%1, from %2 to %3")
                           .arg(numberText(nearby.scale), countText(nearby.accelerators),
                                acceleratorsText(nearby.accelerators * nearby.scale)));
    if (!entry.credit.isEmpty())
        lines.append(Tr::tr("Measured by %1").arg(entry.credit));
    return lines;
}

QString overlayMeaning()
{
    return Tr::tr(
               "A measured run counts as near if it has the same chip, model and serving mode, and "
               "lengths within a factor of %1. No run is near if the design's cache hit rate is "
               "above %2. A run's users and throughput are scaled to the accelerators in this "
               "design's workers. A ring marks a run with different software, weights or use of "
               "MTP. A run's layout may also differ, so it need not lie on the curve. Runs do not "
               "report IT power, so none is shown for tokens per watt.")
        .arg(numberText(similarLengthFactor), percentText(similarHitRate));
}

QStringList creditsIn(const Overlay& overlay)
{
    QStringList credits;
    for (const Overlay::Entry& entry : overlay.entries)
        if (!entry.credit.isEmpty() && !credits.contains(entry.credit))
            credits.append(entry.credit);
    return credits;
}

} // namespace rackwright
