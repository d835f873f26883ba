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

void describeDesign(Form& form, Page& page)
{
    const Design& design = page.design();
    form.add<NameField>(
        "design.name", {{Tr::tr("Name"), Tr::tr("Shown on the design's tab. Leave it empty to call "
                                                "the design after its first system.")},
                        page.boundName(design.site.id, design.name),
                        designName(design, page.catalog())});
    form.add<NotesField>(
        "design.notes", {{Tr::tr("Notes"), Tr::tr("Saved with the design. They change no result.")},
                         page.boundDesign()[&Design::notes],
                         Tr::tr("Notes: purpose, assumptions, open questions")});
}

void describePolicy(Form& form, const Bound<Site>& site)
{
    InputFields fields(form, site);
    fields.add("power_policy", "tray_reservation_kw");
    if (site.value.trayReservationW && site.value.policy == PowerPolicy::Dynamic)
        form.add<Note>("site.trayReservation.unused",
                       {Tr::tr("The reservation has no effect while the policy is dynamic.")});
    fields.addAfter("tray_reservation_kw");
}

void describeSplit(Form& form, const Outcome* outcome)
{
    const Evaluation* running =
        outcome && outcome->evaluation.runs() ? &outcome->evaluation : nullptr;
    const auto part = [&](const QString& key, const Caption& caption, double PowerSplit::* member) {
        const double watts = running ? running->powerSplit.*member : 0;
        const double share = running ? watts / running->total->drawnW : 0;
        form.add<Readout>(
            key,
            {caption, running ? wattsText(watts) + " · " + percentText(share) : QString(), share});
    };
    part("split.accelerators", {Tr::tr("Accelerators"), Tr::tr("The packages, with their memory.")},
         &PowerSplit::acceleratorsW);
    part("split.hosts",
         {Tr::tr("Hosts and other trays"),
          Tr::tr("CPUs, memory, NICs, fans and conversion loss, with memory, SSD and "
                 "management trays.")},
         &PowerSplit::hostsW);
    part("split.switches", {Tr::tr("Scale-up switches"), Tr::tr("The switch trays in the racks.")},
         &PowerSplit::switchesW);
    part("split.fabric",
         {Tr::tr("Scale-out fabric"), Tr::tr("Switches and optics outside the racks.")},
         &PowerSplit::fabricW);
    form.add<Readout>(
        "split.facility",
        {{Tr::tr("Facility power"), Tr::tr("Drawn IT power × PUE: with cooling and losses.")},
         running ? wattsText(running->total->facilityW) : QString()});
}

void describeGroups(Form& parent, Page& page)
{
    const QList<PowerGroup>& groups = page.design().site.groups;
    const int count = static_cast<int>(groups.size());
    const bool inUse = count > 1 || groups.first().powerLimitW;
    Form* form = parent.section("groups", {Tr::tr("Power groups"), countText(count)},
                                inUse ? Form::Fold::Open : Form::Fold::Folded);
    if (!form)
        return;

    for (int index = 0; index < std::min(count, mostGroupCards); ++index) {
        const QString key = QString("group%1").arg(index + 1);
        Form& card =
            form->card(key, QString::number(static_cast<int>(groups[index].id)), colors::spare);
        describeGroup(card, page, key, groups[index]);
        const auto remove = [&page, index] {
            return page.apply(Tr::tr("Remove power group"), dissolveGroup(page.design(), index));
        };
        if (count > 1)
            card.add<Commands>(key + ".commands",
                               {{key + ".remove",
                                 {Tr::tr("Remove power group"),
                                  Tr::tr("Its racks move to the neighbouring group.")},
                                 remove}});
    }
    if (count > mostGroupCards)
        form->add<Note>(
            "groups.more",
            {Tr::tr(
                 "Only the first %1 groups are listed. Select any other on the canvas to edit it.")
                 .arg(mostGroupCards)});
    form->add<Commands>(
        "groups.commands",
        {{"groups.add",
          {Tr::tr("Add power group"),
           Tr::tr("Racks that share one feed and its limit. Drag racks into it on the canvas.")},
          [&page] {
              return page.apply(Tr::tr("Add power group"), addPowerGroup(page.design()));
          }}});
}

} // namespace

void describeSite(Form& form, Page& page)
{
    const Id site = page.design().site.id;
    page.beAbout({site});
    if (Form* section = form.section("design", {Tr::tr("Design")}))
        describeDesign(*section, page);
    if (Form* section = form.section("sitePower", {Tr::tr("Site power")}))
        describePower(*section, page, "site", inputCaption("power_budget_kw"), {site});
    if (Form* section = form.section("sitePolicy", {Tr::tr("Sharing the power")}))
        describePolicy(*section, page.boundDesign()[&Design::site]);
    describeRoleLimits(form, page);
    describeGroups(form, page);
    if (Form* section = form.section("powerSplit", {Tr::tr("Where the power goes")}))
        describeSplit(*section, page.outcome());
}

} // namespace rackwright
