#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

/// Keeps a refresh within a few milliseconds.
constexpr int mostGroupCards = 24;

/// Unlike deleting a group on the canvas, this keeps its hardware, in a neighbouring group.
EditResult dissolveGroup(const Design& design, qsizetype index)
{
    const PowerGroup& group = design.site.groups[index];
    if (group.blocks.isEmpty())
        return removeItems(design, {group.id});
    QList<Id> blocks;
    for (const Block& block : group.blocks)
        blocks.append(block.id);
    const EditResult moved =
        moveToGroup(design, blocks, design.site.groups[index > 0 ? index - 1 : 1].id);
    return moved ? removeItems(moved->design, {group.id}) : moved;
}

class SitePage {
    Q_DECLARE_TR_FUNCTIONS(SitePage)

public:
    SitePage(Form& form, Page& page) : m_form(form), m_page(page), m_design(page.boundDesign()) {}
    void describe();

private:
    void describeBudget();
    void describePolicy();
    void describeSplit();
    void describeGroups();
    void describeFabric();
    void describeDesign();

    Form& m_form;
    Page& m_page;
    Bound<Design> m_design;
};

void SitePage::describe()
{
    m_page.beAbout({m_design.value.site.id});
    describeDesign();
    describeBudget();
    describePolicy();
    describeRoleLimits(m_form, m_page);
    describeGroups();
    describeSplit();
    describeFabric();
}

void SitePage::describeDesign()
{
    Form* form = m_form.section("design", {tr("Design")});
    if (!form)
        return;
    const Design& design = m_design.value;
    form->add<NameField>(
        "design.name",
        {{tr("Name"), tr("Shown on the design's tab. Leave it empty to call the design after its "
                         "first system.")},
         m_page.boundName(design.site.id, design.name),
         designName(design, m_page.catalog())});
    form->add<NotesField>("design.notes",
                          {{tr("Notes"), tr("Saved with the design. They change no result.")},
                           m_design[&Design::notes],
                           tr("Notes: purpose, assumptions, open questions")});
}

void SitePage::describeBudget()
{
    Form* form = m_form.section("sitePower", {tr("Site power")});
    if (!form)
        return;
    const Bound<Site> site = m_design[&Design::site];
    describePower(*form, m_page, "site", inputCaption("power_budget_kw"), {site.value.id});
}

void SitePage::describePolicy()
{
    Form* form = m_form.section("sitePolicy", {tr("Sharing the power")});
    if (!form)
        return;
    const Bound<Site> site = m_design[&Design::site];
    InputFields fields(*form, site);
    fields.add("power_policy", "tray_reservation_kw");
    if (site.value.trayReservationW && site.value.policy == PowerPolicy::Dynamic)
        form->add<Note>("site.trayReservation.unused",
                        {tr("The reservation has no effect while the policy is dynamic.")});
    fields.addAfter("tray_reservation_kw");
}

void SitePage::describeSplit()
{
    Form* form = m_form.section("powerSplit", {tr("Where the power goes")});
    if (!form)
        return;
    const Outcome* outcome = m_page.outcome();
    const Evaluation* running =
        outcome && outcome->evaluation.runs() ? &outcome->evaluation : nullptr;
    const auto part = [&](const QString& key, const Caption& caption, double PowerSplit::* member) {
        const double watts = running ? running->powerSplit.*member : 0;
        const double share = running ? watts / running->total->drawnW : 0;
        form->add<Readout>(
            key,
            {caption, running ? wattsText(watts) + " · " + percentText(share) : QString(), share});
    };
    part("split.accelerators", {tr("Accelerators"), tr("The packages, with their memory.")},
         &PowerSplit::acceleratorsW);
    part("split.hosts",
         {tr("Hosts and other trays"), tr("CPUs, memory, NICs, fans and conversion loss, with "
                                          "memory, SSD and management trays.")},
         &PowerSplit::hostsW);
    part("split.switches", {tr("Scale-up switches"), tr("The switch trays in the racks.")},
         &PowerSplit::switchesW);
    part("split.fabric", {tr("Scale-out fabric"), tr("Switches and optics outside the racks.")},
         &PowerSplit::fabricW);
    form->add<Readout>(
        "split.facility",
        {{tr("Facility power"), tr("Drawn IT power × PUE: with cooling and losses.")},
         running ? wattsText(running->total->facilityW) : QString()});
}

void SitePage::describeGroups()
{
    const QList<PowerGroup>& groups = m_design.value.site.groups;
    const int count = static_cast<int>(groups.size());
    const bool inUse = count > 1 || groups.first().powerLimitW;
    Form* form = m_form.section("groups", {tr("Power groups"), countText(count)},
                                inUse ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;

    Page& page = m_page;
    for (int index = 0; index < std::min(count, mostGroupCards); ++index) {
        const QString key = QString("group%1").arg(index + 1);
        Form& card =
            form->card(key, QString::number(static_cast<int>(groups[index].id)), colors::spare);
        describeGroup(card, page, key, groups[index]);
        const auto remove = [&page, index] {
            return page.apply(tr("Remove power group"), dissolveGroup(page.design(), index));
        };
        if (count > 1)
            card.add<Commands>(
                key + ".commands",
                {{key + ".remove",
                  {tr("Remove power group"), tr("Its racks move to the neighbouring group.")},
                  remove}});
    }
    if (count > mostGroupCards)
        form->add<Note>(
            "groups.more",
            {tr("Only the first %1 groups are listed. Select any other on the canvas to edit it.")
                 .arg(mostGroupCards)});
    form->add<Commands>(
        "groups.commands",
        {{"groups.add",
          {tr("Add power group"), tr("Racks that share one feed and its limit. Drag racks into it "
                                     "on the canvas.")},
          [&page] { return page.apply(tr("Add power group"), addPowerGroup(page.design())); }}});
}

void SitePage::describeFabric()
{
    const Bound<Fabric> fabric = m_design[&Design::network][&Network::fabric];
    QStringList assumptions;
    for (const Input& input : inputTable())
        if (input.isOf<Fabric>() && !input.isOptional &&
            input.valueIn(m_design.value, 0) == input.defaultValue)
            assumptions.append(input.label());
    const bool anyAssumed = !assumptions.isEmpty();
    Form* form =
        m_form.section("fabric",
                       {tr("Scale-out fabric"), anyAssumed ? gradeName(Grade::Assumed) : QString(),
                        colors::warning},
                       Form::Fold::Folded);
    if (!form)
        return;

    InputFields fields(*form, fabric);
    fields.add("nic_gbit_per_s");
    fields.addAfter("nic_gbit_per_s");
    if (anyAssumed)
        form->add<Note>(
            "fabric.assumed",
            {tr("Still at assumed defaults: %1. Enter your network's own figures if you "
                "know them.")
                 .arg(assumptions.join(tr(", ", "between the items of a list"))),
             colors::warning});
}

} // namespace

void describeSite(Form& form, Page& page)
{
    SitePage(form, page).describe();
}

} // namespace rackwright
