#include "core/metrics/output/cost_json.h"

#include "core/design/design_names.h"
#include "core/design/json/json_values.h"
#include "core/formats/json_text.h"

namespace rackwright {
namespace {

constexpr Choices<CostUse> uses{{CostUse::Prefill, "prefill"},
                                {CostUse::Decode, "decode"},
                                {CostUse::Both, "both"},
                                {CostUse::Storage, "storage"},
                                {CostUse::Unused, "unused"},
                                {CostUse::ItElectricity, "it_electricity"},
                                {CostUse::CoolingElectricity, "cooling_electricity"}};

QJsonObject lineJson(const BillLine& line)
{
    const PricedItem& item = line.item;
    const Figure evidence =
        item.typed ? Figure{.grade = Grade::User} : item.catalogUsd.value_or(Figure{});
    return {{"item", item.id},
            {"count", item.count},
            {"unused", orNull(line.unused)},
            {"price", orNull(item.price)},
            {"grade",
             item.price ? QJsonValue(choiceName(evidence.grade, stored::grades)) : QJsonValue()},
            {"source", evidence.sourceId.isEmpty() ? QJsonValue() : QJsonValue(evidence.sourceId)},
            {"rent", item.isRent},
            {"per_hour", orNull(line.perHour)}};
}

QJsonValue splitJson(const Cost& cost)
{
    if (!cost.total.perHour)
        return {};
    QJsonObject json;
    for (const auto& [use, name] : uses) {
        const bool isElectricity =
            use == CostUse::ItElectricity || use == CostUse::CoolingElectricity;
        json[name] = isElectricity && !cost.total.electricityPerHour ? QJsonValue() : QJsonValue(0);
    }
    for (const CostPart& part : cost.split)
        json[choiceName(part.use, uses)] = part.perHour;
    return json;
}

QJsonObject bandwidthJson(const IdleBandwidth& pool)
{
    return {{"service", orNull(pool.service)},        {"accelerator", pool.acceleratorId},
            {"accelerators", pool.accelerators},      {"idle_share", pool.idleShare},
            {"idle_bytes_per_s", pool.idleBytesPerS}, {"per_hour_at_most", orNull(pool.perHour)}};
}

} // namespace

QJsonObject costToJson(const CostFigures& figures)
{
    return {{"per_hour", orNull(figures.perHour)},
            {"hardware_per_hour", orNull(figures.hardwarePerHour)},
            {"electricity_per_hour", orNull(figures.electricityPerHour)},
            {"output_tokens_per_hour", orNull(figures.outputTokensPerHour)},
            {"per_million_output_tokens", orNull(figures.perMillionOutputTokens)},
            {"per_million_output_tokens_range", orNull(figures.perMillionOutputTokensRange)},
            {"per_million_input_tokens", orNull(figures.perMillionInputTokens)},
            {"it_joules_per_million_output_tokens", orNull(figures.itJoulesPerMillionOutputTokens)},
            {"facility_joules_per_million_output_tokens",
             orNull(figures.facilityJoulesPerMillionOutputTokens)}};
}

QJsonObject costToJson(const Cost& cost, const Economics& economics)
{
    const auto ifPurchased = [&](double value) {
        return economics.basis == CostBasis::Purchase ? QJsonValue(value) : QJsonValue();
    };
    QJsonObject json = costToJson(cost.total);
    json["basis"] = choiceName(economics.basis, stored::costBases);
    json["currency"] = choiceName(economics.currency, stored::currencies);
    json["cny_per_usd"] = economics.cnyPerUsd;
    json["utilisation"] = economics.utilisation;
    json["lifetime_years"] = ifPurchased(economics.lifetimeYears);
    json["electricity_per_kwh"] = ifPurchased(amountOf(economics.electricityPerKWh, economics));
    json["per_year"] = orNull(cost.perYear);
    json["purchase"] = orNull(cost.purchase);
    json["split_per_hour"] = splitJson(cost);

    QJsonArray items;
    QJsonArray missing;
    for (const BillLine& line : cost.bill) {
        items.append(lineJson(line));
        if (!line.item.price)
            missing.append(line.item.id);
    }
    json["items"] = items;
    json["missing_prices"] = missing;
    json["idle_bandwidth"] = jsonArray(cost.idleBandwidth, bandwidthJson);
    return json;
}

} // namespace rackwright
