#pragma once

#include "core/engine/evaluation.h"

#include <QColor>

/// The program's colours. Roles use the Okabe-Ito palette, which colour-blind readers can tell
/// apart, and are always lettered as well.
namespace rackwright::colors {

constexpr QColor window{0xf3, 0xf5, 0xf8};
constexpr QColor panel{0xff, 0xff, 0xff};
constexpr QColor canvas{0xe9, 0xed, 0xf2};
constexpr QColor border{0xd8, 0xde, 0xe6};
constexpr QColor text{0x1b, 0x24, 0x30};
constexpr QColor mutedText{0x5d, 0x69, 0x79};
constexpr QColor accent{0x3d, 0x4e, 0xd8};
constexpr QColor accentTint{0xe9, 0xec, 0xfd};

constexpr QColor good{0x0b, 0x7a, 0x55};
constexpr QColor warning{0xa3, 0x5c, 0x00};
constexpr QColor error{0xc2, 0x2f, 0x2f};

constexpr QColor prefill{0xe6, 0x9f, 0x00};
constexpr QColor decode{0x00, 0x72, 0xb2};
constexpr QColor both{0xcc, 0x79, 0xa7};
constexpr QColor cache{0x00, 0x9e, 0x73};
constexpr QColor spare{0x9a, 0xa4, 0xb1};

constexpr QColor of(Role role)
{
    switch (role) {
    case Role::Prefill: return prefill;
    case Role::Decode: return decode;
    case Role::Both: return both;
    case Role::Spare: break;
    }
    return spare;
}

constexpr QColor of(Severity severity)
{
    return severity == Severity::Error     ? error
           : severity == Severity::Warning ? warning
                                           : mutedText;
}

constexpr QColor of(Confidence confidence)
{
    return confidence == Confidence::Calibrated     ? good
           : confidence == Confidence::Extrapolated ? accent
                                                    : warning;
}

} // namespace rackwright::colors
