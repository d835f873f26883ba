#include "core/engine/unused_inputs.h"

#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"

namespace rackwright {
namespace {

/// An input's key, and whether it differs from its default.
using Given = std::pair<QString, bool>;

class UnusedInputs {
public:
    explicit UnusedInputs(QStringList givenKeys = {}) : m_givenKeys(std::move(givenKeys)) {}

    /// Adds a problem for each of `inputs` that is given and has none yet, if `cause` holds.
    void check(UnusedInput cause, bool holds, std::initializer_list<Given> inputs,
               Problem problem = {.severity = Severity::Note})
    {
        problem.code = ProblemCode::InputUnused;
        problem.unused = cause;
        problem.service = m_service;
        for (const auto& [key, differs] : inputs) {
            problem.inputKey = key;
            const auto isSame = [&](const Problem& other) {
                return std::tie(other.inputKey, other.service, other.specId, other.role) ==
                       std::tie(problem.inputKey, problem.service, problem.specId, problem.role);
            };
            if (holds && (differs || m_givenKeys.contains(key)) &&
                std::ranges::none_of(m_problems, isSame))
                m_problems.append(problem);
        }
    }

    void beAbout(Id service) { m_service = service; }
    const QList<Problem>& problems() const { return m_problems; }

private:
    QStringList m_givenKeys;
    Id m_service = Id::None;
    QList<Problem> m_problems;
};

template <typename Inputs, typename Value>
Given input(const char* key, const Inputs& inputs, Value Inputs::* member)
{
    static const Inputs defaults;
    return {QLatin1String(key), inputs.*member != defaults.*member};
}

/// Whether `matches(service, role, accelerator id)` holds for any accelerator that has a role.
template <typename Matches>
bool hasPool(const Design& design, const Catalog& catalog, const Matches& matches)
{
    bool found = false;
    forEachTray(design, [&](const Location& at) {
        for (qsizetype group = 0; !found && group < at.tray->roles.size(); ++group)
            if (const auto& [role, service] = at.tray->roles[group]; role != Role::Spare)
                found = matches(service, effectiveRole(role, findService(design, service)->phases),
                                catalog.tray(at.tray->specId).accelerators[group].acceleratorId);
    });
    return found;
}

void checkPins(UnusedInputs& found, const Service& service, const Design& design,
               const Catalog& catalog)
{
    for (const PinnedLayout& pin : service.pinned) {
        const bool isUsed = hasPool(design, catalog, [&](Id owner, Role role, const QString& chip) {
            return owner == service.id && role == pin.role && chip == pin.acceleratorId;
        });
        const bool isForBoth = pin.role == Role::Both && service.phases != Phases::Both;
        found.check(
            isForBoth ? UnusedInput::PinOfBothPhases : UnusedInput::Pin, !isUsed,
            {{"pinned", true}},
            {.severity = Severity::Warning,
             .specId = pin.acceleratorId,
             .role = pin.role,
             .fix = Fix{Fix::Kind::UnpinLayout, {}, service.id, pin.role, pin.acceleratorId}});
    }
}

void checkTechniques(UnusedInputs& found, const Service& service, const ModelSpec& model)
{
    using enum UnusedInput;
    const Techniques& techniques = service.techniques;
    const bool decodes = service.phases != Phases::PrefillOnly;
    if (techniques.draftTokens > 0) {
        const Given drafts = input("draft_tokens", techniques, &Techniques::draftTokens);
        const Problem warning{.severity = Severity::Warning,
                              .specId = model.id,
                              .fix =
                                  Fix{.kind = Fix::Kind::SwitchOffDrafts, .service = service.id}};
        found.check(DraftsWithoutMtp, model.mtpLayers == 0, {drafts}, warning);
        found.check(DecodeElsewhere, !decodes, {drafts}, warning);
    }
    found.check(Acceptance, !decodes || model.mtpLayers == 0 || techniques.draftTokens == 0,
                {input("draft_acceptance", techniques, &Techniques::draftAcceptance)});
    found.check(DenseExperts, model.moeLayers == 0,
                {input("redundant_experts", techniques, &Techniques::redundantExperts),
                 input("perfect_expert_balance", techniques, &Techniques::perfectExpertBalance),
                 input("microbatch_overlap", techniques, &Techniques::microbatchOverlap)});
    // A benchmark of prefill alone asks for one token.
    if (service.workload.outputTokens > 1)
        found.check(DecodeElsewhere, !decodes,
                    {input("output_tokens", service.workload, &Workload::outputTokens)});
    found.check(DecodeElsewhere, !decodes,
                {input("max_batch_per_rank", techniques, &Techniques::maxBatchPerRank),
                 input("cuda_graphs", techniques, &Techniques::cudaGraphs)});
    found.check(PrefillElsewhere, service.phases == Phases::DecodeOnly,
                {input("chunk_tokens", techniques, &Techniques::chunkTokens),
                 input("balanced_attention", techniques, &Techniques::balancedAttention),
                 input("cache_reuse", service.workload, &Workload::cacheReuse)});
    found.check(service.phases == Phases::DecodeOnly ? PrefillElsewhere : NoReuse,
                service.phases == Phases::DecodeOnly || service.workload.cacheReuse == 0,
                {input("prefix_set_tokens", service.workload, &Workload::prefixSetTokens),
                 input("accelerator_cache", techniques, &Techniques::acceleratorCache)});
}

void checkTargets(UnusedInputs& found, const Service& service)
{
    using enum UnusedInput;
    const Targets& targets = service.targets;
    const bool isOffline = service.load.kind == LoadKind::Offline;
    if (targets.ttftS)
        found.check(isOffline ? OfflineTargets : PrefillElsewhere,
                    isOffline || service.phases == Phases::DecodeOnly,
                    {input("ttft_target_s", targets, &Targets::ttftS)});
    if (targets.tokensPerSPerUser)
        found.check(isOffline ? OfflineTargets : DecodeElsewhere,
                    isOffline || service.phases == Phases::PrefillOnly,
                    {input("tokens_per_s_per_user_target", targets, &Targets::tokensPerSPerUser)});
    found.check(PrefillElsewhere, service.phases == Phases::DecodeOnly,
                {input("ttft_percentile", targets, &Targets::ttftPercentile)});
    found.check(OfflineTargets, isOffline,
                {input("ttft_percentile", targets, &Targets::ttftPercentile)});
    found.check(DecodeElsewhere, service.phases == Phases::PrefillOnly,
                {input("tokens_per_s_per_user_percentile", targets, &Targets::speedPercentile)});
}

bool hasBudget(const Design& design)
{
    bool any = design.site.powerLimitW ||
               std::ranges::any_of(design.site.groups, [](const PowerGroup& group) {
                   return group.powerLimitW.has_value();
               });
    forEachRack(design, [&](const Location& at) { any = any || at.rack->powerLimitW; });
    return any;
}

/// Any that the user types. A rack's power shelves are a limit too.
bool hasTypedPowerLimit(const Design& design)
{
    const Site& site = design.site;
    bool any = hasBudget(design) || site.acceleratorCapW || site.trayReservationW ||
               site.roleLimits != RoleLimits();
    forEachTray(design, [&](const Location& at) {
        any = any || at.tray->powerLimitW || at.rack->feedW || at.rack->coolingW;
    });
    return any;
}

/// Host memory in the readers' own scale-up domain is read over the host links.
bool mayReadCacheOverFabric(const Design& design, const Evaluation& evaluation)
{
    const bool isOneDomain = evaluation.domains.size() == 1 && design.network.domains.size() == 1;
    bool may = false;
    forEachTray(design, [&](const Location& at) {
        may = may || (at.tray->cache && (!isOneDomain || at.tray->roles.isEmpty()));
    });
    return may;
}

void checkSite(UnusedInputs& found, const Design& design, const Catalog& catalog)
{
    const Site& site = design.site;
    for (const Role role : workingRoles) {
        const RoleLimit& limit = site.roleLimits.of(role);
        if (limit == RoleLimit())
            continue;
        const QString name = choiceName(role, stored::roles);
        const bool isStaffed =
            hasPool(design, catalog, [role](Id, Role its, const QString&) { return its == role; });
        found.check(UnusedInput::RoleAbsent, !isStaffed,
                    {{name + "_cap_w", limit.capW.has_value()},
                     {name + "_power_share", limit.share.has_value()}},
                    {.severity = Severity::Warning, .role = role});
    }
    found.check(UnusedInput::Reserve, site.reserve > 0 && !hasBudget(design),
                {{"power_reserve", true}});
    found.check(UnusedInput::TrayReservation,
                site.trayReservationW && site.policy != PowerPolicy::Static,
                {{"tray_reservation_kw", true}});
}

void checkEconomics(UnusedInputs& found, const Design& design, const Catalog& catalog)
{
    using enum UnusedInput;
    const Economics& terms = design.economics;
    const bool isHourly = terms.basis == CostBasis::Hourly;
    found.check(PurchaseTerms, isHourly,
                {input("lifetime_years", terms, &Economics::lifetimeYears),
                 input("electricity_per_kwh", terms, &Economics::electricityPerKWh)});
    bool hasYuan = terms.currency == Currency::Cny ||
                   (!isHourly && terms.electricityPerKWh.currency == Currency::Cny);
    const QSet<QString> installed =
        terms.prices.isEmpty() ? QSet<QString>() : installedIds(design, catalog);
    for (const auto& [item, purchase, hourly] : terms.prices) {
        const std::optional<Money>& inForce = isHourly ? hourly : purchase;
        if (!installed.contains(item)) {
            found.check(PriceOfAbsentItem, true,
                        {{hourly ? "hourly_price" : "purchase_price", true}},
                        {.severity = Severity::Note, .specId = item});
            continue;
        }
        hasYuan = hasYuan || (inForce && inForce->currency == Currency::Cny);
        // Someone who typed both prices switches between the bases on purpose.
        found.check(isHourly ? PurchaseTerms : HourlyPrice, !inForce && (purchase || hourly),
                    {{isHourly ? "purchase_price" : "hourly_price", true}});
    }
    found.check(PurchaseTerms, isHourly, {{"purchase_price", false}});
    found.check(HourlyPrice, !isHourly, {{"hourly_price", false}});
    found.check(ExchangeRate, !hasYuan, {input("cny_per_usd", terms, &Economics::cnyPerUsd)});
}

} // namespace

QList<Problem> unusedInputs(const Design& design, const Catalog& catalog,
                            const QStringList& givenKeys)
{
    UnusedInputs found(givenKeys);
    for (const Service& service : design.services) {
        found.beAbout(service.id);
        checkPins(found, service, design, catalog);
        checkTechniques(found, service, catalog.model(service.modelId));
        checkTargets(found, service);
        found.check(UnusedInput::OneService, design.services.size() == 1,
                    {input("priority", service, &Service::priority)});
    }
    found.beAbout(Id::None);
    checkSite(found, design, catalog);
    checkEconomics(found, design, catalog);
    return found.problems();
}

QList<Problem> inputsUnusedByLayouts(const Design& design, const Catalog& catalog,
                                     const Evaluation& evaluation)
{
    using enum UnusedInput;
    UnusedInputs found;
    bool usesFabric = false;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        const ServiceResult& result = evaluation.services[index];
        if (!result.point)
            continue;
        const auto inNoPool = [&](auto has) { return std::ranges::none_of(result.pools, has); };
        const Techniques& techniques = service.techniques;
        const bool hasExperts = catalog.model(service.modelId).moeLayers > 0;
        found.beAbout(service.id);
        found.check(
            ExpertsNotSpread,
            hasExperts && inNoPool([](const PoolResult& pool) { return pool.layout.expert > 1; }),
            {input("redundant_experts", techniques, &Techniques::redundantExperts),
             input("perfect_expert_balance", techniques, &Techniques::perfectExpertBalance)});
        found.check(Overlap, hasExperts && inNoPool([](const PoolResult& pool) {
                                 return pool.layout.expert > 1 &&
                                        pool.layout.stageRanks() > pool.layout.tensor;
                             }),
                    {input("microbatch_overlap", techniques, &Techniques::microbatchOverlap)});
        found.check(BalancedAttention,
                    service.phases != Phases::DecodeOnly && inNoPool([](const PoolResult& pool) {
                        return runsPrefill(pool.role) && pool.layout.data > 1;
                    }),
                    {input("balanced_attention", techniques, &Techniques::balancedAttention)});
        usesFabric = usesFabric || !inNoPool(&PoolResult::spansScaleOut) ||
                     (result.cacheHitRate > 0 && mayReadCacheOverFabric(design, evaluation)) ||
                     (result.kvTransfer && result.kvTransfer->scaleUpShare < 1);
    }
    const Fabric& fabric = design.network.fabric;
    found.beAbout(Id::None);
    found.check(NoPowerLimit,
                design.site.policy == PowerPolicy::Static && evaluation.bindingLimits.isEmpty() &&
                    !hasTypedPowerLimit(design),
                {{"power_policy", true}});
    found.check(NoScaleOutTraffic, !usesFabric,
                {input("nic_gbit_per_s", fabric, &Fabric::nicGbitPerS),
                 input("oversubscription", fabric, &Fabric::oversubscription),
                 input("latency_us", fabric, &Fabric::latencyUs)});
    return found.problems();
}

