#include "core/traces/project_traces.h"

#include "core/traces/trace_packing.h"

#include <QCryptographicHash>

namespace rackwright {

QString traceIdOf(const Trace& trace)
{
    constexpr int idBytes = 8;
    const QByteArray content = packedRequests(trace) + QByteArray::number(trace.blockTokens);
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).left(idBytes).toHex();
}

const Trace* traceOf(const Design& design, const QMap<QString, Trace>& traces)
{
    const auto found = traces.constFind(design.scenario.traceId);
    return found == traces.cend() ? nullptr : &*found;
}

} // namespace rackwright
