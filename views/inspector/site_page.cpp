#include "core/wording/names.h"
#include "core/wording/quantities.h"
#include "views/document/document.h"
#include "views/inspector/descriptions.h"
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
    describePower(*form, m_page, "site",
                  {tr("Site budget"), tr("The most IT power that all racks and the scale-out "
                                         "fabric may draw together. Cooling comes on top.")},
                  {site.value.id});
}

void SitePage::describePolicy()
{
    Form* form = m_form.section("sitePolicy", {tr("Sharing the power")});
    if (!form)
        return;
    const Bound<Site> site = m_design[&Design::site];
    form->choice(
        "site.policy",
        {tr("Power policy"),
         tr("Dynamic shares each limit by real draw, and slows accelerators to stay within "
            "it. Static reserves each tray's peak, and trays that do not fit stay off.")},
        {{PowerPolicy::Dynamic, tr("Dynamic")}, {PowerPolicy::Static, tr("Static")}},
        site[&Site::policy]);
    form->number(
        "site.trayReservation",
        {tr("Reserved per tray"),
         tr("What the static policy sets aside for each compute tray, with its share of "
            "switches, shelves and fabric. Left empty, every tray reserves its own peak.")},
        {ranges::trayReservationW, "kW", Quantity::Watts, 3}, site[&Site::trayReservationW],
        tr("Its peak"));
    if (site.value.trayReservationW && site.value.policy == PowerPolicy::Dynamic)
        form->add<Note>("site.trayReservation.unused",
                        {tr("The reservation has no effect while the policy is dynamic.")});
    form->number("site.reserve",
                 {tr("Reserve"), tr("The share of each site, group and rack budget that is never "
                                    "handed out, as a safety margin.")},
                 {ranges::reserve, "%", Quantity::Plain, -2}, site[&Site::reserve]);
    form->number("site.acceleratorCap",
                 {tr("Accelerator cap"), tr("The most that any one accelerator package may draw. "
                                            "Its clock falls until the draw fits.")},
                 {ranges::acceleratorCapW, "W", Quantity::Watts}, site[&Site::acceleratorCapW],
                 tr("No cap"));
    form->number("site.pue",
                 {tr("PUE"), tr("Power usage effectiveness: facility watts for each IT watt. It "
                                "changes only the figures that count facility power.")},
                 {ranges::pue}, site[&Site::pue]);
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
    const Fabric assumed;
    const auto isAssumed = [&](double Fabric::* member) {
        return fabric.value.*member == assumed.*member;
    };
    const bool anyAssumed = isAssumed(&Fabric::oversubscription) || isAssumed(&Fabric::latencyUs) ||
                            isAssumed(&Fabric::wattsPerPort);
    Form* form =
        m_form.section("fabric",
                       {tr("Scale-out fabric"), anyAssumed ? gradeName(Grade::Assumed) : QString(),
                        colors::warning},
                       Form::Fold::Folded);
    if (!form)
        return;

    form->number("fabric.portSpeed",
                 {tr("Port speed"), tr("The speed of the switch ports, which slows faster NICs. "
                                       "Left empty, each NIC runs at its own speed.")},
                 {ranges::nicGbitPerS, "Gbit/s"}, fabric[&Fabric::nicGbitPerS], tr("As the NICs"));
    QStringList assumptions;
    const auto figure = [&](const QString& key, const Caption& caption, const NumberRule& rule,
                            double Fabric::* member) {
        form->number(key, caption, rule, fabric[member]);
        if (isAssumed(member))
            assumptions.append(caption.label);
    };
    figure("fabric.oversubscription",
           {tr("Oversubscription"), tr("Bandwidth between racks is the port speed divided by this. "
                                       "1 is a non-blocking network.")},
           {ranges::oversubscription, ": 1"}, &Fabric::oversubscription);
    figure("fabric.latency",
           {tr("Latency"), tr("The least time that a message takes to cross it.")},
           {ranges::latencyUs, "µs", Quantity::Microseconds}, &Fabric::latencyUs);
    figure("fabric.wattsPerPort",
           {tr("Power per port"), tr("Switches and optics for each NIC port. It counts against the "
                                     "site's budget, outside every rack.")},
           {ranges::wattsPerPort, "W", Quantity::Watts}, &Fabric::wattsPerPort);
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
