#include "core/formats/tables/near_names.h"
#include "core/traces/import/json_objects.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_cells.h"
#include "core/traces/import/trace_table.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace rackwright {
namespace {

std::optional<double> wekaNumber(const QJsonValue& value)
{
    const auto number = numberIn(cellText(value), '.');
    return number ? std::optional(static_cast<double>(*number)) : std::nullopt;
}

/// Each JSON object is a conversation. Its requests, and those of its subagents, become rows that
/// are numbered through the file and name the row that they follow.
class WekaTraceTable : public JsonObjects {
public:
    explicit WekaTraceTable(const QString& path) : JsonObjects(path)
    {
        m_columns = {"t", "in", "out", "hash_ids", "think_time", "request", "follows"};
        readConversation();
    }

    bool next() override
    {
        while (!m_error && m_next == m_rows.size())
            if (!readConversation())
                return false;
        if (m_error)
            return false;
        m_place = m_rows[m_next++].place;
        return true;
    }

    QByteArrayView cell(qsizetype column) override { return m_rows[m_next - 1].cells.at(column); }

private:
    struct Row {
        QString place;
        std::array<QByteArray, 7> cells;
    };
    struct Before {
        QByteArray request;
        std::optional<double> answeredS;
    };

    void refuse(InputCause cause, const QJsonValue& value, const QString& place)
    {
        if (!m_error)
            m_error = InputError{cause, {shownCell(cellText(value))}, m_line};
        if (m_error->place.isEmpty())
            m_error->place = place;
    }

    bool readConversation()
    {
        m_rows.clear();
        m_next = 0;
        if (!nextObject())
            return false;
        if (const QJsonValue size = object()["block_size"]; !cellText(size).isEmpty()) {
            const double tokens = wekaNumber(size).value_or(0);
            if (!ranges::tokens.contains(tokens) || tokens != std::floor(tokens))
                refuse(TraceCause::NotABlockSize, size, "block_size");
            else if (m_blockTokens.value_or(static_cast<int>(tokens)) != tokens)
                refuse(TraceCause::MixedBlockSizes, size, "block_size");
            else
                m_blockTokens = static_cast<int>(tokens);
        }
        const bool isGlobal = cellText(object()["hash_id_scope"]).toLower() == "global";
        m_blockScope = isGlobal ? 0 : m_requests + 1;
        addRows(object()["requests"], "requests", 0, {});
        return !m_error;
    }

    /// A subagent goes on from the request before it, and its parent does not wait for it: the
    /// parent's next pause already spans its work.
    void addRows(const QJsonValue& list, const QString& place, double startS, Before before)
    {
        if (!list.isArray())
            return refuse(TraceCause::NotRequests, {}, place);
        const QJsonArray entries = list.toArray();
        std::vector<std::pair<double, qsizetype>> order;
        std::optional<double> firstS;
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const std::optional<double> atS = wekaNumber(entries[index]["t"]);
            if (atS)
                firstS = std::min(*atS, firstS.value_or(*atS));
            order.emplace_back(atS.value_or(order.empty() ? 0 : order.back().first), index);
        }
        std::ranges::sort(order);
        // Some files count a subagent's times from its own start, and some from the conversation's.
        constexpr double roundingS = 1;
        const double zeroS = firstS.value_or(0) < startS - roundingS || firstS == 0 ? startS : 0;

        bool isFirst = true;
        for (const auto& [givenS, index] : order) {
            const QJsonObject entry = entries[index].toObject();
            const QString here = QString("%1[%2]").arg(place).arg(index);
            const bool isTimed = wekaNumber(entry["t"]).has_value();
            const double atS = startS > 0 ? std::max(startS, zeroS + givenS) : givenS;
            if (!entries[index].isObject()) {
                refuse(TraceCause::NotRequests, {}, here);
            } else if (entry.contains("requests") || entry["type"] == "subagent") {
                if (!isTimed)
                    refuse(TraceCause::NotSeconds, entry["t"], here + ".t");
                addRows(entry["requests"], here + ".requests", atS, before);
            } else {
                if (!isTimed && !isMissing(cellText(entry["t"])))
                    refuse(TraceCause::NotSeconds, entry["t"], here + ".t");
                // The first request of a list has no think time of its own to give.
                QByteArray pause =
                    std::exchange(isFirst, false) ? "" : cellText(entry["think_time"]);
                if (isMissing(pause) && before.answeredS)
                    pause = QByteArray::number(std::max(0.0, atS - *before.answeredS), 'f', 3);
                const QByteArray request = QByteArray::number(++m_requests);
                m_rows.push_back(
                    {here,
                     {isTimed ? cellText(atS) : QByteArray(), cellText(entry["in"]),
                      cellText(entry["out"]), blocksIn(entry), pause, request, before.request}});
                const std::optional<double> tookS = wekaNumber(entry["api_time"]);
                if (isTimed)
                    before = {request, tookS ? std::optional(atS + *tookS) : std::nullopt};
            }
        }
    }

    QByteArray blocksIn(const QJsonObject& entry)
    {
        if (!entry.contains("hash_ids") && !std::exchange(m_soughtBlocks, true) && !m_error)
            if (const auto near = findNearName(entry.keys(), {"hash_ids"}))
                m_error = {TraceCause::NearKey, {near->given, near->meant}, m_line};
        return cellText(entry["hash_ids"]);
    }

    std::vector<Row> m_rows; ///< of the current conversation
    size_t m_next = 0;
    qint64 m_requests = 0;
    bool m_soughtBlocks = false;
};

} // namespace

OpenTable openWekaTable(const QString& path)
{
    auto table = std::make_unique<WekaTraceTable>(path);
    if (const std::optional<InputError> error = table->error())
        return *error;
    return {std::move(table)};
}

} // namespace rackwright