QList<Problem> unusedScenarioInputs(const Design& design, bool wasThrottled,
                                    const QStringList& givenKeys)
{
    using enum UnusedInput;
    UnusedInputs found(givenKeys);
    const Scenario& scenario = design.scenario;
    const bool replays = scenario.arrivals == Arrivals::Trace;
    const bool isLogNormal = scenario.lengths == LengthShape::LogNormal;
    const auto hasEvent = [&](Incident::Kind kind) {
        return std::ranges::count(scenario.incidents, kind, &Incident::kind) > 0;
    };
    found.check(TraceDecides, replays, {input("cold_start", scenario, &Scenario::coldStart)});
    // A trace takes the place of the workload by design, so only a key that is set is remarked on.
    found.check(TraceDecides, replays && design.services.size() == 1,
                {input("lengths", scenario, &Scenario::lengths),
                 input("length_variation", scenario, &Scenario::lengthVariation),
                 {"input_tokens", false},
                 {"output_tokens", false},
                 {"concurrency", false},
                 {"request_rate", false}});
    found.check(Bursts, scenario.arrivals != Arrivals::Bursty,
                {input("burst_factor", scenario, &Scenario::burstFactor),
                 input("burst_s", scenario, &Scenario::burstS)});
    found.check(LengthVariation, !isLogNormal,
                {input("length_variation", scenario, &Scenario::lengthVariation)});
    found.check(NoReuse,
                !replays && std::ranges::all_of(design.services,
                                                [](const Service& service) {
                                                    return service.workload.cacheReuse == 0;
                                                }),
                {input("routing", scenario, &Scenario::routing)});
    const bool isStatic = design.site.policy == PowerPolicy::Static;
    found.check(isStatic ? Controller : NoPowerLimit,
                isStatic || (!wasThrottled && !hasTypedPowerLimit(design) &&
                             !hasEvent(Incident::Kind::Budget)),
                {input("control_interval_s", scenario, &Scenario::controlIntervalS),
                 input("telemetry_delay_s", scenario, &Scenario::telemetryDelayS)});
    found.check(Storage, !hasEvent(Incident::Kind::Recover) && !hasEvent(Incident::Kind::Budget),
                {input("storage_gb_per_s", scenario, &Scenario::storageGBPerS)});
    for (const Incident& incident : scenario.incidents)
        if (const Block* block = locate(design, incident.item).block; block && incident.hasCopies())
            found.check(EventCopies, incident.copies > block->copies, {{"events", true}});
    for (const Service& service : design.services) {
        found.beAbout(service.id);
        found.check(LengthSpread, isLogNormal && !replays && service.workload.lengthSpread > 0,
                    {input("length_spread", service.workload, &Workload::lengthSpread)});
    }
    return found.problems();
}

} // namespace rackwright
