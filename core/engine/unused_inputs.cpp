#include "core/engine/unused_inputs.h"

#include "core/catalog/stored_names.h"
#include "core/design/inputs/input.h"
#include "core/design/lookup.h"
#include "core/design/speculation.h"

namespace rackwright {
namespace {

/// An input's key, and whether it differs from its default.
struct Given {
    /// The table of inputs says whether it does.
    Given(const char* listed) : key(listed) {}
    Given(const char* any, bool isSet) : key(any), differs(isSet) {}

    const char* key;
    std::optional<bool> differs;
};

class UnusedInputs {
public:
    explicit UnusedInputs(const Design& design, QStringList givenKeys = {})
        : m_design(design), m_givenKeys(std::move(givenKeys))
    {
    }

    /// Adds a problem for each of `inputs` that is given and has none yet, if `cause` holds.
    void check(UnusedInput cause, bool holds, std::initializer_list<Given> inputs,
               Problem problem = {.severity = Severity::Note})
    {
        if (!holds)
            return;
        problem.code = ProblemCode::InputUnused;
        problem.unused = cause;
        problem.service = m_service ? m_design.services[*m_service].id : Id::None;
        for (const auto& [key, differs] : inputs) {
            problem.inputKey = key;
            const auto isSame = [&](const Problem& other) {
                return std::tie(other.inputKey, other.service, other.specId, other.role) ==
                       std::tie(problem.inputKey, problem.service, problem.specId, problem.role);
            };
            if (((differs ? *differs : differsFromDefault(key)) ||
                 m_givenKeys.contains(problem.inputKey)) &&
                std::ranges::none_of(m_problems, isSame))
                m_problems.append(problem);
        }
    }

    /// By its index; none for the design as a whole.
    void beAbout(std::optional<qsizetype> service) { m_service = service; }
    const QList<Problem>& problems() const { return m_problems; }

private:
    bool differsFromDefault(const char* key) const
    {
        const Input& input = inputWithKey(key);
        return input.valueIn(m_design, m_service.value_or(0)) != input.defaultValue;
    }

    const Design& m_design;
    QStringList m_givenKeys;
    std::optional<qsizetype> m_service;
    QList<Problem> m_problems;
};

void checkPins(UnusedInputs& found, const Service& service, const Design& design,
               const Catalog& catalog)
{
    for (const PinnedLayout& pin : service.pinned) {
        const bool isUsed =
            poolsOf(design, catalog, service.id).contains(PoolKey(pin.role, pin.acceleratorId));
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
        Problem warning{.severity = Severity::Warning,
                        .specId = model.id,
                        .fix = Fix{.kind = Fix::Kind::SwitchOffDrafts, .service = service.id}};
        found.check(DecodeElsewhere, !decodes, {"draft_tokens"}, warning);
        if (!model.encoder)
            warning.fix->kind = Fix::Kind::UseDraftModel;
        found.check(DraftsWithoutMtp, !canDraft(techniques, model), {"draft_tokens"}, warning);
    }
    found.check(Acceptance, !decodes || draftTokensOf(techniques, model) == 0,
                {"draft_acceptance", "accept_length", "speculation"});
    found.check(AcceptLengthGiven, techniques.acceptLength.has_value(), {"draft_acceptance"});
    found.check(AcceptLengthTooHigh, techniques.acceptLength > 1 + techniques.draftTokens,
                {"accept_length"}, {.severity = Severity::Warning});
    found.check(NoSpeech, !model.encoder, {"audio_s"});
    // These rows are not shown for speech, so only a key that is set is remarked on.
    found.check(Speech, model.encoder.has_value(),
                {{"input_tokens", false},
                 {"lengths", false},
                 {"length_spread", false},
                 {"cache_reuse", false},
                 {"turns", false}});
    found.check(DenseExperts, model.moeLayers == 0,
                {"redundant_experts", "perfect_expert_balance", "microbatch_overlap"});
    // A benchmark of prefill alone asks for one token.
    if (service.workload.outputTokens > 1)
        found.check(DecodeElsewhere, !decodes, {"output_tokens"});
    found.check(DecodeElsewhere, !decodes, {"max_batch_per_rank", "cuda_graphs"});
    found.check(PrefillElsewhere, service.phases == Phases::DecodeOnly,
                {"chunk_tokens", "balanced_attention", "cache_reuse"});
    const bool converses = service.workload.hasConversations();
    found.check(Conversations, converses, {"cache_reuse", "prefix_set_tokens"});
    found.check(NoConversations, !converses,
                {"turn_tokens", "pause_s", "pause_tail", "system_tokens"});
    const bool isLogNormal = service.workload.lengths == LengthShape::LogNormal;
    found.check(Bursts, service.workload.arrivals != Arrivals::Bursty, {"burst_factor", "burst_s"});
    found.check(LengthVariation, !isLogNormal, {"length_variation"});
    found.check(LengthSpread, isLogNormal && service.workload.lengthSpread > 0, {"length_spread"});
    found.check(service.phases == Phases::DecodeOnly ? PrefillElsewhere : NoReuse,
                service.phases == Phases::DecodeOnly || reuseOf(service.workload) == 0,
                {"prefix_set_tokens", "accelerator_cache"});
}

void checkTargets(UnusedInputs& found, const Service& service)
{
    using enum UnusedInput;
    const Targets& targets = service.targets;
    const bool isOffline = service.load.kind == LoadKind::Offline;
    if (targets.ttftS)
        found.check(isOffline ? OfflineTargets : PrefillElsewhere,
                    isOffline || service.phases == Phases::DecodeOnly, {"ttft_target_s"});
    if (targets.tokensPerSPerUser)
        found.check(isOffline ? OfflineTargets : DecodeElsewhere,
                    isOffline || service.phases == Phases::PrefillOnly,
                    {"tokens_per_s_per_user_target"});
    found.check(PrefillElsewhere, service.phases == Phases::DecodeOnly,
                {"ttft_percentile", "timeout_s"});
    found.check(OfflineTargets, isOffline, {"ttft_percentile", "timeout_s", "headroom"});
    found.check(ClosedLoop, service.load.kind == LoadKind::Users && !isOpenLoop(service),
                {"headroom"});
    found.check(DecodeElsewhere, service.phases == Phases::PrefillOnly,
                {"tokens_per_s_per_user_percentile"});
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
        const QByteArray name = choiceName(role, stored::roles).toLatin1();
        const bool isStaffed = std::ranges::any_of(design.services, [&](const Service& service) {
            return std::ranges::count(poolsOf(design, catalog, service.id), role, &PoolKey::first) >
                   0;
        });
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
    found.check(
        PurchaseTerms, isHourly,
        {"lifetime_years",
         {"electricity_per_kwh", terms.electricityPerKWh != Economics().electricityPerKWh}});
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
    found.check(ExchangeRate, !hasYuan, {"cny_per_usd"});
}

} // namespace

QList<Problem> unusedInputs(const Design& design, const Catalog& catalog,
                            const QStringList& givenKeys)
{
    UnusedInputs found(design, givenKeys);
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        found.beAbout(index);
        checkPins(found, service, design, catalog);
        checkTechniques(found, service, catalog.model(service.modelId));
        checkTargets(found, service);
        found.check(UnusedInput::OneService, design.services.size() == 1, {"priority"});
    }
    found.beAbout(std::nullopt);
    checkSite(found, design, catalog);
    checkEconomics(found, design, catalog);
    return found.problems();
}

