#include "core/studies/text/limits_text.h"

#include "core/engine/search/merit.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/studies/text/candidate_text.h"

namespace rackwright {
namespace {

bool isNoise(double gain)
{
    return std::abs(gain) < Merit::noise;
}

QString nameOf(Resource resource)
{
    switch (resource) {
    case Resource::Compute: return Tr::tr("Compute", "a resource");
    case Resource::MemoryBandwidth: return Tr::tr("Memory bandwidth");
    case Resource::Memory: return Tr::tr("Memory capacity");
    case Resource::ScaleUp: return Tr::tr("Scale-up link");
    case Resource::ScaleOut: return Tr::tr("Scale-out network");
    case Resource::CacheRead: return Tr::tr("Cache read bandwidth");
    case Resource::Power: break;
    }
    return Tr::tr("Power", "a limit");
}

} // namespace

QString resourceName(const ResourceGain& gain, const Catalog& catalog)
{
    if (gain.acceleratorId.isEmpty())
        return nameOf(gain.resource);
    return Tr::tr("%1 of %2", "a figure of a part")
        .arg(nameOf(gain.resource), catalog.accelerator(gain.acceleratorId).name.text());
}

QString gainText(double gain)
{
    return isNoise(gain)
               ? Tr::tr("none")
               : (gain > 0 ? "+" : "−") + QString::number(100 * std::abs(gain), 'f', 1) + '%';
}

QString limitsVerdict(const LimitStudy& study, const Design& design, const Catalog& catalog)
{
    const ResourceGain& first = study.gains.first();
    const QString more = percentText(resourceStep);
    return paragraphOf(
               {first.gain < Merit::noise
                    ? Tr::tr("No single resource is the bottleneck: adding %1 to any one "
                             "of them gains nothing.")
                          .arg(more)
                    : Tr::tr("%1 is worth the most: %2 more gives %3.")
                          .arg(resourceName(first, catalog), more, gainText(first.gain)),
                study.measure == Metric::Throughput
                    ? Tr::tr("Gains are in the highest throughput that meets the targets, "
                             "currently %1.")
                          .arg(amountText(Metric::Throughput, study.base, design))
                : study.measure == Metric::Ttft
                    ? Tr::tr("No load meets the targets, so gains are reductions in TTFT, "
                             "which is currently %1.")
                          .arg(secondsText(study.base))
                    : Tr::tr(
                          "No load meets the targets, so gains are in tokens/s per user, now %1.")
                          .arg(numberText(study.base)),
                std::ranges::all_of(design.services, runsAtCapacity)
                    ? QString()
                    : Tr::tr("The design's own fixed load is ignored here.")})
        .trimmed();
}

QString gainNote(const ResourceGain& gain, const LimitStudy& study)
{
    if (gain.resource == Resource::Power && !study.powerBinds)
        return Tr::tr("no power limit binds");
    return gain.rearranges && !isNoise(gain.gain) ? Tr::tr("with other workers") : QString();
}

} // namespace rackwright
