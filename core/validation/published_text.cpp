#include "core/validation/published_text.h"

#include "core/formats/quantities.h"

#include <cmath>

namespace rackwright {
namespace {

/// "input tokens/s per NPU", "ms mean TPOT": what follows a value.
QString unitText(PublishedFigure figure)
{
    using enum PublishedFigure;
    switch (figure) {
    case InputTokensPerSPerNpu: return Tr::tr("input tokens/s per NPU");
    case OutputTokensPerSPerNpu: return Tr::tr("output tokens/s per NPU");
    case InputTokensPerSPerNode: return Tr::tr("input tokens/s per node");
    case OutputTokensPerSPerNode: return Tr::tr("output tokens/s per node");
    case OutputTokensPerS: return Tr::tr("output tokens/s");
    case TokensPerSPerUser: return Tr::tr("tokens/s per user");
    case MeanTpotMs: return Tr::tr("ms mean TPOT");
    case MeanTtftS: return Tr::tr("s mean TTFT");
    case ServerWallW: return Tr::tr("W at the wall");
    case MeanAcceleratorW: return Tr::tr("W per GPU, mean");
    case TotalDrawKw: return Tr::tr("kW in all");
    }
    Q_UNREACHABLE();
}

/// With every digit that the publisher gives: "5,655", "66.17".
QString publishedValueText(double value)
{
    return QLocale().toString(value, 'f', QLocale::FloatingPointShortest);
}

/// Empty for a measurement.
QString basisName(PublishedBasis basis)
{
    switch (basis) {
    case PublishedBasis::Measured: return {};
    case PublishedBasis::Derived: return Tr::tr("derived");
    case PublishedBasis::Projection: return Tr::tr("projection");
    case PublishedBasis::SecondHand: return Tr::tr("second-hand");
    }
    Q_UNREACHABLE();
}

/// What a line says of a prediction, whose value is put into words by `valueText`.
ComparisonLine lineOf(const std::optional<Prediction>& prediction, QString (*valueText)(double))
{
    return {.predicted = prediction ? valueText(prediction->value) : Tr::tr("Cannot run"),
            .error = prediction ? signedPercentText(prediction->error) : QString(),
            .prediction = prediction};
}

/// What the line of a deployment and that of a figure of caching share.
template <typename Entry>
ComparisonLine lineOf(const Entry& entry, const std::optional<Prediction>& prediction, bool fitted)
{
    ComparisonLine line = lineOf(prediction, numberText);
    line.id = entry.id;
    line.title = entry.title.text();
    line.published = publishedValueText(entry.value);
    line.fitted = fitted;
    line.summary = entry.summary.text();
    line.source = entry.source.text();
    for (const LocalText& assumption : entry.assumptions)
        line.assumptions.append(assumption.text());
    return line;
}

ComparisonLine lineOf(const ComparedDeployment& compared)
{
    const PublishedEntry& entry = compared.deployment.entry;
    ComparisonLine line = lineOf(entry, compared.prediction, compared.deployment.fitted);
    line.unit = unitText(entry.figure);
    line.basis = basisName(entry.basis);
    line.deployment = compared.deployment;
    annotate(*line.deployment);
    return line;
}

ComparisonLine lineOf(const ComparedGain& compared, const QList<ComparedDeployment>& deployments)
{
    const PublishedGain& gain = compared.gain;
    ComparisonLine line =
        lineOf(compared.prediction, [](double ratio) { return gainText(ratio, ratio); });
    line.id = gain.id;
    line.title = gain.title.text();
    line.unit = Tr::tr("times as fast");
    line.published = gainText(gain.low, gain.high);
    line.fitted = compared.fitted;
    if (compared.prediction && compared.prediction->error == 0 && gain.low < gain.high)
        line.error = Tr::tr("In range");

    QStringList titles;
    QStringList sources;
    for (const QString& id : {gain.of, gain.over})
        for (const ComparedDeployment& each : deployments)
            if (const PublishedEntry& entry = each.deployment.entry; entry.id == id) {
                titles.append(entry.title.text());
                sources.append(entry.source.text());
                // A derived value comes from the published gain, not the gain from it.
                if (entry.basis != PublishedBasis::Derived && line.basis.isEmpty())
                    line.basis = basisName(entry.basis);
            }
    sources.removeDuplicates();
    line.source = sources.join(Tr::tr("; "));
    line.summary = gain.users ? Tr::tr("“%1” over “%2”, both with %3 users.")
                                    .arg(titles.value(0), titles.value(1), countText(*gain.users))
                              : Tr::tr("“%1” over “%2”.").arg(titles.value(0), titles.value(1));
    if (!gain.note.text().isEmpty())
        line.assumptions.append(gain.note.text());
    return line;
}

ComparisonLine lineOf(const ComparedCaching& compared)
{
    using enum CachingFigure;
    const CachingEntry& entry = compared.entry;
    const bool isRatio = entry.figure == ThroughputRatio || entry.figure == BusOverNetwork;
    ComparisonLine line = lineOf(entry, compared.prediction, entry.fitted);
    line.unit = isRatio                           ? Tr::tr("times as fast")
                : entry.figure == TtftReductionMs ? Tr::tr("ms less mean TTFT")
                                                  : Tr::tr("s to load");
    return line;
}

} // namespace

QString signedPercentText(double share)
{
    const double percent = std::round(share * 1000) / 10;
    const QString sign = percent > 0 ? "+" : percent < 0 ? "−" : "";
    return sign + QLocale().toString(std::abs(percent), 'f', 1) + '%';
}

QString gainText(double low, double high)
{
    const auto text = [](double ratio, int decimals) {
        return QLocale().toString(ratio, 'f', decimals);
    };
    return low < high ? Tr::tr("×%1–%2").arg(text(low, 2), text(high, 2)) : "×" + text(low, 3);
}

QString fittedName(bool fitted)
{
    return fitted ? Tr::tr("Fitted") : Tr::tr("Not fitted");
}

QString fittedMeaning(bool fitted)
{
    return fitted ? Tr::tr("The built-in profiles or catalog were fitted to this figure, so "
                           "matching it is not an independent check.")
                  : Tr::tr("The built-in software profiles were not fitted to this figure.");
}

QString publishedLine(const PublishedEntry& entry)
{
    const QString figure = publishedValueText(entry.value) + ' ' + unitText(entry.figure);
    return entry.basis == PublishedBasis::Measured
               ? Tr::tr("Published: %1").arg(figure)
               : Tr::tr("Published (%1): %2").arg(basisName(entry.basis), figure);
}

QString publishedNotes(const PublishedDeployment& deployment)
{
    const PublishedEntry& entry = deployment.entry;
    QStringList lines{entry.summary.text(),
                      {},
                      publishedLine(entry),
                      Tr::tr("Source: %1").arg(entry.source.text()),
                      fittedMeaning(deployment.fitted)};
    if (!entry.assumptions.isEmpty())
        lines << QString() << Tr::tr("Assumptions:");
    for (const LocalText& assumption : entry.assumptions)
        lines.append("• " + assumption.text());
    return lines.join('\n');
}

QList<ComparisonSection> comparisonSections(const PublishedComparison& comparison)
{
    QList<ComparisonSection> sections;
    for (const ComparedDeployment& compared : comparison.deployments) {
        const QString title = compared.deployment.entry.group.title.text();
        if (sections.isEmpty() || sections.last().title != title)
            sections.append({title});
        sections.last().lines.append(lineOf(compared));
    }
    if (!comparison.caching.isEmpty())
        sections.append({Tr::tr("CloudMatrix caching and model loading")});
    for (const ComparedCaching& compared : comparison.caching)
        sections.last().lines.append(lineOf(compared));
    if (!comparison.gains.isEmpty())
        sections.append({Tr::tr("Gains and ratios (the error is that of the change from ×1)")});
    for (const ComparedGain& compared : comparison.gains)
        sections.last().lines.append(lineOf(compared, comparison.deployments));
    return sections;
}

} // namespace rackwright
