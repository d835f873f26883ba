#include "core/simulation/workers/batcher.h"

#include "core/catalog/ranges.h"

namespace rackwright {
namespace {

/// The steps that `tokens` take when each step yields 1 + the run of accepted drafts. By renewal
/// theory they are nearly normal, with the mean n / m and the variance n v / m^3.
int stepsFor(int tokens, const WorkerClass& workers, Random& random)
{
    const int drafts = workers.job().draftTokens();
    if (drafts == 0)
        return tokens;
    const double mean = workers.tokensPerStep();
    const double acceptance = workers.acceptance();
    double meanSquare = 0;
    double reached = 1; // the chance of a yield of at least k
    for (int k = 1; k <= drafts + 1; ++k) {
        meanSquare += (2 * k - 1) * reached;
        reached *= acceptance;
    }
    const double deviation =
        std::sqrt(std::max(0.0, tokens * (meanSquare - mean * mean) / (mean * mean * mean)));
    return std::clamp(random.rounded(tokens / mean + deviation * random.normal()),
                      (tokens + drafts) / (drafts + 1), tokens);
}

} // namespace

void BatchChanges::clear()
{
    for (std::vector<int>* list : {&admitted, &prefilled, &finished, &preempted})
        list->clear();
    madeTokens = 0;
}

Batcher::Batcher(const WorkerClass& workers, Requests& requests)
    : m_workers(&workers), m_requests(&requests), m_decodes(runsDecode(workers.job().role)),
      m_roomBytes(workers.memory().kvRoomBytes), m_groups(workers.worker().layout.data)
{
    const Service& service = *workers.job().service;
    const Layout& layout = workers.worker().layout;
    m_chunkTokens = 1.0 * service.techniques.chunkTokens * layout.sequence;
    m_reservedTokens =
        m_decodes ? service.workload.outputTokens * workers.job().params.reservedOutputShare : 0;
    m_mostInGroup = service.techniques.maxBatchPerRank.value_or(ranges::batchPerRank.max) *
                    (m_decodes ? layout.pipeline : 1);
}

double Batcher::bytesOf(double tokens) const
{
    return m_workers->memory().ownShare *
           kvBytesPerRank(m_workers->job(), m_workers->worker().layout, tokens);
}

bool Batcher::couldEverHold(const Request& request) const
{
    return bytesOf(request.inputTokens + (m_decodes ? request.outputTokens : 0)) <=
           m_workers->memory().ownShare * m_roomBytes;
}

void Batcher::enqueue(int slot, bool first)
{
    m_queue.insert(first ? m_queue.begin() : m_queue.end(), slot);
}

bool Batcher::dequeue(int slot)
{
    const auto place = std::ranges::find(m_queue, slot);
    if (place == m_queue.end())
        return false;
    m_queue.erase(place);
    return true;
}

double Batcher::committedBytesOf(const Request& request) const
{
    return std::min(m_roomBytes, bytesOf(std::max<double>(request.contextTokens(),
                                                          request.inputTokens + m_reservedTokens)));
}

std::optional<int> Batcher::groupFor(const Request& request) const
{
    const double bytes = bytesOf(request.contextTokens());
    const double committedBytes = committedBytesOf(request);
    const Group* best = nullptr;
    for (const Group& group : m_groups)
        if ((!best || std::tie(group.promptTokens, group.committedBytes) <
                          std::tie(best->promptTokens, best->committedBytes)) &&
            !group.isBlocked && group.promptTokens < m_chunkTokens &&
            (m_decodes ? group.held : std::ssize(group.prompts)) < m_mostInGroup &&
            group.committedBytes + committedBytes <= m_roomBytes &&
            group.usedBytes + bytes <= m_roomBytes)
            best = &group;
    return best ? std::optional(static_cast<int>(best - m_groups.data())) : std::nullopt;
}

void Batcher::admit(int slot, int index)
{
    Request& request = (*m_requests)[slot];
    Group& group = m_groups[index];
    request.group = index;
    request.committedBytes = committedBytesOf(request);
    request.startBytes = bytesOf(request.contextTokens());
    request.older = std::exchange(group.newest, slot);
    request.newer = -1;
    if (request.older >= 0)
        (*m_requests)[request.older].newer = slot;
    ++group.held;
    group.committedBytes += request.committedBytes;
    group.usedBytes += request.startBytes;
    m_usedBytes += request.startBytes;
}

void Batcher::release(int slot)
{
    Request& request = (*m_requests)[slot];
    Group& group = m_groups[std::exchange(request.group, -1)];
    (request.newer >= 0 ? (*m_requests)[request.newer].older : group.newest) = request.older;
    if (request.older >= 0)
        (*m_requests)[request.older].newer = request.newer;
    group.committedBytes -= request.committedBytes;
    group.usedBytes -= request.startBytes;
    m_usedBytes -= request.startBytes;
    // Sums of fractions leave crumbs, which must not keep the longest request out.
    if (--group.held == 0)
        group = {.prompts = std::move(group.prompts)};
}

void Batcher::startDecoding(int slot, Random& random)
{
    Request& request = (*m_requests)[slot];
    const int tokens = std::max(1, request.outputTokens - request.madeTokens);
    const int steps = stepsFor(tokens, *m_workers, random);
    request.firstStep = m_step;
    request.tokensPerStep = 1.0 * tokens / steps;
    request.bytesPerStep =
        (bytesOf(request.inputTokens + request.outputTokens) - request.startBytes) / steps;
    Group& group = m_groups[request.group];
    ++group.decoding;
    ++m_decoding;
    group.bytesPerStep += request.bytesPerStep;
    group.tokensPerStep += request.tokensPerStep;
    group.contextTokens += request.contextTokens();
    m_endings.push({m_step + steps, slot, request.epoch});
}

void Batcher::stopDecoding(Request& request)
{
    const auto steps = static_cast<double>(m_step - request.firstStep);
    Group& group = m_groups[request.group];
    --group.decoding;
    --m_decoding;
    group.bytesPerStep -= request.bytesPerStep;
    group.tokensPerStep -= request.tokensPerStep;
    group.contextTokens -= request.contextTokens() + steps * request.tokensPerStep;
    request.startBytes += steps * request.bytesPerStep;
    request.madeTokens += static_cast<int>(steps * request.tokensPerStep);
    request.tokensPerStep = 0;
}

void Batcher::preempt(Group& group, BatchChanges& changes)
{
    while (group.usedBytes + group.bytesPerStep > m_roomBytes && group.decoding > 1) {
        int slot = group.newest;
        while ((*m_requests)[slot].tokensPerStep == 0)
            slot = (*m_requests)[slot].older;
        stopDecoding((*m_requests)[slot]);
        release(slot);
        ++(*m_requests)[slot].epoch;
        group.isBlocked = true;
        changes.preempted.push_back(slot);
    }
}

/// A prompt on one group stalls all the others, so a balancing scheduler holds prompts for a few
/// steps, until every group has one.
bool Batcher::gathersPrompts() const
{
    const Job& job = m_workers->job();
    return m_decoding > 0 && m_groups.size() > 1 && m_groupsWithPrompts == 0 &&
           job.service->techniques.balancedAttention && m_queue.size() < m_groups.size() &&
           static_cast<double>(m_step - m_lastPromptStep) < job.params.gatherSteps;
}

/// The busiest group's pieces of prompts, as so many equal ones with the same query-key pairs.
StepLoad Batcher::promptLoad() const
{
    const Group& busiest = *std::ranges::max_element(m_groups, {}, &Group::promptTokens);
    double tokens = 0;
    double pairs = 0;
    double pieces = 0;
    for (const int slot : busiest.prompts) {
        const Request& request = (*m_requests)[slot];
        const double piece =
            std::min(request.contextTokens() - request.promptDone, m_chunkTokens - tokens);
        pairs += piece * (request.promptDone + piece / 2);
        tokens += piece;
        pieces += piece > 0 ? 1 : 0;
    }
    double allTokens = 0;
    for (const Group& group : m_groups)
        allTokens += std::min(group.promptTokens, m_chunkTokens);
    const auto groups = static_cast<double>(m_groups.size());
    return {.prompts = pieces * groups,
            .promptTokens = tokens / pieces,
            .promptOffset = std::max(0.0, pairs / tokens - tokens / pieces / 2),
            .promptEvenness = allTokens / (tokens * groups)};
}

std::optional<StepContent> Batcher::beginStep(Random& random, BatchChanges& changes)
{
    for (const int slot : m_joining)
        startDecoding(slot, random);
    m_joining.clear();

    double fullestTokens = 0;
    if (m_decoding > 0)
        for (Group& group : m_groups) {
            preempt(group, changes);
            fullestTokens = std::max(fullestTokens, group.contextTokens);
        }
    double stallS = 0;
    if (!gathersPrompts())
        while (!m_queue.empty()) {
            Request& request = (*m_requests)[m_queue.front()];
            const std::optional<int> index = groupFor(request);
            if (!index)
                break;
            admit(m_queue.front(), *index);
            Group& group = m_groups[*index];
            m_groupsWithPrompts += group.prompts.empty() ? 1 : 0;
            group.prompts.push_back(m_queue.front());
            group.promptTokens += request.contextTokens() - request.promptDone;
            stallS += std::exchange(request.stallS, 0);
            changes.admitted.push_back(m_queue.front());
            m_queue.pop_front();
        }
    if (m_decoding == 0 && m_groupsWithPrompts == 0)
        return std::nullopt;

    StepContent content{.sequences = static_cast<double>(m_decoding)};
    if (m_decoding > 0)
        content.contextTokens =
            fullestTokens / std::ceil(content.sequences / static_cast<double>(m_groups.size()));
    if (m_groupsWithPrompts > 0) {
        content.prompts = promptLoad();
        content.stallS = stallS;
        m_lastPromptStep = m_step;
    }
    return content;
}

void Batcher::endStep(BatchChanges& changes)
{
    ++m_step;
    m_usedBytes = 0;
    for (Group& group : m_groups) {
        group.usedBytes += group.bytesPerStep;
        group.contextTokens += group.tokensPerStep;
        changes.madeTokens += group.tokensPerStep;
        m_usedBytes += group.usedBytes;
        if (group.prompts.empty())
            continue;

        double leftTokens = m_chunkTokens;
        auto open = group.prompts.begin();
        for (; open != group.prompts.end(); ++open) {
            Request& request = (*m_requests)[*open];
            const double missing = request.contextTokens() - request.promptDone;
            request.promptDone += std::min(missing, leftTokens);
            if (missing > leftTokens)
                break;
            leftTokens -= missing;
            changes.prefilled.push_back(*open);
        }
        group.prompts.erase(group.prompts.begin(), open);
        group.promptTokens = group.prompts.empty() ? 0 : group.promptTokens - m_chunkTokens;
        m_groupsWithPrompts -= group.prompts.empty() ? 1 : 0;
    }

    for (; !m_endings.empty() && m_endings.top().step <= m_step; m_endings.pop()) {
        const Ending& ending = m_endings.top();
        Request& request = (*m_requests)[ending.slot];
        if (request.epoch != ending.epoch)
            continue;
        m_groups[request.group].isBlocked = false;
        stopDecoding(request);
        release(ending.slot);
        changes.finished.push_back(ending.slot);
    }
}

std::vector<int> Batcher::evacuate()
{
    std::vector<int> all;
    for (const Group& group : m_groups)
        for (int slot = group.newest; slot >= 0; slot = (*m_requests)[slot].older)
            all.push_back(slot);
    std::ranges::reverse(all);
    for (const int slot : all) {
        Request& request = (*m_requests)[slot];
        if (request.tokensPerStep > 0)
            stopDecoding(request);
        request.group = -1;
    }
    all.insert(all.end(), m_queue.begin(), m_queue.end());
    *this = Batcher(*m_workers, *m_requests);
    return all;
}

} // namespace rackwright
