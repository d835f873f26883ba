#include "views/panels/accuracy/run_text.h"

#include "core/calibration/run_model.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"

#include <cmath>

namespace rackwright::run_text {
namespace {

QString softwareName(const QString& software, const Catalog& catalog)
{
    const auto found = std::ranges::find(catalog.profiles, software, &SoftwareProfile::software);
    return found == catalog.profiles.end() ? software : found->name.text();
}

QString modeName(const QString& mode)
{
    return mode == "aggregated"      ? Tr::tr("Aggregated")
           : mode == "disaggregated" ? Tr::tr("Disaggregated")
           : mode == "prefill_only"  ? Tr::tr("Prefill only")
                                     : Tr::tr("Decode only");
}

QString tierText(RunTier tier)
{
    switch (tier) {
    case RunTier::None: return {};
    case RunTier::Hbm: return Tr::tr("in HBM");
    case RunTier::Dram: return Tr::tr("in DRAM");
    case RunTier::RemoteDram: return Tr::tr("in remote DRAM");
    case RunTier::Ssd: return Tr::tr("on SSD");
    }
    Q_UNREACHABLE();
}

} // namespace

QString figureName(RunFigure figure)
{
    return figure == &RunFigures::tpotS              ? Tr::tr("TPOT", "in a narrow column")
           : figure == &RunFigures::outputTokensPerS ? Tr::tr("Throughput")
           : figure == &RunFigures::ttftS            ? Tr::tr("TTFT", "in a narrow column")
           : figure == &RunFigures::ttftMeanS        ? Tr::tr("Mean TTFT")
           : figure == &RunFigures::acceleratorW     ? Tr::tr("Accelerator watts")
                                                     : Tr::tr("Joules per token");
}

QString axisUnit(RunFigure figure)
{
    return figure == &RunFigures::tpotS              ? "ms"
           : figure == &RunFigures::outputTokensPerS ? Tr::tr("output tokens/s")
           : figure == &RunFigures::ttftS || figure == &RunFigures::ttftMeanS ? "s"
           : figure == &RunFigures::acceleratorW                              ? "W"
                                                 : Tr::tr("J, accelerators only");
}

double axisFactor(RunFigure figure)
{
    return figure == &RunFigures::tpotS ? 1000 : 1;
}

QString valueText(RunFigure figure, std::optional<double> value)
{
    if (!value)
        return "—";
    if (figure == &RunFigures::outputTokensPerS)
        return Tr::tr("%1 tokens/s").arg(numberText(*value));
    if (figure == &RunFigures::acceleratorW)
        return wattsText(*value);
    return figure == &RunFigures::joulesPerOutputToken ? numberText(*value) + " J"
                                                       : secondsText(*value);
}

QString shareText(double share)
{
    return QLocale().toString(100 * share, 'f', share < 0.9995 ? 1 : 0) + '%';
}

QString signedShareText(std::optional<double> share)
{
    if (!share)
        return "—";
    const QString size = shareText(std::abs(*share));
    return size == shareText(0) ? size : (*share < 0 ? "−" : "+") + size;
}

QString facetName(Facet facet)
{
    switch (facet) {
    case Facet::Chip: return Tr::tr("Chip");
    case Facet::Model: return Tr::tr("Model");
    case Facet::Software: return Tr::tr("Software");
    case Facet::Mode: return Tr::tr("Serving mode");
    case Facet::Source: return Tr::tr("Source");
    }
    Q_UNREACHABLE();
}

QString facetText(Facet facet, const QString& key, const Catalog& catalog)
{
    const auto nameIn = [&](const auto& entries) {
        const auto found = entries.constFind(key);
        return found == entries.cend() ? key : found->name.text();
    };
    switch (facet) {
    case Facet::Chip: return nameIn(catalog.accelerators);
    case Facet::Model: return nameIn(catalog.models);
    case Facet::Software: return softwareName(key, catalog);
    case Facet::Mode: return modeName(key);
    case Facet::Source: return key == "own" ? Tr::tr("Your runs") : Tr::tr("Published");
    }
    Q_UNREACHABLE();
}

QString facetText(Facet facet, const PredictedRun& run, const Catalog& catalog)
{
    return facetText(facet, facetOf(run, facet), catalog);
}

QString title(const Run& run, const Catalog& catalog)
{
    return Tr::tr("%1 on %2", "a model, a chip")
        .arg(facetText(Facet::Model, run.service.modelId, catalog),
             facetText(Facet::Chip, run.acceleratorId, catalog));
}

QString lengthsText(const Run& run)
{
    const Workload& workload = run.service.workload;
    if (run.lengths == Run::Lengths::Unknown)
        return "— / —";
    return countText(workload.inputTokens) + " / " +
           (run.isOneStep ? "—" : countText(workload.outputTokens));
}

QString loadText(const Load& load)
{
    if (load.kind == LoadKind::RequestRate)
        return Tr::tr("%1 requests/s").arg(numberText(load.requestsPerS));
    return load.kind == LoadKind::Users ? Tr::tr("%Ln user(s)", nullptr, load.users)
                                        : Tr::tr("Offline");
}

double loadRank(const Load& load)
{
    if (load.kind == LoadKind::RequestRate)
        return -1 / load.requestsPerS;
    return load.kind == LoadKind::Users ? load.users : std::numeric_limits<double>::max();
}

QString layoutText(const Run& run, const Catalog& catalog)
{
    QStringList pools;
    for (const PinnedLayout& pinned : serviceOf(run, catalog).pinned) {
        const char* letter = pinned.role == Role::Both      ? ""
                             : pinned.role == Role::Prefill ? "P "
                                                            : "D ";
        pools.append(letter + countText(*pinned.workers) + " × " + layoutName(pinned.layout));
    }
    return pools.join(" + ");
}

QString draftText(const Techniques& techniques)
{
    // A draft token counts only if all before it were accepted.
    double length = 1;
    for (int draft = 0; draft < techniques.draftTokens; ++draft)
        length = 1 + techniques.draftAcceptance * length;
    return Tr::tr("MTP %1, accepted length %2")
        .arg(countText(techniques.draftTokens), numberText(length));
}

QString cacheText(const Run& run)
{
    QStringList parts;
    if (const double reuse = run.service.workload.cacheReuse; reuse > 0)
        parts << Tr::tr("%1 reuse").arg(percentText(reuse));
    if (run.hitRate && run.hitRate != run.service.workload.cacheReuse)
        parts << Tr::tr("%1 hit rate").arg(percentText(*run.hitRate));
    if (!parts.isEmpty() && run.cacheTier != RunTier::None)
        parts << tierText(run.cacheTier);
    return parts.join(" · ");
}

QString obstacleText(ProblemCode code)
{
    switch (code) {
    case ProblemCode::WeightsDoNotFit:
        return Tr::tr("The weights do not fit in one worker. Check their format and the "
                      "accelerators in each worker.");
    case ProblemCode::RequestDoesNotFit:
        return Tr::tr("One request does not fit in the memory left after the weights. "
                      "Check the formats and the accelerators in each worker.");
    case ProblemCode::FormatUnsupported:
        return Tr::tr("The chip cannot run this format of weights or KV cache.");
    case ProblemCode::NoHardware:
        return Tr::tr("No rack in the catalog holds this chip, or the run needs more "
                      "racks than a design may have.");
    case ProblemCode::LengthsUnknown:
        return Tr::tr(
            "The run has neither mean nor median lengths. Give input_tokens and output_tokens.");
    default: return Tr::tr("The model cannot be split this way. Check the parallelism.");
    }
}

} // namespace rackwright::run_text
