#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/placement/pool.h"
#include "core/engine/text/service_text.h"
#include "core/formats/quantities.h"
#include "core/storage/hf_config/model_use.h"
#include "views/document/document.h"
#include "views/panels/inspector/descriptions.h"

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
    void describeTechniques();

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
    describeTechniques();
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
                         {tr("Service"), tr("The current service: this tab edits it, roles are "
                                            "assigned to it, and its results are shown.")},
                         serviceOptions(page), {id, show}, Field::Shape::Wide);
    }
    form->add<NameField>("service.name",
                         {{tr("Name"), tr("Leave it empty to call the service after its model.")},
                          page.boundName(id, m_service.value.name),
                          page.catalog().model(m_service.value.modelId).name.text()});
    if (several)
        InputFields(*form, m_service).add("priority");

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
    InputFields fields(*form, workload);
    fields.add("input_tokens", "cache_reuse");
    if (workload.value.cacheReuse > 0)
        fields.add("prefix_set_tokens");
    fields.addAfter("prefix_set_tokens");
    if (workload.value.cacheReuse == 0)
        return;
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
    InputFields fields(*form, targets);
    fields.add("ttft_target_s");
    if (targets.value.ttftS)
        fields.add("ttft_percentile");
    fields.add("tokens_per_s_per_user_target");
    if (targets.value.tokensPerSPerUser)
        fields.add("tokens_per_s_per_user_percentile");
    fields.addAfter("tokens_per_s_per_user_percentile");
}

void ServicePage::describeLoad()
{
    Form* form = m_form.section("load", {tr("Load")});
    if (!form)
        return;
    const Bound<Load> load = m_service[&Service::load];
    InputFields fields(*form, load);
    fields.add("load_kind", Field::Shape::Alone);
    if (load.value.kind == LoadKind::Users)
        fields.add("concurrency");
    if (load.value.kind == LoadKind::RequestRate)
        fields.add("request_rate");
    fields.addAfter("request_rate");
    InputFields(*form, m_service).add("phases");
}

void ServicePage::describeTechniques()
{
    const Bound<Techniques> techniques = m_service[&Service::techniques];
    const bool usual = techniques.value == Techniques();
    Form* form =
        m_form.section("techniques", {tr("Techniques"), usual ? tr("defaults") : tr("changed")},
                       Form::Fold::Folded);
    if (!form)
        return;
    const ModelSpec& model = m_page.catalog().model(m_service.value.modelId);
    InputFields fields(*form, techniques);
    fields.add("draft_tokens", "draft_acceptance");
    if (model.mtpLayers == 0)
        form->add<Note>("drafts.unused",
                        {tr("This model has no multi-token prediction, so it drafts nothing.")});
    fields.addAfter("draft_acceptance");
    if (model.moeLayers == 0)
        form->add<Note>("experts.unused",
                        {tr("This model is dense, so the two expert settings change nothing.")});
    form->add<Commands>(
        "techniques.commands",
        {{"techniques.reset",
          {tr("Restore defaults"), tr("Sets every technique back to its default.")},
          [techniques] { return techniques.set(tr("Restore default techniques"), {}); },
          !usual}});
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
    form->choice("weights", inputCaption("weights"), formats, m_service[&Service::weights],
                 Field::Shape::Wide);

    const QString kv = inUse([](const PoolResult& pool) { return formatName(pool.kv); });
    form->choice("kv", inputCaption("kv"),
                 {{std::nullopt, automaticText(&Service::kv, kv)},
                  {KvFormat::Bf16, formatName(KvFormat::Bf16)},
                  {KvFormat::Fp8, formatName(KvFormat::Fp8)}},
                 m_service[&Service::kv], Field::Shape::Wide);

    InputFields(*form, m_service).addAfter("kv");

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

void describeService(Form& form, Page& page)
{
    ServicePage(form, page).describe();
}

} // namespace rackwright
