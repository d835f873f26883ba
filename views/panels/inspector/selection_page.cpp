#include "core/catalog/catalog.h"
#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

void appendOnce(QStringList& list, const QString& id)
{
    if (!id.isEmpty() && !list.contains(id))
        list.append(id);
}

/// A selection, sorted by kind and in drawing order.
struct Selected {
    Selected(const Design& design, const Catalog& catalog, const QList<Id>& ids);

    QList<const PowerGroup*> groups;
    QList<const Block*> blocks; ///< selected, or holding a selected rack
    QList<const Rack*> racks;   ///< selected, or in a selected block
    QList<Id> trays;
    QList<Id> traysWithin; ///< those too that are in something selected
    bool wholeBlocks = false;
    Hardware hardware;
};

Selected::Selected(const Design& design, const Catalog& catalog, const QList<Id>& ids)
{
    const QSet<Id> chosen(ids.begin(), ids.end());
    for (const PowerGroup& group : design.site.groups)
        if (chosen.contains(group.id))
            groups.append(&group);

    forEachRack(design, [&](const Location& at) {
        wholeBlocks = wholeBlocks || chosen.contains(at.block->id);
        const bool wholeRack = chosen.contains(at.block->id) || chosen.contains(at.rack->id);
        if (wholeRack)
            racks.append(at.rack);
        if (wholeRack && !blocks.endsWith(at.block))
            blocks.append(at.block);

        const qsizetype before = traysWithin.size();
        for (const Tray& tray : at.rack->trays) {
            if (chosen.contains(tray.id))
                trays.append(tray.id);
            else if (!wholeRack && !chosen.contains(at.group->id))
                continue;
            traysWithin.append(tray.id);
            appendOnce(hardware.trays, tray.specId);
        }
        if (wholeRack || traysWithin.size() > before) {
            appendOnce(hardware.racks, at.rack->specId);
            if (catalog.systems.contains(at.block->systemId))
                appendOnce(hardware.systems, at.block->systemId);
        }
    });
    std::ranges::sort(hardware.trays, {},
                      [&](const QString& id) { return std::pair(catalog.tray(id).kind, id); });
    for (const QString& id : std::as_const(hardware.trays))
        for (const AcceleratorGroup& group : catalog.tray(id).accelerators)
            appendOnce(hardware.accelerators, group.acceleratorId);
}

template <typename Item>
QList<Id> idsOf(const QList<const Item*>& items)
{
    QList<Id> ids;
    for (const Item* item : items)
        ids.append(item->id);
    return ids;
}

class SelectionPage {
    Q_DECLARE_TR_FUNCTIONS(SelectionPage)

public:
    SelectionPage(Form& form, Page& page)
        : m_form(form), m_page(page), m_ids(page.document().selection()),
          m_selected(page.design(), page.catalog(), m_ids)
    {
    }
    void describe();

private:
    QString title() const;
    void describeHeading();
    void describeOffTrays(Form& form);
    void describeTrayPower();
    void describeRacks();
    void describeDomain();
    void describeBlocks();
    void describeGroups();

    Form& m_form;
    Page& m_page;
    QList<Id> m_ids;
    Selected m_selected;
};

void SelectionPage::describe()
{
    m_page.beAbout(m_ids);
    if (m_ids.isEmpty()) {
        m_form.block("selection.empty")
            .add<Heading>("selection.none",
                          {tr("Nothing is selected"),
                           tr("Click a tray, a rack or a block on the canvas to set its roles and "
                              "power budget, and to see its figures and where they come from.")});
        return;
    }
    describeHeading();
    describeGroups();
    describeRacks();
    if (!m_selected.racks.isEmpty())
        describeRackSupply(m_form, m_page, m_selected.racks);
    describeRoles(m_form, m_page, m_selected.traysWithin);
    describeTrayPower();
    describeBlocks();
    describeDomain();
    describeFigures(m_form, m_page, m_selected.hardware,
                    !m_selected.trays.isEmpty()             ? &Hardware::trays
                    : m_selected.hardware.systems.isEmpty() ? &Hardware::racks
                                                            : &Hardware::systems);
}

QString SelectionPage::title() const
{
    if (m_ids.size() == 1)
        return m_page.nameOf(m_ids.first());
    const int count = static_cast<int>(m_ids.size());
    if (m_selected.trays.size() == count)
        return tr("%Ln tray(s)", nullptr, count);
    if (m_selected.racks.size() == count && !m_selected.wholeBlocks)
        return tr("%Ln rack(s)", nullptr, count);
    return tr("%Ln item(s)", nullptr, count);
}

