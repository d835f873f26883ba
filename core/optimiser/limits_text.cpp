#include "core/optimiser/limits_text.h"

#include "core/optimiser/candidate_text.h"
#include "core/search/merit.h"
#include "core/wording/quantities.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(LimitsText)
};

bool isNoise(double gain)
{
    return std::abs(gain) < Merit::noise;
}

QString nameOf(Resource resource)
{
    switch (resource) {
    case Resource::Compute: return Words::tr("Compute");
    case Resource::MemoryBandwidth: return Words::tr("Memory bandwidth");
    case Resource::Memory: return Words::tr("Memory capacity");
    case Resource::ScaleUp: return Words::tr("Scale-up link");
    case Resource::ScaleOut: return Words::tr("Scale-out network");
    case Resource::CacheRead: return Words::tr("Cache read bandwidth");
    case Resource::Power: break;
    }
    return Words::tr("Power");
}

} // namespace

QString resourceName(const ResourceGain& gain, const Catalog& catalog)
{
    if (gain.acceleratorId.isEmpty())
        return nameOf(gain.resource);
    return Words::tr("%1 of %2")
        .arg(nameOf(gain.resource), catalog.accelerator(gain.acceleratorId).name.text());
}

QString gainText(double gain)
{
    return isNoise(gain)
               ? Words::tr("none")
               : (gain > 0 ? "+" : "−") + QString::number(100 * std::abs(gain), 'f', 1) + '%';
}

QString limitsVerdict(const LimitStudy& study, const Design& design, const Catalog& catalog)
{
    const ResourceGain& first = study.gains.first();
    const QString more = percentText(resourceStep);
    return paragraphOf(
               {first.gain < Merit::noise
                    ? Words::tr("No one resource is the limit: %1 more of any gains nothing.")
                          .arg(more)
                    : Words::tr("%1 is worth the most: %2 more gives %3.")
                          .arg(resourceName(first, catalog), more, gainText(first.gain)),
                study.measure == Measure::Throughput
                    ? Words::tr("Gains are in the most throughput within the targets, now %1.")
                          .arg(amountText(Measure::Throughput, study.base, design))
                : study.measure == Measure::Ttft
                    ? Words::tr("No load meets the targets, so gains are in the TTFT that is "
                                "saved, now %1.")
                          .arg(secondsText(study.base))
                    : Words::tr(
                          "No load meets the targets, so gains are in tokens/s per user, now %1.")
                          .arg(numberText(study.base)),
                std::ranges::all_of(design.services, runsAtCapacity)
                    ? QString()
                    : Words::tr("The design's own fixed load is set aside.")})
        .trimmed();
}

QString gainNote(const ResourceGain& gain, const LimitStudy& study)
{
    if (gain.resource == Resource::Power && !study.powerBinds)
        return Words::tr("no power limit binds");
    return gain.rearranges && !isNoise(gain.gain) ? Words::tr("with other workers") : QString();
}

} // namespace rackwright
