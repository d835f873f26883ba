// The services of a brief.
#include "views/panels/study/brief_form.h"

#include "core/base/mapped.h"
#include "core/design/json/brief_json.h"
#include "core/design/presets.h"
#include "core/design/speech.h"
#include "core/design/text/names.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/near_names.h"
#include "core/simulation/trace_workload.h"
#include "core/storage/hf_config/model_text.h"
#include "core/studies/capacity/day_curve.h"
#include "core/studies/decision/text/decision_text.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/theme/colors.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/input_fields.h"
#include "views/widgets/form/readouts.h"
#include "views/widgets/parts.h"

#include <QFileInfo>

namespace rackwright {
namespace {

/// The rows of one service. Their keys begin with "need1." and so on.
class NeedRows {
    Q_DECLARE_TR_FUNCTIONS(NeedRows)

public:
    NeedRows(Page& page, const Bound<StudyBrief>& brief, qsizetype index)
        : m_page(page), m_brief(brief), m_index(index), m_prefix(QString("need%1.").arg(index + 1)),
          m_need{brief.value.needs[index],
                 [brief, index](const QString& step, const StudyService& need) {
                     StudyBrief changed = brief.value;
                     changed.needs[index] = need;
                     return brief.set(step, changed);
                 }},
          m_service(m_need[&StudyService::service])
    {
    }

    void describe(Form& parent, const QString& name)
    {
        const Service& service = m_service.value;
        const QString demand = m_need.value.takesTheRest()
                                   ? tr("the rest")
                                   : decision::loadText(decision::demandOf(service.load), service);
        Form* form = parent.section(m_prefix + "section", {name, demand}, Form::Fold::Open,
                                    QString::number(m_brief.value.needs.size()));
        if (!form)
            return;
        describeJob(*form);
        describeDemand(*form);
        if (Form* inner = form->section(m_prefix + "targets", {tr("Lengths and targets")},
                                        Form::Fold::Folded))
            describeLengths(*inner);
        if (Form* inner = form->section(m_prefix + "more", {tr("Selling prices and more")},
                                        Form::Fold::Folded))
            describeMore(*inner);
        const auto remove = [brief = m_brief, index = m_index] {
            StudyBrief changed = brief.value;
            changed.needs.removeAt(index);
            return brief.set(Tr::tr("Remove service"), changed);
        };
        if (m_brief.value.needs.size() > 1)
            form->add<Commands>(m_prefix + "commands",
                                {{m_prefix + "remove", {Tr::tr("Remove service")}, remove}});
    }

private:
    bool isSpeech() const
    {
        return m_page.catalog().model(m_service.value.modelId).encoder.has_value();
    }

    Options<QString> models() const
    {
        return mapped(m_page.catalog().models,
                      [](const ModelSpec& spec) { return std::pair(spec.id, spec.name.text()); });
    }

    void describeJob(Form& form)
    {
        const auto setModel = [service = m_service, catalog = m_page.catalog()](const QString& step,
                                                                                const QString& id) {
            return service.set(step, withModel(service.value, id, catalog));
        };
        form.choice<QString>(m_prefix + "model", {Tr::tr("Model")}, models(),
                             {m_service.value.modelId, setModel}, Field::Shape::Wide);
        if (isSpeech())
            return;
        const Preset* current = presetOf(m_service.value);
        Options<const Preset*> options = mapped(
            presets(), [](const Preset& preset) { return std::pair(&preset, preset.name.text()); });
        if (!current)
            options.prepend({nullptr, Tr::tr("Custom")});
        const auto apply = [service = m_service](const QString& /*step*/, const Preset* preset) {
            return service.set(Tr::tr("Apply preset %1").arg(preset->name.text()),
                               withPreset({.services = {service.value}}, *preset).services.first());
        };
        form.choice<const Preset*>(
            m_prefix + "preset",
            {Tr::tr("Preset"),
             current ? presetText(*current, m_service.value, m_page.catalog()) : QString()},
            options, {current, apply}, Field::Shape::Wide);
    }

