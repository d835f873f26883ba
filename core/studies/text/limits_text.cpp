#include "core/studies/text/limits_text.h"

#include "core/engine/search/merit.h"
#include "core/formats/quantities.h"
#include "core/formats/sentences.h"
#include "core/studies/text/candidate_text.h"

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
                    ? LimitsWords::tr("No single resource is the bottleneck: adding %1 to any one "
                                      "of them gains nothing.")
                          .arg(more)
                    : LimitsWords::tr("%1 is worth the most: %2 more gives %3.")
                          .arg(resourceName(first, catalog), more, gainText(first.gain)),
                study.measure == Metric::Throughput
                    ? LimitsWords::tr("Gains are in the highest throughput that meets the targets, "
                                      "currently %1.")
                          .arg(amountText(Metric::Throughput, study.base, design))
                : study.measure == Metric::Ttft
                    ? LimitsWords::tr("No load meets the targets, so gains are reductions in TTFT, "
                                      "which is currently %1.")
                          .arg(secondsText(study.base))
                    : LimitsWords::tr(
                          "No load meets the targets, so gains are in tokens/s per user, now %1.")
                          .arg(numberText(study.base)),
                std::ranges::all_of(design.services, runsAtCapacity)
                    ? QString()
                    : LimitsWords::tr("The design's own fixed load is ignored here.")})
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
