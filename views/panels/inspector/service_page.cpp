#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"
#include "core/design/speculation.h"
#include "core/design/speech.h"
#include "core/design/text/names.h"
#include "core/engine/placement/pool.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"
#include "core/storage/hf_config/model_text.h"
#include "views/pages/service_pickers.h"
#include "views/panels/inspector/descriptions.h"

namespace rackwright {
namespace {

void describeServices(Form& parent, Page& page, const Bound<Service>& service)
{
    const QList<Service>& services = page.design().services;
    const Id id = service.value.id;
    const bool several = services.size() > 1;
    Form* form = parent.section("services", {Tr::tr("Services"), page.nameOf(id)},
                                several ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;

    if (several) {
        const auto show = [&page](const QString& /*step*/, Id chosen) {
            page.document().setService(chosen);
            return Objection();
        };
        form->choice<Id>(
            "service",
            {Tr::tr("Service"), Tr::tr("The current service: this tab edits it, roles are "
                                       "assigned to it, and its results are shown.")},
            serviceOptions(page), {id, show}, Field::Shape::Wide);
    }
    form->add<NameField>(
        "service.name",
        {{Tr::tr("Name"), Tr::tr("Leave it empty to call the service after its model.")},
         page.boundName(id, service.value.name),
         page.catalog().model(service.value.modelId).name.text()});
    if (several)
        InputFields(*form, service).add("priority");

    const auto add = [&page, id] {
        const EditResult added = addService(page.design(), id);
        const Objection objection = page.apply(Tr::tr("Add service"), added);
        if (added)
            page.document().setService(added->design.services.last().id);
        return objection;
    };
    const auto remove = [&page, id] {
        return page.apply(Tr::tr("Remove service"), removeService(page.design(), id));
    };
    form->add<Commands>(
        "service.commands",
        {{"service.add",
          {Tr::tr("Add service"),
           Tr::tr("Run another model or workload on part of the hardware. It starts with "
                  "this service's settings and no accelerators.")},
          add},
         {"service.remove",
          {Tr::tr("Remove service"),
           Tr::tr("Its accelerators become spare. One service always remains.")},
          remove,
          several}});
}

void describeConversations(Form& form, const Bound<Workload>& workload)
{
    InputFields(form, workload).add("turn_tokens", "system_tokens");
    const ConversationShape shape = conversationOf(workload.value);
    form.add<Readout>(
        "promptGrowth",
        {{Tr::tr("Prompt range"),
          Tr::tr("From the first turn to the last. The mean of all turns is the prompt length.")},
         Tr::tr("%1 to %2 tokens")
             .arg(countText(shape.firstTokens), countText(shape.lastTokens()))});
    form.add<Readout>(
        "conversationReuse",
        {{inputCaption("cache_reuse").label,
          Tr::tr("The share of prompt tokens that repeat an earlier turn or the system prompt. "
                 "The hit rate reaches it if the cache holds every conversation.")},
         percentText(reuseOf(workload.value))});
}

void describeWorkload(Form& form, Page& page, const Bound<Service>& service)
{
    const Bound<Workload> workload = service[&Service::workload];
    InputFields fields(form, workload);
    if (page.catalog().model(service.value.modelId).encoder) {
        const auto setAudio = [workload](const QString& step, const Workload& edited) {
            return workload.set(step, withAudioLength(workload.value, edited.audioS));
        };
        InputFields(form, Bound<Workload>{workload.value, setAudio}).add("audio_s");
        return fields.add("output_tokens");
    }
    describePreset(form, page);
    fields.add("input_tokens");
    fields.add("output_tokens");
    describeLengths(form, workload);
    // It decides which rows follow, so it stands above them and stays in its place.
    fields.add("turns");
    if (workload.value.hasConversations()) {
        describeConversations(form, workload);
    } else {
        fields.add("cache_reuse");
        if (workload.value.cacheReuse > 0)
            fields.add("prefix_set_tokens");
    }
    fields.addAfter("timeout_s");
    if (reuseOf(workload.value) == 0)
        return;
    const ServiceResult* result = page.resultOf(service.value.id);
    const bool known = result && result->point;
    Caption caption{Tr::tr("Cache hit rate"),
                    Tr::tr("The share of prompt tokens read from the cache.")};
    if (known)
        caption.tip += '\n' + hitsByTierText(*result);
    form.add<Readout>("cacheHitRate",
                      {caption, known ? percentText(result->cacheHitRate) : QString()});
}

void describeLoad(Form& form, const Bound<Service>& service)
{
    const Bound<Load> load = service[&Service::load];
    const bool converses = service.value.workload.hasConversations();
    Options<LoadKind> kinds;
    for (const Input::Option& option : inputWithKey("load_kind").options) {
        const auto kind = static_cast<LoadKind>(option.value);
        kinds.append({kind, converses && kind == LoadKind::Users ? Tr::tr("A number of people")
                                                                 : option.name()});
    }
    form.choice("load_kind", inputCaption("load_kind"), kinds, load[&Load::kind],
                Field::Shape::Alone);

    InputFields fields(form, load);
    if (load.value.kind == LoadKind::Users && converses)
        form.number("concurrency",
                    {Tr::tr("People"), Tr::tr("Everyone in a conversation, including those who "
                                              "pause between turns.")},
                    {ranges::users, {}, Quantity::Count}, load[&Load::users]);
    else if (load.value.kind == LoadKind::Users)
        fields.add("concurrency");
    if (load.value.kind == LoadKind::RequestRate)
        fields.add("request_rate");
    fields.addAfter("request_rate");
    if (load.value.kind != LoadKind::Offline)
        describeArrivals(form, service[&Service::workload]);
    InputFields(form, service).add("phases");
}

void describeTargets(Form& form, const Bound<Service>& service)
{
    const Bound<Targets> targets = service[&Service::targets];
    InputFields fields(form, targets);
    fields.add("ttft_target_s");
    if (targets.value.ttftS)
        fields.add("ttft_percentile");
    fields.add("tokens_per_s_per_user_target");
    if (targets.value.tokensPerSPerUser)
        fields.add("tokens_per_s_per_user_percentile");
    fields.addAfter("tokens_per_s_per_user_percentile");
    InputFields(form, service[&Service::workload]).add("timeout_s");
}

void describeTechniques(Form& parent, Page& page, const Bound<Service>& service)
{
    const Bound<Techniques> techniques = service[&Service::techniques];
    const bool usual = techniques.value == Techniques();
    Form* form = parent.section(
        "techniques", {Tr::tr("Techniques"), usual ? Tr::tr("defaults") : Tr::tr("changed")},
        Form::Fold::Folded);
    if (!form)
        return;
    const ModelSpec& model = page.catalog().model(service.value.modelId);
    InputFields fields(*form, techniques);
    if (!model.encoder)
        fields.add("speculation");
    if (canDraft(techniques.value, model)) {
        fields.add("draft_tokens");
        fields.add("accept_length");
        if (!techniques.value.acceptLength)
            fields.add("draft_acceptance");
    } else if (!model.encoder) {
        form->add<Note>(
            "drafts.unused",
            {Tr::tr(
                "This model has no multi-token prediction. Choose a draft model to speculate.")});
    }
    fields.addAfter("draft_acceptance");
    if (model.moeLayers == 0)
        form->add<Note>(
            "experts.unused",
            {Tr::tr("This model is dense, so the two expert settings change nothing.")});
    form->add<Commands>(
        "techniques.commands",
        {{"techniques.reset",
          {Tr::tr("Restore defaults"), Tr::tr("Sets every technique back to its default.")},
          [techniques] { return techniques.set(Tr::tr("Restore default techniques"), {}); },
          !usual}});
}

/// What the pools use, such as "NVFP4 / FP8".
QString inUse(const QList<PoolResult>& pools, const std::function<QString(const PoolResult&)>& name,
              const QString& separator = " / ")
{
    QStringList names;
    for (const PoolResult& pool : pools)
        names.append(name(pool));
    names.removeDuplicates();
    names.removeAll(QString());
    return names.join(separator);
}

QString fitText(const SoftwareProfile& profile, const Catalog& catalog)
{
    const auto names = [](const QStringList& ids, const auto& entries) {
        QStringList found;
        for (const QString& id : ids)
            found.append(entries.contains(id) ? entries[id].name.text() : id);
        return found.join(Tr::tr(", ", "between the names in a list"));
    };
    const QString name = profile.date.isEmpty()
                             ? profile.name.text()
                             : Tr::tr("%1, as of %2").arg(profile.name.text(), profile.date);
    if (profile.speedFittedOn.isEmpty())
        return Tr::tr("%1: not fitted to any measurement.").arg(name);
    return Tr::tr("%1: fitted to %2, running %3, with prompts of up to %4 tokens.")
        .arg(name, names(profile.speedFittedOn, catalog.accelerators),
             names(profile.modelsFittedOn, catalog.models),
             countText(profile.longestFittedPromptTokens));
}

void describeSoftware(Form& parent, Page& page, const Bound<Service>& service)
{
    const Catalog& catalog = page.catalog();
    const ServiceResult* result = page.resultOf(service.value.id);
    const QList<PoolResult> used = result ? result->pools : QList<PoolResult>();
    const QString weights =
        inUse(used, [](const PoolResult& pool) { return formatName(pool.weights); });
    Form* form = parent.section("precision", {Tr::tr("Precision and software"), weights},
                                Form::Fold::Folded);
    if (!form)
        return;

    // With what was chosen, if the latest result was itself automatic.
    const Service* evaluated =
        page.outcome() ? findService(page.outcome()->design, service.value.id) : nullptr;
    const auto automaticText = [&]<typename Setting>(Setting Service::* setting,
                                                     const QString& chosen) {
        return evaluated && evaluated->*setting == Setting() && !chosen.isEmpty()
                   ? Tr::tr("Automatic (%1)").arg(chosen)
                   : Tr::tr("Automatic");
    };
    Options<std::optional<WeightFormat>> formats{{{}, automaticText(&Service::weights, weights)}};
    for (const auto& [format, key] : stored::weightFormats)
        formats.append({format, formatName(format)});
    form->choice("weights", inputCaption("weights"), formats, service[&Service::weights],
                 Field::Shape::Wide);

    const QString kv = inUse(used, [](const PoolResult& pool) { return formatName(pool.kv); });
    Options<std::optional<KvFormat>> kvFormats{{{}, automaticText(&Service::kv, kv)}};
    for (const auto& [format, key] : stored::kvFormats)
        kvFormats.append({format, formatName(format)});
    form->choice("kv", inputCaption("kv"), kvFormats, service[&Service::kv], Field::Shape::Wide);

    InputFields(*form, service).addAfter("kv");

    QMap<QString, QString> stacks;
    if (!service.value.software.isEmpty())
        stacks.insert(service.value.software, service.value.software);
    for (const SoftwareProfile& profile : catalog.profiles)
        stacks.insert(profile.software, profile.name.text());
    const QString running = inUse(used, [&](const PoolResult& pool) {
        return catalog.profiles.value(pool.profileId).name.text();
    });
    Options<QString> software{{{}, automaticText(&Service::software, running)}};
    const QList<PoolKey> pools = poolsOf(page.design(), catalog, service.value.id);
    const auto isAvailable = [&](const QString& id) {
        return std::ranges::all_of(pools, [&](const PoolKey& pool) {
            return profileFor(catalog, catalog.accelerator(pool.second), id) != nullptr;
        });
    };
    for (const auto& [id, name] : stacks.asKeyValueRange())
        software.append(
            {id, isAvailable(id) ? name : Tr::tr("%1 (not available for these chips)").arg(name)});
    form->choice("software",
                 {Tr::tr("Software"),
                  Tr::tr("The serving stack whose efficiency is assumed. Automatic takes "
                         "the preferred one for each chip family.")},
                 software, service[&Service::software], Field::Shape::Wide);

    const auto fitOf = [&](const PoolResult& pool) {
        return catalog.profiles.contains(pool.profileId)
                   ? fitText(catalog.profiles[pool.profileId], catalog)
                   : QString();
    };
    if (const QString fits = inUse(used, fitOf, "\n"); !fits.isEmpty())
        form->add<Note>("software.fit", {fits});
}

} // namespace

void describeService(Form& form, Page& page)
{
    const Bound<Service> service = page.boundService();
    const auto setModel = [service, &page](const QString& step, const QString& id) {
        return service.set(step, withModel(service.value, id, page.catalog()));
    };
    const bool offline = service.value.load.kind == LoadKind::Offline;

    page.beAbout({service.value.id});
    describeServices(form, page, service);
    describeModel(form, page, {service.value.modelId, setModel});
    if (Form* section = form.section("workload", {Tr::tr("Workload")}))
        describeWorkload(*section, page, service);
    if (Form* section = form.section(
            "targets", {Tr::tr("Targets"), offline ? Tr::tr("not used offline") : QString()}))
        describeTargets(*section, service);
    if (Form* section = form.section("load", {Tr::tr("Load")}))
        describeLoad(*section, service);
    describePools(form, page, service);
    describeSoftware(form, page, service);
    describeTechniques(form, page, service);
}

} // namespace rackwright
