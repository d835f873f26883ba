#pragma once

#include "core/catalog/hardware.h"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <functional>

class QPainter;

// The pens and lettering that all parts of the canvas share.

namespace rackwright::canvas {

struct Lettering {
    int pixels = 12;
    QColor color;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
};

QFont fontOf(const Lettering& lettering);
double textWidth(const QString& text, const Lettering& lettering);
/// One line, centred on the height of `rect` and elided to its width. Returns the width taken.
double write(QPainter& painter, const QRectF& rect, const QString& text,
             const Lettering& lettering);

/// The same, in type as much smaller as it must be. A paired label takes two lines, if `rect` is
/// high enough.
double writeWhole(QPainter& painter, const QRectF& rect, const QString& text, Lettering lettering);
/// The same for words in every language that is shown.
double writeWhole(QPainter& painter, const QRectF& rect, const std::function<QString()>& words,
                  const Lettering& lettering);

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QColor& edge = Qt::transparent);
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, int alpha);
/// Dark or white, whichever reads better on `fill`.
QColor inkOn(const QColor& fill);

/// The same in every language, because it is also the role's key.
QString roleLetter(Role role);
inline const QString cacheLetter = QStringLiteral("C");
/// A letter on a small square of colour.
void paintChip(QPainter& painter, const QRectF& rect, const QColor& fill, const QString& letter);

} // namespace rackwright::canvas
