#include "core/simulation/output/requests_csv.h"

#include "core/design/text/names.h"
#include "core/formats/tables/records.h"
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

} // namespace rackwright
