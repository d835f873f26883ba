#include "core/design/lookup.h"
#include "core/formats/quantities.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"
#include "views/widgets/form/budget_slider.h"

namespace rackwright {
namespace {

class PowerSection {
    Q_DECLARE_TR_FUNCTIONS(PowerSection)
};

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
    const PowerResult shown = power ? *power : PowerResult();
    const double ceilingW = std::min(shown.peakW, shown.limitW.value_or(shown.peakW));
    form.add<Readout>(key + ".drawn",
                      {{shown.binding ? PowerSection::tr("Drawn, held back by the limit")
                                      : PowerSection::tr("Drawn"),
                        PowerSection::tr("IT power at the operating point. The bar is full at the "
                                         "limit, or at the peak if that is lower.")},
                       shown.drawnW ? wattsText(*shown.drawnW) : QString(),
                       shown.drawnW && ceilingW > 0 ? *shown.drawnW / ceilingW : 0,
                       shown.binding ? colors::warning : colors::good});
    form.add<Readout>(key + ".provisioned",
                      {{PowerSection::tr("Provisioned"),
                        PowerSection::tr("The power set aside for it: what its parts reserve, or "
                                         "its limit if that is lower.")},
                       power ? wattsText(shown.provisionedW) : QString()});
    // In whole watts: under a limit that binds, the rest is only the tolerance of the solver.
    form.add<Readout>(key + ".stranded",
                      {{PowerSection::tr("Stranded"),
                        PowerSection::tr("Provisioned, but not drawn at the operating point.")},
                       shown.strandedW() ? wattsText(std::round(*shown.strandedW())) : QString()});
    form.add<Readout>(
        key + ".idle",
        {{PowerSection::tr("Idle"), PowerSection::tr("What it draws switched on, with no load.")},
         power ? wattsText(shown.idleW) : QString()});
    form.add<Readout>(key + ".peak",
                      {{PowerSection::tr("Peak"),
                        PowerSection::tr("What it would draw with every part at its rated power.")},
                       power ? wattsText(shown.peakW) : QString()});
    if (shown.supplyW)
        form.add<Readout>(
            key + ".supply",
            {{PowerSection::tr("Power shelves supply"),
              PowerSection::tr("The rack cannot draw more than its power shelves deliver.")},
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
                limitW, PowerSection::tr("No limit"));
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
        {{PowerSection::tr("Name"),
          PowerSection::tr("What this power group is called, such as a row or a feed.")},
         page.boundName(group.id, group.name),
         page.nameOf(group.id)});
    describePower(
        form, page, key,
        {PowerSection::tr("Group budget"),
         PowerSection::tr("The most that all copies of the group's blocks may draw together.")},
        {group.id});
}

} // namespace rackwright
