#include "core/studies/hall/hall_report.h"

#include "core/catalog/stored_names.h"
#include "core/hall/hall_limits.h"
#include "core/metrics/prices.h"
#include "core/studies/compare/parts_list.h"

namespace rackwright {
namespace {

QList<BillItem> billOf(Design design, const HallPlan& plan, const QList<CableRun>& cables)
{
    const Catalog& catalog = *plan.catalog;
    design.economics.basis = CostBasis::Purchase;
    const QList<PricedItem> priced = pricedItems(design, catalog);
    QList<BillItem> bill;
    for (const Part& part : partsIn(design, catalog)) {
        const bool isRack = part.kind == Part::Kind::Rack;
        const bool isChip = part.kind == Part::Kind::Accelerator;
        BillItem& line = bill.emplace_back(BillItem{isRack   ? "rack"
                                                    : isChip ? "accelerator"
                                                             : "tray",
                                                    part.id,
                                                    isRack   ? catalog.rack(part.id).name
                                                    : isChip ? catalog.accelerator(part.id).name
                                                             : catalog.tray(part.id).name,
                                                    part.count});
        const auto item = std::ranges::find_if(priced, [&](const PricedItem& each) {
            return !isRack && each.id == part.id && each.accelerator == isChip;
        });
        line.isIncluded = item == priced.end();
        if (line.isIncluded)
            continue;
        line.unitPrice = item->price;
        line.grade = item->typed ? Grade::User : item->catalogUsd.value_or(Figure()).grade;
    }
    for (const auto& [spec, count] : equipmentOf(plan, cables)) {
        BillItem& line = bill.emplace_back(
            BillItem{choiceName(spec->kind, stored::equipmentKinds), spec->id, spec->name, count});
        if (const std::optional<Figure>& usd = spec->purchaseUsd) {
            line.unitPrice = amountOf({usd->value, Currency::Usd}, design.economics);
            line.grade = usd->grade;
        }
    }
    return bill;
}

} // namespace

std::optional<double> BillItem::price() const
{
    if (!unitPrice)
        return std::nullopt;
    return QString::number(count * *unitPrice, 'g', grade == Grade::User ? 15 : 6).toDouble();
}

HallReport::HallReport(Design planned, Catalog entries, const Evaluation& evaluation,
                       const std::stop_token& stop)
    : design(std::move(planned)), catalog(std::move(entries)), plan(planHall(design, catalog)),
      floor(layOutFloor(plan)), cables(floor ? cablesOf(plan, *floor) : QList<CableRun>()),
      problems(hallProblems(plan)), bill(billOf(design, plan, cables)),
      feedLoss(evaluation.runs() ? std::optional(feedLossOf(design, catalog, evaluation, stop))
                                 : std::nullopt),
      failures(failureOutlookOf(design, catalog, evaluation, stop))
{
}

double HallReport::knownPrice() const
{
    double sum = 0;
    for (const BillItem& line : bill)
        sum += line.price().value_or(0);
    return sum;
}

double HallReport::cableCount() const
{
    double count = 0;
    for (const CableRun& run : cables)
        count += run.count;
    return count;
}

double HallReport::longestCableM() const
{
    return cables.isEmpty() ? 0 : std::ranges::max(cables, {}, &CableRun::lengthM).lengthM;
}

} // namespace rackwright