    void describeDemand(Form& form)
    {
        const Bound<Load> load = m_service[&Service::load];
        const QString users =
            m_service.value.workload.hasConversations() ? tr("People") : tr("Concurrent users");
        const LoadKind rest =
            m_need.value.takesTheRest() ? load.value.kind : LoadKind::MostWithinTargets;
        form.choice<LoadKind>(
            m_prefix + "demand",
            {tr("Demand"), tr("At the peak of the first year. One service may take the rest: all "
                              "the hardware that the site's limits leave.")},
            {{LoadKind::Users, users},
             {LoadKind::RequestRate, tr("Request rate")},
             {rest, tr("The rest")}},
            load[&Load::kind], Field::Shape::Wide);
        if (load.value.kind == LoadKind::Users)
            form.number(m_prefix + "users", {users}, {ranges::users, {}, Quantity::Count},
                        load[&Load::users]);
        if (load.value.kind == LoadKind::RequestRate)
            InputFields(form, load, m_prefix).add("request_rate");
        if (m_need.value.takesTheRest())
            return;
        // Growth means nothing in a plan of one year.
        const auto setGrowth = [brief = m_brief, index = m_index](const QString& step,
                                                                  double growth) {
            constexpr int usualYears = 3;
            StudyBrief changed = brief.value;
            changed.needs[index].growth = growth;
            changed.years = growth > 0 && changed.years == 1 ? usualYears : changed.years;
            return brief.set(step, changed);
        };
        form.number<double>(m_prefix + "growth", {tr("Growth in a year")},
                            {ranges::growth, "%", Quantity::Plain, -2},
                            {m_need.value.growth, setGrowth});
        if (m_need.value.growth > 0)
            form.number(m_prefix + "years",
                        {tr("Grows until year"),
                         tr("For all services. The site must hold the demand of that year.")},
                        {ranges::plannedYears}, m_brief[&StudyBrief::years]);
    }

    void describeLengths(Form& form)
    {
        const Bound<Workload> workload = m_service[&Service::workload];
        const Bound<Targets> targets = m_service[&Service::targets];
        InputFields lengths(form, workload, m_prefix);
        if (isSpeech()) {
            const auto setAudio = [workload](const QString& step, const Workload& edited) {
                return workload.set(step, withAudioLength(workload.value, edited.audioS));
            };
            InputFields(form, Bound<Workload>{workload.value, setAudio}, m_prefix).add("audio_s");
        } else {
            lengths.add("input_tokens");
        }
        lengths.add("output_tokens");
        if (!isSpeech()) {
            lengths.add("turns");
            lengths.add(workload.value.hasConversations() ? "turn_tokens" : "cache_reuse");
        }
        InputFields fields(form, targets, m_prefix);
        fields.add("ttft_target_s");
        if (targets.value.ttftS)
            fields.add("ttft_percentile");
        fields.add("tokens_per_s_per_user_target");
        if (targets.value.tokensPerSPerUser)
            fields.add("tokens_per_s_per_user_percentile");
    }

    void describeMore(Form& form)
    {
        form.add<NameField>(m_prefix + "name",
                            {{Tr::tr("Name")}, m_service[&Service::name], Tr::tr("automatic")});
        form.add<Note>(m_prefix + "selling",
                       {tr("What a million tokens sell for, or would cost from an API:")});
        const Bound<SellingPrices> selling = m_need[&StudyService::selling];
        for (const auto& [key, label, member, absence] :
             {std::tuple("input", tr("Input"), &SellingPrices::input, tr("None")),
              std::tuple("cached", tr("Cached input"), &SellingPrices::cached, tr("As input")),
              std::tuple("output", tr("Output"), &SellingPrices::output, tr("None"))})
            addMoney(form, m_prefix + "selling." + key,
                     {.caption = {label}, .unit = PriceUnit::PerMillion, .whenEmpty = absence},
                     selling[member], m_brief.value.economics);

        const Bound<QStringList> others = m_need[&StudyService::otherModels];
        for (qsizetype place = 0; place <= others.value.size() && place < mostOtherModels;
             ++place) {
            const auto set = [others, place](const QString& step, const QString& id) {
                QStringList changed =
                    others.value.mid(0, place) + QStringList(id) + others.value.mid(place + 1);
                changed.removeAll({});
                changed.removeDuplicates();
                return others.set(step, changed);
            };
            Options<QString> options = models();
            options.removeIf([this](const auto& option) {
                return option.first == m_service.value.modelId ||
                       m_page.catalog().model(option.first).encoder.has_value() != isSpeech();
            });
            form.choice<QString>(m_prefix + "otherModel" + QString::number(place + 1),
                                 {tr("Also try"), tr("Every candidate is also planned with this "
                                                     "model in place of the service's own.")},
                                 Options<QString>{{QString(), tr("No other model")}} + options,
                                 {others.value.value(place), set}, Field::Shape::Wide);
        }
        if (!m_need.value.takesTheRest())
            describeDay(form);
    }

