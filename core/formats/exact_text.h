#pragma once

#include <QLocale>

namespace rackwright {

/// An input, with every digit that was typed.
inline QString exactText(double value)
{
    return QLocale().toString(value, 'g', 12);
}

} // namespace rackwright
