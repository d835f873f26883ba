#include "views/panels/study/brief_form.h"

#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/catalog/vendors.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/prices.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/decision/text/decision_text.h"
#include "core/studies/optimiser/site_plan.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/theme/colors.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/input_fields.h"
#include "views/widgets/form/readouts.h"

namespace rackwright {
namespace {

/// Whether `item` is in the list.
template <typename Item>
Bound<bool> membership(const Bound<QList<Item>>& list, const Item& item)
{
    return {list.value.contains(item), [list, item](const QString& step, bool isIn) {
                QList<Item> changed = list.value;
                changed.removeAll(item);
                return list.set(step, isIn ? changed << item : changed);
            }};
}

void describeStudies(Form& parent, Page& page, const Bound<Study>& study)
{
    Document& document = page.document();
    const QList<Study>& all = document.project().studies;
    Form* form = parent.section("studies", {Tr::tr("Studies"), studyName(study.value)},
                                all.size() > 1 ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;
    if (all.size() > 1) {
        Options<int> options;
        for (const Study& each : all)
            options.append(
                {options.size(), QString::number(options.size() + 1) + ". " + studyName(each)});
        const auto show = [&document](const QString& /*step*/, int index) {
            document.setStudyIndex(index);
            return Objection();
        };
        form->choice<int>("study", {Tr::tr("Study")}, options, {document.studyIndex(), show},
                          Field::Shape::Wide);
    }
    form->add<NameField>("study.name", {{Tr::tr("Name")}, study[&Study::name], Tr::tr("Study")});
    const auto copy = [&document] {
        Project project = document.withStudy(document.study());
        project.studies.append(document.study());
        project.studies.last().name = Tr::tr("Study %1").arg(project.studies.size());
        document.editProject(Tr::tr("Add study"), project, document.designIndex());
        document.setStudyIndex(static_cast<int>(project.studies.size() - 1));
        return Objection();
    };
    const auto remove = [&document] {
        Project project = document.project();
        project.studies.removeAt(document.studyIndex());
        document.editProject(Tr::tr("Remove study"), project, document.designIndex());
        return Objection();
    };
    form->add<Commands>("study.commands",
                        {{"study.add",
                          {Tr::tr("Add study"), Tr::tr("It starts as a copy of this one.")},
                          copy,
                          all.size() < ranges::maxStudies},
                         {"study.remove", {Tr::tr("Remove study")}, remove, !all.isEmpty()}});
}

void describeLimits(Form& parent, const Bound<StudyBrief>& brief)
{
    const Bound<SiteLimits> limits = brief[&StudyBrief::limits];
    const QString none = Tr::tr("No limit");
    Form* form = parent.section("brief.site", {Tr::tr("Site")});
    if (!form)
        return;
    form->number(
        "brief.power",
        {Tr::tr("IT power"), Tr::tr("The peaks of all racks and of the network must fit in it.")},
        {ranges::powerLimitW, "MW", Quantity::Watts, 6}, limits[&SiteLimits::powerW], none);
    form->number("brief.rackPower", {Tr::tr("Power of one rack")},
                 {ranges::rackLimitW, "kW", Quantity::Watts, 3}, limits[&SiteLimits::rackW], none);
    const bool hasMore = limits.value.positions || limits.value.accelerators ||
                         limits.value.purchase || brief.value.redundancy != Redundancy::None;
    Form* more = parent.section("brief.limits", {Tr::tr("Floor, money, size and failures")},
                                hasMore ? Form::Fold::Open : Form::Fold::Folded);
    if (!more)
        return;
    more->add<NumberField>("brief.floor", {{Tr::tr("Rack positions"),
                                            Tr::tr("Of 600 mm each. A wider rack takes two.")},
                                           {ranges::floorPositions, {}, Quantity::Count, 0, true},
                                           limits[&SiteLimits::positions],
                                           none});
    addMoney(
        *more, "brief.purchase",
        {.caption = {Tr::tr("Purchase"), Tr::tr("The most that the hardware may cost, with all the "
                                                "payments of a lease. With this limit alone, "
                                                "systems are compared at equal cost.")},
         .unit = PriceUnit::Limit,
         .whenEmpty = none},
        limits[&SiteLimits::purchase], brief.value.economics);
    more->add<NumberField>("brief.accelerators",
                           {{Tr::tr("Accelerators"),
                             Tr::tr("With this limit alone, systems are compared at equal size.")},
                            {ranges::accelerators, {}, Quantity::Count, 0, true},
                            limits[&SiteLimits::accelerators],
                            none});
    more->choice<Redundancy>(
        "brief.survive",
        {Tr::tr("Must survive"),
         Tr::tr("Every demand is still met after this failure. The rest may get less.")},
        {{Redundancy::None, Tr::tr("No failure")},
         {Redundancy::Tray, Tr::tr("One failed tray")},
         {Redundancy::Rack, Tr::tr("One failed rack")}},
        brief[&StudyBrief::redundancy], Field::Shape::Wide);
}

void describeHallLimits(Form& parent, Page& page, const Bound<SiteLimits>& limits)
{
    const bool isGiven = decision::hasHallLimits(limits.value.hall, limits.value.fabric);
    Form* form = parent.section("brief.hall", {Tr::tr("Hall and network")},
                                isGiven ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;
    InputFields hall(*form, limits[&SiteLimits::hall], "brief.");
    hall.markDefaults();
    hall.add("hall_width_m", "floor_kg_per_m2");
    hall.add("hall_power_kw", "hall_air_kw");
    InputFields fabric(*form, limits[&SiteLimits::fabric], "brief.");
    fabric.add("oversubscription");
    fabric.add("three_tiers");
    SiteLimits taken = limits.value;
    taken.takeHallOf(page.design());
    SiteLimits cleared = limits.value;
    cleared.takeHallOf({});
    const auto command = [&](const QString& key, const Caption& caption,
                             const SiteLimits& changed) {
        return Commands::Command{key, caption, [=] { return limits.set(caption.label, changed); },
                                 changed != limits.value};
    };
    form->add<Commands>("brief.hall.commands",
                        {command("brief.hall.take",
                                 {Tr::tr("Use this design's hall"),
                                  Tr::tr("With all that its Hall tab has: aisles, columns, "
                                         "obstacles, CDUs and switches.")},
                                 taken),
                         command("brief.hall.clear", {Tr::tr("No hall")}, cleared)});
}

void describeOwnCandidates(Form& parent, Page& page, const Bound<QList<OwnCandidate>>& own)
{
    using Use = std::optional<bool>; // whether it is as built
    const QList<Design>& designs = page.document().project().designs;
    if (std::ranges::all_of(designs,
                            [](const Design& design) { return design.network.domains.isEmpty(); }))
        return;
    Form* form = parent.section(
        "brief.own",
        {Tr::tr("Your designs"),
         own.value.isEmpty() ? QString() : countText(static_cast<double>(own.value.size()))});
    for (int index = 0; form && index < designs.size(); ++index) {
        if (designs[index].network.domains.isEmpty())
            continue;
        const auto found = std::ranges::find(own.value, index, &OwnCandidate::design);
        const auto set = [own, index](const QString& /*step*/, Use use) {
            QList<OwnCandidate> changed = own.value;
            changed.removeIf([index](const OwnCandidate& each) { return each.design == index; });
            return own.set(Tr::tr("Change the candidates"),
                           use ? changed << OwnCandidate{index, *use} : changed);
        };
        form->choice<Use>(
            QString("brief.design.%1").arg(index + 1),
            {designName(designs[index], page.catalog()),
             Tr::tr("As a candidate it runs the brief's services, in the best roles. Its racks are "
                    "repeated as often as the brief needs, or taken as they are.")},
            {{Use(), Tr::tr("No candidate")},
             {false, Tr::tr("Repeated")},
             {true, Tr::tr("As built")}},
            {found == own.value.end() ? Use() : found->isAsBuilt, set});
    }
}

void describeSystems(Form& parent, Page& page, const Bound<StudyBrief>& brief)
{
    using enum Availability::Status;
    const Catalog& catalog = page.catalog();
    const auto allowed = static_cast<int>(decision::allowedSystems(brief.value, catalog).size());
    if (Form* form = parent.section(
            "brief.allowed", {Tr::tr("Systems allowed"), Tr::tr("%n system(s)", nullptr, allowed)},
            Form::Fold::Folded)) {
        for (const auto& [status, name] :
             {std::pair(Shipping, Tr::tr("Shipping")), std::pair(Announced, Tr::tr("Announced")),
              std::pair(Withdrawn, Tr::tr("Withdrawn"))})
            form->add<CheckField>("brief.status." + choiceName(status, stored::statuses),
                                  {{name}, membership(brief[&StudyBrief::statuses], status)});
        form->add<Note>("brief.vendors", {Tr::tr("Only from these vendors, if any is ticked:")});
        for (const Vendor& vendor : vendors())
            form->add<CheckField>(
                "brief.vendor." + vendor.id,
                {{vendor.name.text()}, membership(brief[&StudyBrief::vendors], vendor.id)});
    }
    const QStringList& named = brief.value.systems;
    if (Form* form = parent.section(
            "brief.named",
            {Tr::tr("Systems, one by one"),
             named.isEmpty() ? QString() : countText(static_cast<double>(named.size()))},
            Form::Fold::Folded)) {
        form->add<Note>("brief.named.note", {Tr::tr("These are candidates in any case. To study "
                                                    "only these, untick every status above.")});
        const Catalog marked = withProjectedMarks(catalog);
        for (const QString& id : computeSystems(catalog)) {
            const QString name = marked.system(id).name.text();
            const QString tag = availabilityTag(id, catalog);
            form->add<CheckField>("brief.system." + id,
                                  {{tag.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, tag)},
                                   membership<QString>(brief[&StudyBrief::systems], id)});
        }
    }
    describeOwnCandidates(parent, page, brief[&StudyBrief::own]);
}

} // namespace

void addMoney(Form& form, const QString& key, MoneyField::Spec spec,
              const Bound<std::optional<Money>>& money, const Economics& economics)
{
    spec.currency = economics.currency;
    spec.shown = money.value ? std::optional(amountOf(*money.value, economics)) : std::nullopt;
    spec.set = money.set;
    form.add<MoneyField>(key, spec);
}

void describeBrief(Form& form, Page& page, PriceChoice& choice)
{
    const Bound<Study> study = page.boundStudy();
    // Whoever writes a brief wants a report on its answer.
    const auto set = [study](const QString& step, const StudyBrief& brief) {
        Study changed = study.value;
        changed.brief = brief;
        changed.report.subject = changed.report.subject.value_or(ReportSettings::Subject::Decision);
        return brief == study.value.brief ? Objection() : study.set(step, changed);
    };
    const Bound<StudyBrief> brief{study.value.brief, set};
    page.beAbout({});
    describeLimits(form, brief);
    describeHallLimits(form, page, brief[&StudyBrief::limits]);
    describeNeeds(form, page, brief);
    describeSystems(form, page, brief);
    describeMoneyTerms(form, page, brief);
    describePrices(form, page, brief.value, choice);
    describeStudies(form, page, study);
}

} // namespace rackwright
