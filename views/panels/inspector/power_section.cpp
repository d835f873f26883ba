#include "core/design/lookup.h"
#include "core/formats/quantities.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"
#include "views/widgets/form/budget_slider.h"

namespace rackwright {
namespace {

/// In one pass, because `items` may be every tray of a large design.
Bound<std::optional<double>> limitOf(const Design& design, const QList<Id>& items)
{
    const QSet<Id> wanted(items.begin(), items.end());
    Bound<std::optional<double>> limitW;
    bool first = true;
    const auto visit = [&](const auto& item) {
        if (wanted.contains(item.id))
            gather(limitW, item.powerLimitW, std::exchange(first, false));
    };
    visit(design.site);
    std::ranges::for_each(design.site.groups, visit);
    forEachRack(design, [&](const Location& at) {
        visit(*at.rack);
        std::ranges::for_each(at.rack->trays, visit);
    });
    return limitW;
}

void describeDraw(Form& form, const QString& key, const PowerResult* power)
{
    static const PowerResult unknown;
    const PowerResult& shown = power ? *power : unknown;
    const double ceilingW = std::min(shown.peakW, shown.limitW.value_or(shown.peakW));
    form.add<Readout>(key + ".drawn",
                      {{shown.binding ? Tr::tr("Drawn, held back by the limit") : Tr::tr("Drawn"),
                        Tr::tr("IT power at the operating point. The bar is full at the "
                               "limit, or at the peak if that is lower.")},
                       shown.drawnW ? wattsText(*shown.drawnW) : QString(),
                       shown.drawnW && ceilingW > 0 ? *shown.drawnW / ceilingW : 0,
                       shown.binding ? colors::warning : colors::good});
    form.add<Readout>(
        key + ".provisioned",
        {{Tr::tr("Provisioned"), Tr::tr("The power set aside for it: what its parts reserve, or "
                                        "its limit if that is lower.")},
         power ? wattsText(shown.provisionedW) : QString()});
    // In whole watts: under a limit that binds, the rest is only the tolerance of the solver.
    form.add<Readout>(
        key + ".stranded",
        {{Tr::tr("Stranded"), Tr::tr("Provisioned, but not drawn at the operating point.")},
         shown.strandedW() ? wattsText(std::round(*shown.strandedW())) : QString()});
    form.add<Readout>(key + ".idle",
                      {{Tr::tr("Idle"), Tr::tr("What it draws switched on, with no load.")},
                       power ? wattsText(shown.idleW) : QString()});
    form.add<Readout>(
        key + ".peak",
        {{Tr::tr("Peak"), Tr::tr("What it would draw with every part at its rated power.")},
         power ? wattsText(shown.peakW) : QString()});
    if (shown.supplyW)
        form.add<Readout>(key + ".supply",
                          {{Tr::tr("Power shelves supply"),
                            Tr::tr("The rack cannot draw more than its power shelves deliver.")},
                           wattsText(*shown.supplyW)});
}

} // namespace

void describePower(Form& form, Page& page, const QString& key, const Caption& caption,
                   const QList<Id>& items)
{
    Bound<std::optional<double>> limitW = limitOf(page.design(), items);
    limitW.set = [&page, items](const QString& step, std::optional<double> watts) {
        return page.apply(step, setPowerLimit(page.design(), items, watts));
    };
    double peakW = 0;
    for (const Id id : items)
        if (const PowerResult* power = page.powerOf(id))
            peakW = std::max(peakW, power->peakW);

    form.number(key + ".powerLimit", caption, {ranges::powerLimitW, "kW", Quantity::Watts, 3},
                limitW, Tr::tr("No limit"));
    form.row<BudgetSlider>(key + ".powerSlider", &page.document())
        .present({caption.label, limitW, peakW});
    if (items.size() > 1)
        return;
    describeDraw(form, key, page.powerOf(items.first()));
    describeBindingLimits(form, page, key, items.first());
}

void describeGroup(Form& form, Page& page, const QString& key, const PowerGroup& group)
{
    form.add<NameField>(
        key + ".name",
        {{Tr::tr("Name"), Tr::tr("What this power group is called, such as a row or a feed.")},
         page.boundName(group.id, group.name),
         page.nameOf(group.id)});
    describePower(form, page, key,
                  {Tr::tr("Group budget"),
                   Tr::tr("The most that all copies of the group's blocks may draw together.")},
                  {group.id});
}

} // namespace rackwright
