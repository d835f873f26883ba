#include "core/simulation/output/simulation_csv.h"

#include "core/design/text/names.h"
#include "core/formats/whole_file.h"

#include <QIODevice>

#include <charconv>
#include <cmath>

namespace rackwright {
namespace {

constexpr qsizetype batchBytes = 1 << 20;

/// With the fewest digits that read back as the same value.
template <typename Number>
void addCell(QByteArray& row, Number value)
{
    std::array<char, 32> digits{};
    if (!std::isnan(value))
        row.append(QByteArrayView(
            digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr));
    row.append(',');
}

const char* storedName(RequestStatus status)
{
    switch (status) {
    case RequestStatus::Finished: return "finished";
    case RequestStatus::Rejected: return "rejected";
    case RequestStatus::TimedOut: return "timed_out";
    case RequestStatus::Unfinished: return "unfinished";
    }
    Q_UNREACHABLE();
}

} // namespace

std::optional<InputError> saveRequestsCsv(const QString& path, const Design& design,
                                          const Catalog& catalog, const Simulation& simulation)
{
    QByteArrayList services;
    for (const Service& service : design.services)
        services.append(QByteArray::number(static_cast<int>(service.id)) + ',' +
                        csvText(itemName(design, catalog, service.id)).toUtf8() + '\n');
    return replaceFile(path, [&](QIODevice& file) {
        QByteArray rows = QByteArray(requestsHeader) + '\n';
        for (const RequestRecord& request : simulation.requests) {
            addCell(rows, request.arrivalS);
            for (const int tokens :
                 {request.inputTokens, request.outputTokens, request.cachedTokens})
                addCell(rows, tokens);
            for (const float seconds : {request.ttftS, request.tpotS, request.endToEndS})
                addCell(rows, seconds);
            addCell(rows, request.restarts);
            rows.append(storedName(request.status)).append(',').append(services[request.service]);
            if (rows.size() < batchBytes)
                continue;
            if (file.write(rows) != rows.size())
                return false;
            rows.resize(0);
        }
        return file.write(rows) == rows.size();
    });
}

bool decodes(const Design& design, std::optional<qsizetype> service)
{
    return std::ranges::any_of(
        service ? design.services.mid(*service, 1) : design.services,
        [](const Service& each) { return each.phases != Phases::PrefillOnly; });
}

ServiceMoment momentOf(const Moment& moment, std::optional<qsizetype> service)
{
    if (service || moment.services.size() == 1)
        return moment.services.at(service.value_or(0));
    ServiceMoment all;
    float hits = 0;
    float lookups = 0;
    for (const ServiceMoment& own : moment.services) {
        for (const auto sum :
             {&ServiceMoment::waiting, &ServiceMoment::prefilling, &ServiceMoment::decoding,
              &ServiceMoment::arrivalsPerS, &ServiceMoment::outputTokensPerS})
            all.*sum += own.*sum;
        all.kvUse = std::max(all.kvUse, own.kvUse);
        if (!std::isnan(own.cacheHitRate)) {
            hits += own.arrivalsPerS * own.cacheHitRate;
            lookups += own.arrivalsPerS;
        }
    }
    if (lookups > 0)
        all.cacheHitRate = hits / lookups;
    return all;
}

Records timelineRecords(const Simulation& simulation, const Design& design,
                        std::optional<qsizetype> service)
{
    Records records;
    for (const Moment& moment : simulation.timeline) {
        const ServiceMoment own = momentOf(moment, service);
        records.append(
            {{"time_s", simulation.momentS * static_cast<double>(records.size())},
             {"waiting", own.waiting},
             {"prefilling", own.prefilling},
             {"decoding", own.decoding},
             {"arrivals_per_s", own.arrivalsPerS},
             {"output_tokens_per_s",
              decodes(design, service) ? own.outputTokensPerS : QJsonValue()},
             {"kv_use", own.kvUse},
             {"cache_hit_rate", std::isnan(own.cacheHitRate) ? QJsonValue() : own.cacheHitRate},
             {"power_w", moment.powerW},
             {"peak_power_w", moment.peakPowerW},
             {"budget_w", orNull(moment.budgetW)},
             {"lowest_clock", moment.lowestClock}});
    }
    return records;
}

Records quantileRecords(const SimulatedService& summary)
{
    Records records;
    for (int step = 0; step <= Distribution::steps; ++step) {
        const auto at = [step](const std::optional<Distribution>& times) {
            return times ? times->quantiles[step] : QJsonValue();
        };
        records.append({{"percentile", 100.0 * step / Distribution::steps},
                        {"ttft_s", at(summary.ttft)},
                        {"tpot_s", at(summary.tpot)},
                        {"end_to_end_s", at(summary.endToEnd)}});
    }
    return records;
}

} // namespace rackwright
