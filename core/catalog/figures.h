#pragma once

#include "core/catalog/hardware.h"
#include "core/catalog/ranges.h"

namespace rackwright {

/// One figure of a catalog entry, ready to be shown and edited.
struct FigureEntry {
    QString key;   ///< stable, and unique within its entry
    QString label; ///< in the current language
    QString unit;  ///< empty for a count
    Range range;   ///< narrowed by the entry's other figures: idle power stays under the peak
    bool whole = false;
    bool editable = true; ///< false for heights, which the trays already placed depend on
    Figure figure;
};

/// An accelerator's marketed memory. What fits is decided by another figure.
constexpr QStringView shownOnlyFigure = u"memory_gb";

/// The figures that the entry has, in the order to show them.
QList<FigureEntry> figuresOf(const AcceleratorSpec& spec);
QList<FigureEntry> figuresOf(const TraySpec& spec);
QList<FigureEntry> figuresOf(const RackSpec& spec);
QList<FigureEntry> figuresOf(const SystemSpec& spec);
QList<FigureEntry> figuresOf(const EquipmentSpec& spec);

/// A value that the user typed.
inline Figure userFigure(double value)
{
    return {value, Grade::User};
}

/// Replaces the figure that figuresOf() lists under `key`. Returns false, and changes nothing, if
/// there is none, it is not editable, or the value is not one that it may take.
template <typename Spec>
bool setFigure(Spec& spec, const QString& key, const Figure& figure);

} // namespace rackwright
