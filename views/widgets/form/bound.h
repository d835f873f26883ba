#pragma once

#include <QString>

#include <functional>

namespace rackwright {

/// Why an edit was not made, in words; empty if it was.
using Objection = QString;

/// A value as it is now, and the way to change it as one undo step called `step`.
template <typename Value>
struct Bound {
    Value value{};
    std::function<Objection(const QString& step, const Value& value)> set;
    bool mixed = false; ///< it stands for several things whose values differ

    /// One member of the value: `service[&Service::load][&Load::users]`.
    template <typename Member, typename Owner>
    Bound<Member> operator[](Member Owner::* member) const
    {
        return {value.*member, [whole = *this, member](const QString& step, const Member& part) {
                    Value changed = whole.value;
                    changed.*member = part;
                    return whole.set(step, changed);
                }};
    }
};

} // namespace rackwright
