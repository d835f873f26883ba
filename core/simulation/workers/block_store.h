#pragma once

#include <QtGlobal>

#include <list>
#include <optional>
#include <unordered_map>

namespace rackwright {

/// KV blocks in one place. The one that was used longest ago is evicted first.
class BlockStore {
public:
    using Block = quint32;

    bool holds(Block block) const { return m_places.contains(block); }
    size_t size() const { return m_places.size(); }

    void use(Block block)
    {
        const auto [place, isNew] = m_places.try_emplace(block);
        if (isNew)
            place->second = m_byUse.insert(m_byUse.end(), block);
        else
            m_byUse.splice(m_byUse.end(), m_byUse, place->second);
    }
    void remove(Block block)
    {
        if (const auto place = m_places.find(block); place != m_places.end()) {
            m_byUse.erase(place->second);
            m_places.erase(place);
        }
    }
    /// Evicts one block if it holds more than `room`.
    std::optional<Block> evictBeyond(double room)
    {
        if (m_byUse.empty() || static_cast<double>(size()) <= room)
            return std::nullopt;
        const Block oldest = m_byUse.front();
        remove(oldest);
        return oldest;
    }

private:
    std::list<Block> m_byUse;
    std::unordered_map<Block, std::list<Block>::iterator> m_places;
};

} // namespace rackwright
