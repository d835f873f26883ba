#pragma once

#include <QVarLengthArray>

namespace rackwright {

/// Holds its first `inPlace` values without the heap. Qt 6.4's QVarLengthArray leaks its heap block
/// when another that has one is moved over it, so values that may be assigned use this.
template <typename Value, qsizetype inPlace>
class SmallList : public QVarLengthArray<Value, inPlace> {
    using Array = QVarLengthArray<Value, inPlace>;

public:
    using Array::Array;
    SmallList() = default;
    SmallList(const SmallList&) = default;
    SmallList(SmallList&&) noexcept = default;
    SmallList& operator=(const SmallList&) = default;
    ~SmallList() = default;

    SmallList& operator=(SmallList&& other) noexcept
    {
        if (this->capacity() > inPlace) {
            const Array freed(std::move(static_cast<Array&>(*this)));
        }
        Array::operator=(std::move(other));
        return *this;
    }
};

} // namespace rackwright