QList<Problem> inputsUnusedByLayouts(const Design& design, const Catalog& catalog,
                                     const Evaluation& evaluation)
{
    using enum UnusedInput;
    UnusedInputs found(design);
    bool usesFabric = false;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        const ServiceResult& result = evaluation.services[index];
        if (!result.point)
            continue;
        const auto inNoPool = [&](auto has) { return std::ranges::none_of(result.pools, has); };
        const bool hasExperts = catalog.model(service.modelId).moeLayers > 0;
        found.beAbout(index);
        found.check(ExpertsNotSpread, hasExperts && inNoPool([](const PoolResult& pool) {
                                          return pool.layout.expert > 1;
                                      }),
                    {"redundant_experts", "perfect_expert_balance"});
        found.check(Overlap, hasExperts && inNoPool([](const PoolResult& pool) {
                                 return pool.layout.expert > 1 &&
                                        pool.layout.stageRanks() > pool.layout.tensor;
                             }),
                    {"microbatch_overlap"});
        found.check(BalancedAttention,
                    service.phases != Phases::DecodeOnly && inNoPool([](const PoolResult& pool) {
                        return runsPrefill(pool.role) && pool.layout.data > 1;
                    }),
                    {"balanced_attention"});
        usesFabric = usesFabric || !inNoPool(&PoolResult::spansScaleOut) ||
                     (result.cacheHitRate > 0 && mayReadCacheOverFabric(design, evaluation)) ||
                     (result.kvTransfer && result.kvTransfer->scaleUpShare < 1);
    }
    found.beAbout(std::nullopt);
    found.check(NoPowerLimit,
                design.site.policy == PowerPolicy::Static && evaluation.bindingLimits.isEmpty() &&
                    !hasTypedPowerLimit(design),
                {{"power_policy", true}});
    found.check(NoScaleOutTraffic, !usesFabric, {"latency_us"});
    return found.problems();
}

QList<Problem> unusedScenarioInputs(const Design& design, bool wasThrottled,
                                    const QStringList& givenKeys)
{
    using enum UnusedInput;
    UnusedInputs found(design, givenKeys);
    const Scenario& scenario = design.scenario;
    const bool replays = scenario.replaysTrace;
    const auto hasEvent = [&](Incident::Kind kind) {
        return std::ranges::count(scenario.incidents, kind, &Incident::kind) > 0;
    };
    found.check(TraceDecides, replays, {"cold_start"});
    // A trace takes the place of the workload by design, so only a key that is set is remarked on.
    found.check(TraceDecides, replays && design.services.size() == 1,
                {{"lengths", false},
                 {"length_variation", false},
                 {"input_tokens", false},
                 {"output_tokens", false},
                 {"concurrency", false},
                 {"request_rate", false}});

    found.check(NoReuse,
                !replays && std::ranges::all_of(design.services,
                                                [](const Service& service) {
                                                    return reuseOf(service.workload) == 0;
                                                }),
                {"routing"});
    const bool isStatic = design.site.policy == PowerPolicy::Static;
    found.check(isStatic ? Controller : NoPowerLimit,
                isStatic || (!wasThrottled && !hasTypedPowerLimit(design) &&
                             !hasEvent(Incident::Kind::Budget)),
                {"control_interval_s", "telemetry_delay_s"});
    found.check(Storage, !hasEvent(Incident::Kind::Recover) && !hasEvent(Incident::Kind::Budget),
                {"storage_gb_per_s"});
    for (const Incident& incident : scenario.incidents)
        if (const Block* block = locate(design, incident.item).block; block && incident.hasCopies())
            found.check(EventCopies, incident.copies > block->copies, {{"events", true}});
    return found.problems();
}

} // namespace rackwright
