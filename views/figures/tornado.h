#pragma once

#include "core/studies/decision/text/decision_text.h"

class QPainter;
class QRectF;

namespace rackwright {

/// How far each assumption moves the leader's margin, with all its words.
struct Tornado {
    struct End {
        double margin = 0; ///< as in decision::Sway
        QString value;
    };
    struct Bar {
        QString name;
        std::array<End, 2> ends; ///< with the assumption low, and high
        QString breakEven;
    };

    double margin = 0;
    QList<Bar> bars;
    QString axis;
    QString rivalWins;
    QString asAssumed;
    QString unmoved; ///< a sentence that names the assumptions without a bar; may be empty

    /// In pixels, at which nothing is cramped.
    double height() const;
};

Tornado tornadoOf(const decision::DecisionText& words);
/// In the painter's font family.
void paintTornado(QPainter& painter, const QRectF& rect, const Tornado& tornado, int pixels);

} // namespace rackwright