void SelectionPage::describeHeading()
{
    const Catalog& catalog = m_page.catalog();
    const Location at = locate(m_page.design(), m_ids.first());
    QString detail;
    if (m_ids.size() > 1) {
        if (m_selected.hardware.trays.size() == 1)
            detail = catalog.tray(m_selected.hardware.trays.first()).name.text();
    } else if (at.tray) {
        detail =
            tr("%1, unit %2").arg(m_page.nameOf(at.rack->id), QString::number(at.tray->position));
    } else if (at.rack) {
        detail = catalog.rack(at.rack->specId).name.text();
    } else if (at.block) {
        const int racks = static_cast<int>(at.block->racks.size());
        detail = tr("Block of %Ln rack(s)", nullptr, racks);
    }
    const bool projected =
        std::ranges::any_of(m_selected.hardware.accelerators, [&](const QString& id) {
            return isAlwaysProjected(catalog, catalog.accelerator(id));
        });

    m_form.block("selection.heading")
        .add<Heading>("selection.title",
                      {title(), detail,
                       projected ? confidenceName(Confidence::Projected) : QString(),
                       colors::warning});
}

/// Under the power rows, because it comes and goes while their slider is dragged.
void SelectionPage::describeOffTrays(Form& form)
{
    if (!m_page.outcome())
        return;
    const QSet<Id>& offTrays = m_page.outcome()->evaluation.offTrays;
    const int off = static_cast<int>(std::ranges::count_if(
        m_selected.traysWithin, [&](Id id) { return offTrays.contains(id); }));
    if (off > 0)
        form.add<Note>(
            "darkTrays",
            {tr("%Ln tray(s) switched off for lack of power.", nullptr, off), colors::error});
}

void SelectionPage::describeGroups()
{
    if (m_selected.groups.isEmpty())
        return;
    Form* form = m_form.section("groupSection", {tr("Power group")});
    if (form && m_selected.groups.size() == 1)
        describeGroup(*form, m_page, "group", *m_selected.groups.first());
    else if (form)
        describePower(*form, m_page, "group",
                      {tr("Budget per group"), tr("Each selected group gets this limit.")},
                      idsOf(m_selected.groups));
}

void SelectionPage::describeRacks()
{
    if (m_selected.racks.isEmpty())
        return;
    const int count = static_cast<int>(m_selected.racks.size());
    Form* form = m_form.section("rackSection", {count == 1 ? tr("Rack") : tr("Rack power")});
    if (!form)
        return;
    const Rack& first = *m_selected.racks.first();
    if (count == 1)
        form->add<NameField>("rack.name",
                             {{tr("Name"), tr("Leave it empty to number the rack by its place.")},
                              m_page.boundName(first.id, first.name),
                              m_page.nameOf(first.id)});
    describePower(*form, m_page, "rack",
                  {count == 1 ? tr("Power budget") : tr("Budget per rack"),
                   tr("The most that a rack may draw, in each copy of its block.")},
                  idsOf(m_selected.racks));
    describeOffTrays(*form);
}

void SelectionPage::describeTrayPower()
{
    Form* form =
        m_selected.trays.isEmpty() ? nullptr : m_form.section("trayPower", {tr("Tray power")});
    if (!form)
        return;
    describePower(*form, m_page, "tray",
                  {m_selected.trays.size() == 1 ? tr("Power limit") : tr("Limit per tray"),
                   tr("The most that a tray may draw, its host included.")},
                  m_selected.trays);
    if (m_selected.racks.isEmpty())
        describeOffTrays(*form);
}

