#pragma once

#include <utility>
#include <variant>

namespace rackwright {

/// A value, or the reason why there is none. Stands in for C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    const Value& operator*() const& { return std::get<0>(m_state); }
    Value& operator*() & { return std::get<0>(m_state); }
    Value operator*() && { return std::get<0>(std::move(m_state)); }
    const Value* operator->() const { return &std::get<0>(m_state); }
    Value* operator->() { return &std::get<0>(m_state); }

    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Error> m_state;
};

} // namespace rackwright
