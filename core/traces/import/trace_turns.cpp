#include "core/traces/import/trace_turns.h"

#include "core/formats/quantities.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_cells.h"
#include "core/traces/import/trace_columns.h"

#include <algorithm>
#include <string_view>

namespace rackwright {
namespace {

qint64 blocksFor(qint64 tokens, int blockTokens)
{
    return (tokens + blockTokens - 1) / blockTokens;
}

qint64 blocksFor(const Trace& trace, int blockTokens)
{
    qint64 blocks = 0;
    for (const TraceRequest& request : trace.requests)
        blocks += blocksFor(request.inputTokens, blockTokens);
    return blocks;
}

} // namespace

void TurnReader::findColumns()
{
    const QStringList& columns = m_table.columns();
    const auto find = [&](qsizetype& column, const char* name) {
        const auto found = std::ranges::find(columns, columnKey(name), columnKey);
        if (column >= 0 || found == columns.end())
            return false;
        column = found - columns.begin();
        return true;
    };
    const TraceForm form = formOf(columns);
    if (m_id < 0 && (form == TraceForm::Bailian || form == TraceForm::Weka)) {
        find(m_id, form == TraceForm::Weka ? "request" : "chat_id");
        find(m_parent, form == TraceForm::Weka ? "follows" : "parent_chat_id");
    }
    find(m_id, "session_id");
    if (m_id < 0)
        return;
    m_isAiperf = form == TraceForm::Aiperf;
    if (m_isAiperf)
        find(m_mode, "context_mode");
    if ((m_isAiperf && find(m_pause, "delay")) || find(m_pause, "think_time_ms"))
        m_pausesPerS = 1000;
    find(m_pause, form == TraceForm::Weka ? "think_time" : "think_time_s");
}

bool TurnReader::reads(qsizetype column) const
{
    return column == m_id || column == m_parent || column == m_pause || column == m_mode;
}

QByteArrayView TurnReader::cell(qsizetype column)
{
    return column < 0 || isMissing(m_table.cell(column)) ? QByteArrayView() : m_table.cell(column);
}

/// A 64-bit hash, like the names of blocks.
size_t TurnReader::keyIn(qsizetype column)
{
    const QByteArrayView name = cell(column);
    return std::hash<std::string_view>()({name.begin(), name.end()});
}

bool TurnReader::isInConversation()
{
    return !cell(m_id).isEmpty();
}

bool TurnReader::followsATurn()
{
    return m_parent < 0 && (m_isAiperf || !cell(m_pause).isEmpty()) && isInConversation() &&
           m_threads.contains(keyIn(m_id));
}

std::optional<InputError> TurnReader::readPause()
{
    if (cell(m_pause).isEmpty())
        return std::nullopt;
    const auto number = numberIn(cell(m_pause), m_decimalMark);
    if (!number && number.error() == TraceCause::AmbiguousNumber)
        return m_table.errorIn(m_pause, number.error());
    const double pauseS = number ? static_cast<double>(*number) / m_pausesPerS : -1;
    if (!(pauseS >= 0 && pauseS + m_thread->skippedPauseS <= maxTraceS))
        return m_table.errorIn(m_pause, TraceCause::NotAPause, {countText(maxTraceS / 86'400)});
    m_link.turn.pauseS = pauseS;
    return std::nullopt;
}

std::optional<InputError> TurnReader::addHistory(TraceRequest& request, bool hasTime)
{
    Thread& thread = *m_thread;
    if (const QByteArray mode = cell(m_mode).toByteArray().toLower(); !mode.isEmpty()) {
        const bool isWhole = mode.startsWith("message_array_with");
        if (!isWhole && !mode.startsWith("deltas_with"))
            return m_table.errorIn(m_mode, TraceCause::UnknownContextMode);
        thread.context = isWhole ? Context::WholePrompt : Context::NewText;
    }
    if (thread.context == Context::Unsaid && m_isAiperf && thread.history > 0 &&
        (!hasTime || m_link.turn.pauseS >= 0))
        thread.context = Context::NewText;
    m_assumedWholePrompts =
        m_assumedWholePrompts || (thread.context == Context::Unsaid && thread.history > 0);

    const qint64 prompt =
        request.inputTokens + (thread.context == Context::NewText ? thread.history : 0);
    if (static_cast<double>(prompt) > ranges::tokens.max)
        return m_table.errorIn(m_id, TraceCause::LongHistory, {countText(ranges::tokens.max)});
    if (thread.context == Context::NewText && thread.history > 0 && request.atS < thread.atNs)
        return m_table.errorIn(m_id, TraceCause::TurnOutOfOrder);
    request.inputTokens = static_cast<int>(prompt);
    thread.history = prompt + request.outputTokens;
    return std::nullopt;
}

std::optional<InputError> TurnReader::take(TraceRequest& request, bool hasTime)
{
    m_thread = nullptr;
    if (!isInConversation())
        return std::nullopt;
    m_link = {};
    if (m_parent >= 0) {
        const Thread parent = m_threads.value(keyIn(m_parent));
        m_link.laterParent = parent.request < 0 ? keyIn(m_parent) : 0;
        m_thread = &*m_threads.insert(keyIn(m_id), parent);
    } else {
        m_thread = &m_threads[keyIn(m_id)];
        if (m_thread->number < 0)
            m_thread->number = static_cast<int>(m_threads.size() - 1);
        m_link.session = m_thread->number;
    }
    m_thread->root = m_thread->root != 0 ? m_thread->root : keyIn(m_id);
    if (auto error = readPause())
        return error;
    double& pauseS = m_link.turn.pauseS;
    if (!hasTime) {
        pauseS = std::max(pauseS, 0.0);
        request.atS = m_thread->atNs + std::round(pauseS * 1e9);
        m_madeTimes = true;
    }
    if (auto error = m_parent < 0 ? addHistory(request, hasTime) : std::nullopt)
        return error;
    if (pauseS >= 0)
        m_thread->skippedPauseS = pauseS += m_thread->skippedPauseS;
    m_thread->atNs = request.atS;
    m_link.turn.previous = m_thread->request;
    return std::nullopt;
}

void TurnReader::keep(qsizetype request)
{
    if (!m_thread)
        return;
    m_links.resize(request);
    m_links.push_back(m_link);
    m_thread->request = static_cast<int>(request);
    m_thread->skippedPauseS = 0;
}

QList<TraceTurn> TurnReader::turns(std::span<const quint32> order)
{
    if (m_links.empty())
        return {};
    m_links.resize(order.size());
    QList<TraceTurn> turns;
    turns.reserve(std::ssize(order));
    // Both are filled in order of time, so a turn can only find an earlier one.
    std::vector<int> places(order.size(), -1);
    std::vector<int> lastOfSession(m_threads.size(), -1);
    for (const quint32 request : order) {
        const Link& link = m_links[request];
        const auto place = static_cast<int>(turns.size());
        const int parent =
            link.laterParent != 0 ? m_threads.value(link.laterParent).request : link.turn.previous;
        const int previous = link.session >= 0 ? std::exchange(lastOfSession[link.session], place)
                             : parent >= 0     ? places[parent]
                                               : -1;
        turns.append(previous >= 0 ? TraceTurn{previous, link.turn.pauseS} : TraceTurn());
        places[request] = place;
    }
    return turns;
}

int historyBlockTokens(const Trace& trace)
{
    constexpr qint64 fewBlocks = 4'000'000;
    int tokens = 16;
    while (tokens < Trace().blockTokens && blocksFor(trace, tokens) > fewBlocks)
        tokens *= 2;
    return tokens;
}

bool addHistoryBlocks(Trace& trace)
{
    const qint64 most = blocksFor(trace, trace.blockTokens);
    if (most > maxTraceBlocks)
        return false;
    quint32 unused = trace.blocks.isEmpty() ? 0 : std::ranges::max(trace.blocks) + 1;
    QList<quint32> blocks;
    blocks.reserve(most);
    QList<quint32> starts{0};
    for (qsizetype index = 0; index < trace.requests.size(); ++index) {
        const int tokens = trace.requests.at(index).inputTokens;
        const int previous = trace.turns.at(index).previous;
        const std::span<const quint32> given = trace.blocksOf(index);
        std::ranges::copy(given, std::back_inserter(blocks));
        // A prompt that has shrunk was rewritten, and nothing says how much of it stayed.
        if (given.empty() && previous >= 0 && trace.requests.at(previous).inputTokens <= tokens) {
            const int full = trace.requests.at(previous).inputTokens / trace.blockTokens;
            for (int block = 0; block < full; ++block)
                blocks.append(blocks.at(starts.at(previous) + block));
        }
        const qint64 end = starts.constLast() + blocksFor(tokens, trace.blockTokens);
        while (given.empty() && blocks.size() < end)
            blocks.append(unused++);
        starts.append(static_cast<quint32>(blocks.size()));
    }
    trace.blocks = std::move(blocks);
    trace.firstBlocks = std::move(starts);
    return true;
}

} // namespace rackwright