    void describeDay(Form& form)
    {
        const Bound<QList<double>> day = m_need[&StudyService::day];
        const ByHour usual = usualDay();
        Options<QList<double>> options{
            {{}, tr("Not planned")}, {{usual.begin(), usual.end()}, tr("A typical day (assumed)")}};
        if (std::ranges::count(options, day.value, &Options<QList<double>>::value_type::first) == 0)
            options.append({day.value, tr("As imported")});
        form.choice(m_prefix + "day",
                    {tr("Workers by hour"),
                     tr("The Money tab then shows how many workers each hour of the day needs.")},
                    options, day, Field::Shape::Wide);
        const auto ask = [&page = m_page, index = m_index] {
            parts::askForFile(
                page, tr("Import a Day's Load"), {},
                tr("Tables (%1)").arg(withPackedPatterns("*.csv *.tsv *.txt")),
                [&page, index](const QString& path) { importDay(page, index, path); });
            return Objection();
        };
        form.add<Commands>(m_prefix + "dayCommands",
                           {{m_prefix + "importDay",
                             {tr("Import a day's load…"),
                              tr("A table with the columns hour, and users or requests_per_s")},
                             ask}});
    }

    static void importDay(Page& page, qsizetype index, const QString& path)
    {
        const auto demand = readDayCurve(path);
        Study study = page.document().study();
        if (!demand) {
            parts::warn(page, tr("The day's load was not imported."), demand.error());
            return;
        }
        StudyService& need = study.brief.needs[index];
        need.day = {demand->shares->begin(), demand->shares->end()};
        need.service.load = demand->loadAt();
        page.document().editStudy(tr("Import %1").arg(QFileInfo(path).fileName()), study);
        if (!demand->unreadColumns.isEmpty())
            parts::warn(page, tr("The day's load was imported."),
                        unreadColumnsText(demand->unreadColumns));
    }

    Page& m_page;
    Bound<StudyBrief> m_brief;
    qsizetype m_index;
    QString m_prefix;
    Bound<StudyService> m_need;
    Bound<Service> m_service;
};

} // namespace

void describeNeeds(Form& form, Page& page, const Bound<StudyBrief>& brief)
{
    for (qsizetype index = 0;
         const QString& name : decision::serviceNames(brief.value, page.catalog()))
        NeedRows(page, brief, index++).describe(form, name);
    const auto add = [brief] {
        StudyBrief changed = brief.value;
        Service service{.modelId = changed.needs.constLast().service.modelId,
                        .workload = changed.needs.constLast().service.workload,
                        .targets = changed.needs.constLast().service.targets};
        service.load.kind = changed.rest() ? LoadKind::Users : LoadKind::MostWithinTargets;
        changed.needs.append({service});
        return brief.set(Tr::tr("Add service"), changed);
    };
    const auto take = [brief, &document = page.document()] {
        const TraceStatistics* trace = document.traceStatistics();
        const Design design = trace ? withTraceAsJob(document.design(), *trace) : document.design();
        return brief[&StudyBrief::needs].set(Tr::tr("Take the design's services"),
                                             briefFor(design).needs);
    };
    form.block("brief.services")
        .add<Commands>("brief.serviceCommands",
                       {{"brief.addService",
                         {Tr::tr("Add service")},
                         add,
                         brief.value.needs.size() < ranges::maxServices},
                        {"brief.takeServices",
                         {Tr::tr("Take the design's services"),
                          Tr::tr("Replaces these by the services of the current design, with their "
                                 "precision, software and all other settings. A trace that it "
                                 "replays gives its lengths and rate.")},
                         take}});
}

} // namespace rackwright
