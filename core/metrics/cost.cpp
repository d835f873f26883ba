#include "core/metrics/cost.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rackwright {
namespace {

constexpr double secondsPerHour = 3600;
constexpr double wattsPerKw = 1000;
constexpr double million = 1e6;

std::optional<double> times(std::optional<double> value, double factor)
{
    return value ? std::optional(*value * factor) : std::nullopt;
}

double sum(const QList<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

class Accounts {
public:
    Accounts(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
        : m_design(design), m_economics(design.economics), m_catalog(catalog),
          m_evaluation(evaluation),
          m_items(pricedItems(design, catalog) + pricedEquipment(design, catalog))
    {
    }

    Cost cost() const
    {
        Cost cost{.services = QList<CostFigures>(m_design.services.size())};
        for (const PricedItem& item : m_items)
            cost.bill.append({item});
        if (!m_evaluation.runs())
            return cost;

        for (BillLine& line : cost.bill) {
            line.perHour = times(hourlyRate(line.item), line.item.count);
            line.unused = unusedCount(line.item);
        }
        const auto hardware = allHardwarePerHour();
        cost.total = figures(hardware, *m_evaluation.total, m_evaluation.bands);
        cost.missesTargets = !m_evaluation.total->meetsTargets;
        cost.perYear = times(cost.total.perHour, hoursPerYear);
        cost.purchase = purchase();
        cost.facilityKWhPerHour = meanItW(*m_evaluation.total) * m_design.site.pue / wattsPerKw;
        if (cost.total.perHour)
            cost.split = split(cost);

        for (qsizetype index = 0; index < cost.services.size(); ++index) {
            const ServiceResult& result = m_evaluation.services[index];
            cost.services[index] = figures(hardwareOfService(index),
                                           result.point.value_or(OperatingPoint{}), result.bands);
            for (const PoolResult& pool : result.pools)
                if (pool.role == Role::Prefill)
                    cost.idleBandwidth.append(idleBandwidth(result.service, pool));
        }
        return cost;
    }

    std::optional<double> allHardwarePerHour() const
    {
        return hardwarePerHour([](const PricedItem& item) { return item.count; });
    }

    std::optional<double> purchase() const
    {
        if (!isPurchased())
            return std::nullopt;
        const auto bought = [](const PricedItem& item) {
            return item.count * (1 - item.leasedShare);
        };
        return times(hardwarePerHour(bought), lifetimeHours());
    }

    QMap<QString, double> priceDoubts() const
    {
        QMap<QString, double> doubts;
        const std::optional<double> all = allHardwarePerHour();
        for (const PricedItem& item : m_items)
            if (all > 0 && item.spread > 1)
                doubts[item.id] = item.count * *hourlyRate(item) / *all * std::log(item.spread);
        return doubts;
    }

private:
    bool isPurchased() const { return m_economics.basis == CostBasis::Purchase; }
    double lifetimeHours() const { return m_economics.lifetimeYears * hoursPerYear; }

    std::optional<double> hourlyRate(const PricedItem& item) const
    {
        return isPurchased() ? times(item.price, 1 / lifetimeHours()) : item.price;
    }

    /// Unknown only if it takes some of an item that has no price.
    template <typename Count>
    std::optional<double> hardwarePerHour(Count countOf) const
    {
        double perHour = 0;
        for (const PricedItem& item : m_items) {
            const double count = countOf(item);
            if (count > 0 && !item.price)
                return std::nullopt;
            perHour += count * hourlyRate(item).value_or(0);
        }
        return perHour;
    }

    /// Its own accelerators, and by their number a share of what belongs to no service.
    std::optional<double> hardwareOfService(qsizetype index) const
    {
        double own = 0;
        double assigned = 0;
        for (const PricedItem& item : m_items) {
            own += item.countByService[index];
            assigned += sum(item.countByService);
        }
        return hardwarePerHour([&](const PricedItem& item) {
            const double common = item.count - sum(item.countByService);
            return item.countByService[index] + common * own / assigned;
        });
    }

    double workingCount(const PricedItem& item, Role role) const
    {
        double count = 0;
        for (const ServiceResult& service : m_evaluation.services)
            for (const PoolResult& pool : service.pools)
                if (pool.role == role && pool.acceleratorId == item.id)
                    count += pool.accelerators - pool.stranded;
        return count;
    }

    double unusedCount(const PricedItem& item) const
    {
        if (!item.accelerator)
            return 0;
        return item.count - workingCount(item, Role::Prefill) - workingCount(item, Role::Decode) -
               workingCount(item, Role::Both);
    }

    /// The site's idle draw is shared as in ServiceResult::point: by accelerator count.
    double idleW(const OperatingPoint& point) const
    {
        return m_evaluation.power.value(m_design.site.id).idleW * point.accelerators /
               m_evaluation.total->accelerators;
    }
    double meanItW(const OperatingPoint& point) const
    {
        return std::lerp(idleW(point), point.drawnW, m_economics.utilisation);
    }

    CostFigures figures(std::optional<double> hardware, const OperatingPoint& point,
                        const std::optional<Bands>& bands) const
    {
        const double itW = meanItW(point);
        const double facilityW = itW * m_design.site.pue;
        CostFigures figures{hardware, electricityPerHour(m_design, idleW(point), point.drawnW)};
        if (hardware)
            figures.perHour = *hardware + figures.electricityPerHour.value_or(0);

        const double busySecondsPerHour = m_economics.utilisation * secondsPerHour;
        if (point.outputTokensPerS <= 0) {
            if (point.inputTokensPerS > 0)
                figures.perMillionInputTokens =
                    times(figures.perHour, million / (point.inputTokensPerS * busySecondsPerHour));
            return figures;
        }
        figures.outputTokensPerHour = point.outputTokensPerS * busySecondsPerHour;
        const double hoursPerMillion = million / *figures.outputTokensPerHour;
        figures.perMillionOutputTokens = times(figures.perHour, hoursPerMillion);
        figures.itJoulesPerMillionOutputTokens = itW * secondsPerHour * hoursPerMillion;
        figures.facilityJoulesPerMillionOutputTokens = facilityW * secondsPerHour * hoursPerMillion;
        if (const auto cost = figures.perMillionOutputTokens; cost && bands) {
            const Band band = bands->throughput.inverse();
            const QMap<QString, double> doubts = priceDoubts();
            const auto widened = [&](double factor) {
                return std::exp(std::hypot(std::log(factor), sum(doubts.values())));
            };
            figures.perMillionOutputTokensRange =
                Range{*cost / widened(1 / band.low), *cost * widened(band.high)};
        }
        return figures;
    }

    QList<CostPart> split(const Cost& cost) const
    {
        QList<CostPart> parts;
        const auto addHardware = [&](CostUse use, auto countOf) {
            parts.append({use, *hardwarePerHour(countOf)});
        };
        const auto working = [this](Role role) {
            return [this, role](const PricedItem& item) { return workingCount(item, role); };
        };
        addHardware(CostUse::Prefill, working(Role::Prefill));
        addHardware(CostUse::Decode, working(Role::Decode));
        addHardware(CostUse::Both, working(Role::Both));
        addHardware(CostUse::Storage, [](const PricedItem& item) {
            return item.accelerator || item.isEquipment ? 0 : item.count;
        });
        addHardware(CostUse::Equipment,
                    [](const PricedItem& item) { return item.isEquipment ? item.count : 0; });
        addHardware(CostUse::Unused, [this](const PricedItem& item) { return unusedCount(item); });
        if (const auto electricity = cost.total.electricityPerHour) {
            const double forIt = *electricity / m_design.site.pue;
            parts.append({CostUse::ItElectricity, forIt});
            parts.append({CostUse::CoolingElectricity, *electricity - forIt});
        }
        parts.removeIf([](const CostPart& part) { return part.perHour <= 0; });
        return parts;
    }

    IdleBandwidth idleBandwidth(Id service, const PoolResult& pool) const
    {
        const double workingShare = 1 - pool.stranded / pool.accelerators;
        const double idleShare = 1 - m_economics.utilisation * workingShare * pool.bandwidthUse;
        const double idleAccelerators = idleShare * pool.accelerators;
        const double peakBytesPerS =
            m_catalog.accelerator(pool.acceleratorId).memoryTBPerS.value * 1e12;
        const auto item = std::ranges::find(m_items, pool.acceleratorId, &PricedItem::id);
        return {service,
                pool.acceleratorId,
                pool.accelerators,
                idleShare,
                idleAccelerators * peakBytesPerS,
                times(hourlyRate(*item), idleAccelerators)};
    }

    const Design& m_design;
    const Economics& m_economics;
    const Catalog& m_catalog;
    const Evaluation& m_evaluation;
    QList<PricedItem> m_items;
};

} // namespace

std::optional<double> hardwarePerHour(const Design& design, const Catalog& catalog)
{
    return Accounts(design, catalog, {}).allHardwarePerHour();
}

std::optional<double> purchaseOf(const Design& design, const Catalog& catalog)
{
    return Accounts(design, catalog, {}).purchase();
}

QMap<QString, double> priceDoubtsOf(const Design& design, const Catalog& catalog)
{
    return Accounts(design, catalog, {}).priceDoubts();
}

std::optional<double> electricityPerHour(const Design& design, double idleW, double drawnW)
{
    const Economics& economics = design.economics;
    if (economics.basis != CostBasis::Purchase)
        return std::nullopt;
    const double facilityW = std::lerp(idleW, drawnW, economics.utilisation) * design.site.pue;
    return facilityW / wattsPerKw * amountOf(economics.electricityPerKWh, economics);
}

Cost costOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    return Accounts(design, catalog, evaluation).cost();
}

} // namespace rackwright
