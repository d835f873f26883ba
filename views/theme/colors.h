#pragma once

#include "core/engine/results/evaluation.h"

#include <QColor>

/// The program's colours. Roles use the Okabe-Ito palette, which colour-blind readers can tell
/// apart, and are always lettered as well.
namespace rackwright::colors {

/// Those that differ between the themes.
struct Scheme {
    QColor window;
    QColor panel;
    QColor canvas;
    QColor border;
    QColor fieldBorder;
    QColor grid;
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor icon;
    QColor domain;
    QColor drawnPower;
    QColor accent;
    QColor accentTint;
    QColor good;
    QColor warning;
    QColor error;
};

constexpr QColor rgb(int hex)
{
    return {hex >> 16, (hex >> 8) & 0xff, hex & 0xff};
}

constexpr Scheme lightScheme{.window = rgb(0xf3f5f8),
                             .panel = rgb(0xffffff),
                             .canvas = rgb(0xe9edf2),
                             .border = rgb(0xd8dee6),
                             .fieldBorder = rgb(0xc3cbd6),
                             .grid = rgb(0xeceff3),
                             .text = rgb(0x1b2430),
                             .mutedText = rgb(0x5d6979),
                             .disabledText = rgb(0x9aa4b1),
                             .icon = rgb(0x3b4656),
                             .domain = rgb(0x4f6b96),
                             .drawnPower = rgb(0x4a5a72),
                             .accent = rgb(0x3d4ed8),
                             .accentTint = rgb(0xe9ecfd),
                             .good = rgb(0x0b7a55),
                             .warning = rgb(0x9c5700),
                             .error = rgb(0xc22f2f)};

constexpr Scheme darkScheme{.window = rgb(0x262d38),
                            .panel = rgb(0x1d232c),
                            .canvas = rgb(0x303845),
                            .border = rgb(0x3a4452),
                            .fieldBorder = rgb(0x505c6d),
                            .grid = rgb(0x2d3541),
                            .text = rgb(0xe6eaf0),
                            .mutedText = rgb(0xa5b0bf),
                            .disabledText = rgb(0x707c8c),
                            .icon = rgb(0xc9d1dc),
                            .domain = rgb(0x93b1e0),
                            .drawnPower = rgb(0xb4c2d8),
                            .accent = rgb(0x98a4ff),
                            .accentTint = rgb(0x2f3762),
                            .good = rgb(0x4fd1a1),
                            .warning = rgb(0xf0b155),
                            .error = rgb(0xff8f8f)};

/// The one in force on this thread. A theme sets that of the UI thread alone, so other threads draw
/// in the light colours that suit paper. Read a colour when it is painted: a stored copy would
/// outlast a change of theme.
inline constinit thread_local Scheme current = lightScheme;

inline thread_local const QColor& window = current.window;
inline thread_local const QColor& panel = current.panel;
inline thread_local const QColor& canvas = current.canvas;
inline thread_local const QColor& border = current.border;
inline thread_local const QColor& fieldBorder = current.fieldBorder;
inline thread_local const QColor& text = current.text;
inline thread_local const QColor& mutedText = current.mutedText;
inline thread_local const QColor& accent = current.accent;
inline thread_local const QColor& accentTint = current.accentTint;

inline thread_local const QColor& good = current.good;
inline thread_local const QColor& warning = current.warning;
inline thread_local const QColor& error = current.error;

constexpr QColor of(Role role)
{
    return rgb(traitsOf(role).rgb);
}

constexpr QColor prefill = of(Role::Prefill);
constexpr QColor decode = of(Role::Decode);
constexpr QColor both = of(Role::Both);
constexpr QColor spare = of(Role::Spare);
constexpr QColor cache = rgb(0x009e73);

inline QColor of(Severity severity)
{
    return severity == Severity::Error     ? error
           : severity == Severity::Warning ? warning
                                           : mutedText;
}

inline QColor of(Confidence confidence)
{
    return confidence == Confidence::Calibrated     ? good
           : confidence == Confidence::Extrapolated ? accent
                                                    : warning;
}

} // namespace rackwright::colors
