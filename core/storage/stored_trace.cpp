#include "core/storage/stored_trace.h"

#include "core/catalog/ranges.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_fields.h"
#include "core/traces/trace_packing.h"

namespace rackwright {
namespace {

struct Heading {
    QString id;
    QString name;
    int skippedRows = 0;
    int blockTokens = Trace().blockTokens;
    QString checksum;
};

void describeHeading(JsonFields& fields, Heading& heading)
{
    fields.text("id", heading.id, JsonFields::Required);
    fields.text("name", heading.name);
    fields.number("skipped_rows", heading.skippedRows, {0, ranges::simulatedRequests.max});
    fields.number("block_tokens", heading.blockTokens, ranges::tokens);
    fields.text("data_sha256", heading.checksum, JsonFields::Required);
}

} // namespace

StoredTrace storedTrace(const QString& id, const Trace& trace)
{
    const QByteArray data = packedRequests(trace);
    Heading heading{id, trace.name, static_cast<int>(trace.skippedRows), trace.blockTokens,
                    checksum(data)};
    return {JsonFields::write([&](JsonFields& fields) { describeHeading(fields, heading); }), data};
}

Expected<QMap<QString, Trace>, InputError> tracesFrom(const QList<StoredTrace>& stored)
{
    QMap<QString, Trace> traces;
    for (const auto& [json, data] : stored) {
        const QString place =
            stored.size() == 1 ? QString("trace") : QString("traces[%1]").arg(traces.size());
        Heading heading;
        const auto describe = [&](JsonFields& fields) { describeHeading(fields, heading); };
        if (auto error = JsonFields::read(json, describe, place))
            return *error;
        if (traces.contains(heading.id))
            return InputError{FileCause::DuplicateId, {heading.id}, place + ".id"};
        std::optional<Trace> trace;
        if (checksum(data) == heading.checksum)
            trace = unpackedRequests(data);
        if (!trace)
            return InputError{FileCause::ContentChanged, {}, place + ".data"};
        trace->name = heading.name;
        trace->skippedRows = heading.skippedRows;
        trace->blockTokens = heading.blockTokens;
        traces.insert(heading.id, *trace);
    }
    return traces;
}

} // namespace rackwright
