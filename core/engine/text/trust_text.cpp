#include "core/engine/text/trust_text.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"

namespace rackwright {
namespace {

QString reasonText(ExtrapolationReason reason, Aspect aspect, const PoolResult& pool,
                   const Service& service, const Catalog& catalog)
{
    const QString chip = catalog.accelerator(pool.acceleratorId).name.text();
    const SoftwareProfile profile = catalog.profiles.value(pool.profileId);
    const QString software = profile.name.text();
    const bool speed = aspect == Aspect::Speed;
    switch (reason) {
    case ExtrapolationReason::AnnouncedChip:
        return Tr::tr("%1 is known only from announcements: the figure follows from data "
                      "sheets and assumptions.")
            .arg(chip);
    case ExtrapolationReason::UnfittedFamily:
        return (speed
                    ? Tr::tr(
                          "This figure is not based on any speed measurement of %1 or its family.")
                    : Tr::tr(
                          "This figure is not based on any power measurement of %1 or its family."))
            .arg(chip);
    case ExtrapolationReason::UsersFigures:
        return Tr::tr("%1 uses specifications that you entered, which no measurement covers.")
            .arg(chip);
    case ExtrapolationReason::UnfittedChip:
        return (speed ? Tr::tr("The calibration runs include no speed measurement of %1 with %2.")
                      : Tr::tr("The calibration runs include no power measurement of %1 with %2."))
            .arg(chip, software);
    case ExtrapolationReason::UnfittedModel:
        return Tr::tr("No calibration run used %1 with %2 on this chip family.")
            .arg(catalog.model(service.modelId).name.text(), software);
    case ExtrapolationReason::LongPrompts:
        return Tr::tr("Prompts of %1 tokens are much longer than the longest in the calibration "
                      "runs (%2).")
            .arg(countText(service.workload.inputTokens),
                 countText(profile.longestFittedPromptTokens));
    case ExtrapolationReason::Throttled:
        return Tr::tr("A power limit slows %1, but no calibration run was power-capped.").arg(chip);
    case ExtrapolationReason::UnmeasuredLayout:
        return Tr::tr("The layout %1 has sequence parallelism, which few calibration runs used.")
            .arg(layoutName(pool.layout));
    }
    Q_UNREACHABLE();
}

} // namespace

QStringList reasonTexts(Aspect aspect, const ServiceResult& result, const Service& service,
                        const Catalog& catalog)
{
    QStringList texts;
    for (const PoolResult& pool : result.pools)
        for (const ExtrapolationReason reason :
             extrapolationReasons(aspect, pool, service, catalog))
            texts.append(reasonText(reason, aspect, pool, service, catalog));
    texts.removeDuplicates();
    return texts;
}

QString confidenceReason(Aspect aspect, const ServiceResult& result, const Service& service,
                         const Catalog& catalog)
{
    const QStringList texts = reasonTexts(aspect, result, service, catalog);
    QString paragraph = texts.value(
        0, confidenceMeaning(aspect == Aspect::Speed ? result.confidence : result.powerConfidence));
    for (const QString& text : texts.mid(1))
        paragraph = Tr::tr("%1 %2", "two sentences").arg(paragraph, text);
    return paragraph;
}

QString rangeText(Range range, QString (*text)(double))
{
    QString low = text(range.min);
    const QString high = text(range.max);
    if (low.contains(' ') && low.section(' ', -1) == high.section(' ', -1))
        low = low.section(' ', 0, -2);
    return Tr::tr("%1–%2", "a range").arg(low, high);
}

QString rangeName()
{
    return Tr::tr("80% range");
}

QString rangeMeaning(const ServiceResult& result)
{
    if (!result.bands)
        return Tr::tr("The 80% range is unknown: this software profile has no held-out error "
                      "for such a result.");
    const QString common = Tr::tr("The 80% range covers the prediction error for 80% of the "
                                  "measured runs held out of the fit, at the same load. %1");
    switch (result.confidence) {
    case Confidence::Calibrated:
        return common.arg(Tr::tr("Whole series of runs were held out. Extrapolated and "
                                 "projected results get wider ranges."));
    case Confidence::Extrapolated:
        return common.arg(Tr::tr("This result is extrapolated, so it uses the wider range found "
                                 "by holding out a whole chip or model."));
    case Confidence::Projected:
        return common.arg(Tr::tr(
            "This result is projected, so it uses the widest range, found by holding out a whole "
            "chip family. That range does not cover errors in the hardware's specifications."));
    }
    Q_UNREACHABLE();
}

QString noTtftReason(const Service& service)
{
    return service.phases == Phases::DecodeOnly
               ? Tr::tr("Prefill runs elsewhere")
               : Tr::tr("An offline load has no TTFT: all its requests wait from the start");
}

} // namespace rackwright
