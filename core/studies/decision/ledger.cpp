#include "core/studies/decision/ledger.h"

#include "core/catalog/model_size.h"
#include "core/design/speculation.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"

namespace rackwright::decision {
namespace {

/// The millions of tokens that so many a second make in a mean hour.
double millionsPerHour(double tokensPerS, const Economics& economics)
{
    return tokensPerS * economics.utilisation * 3600 / 1e6;
}

/// Users in a closed loop send more when they are answered sooner, which no demand asks for. This
/// is the share of the requests that they would send if they were served just at the targets.
double demandedShareOf(const StudyService& need, const Service& service,
                       const ServiceResult& result)
{
    const Targets targets = bindingTargets(service);
    if (need.takesTheRest() || service.load.kind != LoadKind::Users || !result.point ||
        !targets.tokensPerSPerUser)
        return 1;
    const double roundS = targets.ttftS.value_or(result.point->ttftMeanS.value_or(0)) +
                          service.workload.outputTokens / *targets.tokensPerSPerUser +
                          meanPauseS(service.workload);
    return std::min(1.0, service.load.users / roundS / result.point->requestsPerS);
}

/// Of an aggregated worker's time for a request.
double prefillShareOf(const PoolResult& pool, const Service& service, const ServiceResult& result,
                      const ModelSpec& model)
{
    if (pool.steps.size() < 2)
        return runsPrefill(pool.role) ? 1 : 0;
    const OperatingPoint& point = *result.point;
    const StepExplanation& prefill = pool.steps.first();
    const StepExplanation& decode = pool.steps.last();
    const double prefillS =
        point.inputTokensPerS * (1 - result.cacheHitRate) * prefill.seconds() / prefill.tokens;
    const double decodeS =
        point.outputTokensPerS /
        tokensPerStepOf(service.techniques, draftTokensOf(service.techniques, model)) *
        decode.seconds() / decode.requests;
    return prefillS / (prefillS + decodeS);
}

/// Of the FLOPs of prefill, those that new tokens spend attending to cached ones.
double cachedShareOf(const ModelSpec& model, double promptTokens, double hitRate)
{
    const double fresh = promptTokens * (1 - hitRate);
    double onCached = 0;
    double all = 2 * activeParameters(model) * fresh;
    for (const AttentionSpec& layer : model.attention) {
        const double flopsPerPair =
            2.0 * layer.layers * layer.heads * (layer.headDim + layer.ropeDim + layer.valueDim);
        const double pairs =
            attendedPairs(layer, promptTokens) - attendedPairs(layer, promptTokens - fresh);
        all += flopsPerPair * pairs;
        onCached += flopsPerPair * (pairs - attendedPairs(layer, fresh));
    }
    return all > 0 ? onCached / all : 1;
}

TokenCosts tokenCostsOf(const StudyBrief& brief, const Design& design, qsizetype index,
                        const ServiceResult& result, const Cost& cost, const Catalog& catalog)
{
    const Service& service = design.services[index];
    const ModelSpec& model = catalog.model(service.modelId);
    if (!result.point)
        return {};
    const OperatingPoint& point = *result.point;
    double prefill = 0;
    double all = 0;
    for (const PoolResult& pool : result.pools) {
        const auto line = std::ranges::find(cost.bill, pool.acceleratorId,
                                            [](const BillLine& each) { return each.item.id; });
        // Hardware that costs nothing still draws its watts.
        const double weight = pool.accelerators * std::max(*line->item.price, 1e-9);
        prefill += weight * prefillShareOf(pool, service, result, model);
        all += weight;
    }
    const CostFigures& figures = cost.services[index];
    const double demanded = demandedShareOf(brief.needs[index], service, result);
    const std::optional<double> allIn = figures.perMillionOutputTokens
                                            ? figures.perMillionOutputTokens
                                            : figures.perMillionInputTokens;
    const auto each = [&](double share, double tokensPerS) {
        return tokensPerS > 0
                   ? std::optional(share * *figures.perHour /
                                   millionsPerHour(demanded * tokensPerS, design.economics))
                   : std::nullopt;
    };
    const double cached = cachedShareOf(model, service.workload.inputTokens, result.cacheHitRate);
    return {each(prefill / all * (1 - cached), point.inputTokensPerS * (1 - result.cacheHitRate)),
            each(prefill / all * cached, point.inputTokensPerS * result.cacheHitRate),
            each(1 - prefill / all, point.outputTokensPerS),
            allIn ? std::optional(*allIn / demanded) : std::nullopt};
}

/// Absent if no service has a price. One without earns nothing.
std::optional<double> revenuePerYear(const StudyBrief& brief, const Design& design,
                                     const Evaluation& evaluation)
{
    std::optional<double> revenue;
    for (qsizetype index = 0; index < brief.needs.size(); ++index) {
        const SellingPrices& prices = brief.needs[index].selling;
        const ServiceResult& result = evaluation.services[index];
        const OperatingPoint point = result.point.value_or(OperatingPoint());
        const double demanded = demandedShareOf(brief.needs[index], design.services[index], result);
        const double cachedPerS = point.inputTokensPerS * result.cacheHitRate;
        for (const auto& [price, tokensPerS] :
             {std::pair(prices.input, point.inputTokensPerS - cachedPerS),
              std::pair(prices.cached ? prices.cached : prices.input, cachedPerS),
              std::pair(prices.output, point.outputTokensPerS)})
            if (price)
                revenue = revenue.value_or(0) +
                          amountOf(*price, brief.economics) *
                              millionsPerHour(demanded * tokensPerS, brief.economics) *
                              hoursPerYear;
    }
    return revenue;
}

/// Each year's purchase is paid at its start, and all else evenly through it.
std::optional<double> paybackOf(const QList<LedgerYear>& years, double lifeYears)
{
    std::optional<double> payback = 0;
    double balance = 0;
    for (double start = 0; const LedgerYear& year : years) {
        balance -= year.purchase;
        const double net = *year.revenue - year.lease - year.electricity;
        if (balance + net < 0)
            payback.reset();
        else if (balance < 0)
            payback = start - balance / net * std::min(1.0, lifeYears - start);
        balance += net;
        ++start;
    }
    return payback;
}

} // namespace

double Ledger::sumOf(double LedgerYear::* part) const
{
    return std::transform_reduce(years.begin(), years.end(), 0.0, std::plus{}, std::mem_fn(part));
}

std::optional<Ledger> ledgerOf(const StudyBrief& brief, const QList<Design>& years,
                               const QList<Evaluation>& results, const Catalog& catalog)
{
    const double life = brief.economics.lifetimeYears;
    Ledger ledger;
    for (int year = 0; year < life; ++year) {
        const qsizetype planned = std::min<qsizetype>(year, years.size() - 1);
        const Design& design = years[planned];
        const Evaluation& result = results[planned];
        const Cost cost = costOf(design, catalog, result);
        if (!cost.purchase)
            return std::nullopt;
        double leased = 0;
        for (const BillLine& line : cost.bill)
            leased += line.item.leasedShare * *line.perHour;
        const double share = std::min(1.0, life - year);
        const std::optional<double> revenue = revenuePerYear(brief, design, result);
        // Rounding must not show as a purchase.
        const double more = *cost.purchase - ledger.purchase();
        ledger.years.append({std::max(rackCount(design), ledger.years.value(year - 1).racks),
                             more > 1e-9 * *cost.purchase ? more : 0, share * leased * hoursPerYear,
                             share * *cost.total.electricityPerHour * hoursPerYear,
                             revenue ? std::optional(share * *revenue) : std::nullopt});
        if (year != years.size() - 1)
            continue;
        ledger.leasePerMonth = leased * hoursPerYear / 12;
        for (qsizetype index = 0; index < design.services.size(); ++index)
            ledger.services.append(
                tokenCostsOf(brief, design, index, result.services[index], cost, catalog));
        if (revenue)
            ledger.marginPerMwYear = (*revenue - *cost.perYear) / (peakOf(design, catalog) / 1e6);
    }
    if (ledger.marginPerMwYear)
        ledger.paybackYears = paybackOf(ledger.years, life);
    return ledger;
}

} // namespace rackwright::decision
