#pragma once

#include "core/catalog/hardware.h"
#include "core/catalog/ranges.h"

#include <span>

// The one list of hardware figures, behind their JSON, their validation and the inspector.

namespace rackwright {

enum class FigureKind {
    Real,
    Whole,
    Height ///< whole, and not editable: trays that are already placed depend on it
};

template <typename Spec>
struct FigureField {
    const char* key;
    const char* label; ///< to be translated in the context "Figures"
    const char* unit;
    Range range;
    Figure Spec::* required = nullptr; ///< exactly one of these two is set
    std::optional<Figure> Spec::* optional = nullptr;
    FigureKind kind = FigureKind::Real;

    /// Null if the spec lacks this optional figure.
    const Figure* in(const Spec& spec) const
    {
        if (required)
            return &(spec.*required);
        return spec.*optional ? &*(spec.*optional) : nullptr;
    }

    /// Adds this optional figure if the spec lacks it.
    Figure& madeIn(Spec& spec) const
    {
        if (required)
            return spec.*required;
        return spec.*optional ? *(spec.*optional) : (spec.*optional).emplace();
    }
};

template <typename Spec>
using FigureTable = std::span<const FigureField<Spec>>;

FigureTable<AcceleratorSpec> figureTable(const AcceleratorSpec&);
FigureTable<AcceleratorGroup> figureTable(const AcceleratorGroup&);
FigureTable<TraySpec> figureTable(const TraySpec&);
FigureTable<RackSpec> figureTable(const RackSpec&);
FigureTable<SystemSpec> figureTable(const SystemSpec&);
FigureTable<EquipmentSpec> figureTable(const EquipmentSpec&);

/// The keys of an entry that depend on its kind, each with whether this kind has it.
QList<std::pair<const char*, bool>> keysByKind(TrayKind kind);
QList<std::pair<const char*, bool>> keysByKind(EquipmentKind kind);

} // namespace rackwright
