#include "core/wording/trust_text.h"

#include "core/wording/names.h"
#include "core/wording/quantities.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class Trust {
    Q_DECLARE_TR_FUNCTIONS(Trust)
};

QString doubtText(Doubt doubt, Aspect aspect, const PoolResult& pool, const Service& service,
                  const Catalog& catalog)
{
    const QString chip = catalog.accelerator(pool.acceleratorId).name.text();
    const SoftwareProfile profile = catalog.profiles.value(pool.profileId);
    const QString software = profile.name.text();
    const bool speed = aspect == Aspect::Speed;
    switch (doubt) {
    case Doubt::AnnouncedChip:
        return Trust::tr("%1 is known only from announcements: the figure follows from data "
                         "sheets and assumptions.")
            .arg(chip);
    case Doubt::UnfittedFamily:
        return (speed ? Trust::tr("No measured speed of %1 or its family is behind the figure.")
                      : Trust::tr("No measured power of %1 or its family is behind the figure."))
            .arg(chip);
    case Doubt::UsersFigures:
        return Trust::tr("%1 has figures of your own, which no measurement covers.").arg(chip);
    case Doubt::UnfittedChip:
        return (speed ? Trust::tr("No fitted run measured the speed of %1 with %2.")
                      : Trust::tr("No fitted run measured the power of %1 with %2."))
            .arg(chip, software);
    case Doubt::UnfittedModel:
        return Trust::tr("No fitted run had %1 with %2 on this chip family.")
            .arg(catalog.model(service.modelId).name.text(), software);
    case Doubt::LongPrompts:
        return Trust::tr("Prompts of %1 tokens are well beyond the longest fitted, %2.")
            .arg(countText(service.workload.inputTokens),
                 countText(profile.longestFittedPromptTokens));
    case Doubt::Throttled:
        return Trust::tr("A power limit slows %1, and no fitted run was capped.").arg(chip);
    case Doubt::UnmeasuredLayout:
        return Trust::tr("The layout %1 has pipeline or sequence parallelism, which the fit does "
                         "not cover.")
            .arg(layoutName(pool.layout));
    }
    Q_UNREACHABLE();
}

} // namespace

QStringList doubtTexts(Aspect aspect, const ServiceResult& result, const Service& service,
                       const Catalog& catalog)
{
    QStringList texts;
    for (const PoolResult& pool : result.pools)
        for (const Doubt doubt : doubtsAbout(aspect, pool, service, catalog))
            texts.append(doubtText(doubt, aspect, pool, service, catalog));
    texts.removeDuplicates();
    return texts;
}

QString confidenceReason(Aspect aspect, const ServiceResult& result, const Service& service,
                         const Catalog& catalog)
{
    const QStringList texts = doubtTexts(aspect, result, service, catalog);
    QString paragraph = texts.value(
        0, confidenceMeaning(aspect == Aspect::Speed ? result.confidence : result.powerConfidence));
    for (const QString& text : texts.mid(1))
        paragraph = Trust::tr("%1 %2", "two sentences").arg(paragraph, text);
    return paragraph;
}

QString rangeText(Range range, QString (*text)(double))
{
    QString low = text(range.min);
    const QString high = text(range.max);
    if (low.contains(' ') && low.section(' ', -1) == high.section(' ', -1))
        low = low.section(' ', 0, -2);
    return Trust::tr("%1–%2", "a range").arg(low, high);
}

QString rangeName()
{
    return Trust::tr("80% range");
}

QString rangeMeaning(const ServiceResult& result)
{
    if (!result.bands)
        return Trust::tr("The 80% range is unknown: this software profile has no held-out error "
                         "for such a result.");
    const QString common = Trust::tr(
        "The 80% range is the error that held for 80% of measured runs left out of the fit, at "
        "the same load. %1");
    switch (result.confidence) {
    case Confidence::Calibrated:
        return common.arg(Trust::tr("Whole series of runs were left out; extrapolated and "
                                    "projected results get wider ranges."));
    case Confidence::Extrapolated:
        return common.arg(Trust::tr("This result is extrapolated, so it gets the wider range from "
                                    "leaving out a whole chip or model."));
    case Confidence::Projected:
        return common.arg(
            Trust::tr("This result is projected, so it gets the widest range, from leaving out a "
                      "whole chip family. It does not cover errors in the hardware's figures."));
    }
    Q_UNREACHABLE();
}

QString noTtftReason(const Service& service)
{
    return service.phases == Phases::DecodeOnly
               ? Trust::tr("Prefill runs elsewhere")
               : Trust::tr("An offline load has no TTFT: all its requests wait from the start");
}

} // namespace rackwright
