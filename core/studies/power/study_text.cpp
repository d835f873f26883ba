#include "core/studies/power/study_text.h"

#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"

#include <cmath>
#include <functional>

namespace rackwright {
namespace {

using Known = std::optional<double>;

QString shown(Known value, QString (*text)(double))
{
    return value ? text(*value) : QStringLiteral("—");
}

/// How the latencies at `to` differ from those at `from`; empty if none is known.
QString latencyChange(const Latency& from, const Latency& to)
{
    QStringList changes;
    const auto add = [&](const QString& words, Known Latency::* figure) {
        if (from.*figure && to.*figure)
            changes.append(words.arg(changeText(*(from.*figure), *(to.*figure))));
    };
    add(Tr::tr("median TTFT %1"), &Latency::ttftS);
    add(Tr::tr("p99 TTFT %1"), &Latency::ttftP99S);
    add(Tr::tr("speed per user %1"), &Latency::tokensPerSPerUser);
    return changes.join(Tr::tr(", ", "between clauses"));
}

QString policyName(PowerPolicy policy)
{
    return policy == PowerPolicy::Static ? Tr::tr("Static") : Tr::tr("Dynamic");
}

QString limitsSet(const LossOption& option)
{
    if (option.kind == LossOption::Kind::Dynamic)
        return Tr::tr("budget %1").arg(wattsText(option.limitsW.first()));
    QStringList caps;
    std::ranges::transform(option.limitsW, std::back_inserter(caps), capText);
    if (caps.count(caps.first()) == caps.size())
        caps.resize(1);
    return Tr::tr("cap %1").arg(caps.join(" / "));
}

QString keptText(const LossStudy& study, const LossOption& option)
{
    const QString share = percentText(study.keptShare(*option.figures));
    return option.figures->meetsTargets || !study.present.meetsTargets
               ? share
               : Tr::tr("%1 (missing a target)").arg(share);
}

/// Which role should give the power up, of those that can.
QString roleVerdict(const LossStudy& study, const QList<const LossOption*>& able, qsizetype roles)
{
    if (able.isEmpty())
        return roles > 1 ? Tr::tr("No single role can save that much power.") : QString();
    const LossOption& first = *able.first();
    const QString name = roleName(first.role);
    if (roles == 1)
        return Tr::tr("There is only one role to cap. Capping it at %1 keeps %2 of the throughput.")
            .arg(capText(first.limitsW.first()), keptText(study, first));
    if (able.size() == 1)
        return Tr::tr(
                   "Only %1 can save that much alone. Capping it at %2 keeps %3 of the throughput.")
            .arg(name, capText(first.limitsW.first()), keptText(study, first));
    const LossOption& second = *able[1];
    if (study.isCloseCall(first, second))
        return Tr::tr("%1 and %2 are too close to call: they keep %3 and %4 of the "
                      "throughput.")
            .arg(name, roleName(second.role), keptText(study, first), keptText(study, second));
    return Tr::tr("If only one role is capped, it should be %1: a cap of %2 keeps %3 of the "
                  "throughput, compared with %4 for capping %5.")
        .arg(name, capText(first.limitsW.first()), keptText(study, first), keptText(study, second),
             roleName(second.role));
}

} // namespace

QString throughputUnit(const Design& design)
{
    return countedTokens(design) == TokenBasis::Output ? Tr::tr("output tokens/s")
                                                       : Tr::tr("input tokens/s");
}

QString scopeName(const CapScope& scope)
{
    return scope.role ? roleName(*scope.role) : Tr::tr("All roles");
}

QString targetsText(bool met)
{
    return met ? Tr::tr("met") : Tr::tr("missed");
}

QString capText(double capW)
{
    return countText(capW) + " W";
}

QString changeText(double from, double to)
{
    if (from <= 0)
        return QStringLiteral("—");
    const double change = to / from - 1;
    if (constexpr double manyTimes = 3.995; to / from >= manyTimes)
        return Tr::tr("× %1", "so many times as much").arg(numberText(to / from));
    if (std::abs(change) < 0.0005)
        return percentText(0);
    return (change > 0 ? QStringLiteral("+") : QStringLiteral("−")) + percentText(std::abs(change));
}

WordTable policyTable(const PolicyStudy& study, qsizetype service)
{
    const Design& design = study.underDynamic.design;
    WordTable table{{QString(), policyName(PowerPolicy::Static), policyName(PowerPolicy::Dynamic),
                     Tr::tr("Change")}};
    const auto add = [&](const QString& name, QString (*text)(double), const auto& pick) {
        const auto of = [&](const PolicyResult& result) {
            return result.figures ? Known(std::invoke(pick, result)) : std::nullopt;
        };
        const Known before = of(study.underStatic);
        const Known after = of(study.underDynamic);
        table.append({name, shown(before, text), shown(after, text),
                      before && after ? changeText(*before, *after) : QString()});
    };
    const auto total = [](auto member) {
        return
            [member](const PolicyResult& result) { return std::invoke(member, *result.figures); };
    };
    const auto latency = [service](Known Latency::* member) {
        return [=](const PolicyResult& result) {
            return result.atLikeLoad ? result.atLikeLoad->services[service].*member : std::nullopt;
        };
    };
    const auto targets = [](const PolicyResult& result) {
        return result.figures ? targetsText(result.figures->meetsTargets) : QStringLiteral("—");
    };

    table.append(QStringList{Tr::tr("At the design's load")});
    add(Tr::tr("Compute trays on, of %1").arg(countText(study.installedTrays)), countText,
        &PolicyResult::trays);
    add(Tr::tr("Accelerators on"), countText, &PolicyResult::accelerators);
    add(Tr::tr("Lowest clock"), percentText, total(&PowerFigures::clock));
    add(Tr::tr("Provisioned"), wattsText, total(&PowerFigures::provisionedW));
    add(Tr::tr("Drawn"), wattsText, total(&PowerFigures::drawnW));
    add(Tr::tr("Stranded"), wattsText,
        [](const PolicyResult& result) { return std::round(result.figures->strandedW()); });
    add(Tr::tr("Throughput, %1").arg(throughputUnit(design)), numberText,
        total(&PowerFigures::tokensPerS));
    add(Tr::tr("The same per provisioned watt"), numberText,
        total(&PowerFigures::tokensPerSPerProvisionedW));
    table.append({Tr::tr("Targets"), targets(study.underStatic), targets(study.underDynamic), {}});
    table.append(QStringList{Tr::tr("At the same load per accelerator")});
    add(Tr::tr("TTFT, median"), secondsText, latency(&Latency::ttftS));
    add(Tr::tr("TTFT, p99"), secondsText, latency(&Latency::ttftP99S));
    add(Tr::tr("Tokens/s per user"), numberText, latency(&Latency::tokensPerSPerUser));
    return table;
}

QString policyVerdict(const PolicyStudy& study, const Catalog& catalog)
{
    for (const PolicyResult* result : {&study.underStatic, &study.underDynamic})
        if (result->obstacle)
            return paragraphOf({Tr::tr("The design cannot run with the policy set to %1.")
                                    .arg(policyName(result->design.site.policy)),
                                problemText(*result->obstacle, result->design, catalog)});
    const PolicyResult& fixed = study.underStatic;
    const PolicyResult& shared = study.underDynamic;
    if (fixed.trays == study.installedTrays && shared.trays == study.installedTrays)
        return Tr::tr("Both policies power on every tray in the design.");
    return Tr::tr("Trays powered on: %1 under the dynamic policy and %2 under static. "
                  "Dynamic gives %3 throughput.")
        .arg(countText(shared.trays), countText(fixed.trays),
             changeText(fixed.figures->tokensPerS, shared.figures->tokensPerS));
}

QList<FitMark> fitMarks(const TrayFit& fit)
{
    QList<FitMark> marks;
    if (fit.mostStatic)
        marks.append({FitMark::Kind::Static, policyName(PowerPolicy::Static), *fit.mostStatic});
    if (fit.mostAtFullSpeed)
        marks.append(
            {FitMark::Kind::FullSpeed, Tr::tr("Most at full speed"), *fit.mostAtFullSpeed});
    marks.append({FitMark::Kind::MostThroughput, Tr::tr("Most throughput"), fit.mostThroughput});
    return marks;
}

WordTable fitTable(const TrayFit& fit, const Design& design, qsizetype service)
{
    WordTable table{{QString(), Tr::tr("Trays", "a count"), Tr::tr("Lowest clock"),
                     throughputUnit(design), Tr::tr("TTFT, median"), Tr::tr("TTFT, p99"),
                     Tr::tr("Tokens/s per user")}};
    for (const FitMark& mark : fitMarks(fit)) {
        const auto& [trays, figures] = fit.points[mark.point];
        const Latency& latency = figures.services[service];
        table.append({mark.name, countText(trays), percentText(figures.clock),
                      numberText(figures.tokensPerS), shown(latency.ttftS, secondsText),
                      shown(latency.ttftP99S, secondsText),
                      shown(latency.tokensPerSPerUser, numberText)});
    }
    return table;
}

QString fitVerdict(const PolicyStudy& study, qsizetype service)
{
    if (!hasBudget(study.underDynamic.design))
        return Tr::tr("There is no budget on the site, a group or a rack, so any number of "
                      "trays fits. Set one to see how many more the dynamic policy runs.");
    if (!study.fit)
        return Tr::tr("The budget is too small for one tray of this mix.");
    const TrayFit& fit = *study.fit;
    const FitPoint& most = fit.points[fit.mostThroughput];
    if (!fit.mostStatic)
        return Tr::tr("Under the static policy, no tray of this mix fits. Under the dynamic "
                      "policy, throughput peaks at a tray count of %1.")
            .arg(countText(most.trays));

    const FitPoint& base = fit.points[*fit.mostStatic];
    const FitPoint& full = fit.points[fit.mostAtFullSpeed.value_or(*fit.mostStatic)];
    QStringList sentences{
        full.trays > base.trays
            ? Tr::tr("Trays that fit this budget: %1 under the static policy, and %2 at "
                     "full speed under the dynamic policy. That is %3 more, for %4 "
                     "throughput with no added latency.")
                  .arg(countText(base.trays), countText(full.trays),
                       countText(full.trays - base.trays),
                       changeText(base.figures.tokensPerS, full.figures.tokensPerS))
            : Tr::tr("Trays that fit this budget: %1 under the static policy. The dynamic "
                     "policy fits no more at full speed.")
                  .arg(countText(base.trays))};
    if (most.trays > std::max(base.trays, full.trays)) {
        sentences << Tr::tr("Throughput peaks at a tray count of %1 (%2 versus static).")
                         .arg(countText(most.trays),
                              changeText(base.figures.tokensPerS, most.figures.tokensPerS));
        const QString cost =
            latencyChange(base.figures.services[service], most.figures.services[service]);
        if (!cost.isEmpty())
            sentences << Tr::tr("The latency cost is: %1.").arg(cost);
    }
    return paragraphOf(sentences);
}

QString fitAssumptions()
{
    return paragraphOf(
        {Tr::tr("Trays are added in this design's proportions, with their share of switches "
                "and fabric. Each carries the load that it would with no budget. Rounding "
                "to whole workers and rack space are not modelled."),
         Tr::tr("Power spikes are not modelled either. TTFT can fall, because slower "
                "decoding shortens the prefill queue."),
         Tr::tr(
             "The policy comparison can give different results: there, each policy powers off the "
             "trays that it needs least, and forms workers from the rest.")});
}

WordTable capTable(const QList<CapCurve>& curves, const Design& design)
{
    WordTable table{{QString(), Tr::tr("Best cap"), throughputUnit(design),
                     Tr::tr("per drawn watt"), Tr::tr("Targets")}};
    for (const CapCurve& curve : curves) {
        const auto& [capW, figures] = curve.points[curve.best];
        table.append({scopeName(curve.scope), capText(capW), numberText(figures.tokensPerS),
                      numberText(figures.tokensPerSPerDrawnW()),
                      targetsText(figures.meetsTargets)});
    }
    return table;
}

QString capEffect(const CapCurve& curve, qsizetype point, const PowerFigures& present)
{
    const auto& [capW, figures] = curve.points[point];
    return paragraphOf(
        {Tr::tr("%1 at %2: throughput %3, draw %4, tokens per watt %5.")
             .arg(scopeName(curve.scope), capText(capW),
                  changeText(present.tokensPerS, figures.tokensPerS),
                  changeText(present.drawnW, figures.drawnW),
                  changeText(present.tokensPerSPerDrawnW(), figures.tokensPerSPerDrawnW())),
         figures.meetsTargets ? QString() : Tr::tr("A target is missed.")});
}

QString optionName(const LossOption& option)
{
    switch (option.kind) {
    case LossOption::Kind::OneRole: return Tr::tr("Only %1").arg(roleName(option.role));
    case LossOption::Kind::AllAlike: return Tr::tr("All roles alike");
    case LossOption::Kind::Dynamic: return Tr::tr("The dynamic policy's split");
    }
    Q_UNREACHABLE();
}

WordTable lossTable(const LossStudy& study, const Design& design, qsizetype service)
{
    WordTable table{{QString(), Tr::tr("Sets"), Tr::tr("Throughput kept"), throughputUnit(design),
                     Tr::tr("Drawn"), Tr::tr("TTFT, median"), Tr::tr("Tokens/s per user"),
                     Tr::tr("Targets")}};
    for (const LossOption& option : study.options) {
        if (!option.figures) {
            table.append({optionName(option),
                          option.mostShare
                              ? Tr::tr("saves %1 at most")
                                    .arg(percentText(std::floor(*option.mostShare * 100) / 100))
                              : Tr::tr("cannot run")});
            continue;
        }
        const PowerFigures& figures = *option.figures;
        const Latency& latency = figures.services[service];
        table.append({optionName(option), limitsSet(option), percentText(study.keptShare(figures)),
                      numberText(figures.tokensPerS), wattsText(figures.drawnW),
                      shown(latency.ttftS, secondsText),
                      shown(latency.tokensPerSPerUser, numberText),
                      targetsText(figures.meetsTargets)});
    }
    return table;
}

QString lossVerdict(const LossStudy& study)
{
    const QList<qsizetype> ranking = study.ranking();
    const QString left = Tr::tr("Power must fall from %2 to %1.")
                             .arg(wattsText(study.allowedW), wattsText(study.present.drawnW));
    if (ranking.isEmpty())
        return paragraphOf({left, Tr::tr("The design cannot run on so little power.")});

    QList<const LossOption*> able;
    for (const qsizetype index : ranking)
        if (study.options[index].kind == LossOption::Kind::OneRole)
            able.append(&study.options[index]);
    const qsizetype roles =
        std::ranges::count(study.options, LossOption::Kind::OneRole, &LossOption::kind);
    QStringList sentences{left, roleVerdict(study, able, roles)};
    if (able.isEmpty() && study.present.strandedW() < study.present.provisionedW / 100)
        sentences << Tr::tr(
            "The budget is fully used, so the power that a cap saves goes to other trays.");
    if (roles == 1 && able.isEmpty())
        sentences << Tr::tr("There is only one role, and a cap on it cannot save that much.");

    const LossOption& best = study.options[*study.recommended()];
    if (best.kind != LossOption::Kind::OneRole)
        sentences
            << (best.kind == LossOption::Kind::Dynamic
                    ? Tr::tr("It is best to lower the budget and let the dynamic policy "
                             "allocate it, which keeps %1 of the throughput.")
                    : Tr::tr(
                          "It is best to cap all roles equally, which keeps %1 of the throughput."))
                   .arg(keptText(study, best));
    return paragraphOf(sentences);
}

} // namespace rackwright
