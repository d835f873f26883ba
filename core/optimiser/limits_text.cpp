#include "core/optimiser/limits_text.h"

#include "core/optimiser/candidate_text.h"
#include "core/search/merit.h"
#include "core/wording/quantities.h"
#include "core/wording/sentences.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class LimitsWords {
    Q_DECLARE_TR_FUNCTIONS(LimitsText)
};

bool isNoise(double gain)
{
    return std::abs(gain) < Merit::noise;
}

QString nameOf(Resource resource)
{
    switch (resource) {
    case Resource::Compute: return LimitsWords::tr("Compute");
    case Resource::MemoryBandwidth: return LimitsWords::tr("Memory bandwidth");
    case Resource::Memory: return LimitsWords::tr("Memory capacity");
    case Resource::ScaleUp: return LimitsWords::tr("Scale-up link");
    case Resource::ScaleOut: return LimitsWords::tr("Scale-out network");
    case Resource::CacheRead: return LimitsWords::tr("Cache read bandwidth");
    case Resource::Power: break;
    }
    return LimitsWords::tr("Power");
}

} // namespace

QString resourceName(const ResourceGain& gain, const Catalog& catalog)
{
    if (gain.acceleratorId.isEmpty())
        return nameOf(gain.resource);
    return LimitsWords::tr("%1 of %2")
        .arg(nameOf(gain.resource), catalog.accelerator(gain.acceleratorId).name.text());
}

QString gainText(double gain)
{
    return isNoise(gain)
               ? LimitsWords::tr("none")
               : (gain > 0 ? "+" : "−") + QString::number(100 * std::abs(gain), 'f', 1) + '%';
}

QString limitsVerdict(const LimitStudy& study, const Design& design, const Catalog& catalog)
{
    const ResourceGain& first = study.gains.first();
    const QString more = percentText(resourceStep);
    return paragraphOf(
               {first.gain < Merit::noise
                    ? LimitsWords::tr("No one resource is the limit: %1 more of any gains nothing.")
                          .arg(more)
                    : LimitsWords::tr("%1 is worth the most: %2 more gives %3.")
                          .arg(resourceName(first, catalog), more, gainText(first.gain)),
                study.measure == Measure::Throughput
                    ? LimitsWords::tr(
                          "Gains are in the most throughput within the targets, now %1.")
                          .arg(amountText(Measure::Throughput, study.base, design))
                : study.measure == Measure::Ttft
                    ? LimitsWords::tr("No load meets the targets, so gains are in the TTFT that is "
                                      "saved, now %1.")
                          .arg(secondsText(study.base))
                    : LimitsWords::tr(
                          "No load meets the targets, so gains are in tokens/s per user, now %1.")
                          .arg(numberText(study.base)),
                std::ranges::all_of(design.services, runsAtCapacity)
                    ? QString()
                    : LimitsWords::tr("The design's own fixed load is set aside.")})
        .trimmed();
}

QString gainNote(const ResourceGain& gain, const LimitStudy& study)
{
    if (gain.resource == Resource::Power && !study.powerBinds)
        return LimitsWords::tr("no power limit binds");
    return gain.rearranges && !isNoise(gain.gain) ? LimitsWords::tr("with other workers")
                                                  : QString();
}

} // namespace rackwright
