#pragma once

#include <QtGlobal>

#include <list>
#include <optional>
#include <unordered_map>

namespace rackwright {

/// The KV of a block of a trace, or of a whole conversation.
struct KvBlock {
    quint32 id = 0;
    int tokens = 0;
};

/// KV blocks in one place. The one that was used longest ago is evicted first.
class BlockStore {
public:
    /// 0 if it does not hold the block.
    int tokensOf(quint32 id) const
    {
        const auto place = m_places.find(id);
        return place == m_places.end() ? 0 : place->second->tokens;
    }

    void use(const KvBlock& block)
    {
        const auto [place, isNew] = m_places.try_emplace(block.id);
        if (isNew)
            place->second = m_byUse.insert(m_byUse.end(), {block.id});
        else
            m_byUse.splice(m_byUse.end(), m_byUse, place->second);
        m_tokens += block.tokens - place->second->tokens;
        place->second->tokens = block.tokens;
    }
    void remove(quint32 id)
    {
        if (const auto place = m_places.find(id); place != m_places.end()) {
            m_tokens -= place->second->tokens;
            m_byUse.erase(place->second);
            m_places.erase(place);
        }
    }
    /// Evicts one block if it holds more than `roomTokens`.
    std::optional<KvBlock> evictBeyond(double roomTokens)
    {
        if (m_byUse.empty() || static_cast<double>(m_tokens) <= roomTokens)
            return std::nullopt;
        const KvBlock oldest = m_byUse.front();
        remove(oldest.id);
        return oldest;
    }

private:
    std::list<KvBlock> m_byUse;
    std::unordered_map<quint32, std::list<KvBlock>::iterator> m_places;
    qint64 m_tokens = 0;
};

} // namespace rackwright
