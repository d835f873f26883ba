#pragma once

#include "views/theme/colors.h"

#include <QFont>
#include <QPen>

/// The pens that the plots and their legend share. Every line differs in weight or dash as well as
/// in colour, so that a grey print can still be read.
namespace rackwright::plot_style {

inline thread_local const QColor& curve = colors::accent;
inline thread_local const QColor& tail = colors::text;
constexpr QColor ghost{0x8d, 0x9a, 0xab, 180};
inline thread_local const QColor& target = colors::warning;
constexpr QColor beyondTarget{0xe6, 0x9f, 0x00, 16};
constexpr QColor band{0x5a, 0x6a, 0xe8, 46};
inline thread_local const QColor& sameRecipe = colors::good;
constexpr QColor otherRecipe{0x6c, 0xae, 0x98};
constexpr QColor usersOwn{0xd5, 0x5e, 0x00};
inline thread_local const QColor& grid = colors::current.grid;
constexpr double markerSize = 9;

inline QPen linePen(QColor color, double width)
{
    // A round join at each of a curve's many points is slow to draw, and looks no different.
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin};
}

inline QPen dashedPen(QColor color, double width)
{
    QPen pen(color, width, Qt::CustomDashLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern({3 / width, 2.5 / width});
    return pen;
}

inline QPen curvePen()
{
    return linePen(curve, 2.2);
}

inline QPen missedPen()
{
    return dashedPen(curve.lighter(130), 1.4);
}

inline QPen tailPen()
{
    return linePen(tail, 1);
}

inline QPen ghostPen()
{
    return linePen(ghost, 1.6);
}

inline QPen targetPen()
{
    return dashedPen(target, 1);
}

/// For the design at `index` among those that are compared.
inline QPen seriesPen(qsizetype index)
{
    const std::array hues{colors::accent,
                          usersOwn,
                          colors::cache,
                          colors::both,
                          colors::text,
                          colors::prefill,
                          QColor(0x56, 0xb4, 0xe9),
                          colors::mutedText};
    const QList<QList<double>> dashes{{},       {4, 1.5}, {1, 1.2},           {5, 1.2, 1, 1.2},
                                      {9, 1.5}, {2, 2.5}, {4, 1, 1, 1, 1, 1}, {1, 1, 1, 3.5}};
    QPen pen(hues[index % std::ssize(hues)], 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern(dashes[index % dashes.size()]);
    return pen;
}

/// Named outright: text set in the OpenType fonts that fallback may choose, such as Noto Sans CJK,
/// comes out of a PDF as radicals and ligatures.
inline QFont printFont()
{
    QFont font(QStringLiteral("WenQuanYi Micro Hei"));
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Sized in pixels, which keep their proportions on every paint device.
inline QFont sized(QFont font, int pixels, QFont::Weight weight = QFont::Normal)
{
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace rackwright::plot_style