void SelectionPage::describeBlocks()
{
    Form* form =
        m_selected.blocks.isEmpty() ? nullptr : m_form.section("blockSection", {tr("Block")});
    if (!form)
        return;
    Page& page = m_page;
    const QList<Id> ids = idsOf(m_selected.blocks);
    const Block& first = *m_selected.blocks.first();
    if (ids.size() == 1)
        form->add<NameField>("block.name",
                             {{tr("Name"), tr("A block is a set of racks that is repeated as one. "
                                              "Leave it empty to call it after its system.")},
                              page.boundName(first.id, first.name),
                              page.nameOf(first.id)});

    Bound<int> copies;
    Bound<Id> group;
    for (const PowerGroup& holder : page.design().site.groups)
        for (const Block& block : holder.blocks)
            if (ids.contains(block.id)) {
                gather(copies, block.copies, &block == &first);
                gather(group, holder.id, &block == &first);
            }
    copies.set = [&page, ids](const QString& step, int count) {
        EditResult result = Edited{page.design()};
        for (const Id id : ids)
            if (result)
                result = setCopies(result->design, id, count);
        return page.apply(step, result);
    };
    group.set = [&page, ids](const QString& step, Id chosen) {
        return page.apply(step, moveToGroup(page.design(), ids, chosen));
    };
    form->number(
        "block.copies",
        {tr("Copies"), tr("How many copies of the block the site has. Rack and tray limits apply "
                          "to each copy; group and site budgets apply to all copies together.")},
        {ranges::copies, {}, Quantity::Count}, copies);
    Options<Id> groups;
    for (const PowerGroup& option : page.design().site.groups)
        groups.append({option.id, page.nameOf(option.id)});
    form->choice(
        "block.group",
        {tr("Power group"), tr("The group whose budget this block shares. Groups are added "
                               "on the Site tab.")},
        groups, group);
    if (ids.size() > 1)
        return;

    const int off = page.outcome() ? page.outcome()->evaluation.offCopies.value(first.id) : 0;
    if (off > 0)
        form->add<Readout>("block.darkCopies", {{tr("Copies switched off"),
                                                 tr("The power budget has no room for them.")},
                                                countText(off),
                                                {},
                                                colors::error});
    const auto split = [&page, id = first.id] {
        const EditResult result = splitCopy(page.design(), id);
        const Objection objection = page.apply(tr("Split one copy off"), result);
        if (result && !result->selection.isEmpty())
            page.document().select(result->selection);
        return objection;
    };
    form->add<Commands>("block.commands",
                        {{"block.split",
                          {tr("Split one copy off"),
                           tr("Makes one copy a block of its own, so that it can differ.")},
                          split,
                          first.copies > 1}});
}

void SelectionPage::describeDomain()
{
    Form* form =
        m_selected.blocks.size() != 1 ? nullptr : m_form.section("domain", {tr("Scale-up domain")});
    if (!form)
        return;
    Page& page = m_page;
    const QList<Id> racks = idsOf(m_selected.racks);
    const Block& block = *m_selected.blocks.first();
    const ScaleUpDomain& domain = *domainOfRack(page.design(), racks.first());
    const bool one = std::ranges::all_of(racks, [&](Id id) { return domain.racks.contains(id); });

    if (one) {
        const bool known = page.outcome() && page.outcome()->evaluation.domains.contains(domain.id);
        const DomainResult result =
            known ? page.outcome()->evaluation.domains[domain.id] : DomainResult();
        form->add<Readout>("domain.racks",
                           {{tr("Racks"), tr("Racks that share their switch trays.")},
                            countText(static_cast<double>(domain.racks.size()))});
        form->add<Readout>("domain.accelerators",
                           {{tr("Accelerators on switch trays"),
                             tr("Other accelerators communicate directly only within their tray, "
                                "and over the scale-out fabric between trays.")},
                            known ? countText(result.accelerators) : QString()});
        if (result.accelerators > 0)
            form->add<Readout>(
                "domain.bandwidth",
                {{tr("Link bandwidth"), tr("The share of the full scale-up speed that the switch "
                                           "trays present can carry.")},
                 percentText(result.bandwidthShare),
                 result.bandwidthShare,
                 result.bandwidthShare < 1 ? colors::warning : colors::good});
    } else {
        form->add<Note>("domain.several", {tr("These racks are in different domains, and talk over "
                                              "the scale-out fabric.")});
    }
    if (block.racks.size() == 1)
        return;

    // One rack has nothing to be joined with but the rest of its block.
    const QList<Id> joined = racks.size() == 1 ? racks + rackIds(block) : racks;
    const bool apart =
        std::ranges::any_of(joined, [&](Id id) { return !domain.racks.contains(id); });
    const bool shared = std::ranges::any_of(
        racks, [&](Id id) { return domainOfRack(page.design(), id)->racks.size() > 1; });
    form->add<Commands>(
        "domain.commands",
        {{"domain.join",
          {racks.size() == 1 ? tr("Join the whole block") : tr("Join into one"),
           tr("Puts the racks into one scale-up domain.")},
          [&page, joined] {
              return page.apply(tr("Join scale-up domains"), joinDomains(page.design(), joined));
          },
          apart},
         {"domain.split",
          {tr("Separate"), tr("Gives each selected rack a scale-up domain of its own.")},
          [&page, racks] {
              return page.apply(tr("Separate scale-up domains"),
                                splitDomains(page.design(), racks));
          },
          shared}});
}

} // namespace

void describeSelection(Form& form, Page& page)
{
    SelectionPage(form, page).describe();
}

} // namespace rackwright
