#include "core/catalog/figures.h"

#include "core/catalog/figure_table.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

template <typename Spec>
QList<FigureEntry> tableEntries(const Spec& spec)
{
    QList<FigureEntry> entries;
    for (const FigureField<Spec>& field : figureTable(spec))
        if (const Figure* figure = field.in(spec))
            entries.append({field.key, Tr::tr(field.label), field.unit, field.range,
                            field.kind != FigureKind::Real, field.kind != FigureKind::Height,
                            *figure});
    return entries;
}

FigureEntry* find(QList<FigureEntry>& entries, const QString& key)
{
    const auto found = std::ranges::find(entries, key, &FigureEntry::key);
    return found == entries.end() ? nullptr : &*found;
}

/// Narrows two ranges so that the figure `lowKey` stays at least `gap` under `highKey`.
void keepBelow(QList<FigureEntry>& entries, const QString& lowKey, const QString& highKey,
               double gap = 0)
{
    FigureEntry& low = *find(entries, lowKey);
    FigureEntry& high = *find(entries, highKey);
    low.range.max = std::min(low.range.max, high.figure.value - gap);
    high.range.min = std::max(high.range.min, low.figure.value + gap);
}

void relabel(QList<FigureEntry>& entries, const QString& key, const QString& label)
{
    if (FigureEntry* entry = find(entries, key))
        entry->label = label;
}

QString groupKey(const AcceleratorGroup& group)
{
    return group.acceleratorId + '.' + figureTable(group).front().key;
}

} // namespace

QList<FigureEntry> figuresOf(const AcceleratorSpec& spec)
{
    QList<FigureEntry> entries = tableEntries(spec);
    // A chip that is capped at its idle draw has nothing left to work with.
    keepBelow(entries, "idle_w", "min_cap_w", 1);
    keepBelow(entries, "min_cap_w", "tdp_w");
    return entries;
}

QList<FigureEntry> figuresOf(const TraySpec& spec)
{
    QList<FigureEntry> entries = tableEntries(spec);
    keepBelow(entries, "idle_w", "peak_w");
    if (spec.kind == TrayKind::Compute) {
        relabel(entries, "idle_w", Tr::tr("Host idle power"));
        relabel(entries, "peak_w", Tr::tr("Host peak power"));
        relabel(entries, "storage_gb", Tr::tr("Host memory"));
        relabel(entries, "storage_read_gb_per_s", Tr::tr("Host memory bandwidth"));
    }
    for (const AcceleratorGroup& group : spec.accelerators) {
        FigureEntry entry = tableEntries(group).first();
        entry.key = groupKey(group);
        if (spec.accelerators.size() > 1)
            entry.label = Tr::tr("Scale-out per %1").arg(group.acceleratorId.toUpper());
        entries.append(entry);
    }
    return entries;
}

QList<FigureEntry> figuresOf(const RackSpec& spec)
{
    return tableEntries(spec);
}

QList<FigureEntry> figuresOf(const SystemSpec& spec)
{
    return tableEntries(spec);
}

QList<FigureEntry> figuresOf(const EquipmentSpec& spec)
{
    return tableEntries(spec);
}

template <typename Spec>
bool setFigure(Spec& spec, const QString& key, const Figure& figure)
{
    QList<FigureEntry> entries = figuresOf(spec);
    const FigureEntry* entry = find(entries, key);
    if (!entry || !entry->editable || !entry->range.contains(figure.value) ||
        (entry->whole && figure.value != std::floor(figure.value)))
        return false;
    for (const FigureField<Spec>& field : figureTable(spec))
        if (key == field.key)
            field.madeIn(spec) = figure;
    if constexpr (std::is_same_v<Spec, TraySpec>)
        for (AcceleratorGroup& group : spec.accelerators)
            if (key == groupKey(group))
                group.scaleOutGBPerS = figure;
    return true;
}

template bool setFigure(AcceleratorSpec&, const QString&, const Figure&);
template bool setFigure(TraySpec&, const QString&, const Figure&);
template bool setFigure(RackSpec&, const QString&, const Figure&);
template bool setFigure(SystemSpec&, const QString&, const Figure&);
template bool setFigure(EquipmentSpec&, const QString&, const Figure&);

} // namespace rackwright
