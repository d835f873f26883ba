#include "core/engine/pool.h"
#include "core/models/model_use.h"
#include "core/plan/lookup.h"
#include "core/wording/names.h"
#include "core/wording/quantities.h"
#include "core/wording/service_text.h"
#include "views/document/document.h"
#include "views/inspector/descriptions.h"

namespace rackwright {
namespace {

class ServicePage {
    Q_DECLARE_TR_FUNCTIONS(ServicePage)

public:
    ServicePage(Form& form, Page& page);
    void describe();

private:
    void describeServices();
    void describeWorkload();
    void describeTargets();
    void describeLoad();
    void describeSoftware();

    QString fitText(const SoftwareProfile& profile) const;
    /// What the pools of the latest result use, such as "NVFP4 / FP8".
    QString inUse(const std::function<QString(const PoolResult&)>& name) const;
    /// "Automatic", with what was chosen if the latest result was itself automatic.
    template <typename Setting>
    QString automaticText(Setting Service::* setting, const QString& chosen) const;

    Form& m_form;
    Page& m_page;
    Bound<Service> m_service;
};

ServicePage::ServicePage(Form& form, Page& page) : m_form(form), m_page(page)
{
    m_service = {page.document().service(), [&page](const QString& step, const Service& changed) {
                     Design design = page.design();
                     for (Service& service : design.services)
                         if (service.id == changed.id)
                             service = changed;
                     return page.boundDesign().set(step, design);
                 }};
}

void ServicePage::describe()
{
    m_page.beAbout({m_service.value.id});
    describeServices();
    const auto setModel = [service = m_service, &page = m_page](const QString& step,
                                                                const QString& id) {
        return service.set(step, withModel(service.value, id, page.catalog()));
    };
    describeModel(m_form, m_page, {m_service.value.modelId, setModel});
    describeWorkload();
    describeTargets();
    describeLoad();
    describePools(m_form, m_page, m_service);
    describeSoftware();
    describeTechniques(m_form, m_service[&Service::techniques],
                       m_page.catalog().model(m_service.value.modelId));
}

void ServicePage::describeServices()
{
    const QList<Service>& services = m_page.design().services;
    const Id id = m_service.value.id;
    const bool several = services.size() > 1;
    Form* form = m_form.section("services", {tr("Services"), m_page.nameOf(id)},
                                several ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;

    Page& page = m_page;
    if (several) {
        const auto show = [&page](const QString& /*step*/, Id chosen) {
            page.document().setService(chosen);
            return Objection();
        };
        form->choice<Id>("service",
                         {tr("Service"), tr("The service that this tab edits, that roles are "
                                            "painted for and whose results are shown.")},
                         serviceOptions(page), {id, show}, Field::Shape::Wide);
    }
    form->add<NameField>("service.name",
                         {{tr("Name"), tr("Leave it empty to call the service after its model.")},
                          page.boundName(id, m_service.value.name),
                          page.catalog().model(m_service.value.modelId).name.text()});
    if (several) {
        Options<Priority> priorities;
        for (const Priority priority : {Priority::High, Priority::Normal, Priority::Low})
            priorities.append({priority, priorityName(priority)});
        form->choice("service.priority",
                     {tr("Priority"), tr("Under a power limit, a service gives up all that it can "
                                         "before one of a higher priority gives up anything.")},
                     priorities, m_service[&Service::priority]);
    }

    const auto add = [&page, id] {
        const EditResult added = addService(page.design(), id);
        const Objection objection = page.apply(tr("Add service"), added);
        if (added)
            page.document().setService(added->design.services.last().id);
        return objection;
    };
    const auto remove = [&page, id] {
        return page.apply(tr("Remove service"), removeService(page.design(), id));
    };
    form->add<Commands>(
        "service.commands",
        {{"service.add",
          {tr("Add service"), tr("Run another model or workload on part of the hardware. It "
                                 "starts with this service's settings and no accelerators.")},
          add},
         {"service.remove",
          {tr("Remove service"), tr("Its accelerators become spare. One service always remains.")},
          remove,
          several}});
}

void ServicePage::describeWorkload()
{
    Form* form = m_form.section("workload", {tr("Workload")});
    if (!form)
        return;
    describePreset(*form, m_page);
    const Bound<Workload> workload = m_service[&Service::workload];
    const NumberRule length{ranges::tokens, tr("tokens"), Quantity::Length};
    form->number("inputTokens",
                 {tr("Prompt length"), tr("Mean input tokens of a request, reused ones included.")},
                 length, workload[&Workload::inputTokens]);
    form->number(
        "outputTokens",
        {tr("Output length"), tr("Mean tokens generated for a request, reasoning included.")},
        length, workload[&Workload::outputTokens]);
    form->number("lengthSpread",
                 {tr("Length spread"), tr("Lengths are spread evenly this far above and below "
                                          "their mean. The longest request has to fit in memory.")},
                 {ranges::lengthSpread, "%", Quantity::Plain, -2},
                 workload[&Workload::lengthSpread]);
    form->number("cacheReuse",
                 {tr("Prefix reuse"),
                  tr("The share of prompt tokens that repeat an earlier prefix. They are read "
                     "instead of computed if accelerator memory or the cache holds them.")},
                 {ranges::cacheReuse, "%", Quantity::Plain, -2}, workload[&Workload::cacheReuse]);
    if (workload.value.cacheReuse == 0)
        return;
    form->number("prefixSetTokens",
                 {tr("Prefixes in use"), tr("Distinct prefix tokens that requests return to. A "
                                            "cache that holds fewer has a lower hit rate.")},
                 {ranges::prefixSetTokens, tr("tokens"), Quantity::Count},
                 workload[&Workload::prefixSetTokens]);
    const ServiceResult* result = m_page.resultOf(m_service.value.id);
    form->add<Readout>(
        "cacheHitRate",
        {{tr("Cache hit rate"), tr("The share of prompt tokens read from the cache.")},
         result && result->point ? percentText(result->cacheHitRate) : QString()});
}

void ServicePage::describeTargets()
{
    const bool offline = m_service.value.load.kind == LoadKind::Offline;
    Form* form =
        m_form.section("targets", {tr("Targets"), offline ? tr("not used offline") : QString()});
    if (!form)
        return;
    const Bound<Targets> targets = m_service[&Service::targets];
    Options<Percentile> percentiles;
    for (const Percentile percentile :
         {Percentile::P50, Percentile::P75, Percentile::P90, Percentile::P95, Percentile::P99})
        percentiles.append({percentile, percentileName(percentile)});
    const QString percentileTip =
        tr("The share of requests that must meet the target: half at the median, 99% at p99.");

    form->add<NumberField>(
        "ttftTarget",
        {{tr("TTFT target"), tr("The longest acceptable time from arrival to the first token.")},
         {ranges::ttftTargetS, "s", Quantity::Seconds},
         targets[&Targets::ttftS],
         tr("Off"),
         Targets().ttftS});
    if (targets.value.ttftS)
        form->choice("ttftPercentile", {tr("TTFT percentile"), percentileTip}, percentiles,
                     targets[&Targets::ttftPercentile]);
    form->add<NumberField>(
        "speedTarget",
        {{tr("Speed target"), tr("The fewest output tokens a second that each user should get.")},
         {ranges::speedTarget, tr("tokens/s")},
         targets[&Targets::tokensPerSPerUser],
         tr("Off"),
         Targets().tokensPerSPerUser});
    if (targets.value.tokensPerSPerUser)
        form->choice("speedPercentile", {tr("Speed percentile"), percentileTip}, percentiles,
                     targets[&Targets::speedPercentile]);
}

void ServicePage::describeLoad()
{
    Form* form = m_form.section("load", {tr("Load")});
    if (!form)
        return;
    const Bound<Load> load = m_service[&Service::load];
    form->choice(
        "loadKind",
        {tr("Load"), tr("Where the operating point lies: at the most load that meets the "
                        "targets, at a load that you give, or saturated with no targets.")},
        {{LoadKind::MostWithinTargets, tr("Most that meets the targets")},
         {LoadKind::Users, tr("A number of users")},
         {LoadKind::RequestRate, tr("A request rate")},
         {LoadKind::Offline, tr("Offline (saturated)")}},
        load[&Load::kind], Field::Shape::Alone);
    if (load.value.kind == LoadKind::Users)
        form->number(
            "users",
            {tr("Concurrent users"), tr("Requests in the system at once, queued ones "
                                        "included. Each user asks again as soon as answered.")},
            {ranges::users, {}, Quantity::Count}, load[&Load::users]);
    if (load.value.kind == LoadKind::RequestRate)
        form->number("requestRate",
                     {tr("Request rate"), tr("Requests that arrive each second, on average.")},
                     {ranges::requestsPerS, tr("req/s"), Quantity::Count},
                     load[&Load::requestsPerS]);
    form->choice(
        "phases",
        {tr("Phases"), tr("With one phase, the other is taken to run elsewhere at no cost, "
                          "as in vendors' prefill-only and decode-only figures.")},
        {{Phases::Both, tr("Both phases")},
         {Phases::PrefillOnly, tr("Prefill only")},
         {Phases::DecodeOnly, tr("Decode only")}},
        m_service[&Service::phases]);
}

QString ServicePage::inUse(const std::function<QString(const PoolResult&)>& name) const
{
    QStringList names;
    if (const ServiceResult* result = m_page.resultOf(m_service.value.id))
        for (const PoolResult& pool : result->pools)
            names.append(name(pool));
    names.removeDuplicates();
    names.removeAll(QString());
    return names.join(" / ");
}

template <typename Setting>
QString ServicePage::automaticText(Setting Service::* setting, const QString& chosen) const
{
    const Service* evaluated =
        m_page.outcome() ? findService(m_page.outcome()->design, m_service.value.id) : nullptr;
    return evaluated && evaluated->*setting == Setting() && !chosen.isEmpty()
               ? tr("Automatic (%1)").arg(chosen)
               : tr("Automatic");
}

QString ServicePage::fitText(const SoftwareProfile& profile) const
{
    const auto names = [](const QStringList& ids, const auto& entries) {
        QStringList found;
        for (const QString& id : ids)
            found.append(entries.contains(id) ? entries[id].name.text() : id);
        return found.join(tr(", ", "between the names in a list"));
    };
    const QString name = profile.date.isEmpty()
                             ? profile.name.text()
                             : tr("%1, as of %2").arg(profile.name.text(), profile.date);
    if (profile.speedFittedOn.isEmpty())
        return tr("%1: not fitted to any measurement.").arg(name);
    return tr("%1: fitted to %2, running %3, with prompts of up to %4 tokens.")
        .arg(name, names(profile.speedFittedOn, m_page.catalog().accelerators),
             names(profile.modelsFittedOn, m_page.catalog().models),
             countText(profile.longestFittedPromptTokens));
}

void ServicePage::describeSoftware()
{
    const Catalog& catalog = m_page.catalog();
    const QString weights = inUse([](const PoolResult& pool) { return formatName(pool.weights); });
    Form* form =
        m_form.section("precision", {tr("Precision and software"), weights}, Form::Fold::Folded);
    if (!form)
        return;

    Options<std::optional<WeightFormat>> formats{{{}, automaticText(&Service::weights, weights)}};
    for (const WeightFormat format : {WeightFormat::Bf16, WeightFormat::Fp8, WeightFormat::Int8,
                                      WeightFormat::Nvfp4, WeightFormat::Mxfp4, WeightFormat::Int4})
        formats.append({format, formatName(format)});
    form->choice(
        "weights",
        {tr("Weights"),
         tr("The format of the weights. Automatic takes an imported checkpoint's own, and "
            "otherwise the narrowest that each chip computes in. Output quality is not modelled.")},
        formats, m_service[&Service::weights], Field::Shape::Wide);

    const QString kv = inUse([](const PoolResult& pool) { return formatName(pool.kv); });
    form->choice("kv",
                 {tr("KV cache"), tr("The format of the KV cache. FP8 holds twice the tokens of "
                                     "BF16. Automatic takes an imported checkpoint's own, and "
                                     "otherwise FP8 where the chip has it.")},
                 {{std::nullopt, automaticText(&Service::kv, kv)},
                  {KvFormat::Bf16, formatName(KvFormat::Bf16)},
                  {KvFormat::Fp8, formatName(KvFormat::Fp8)}},
                 m_service[&Service::kv], Field::Shape::Wide);

    QMap<QString, QString> stacks;
    if (!m_service.value.software.isEmpty())
        stacks.insert(m_service.value.software, m_service.value.software);
    for (const SoftwareProfile& profile : catalog.profiles)
        stacks.insert(profile.software, profile.name.text());
    const QString running = inUse(
        [&](const PoolResult& pool) { return catalog.profiles.value(pool.profileId).name.text(); });
    Options<QString> software{{{}, automaticText(&Service::software, running)}};
    const QList<PoolKey> pools = poolsOf(m_page.design(), catalog, m_service.value.id);
    const auto isAvailable = [&](const QString& id) {
        return std::ranges::all_of(pools, [&](const PoolKey& pool) {
            return profileFor(catalog, catalog.accelerator(pool.second), id) != nullptr;
        });
    };
    for (const auto& [id, name] : stacks.asKeyValueRange())
        software.append(
            {id, isAvailable(id) ? name : tr("%1 (not available for these chips)").arg(name)});
    form->choice("software",
                 {tr("Software"), tr("The serving stack whose efficiency is assumed. Automatic "
                                     "takes the preferred one for each chip family.")},
                 software, m_service[&Service::software], Field::Shape::Wide);

    QStringList fits;
    if (const ServiceResult* result = m_page.resultOf(m_service.value.id))
        for (const PoolResult& pool : result->pools)
            if (catalog.profiles.contains(pool.profileId))
                fits.append(fitText(catalog.profiles[pool.profileId]));
    fits.removeDuplicates();
    if (!fits.isEmpty())
        form->add<Note>("software.fit", {fits.join('\n')});
}

} // namespace

Options<Id> serviceOptions(const Page& page)
{
    Options<Id> options;
    for (const Service& service : page.design().services)
        options.append(
            {service.id, numberedServiceName(page.design(), page.catalog(), service.id)});
    return options;
}

void describeService(Form& form, Page& page)
{
    ServicePage(form, page).describe();
}

} // namespace rackwright
