#include "core/hall/floor_plan.h"

#include "core/catalog/ranges.h"

#include <map>
#include <numeric>

namespace rackwright {
namespace {

using Units = std::vector<PlacedUnit>;

/// The free spans of a hall's rows.
class FreeRows {
public:
    /// With `keepsOrder`, no unit goes back to a gap in an earlier row.
    FreeRows(const FloorGrid& grid, int widthMm, bool keepsOrder = false)
        : m_grid(grid), m_widthMm(widthMm), m_keepsOrder(keepsOrder)
    {
    }

    void occupy(const PlacedUnit& unit)
    {
        removeSpan(row(unit.row), unit.span());
        m_used = std::max(m_used, unit.row + 1);
    }

    bool isFree(const PlacedUnit& unit)
    {
        return std::ranges::any_of(row(unit.row),
                                   [&](const RowSpan& free) { return free.holds(unit.span()); });
    }

    /// In the first span that holds it. False if no row has one.
    bool place(PlacedUnit& unit)
    {
        // Columns and rows fall into a pattern, which so many empty rows are sure to have shown.
        constexpr int mostEmptyRows = 500;
        int& index = m_firstRows[unit.widthMm];
        for (index = std::max(index, m_keepsOrder ? m_used - 1 : 0); index < m_used + mostEmptyRows;
             ++index) {
            const std::vector<RowSpan>& free = row(index);
            const auto found = std::ranges::find_if(
                free, [&](const RowSpan& each) { return each.toMm - each.fromMm >= unit.widthMm; });
            if (found == free.end())
                continue;
            unit.row = index;
            unit.xMm = found->fromMm;
            unit.isMisplaced = index >= m_grid.rowsInside();
            occupy(unit);
            return true;
        }
        return false;
    }

    /// Those that no row holds get rows of their own, after all others.
    void placeAll(const std::vector<PlacedUnit*>& units)
    {
        std::vector<PlacedUnit*> left;
        for (PlacedUnit* unit : units)
            if (!place(*unit))
                left.push_back(unit);
        for (PlacedUnit* unit : left) {
            unit->row = m_used++;
            unit->xMm = m_grid.clearanceMm();
            unit->isMisplaced = true;
        }
    }

private:
    std::vector<RowSpan>& row(int index)
    {
        const auto [found, isNew] = m_rows.try_emplace(index);
        if (isNew)
            found->second = m_grid.spansOf(index, m_widthMm);
        return found->second;
    }

    const FloorGrid& m_grid;
    int m_widthMm;
    bool m_keepsOrder;
    int m_used = 0;
    std::map<int, std::vector<RowSpan>> m_rows;
    std::map<int, int> m_firstRows; ///< by a unit's width: the first that may still hold one
};

/// Racks in the design's order. Leaves and CDUs are spread evenly among them, as are the spines of
/// pods, and the top tier stands in the middle.
Units unitsInOrder(const HallPlan& plan)
{
    std::multimap<double, PlacedUnit> byOrder;
    const auto add = [&](double order, FloorUnit key, const QList<int>& loads) {
        PlacedUnit unit{key, loads};
        for (const int load : loads)
            unit.widthMm += plan.loads[load].widthMm;
        byOrder.emplace(order, unit);
    };
    const double racks = plan.cabinets(CabinetKind::Rack);
    double before = 0;
    for (const BlockLoads& block : plan.blocks)
        for (int copy = 0; copy < block.copies; ++copy)
            for (const QList<int>& domain : block.domains) {
                const auto size = static_cast<double>(domain.size());
                add((before + size / 2) / racks,
                    {CabinetKind::Rack, plan.loads[domain.first()].rack, copy}, domain);
                before += size;
            }
    for (int index = 0; index < plan.loads.size(); ++index) {
        const CabinetLoad& load = plan.loads[index];
        const bool isTop =
            load.kind == (plan.fabric.tiers == 3 ? CabinetKind::Cores : CabinetKind::Spines);
        for (int each = 0; load.kind != CabinetKind::Rack && each < load.count; ++each)
            add(isTop ? 0.5 : (each + 0.5) / load.count, {load.kind, Id::None, each}, {index});
    }
    Units units;
    units.reserve(byOrder.size());
    for (const auto& [order, unit] : byOrder)
        units.push_back(unit);
    return units;
}

double lengthMm(const HallPlan& plan)
{
    double length = 0;
    for (const CabinetLoad& load : plan.loads)
        length += load.count * load.widthMm;
    return length;
}

int widestUnitMm(const HallPlan& plan)
{
    int widest = 0;
    for (const CabinetLoad& load : plan.loads)
        widest = std::max(widest, load.widthMm);
    for (const BlockLoads& block : plan.blocks)
        for (const QList<int>& domain : block.domains)
            widest = std::max(
                widest, std::transform_reduce(domain.begin(), domain.end(), 0, std::plus{},
                                              [&](int load) { return plan.loads[load].widthMm; }));
    return widest;
}

FloorGrid gridOf(const HallPlan& plan)
{
    return {plan.hall, plan.rowDepthMm,
            std::max(millimetres(plan.hall.rowLengthM), widestUnitMm(plan))};
}

/// True if all of them are inside.
bool placeAutomatically(Units& units, const FloorGrid& grid, int widthMm)
{
    std::vector<PlacedUnit*> all;
    for (PlacedUnit& unit : units)
        all.push_back(&unit);
    // Filling every gap saves room, but takes leaves and CDUs away from their racks.
    return std::ranges::any_of(std::array{true, false}, [&](bool keepsOrder) {
        FreeRows(grid, widthMm, keepsOrder).placeAll(all);
        return std::ranges::none_of(units, &PlacedUnit::isMisplaced);
    });
}

/// Returns the width that they were placed in. An automatic one gives the floor the shape of a
/// screen, or grows until the given depth is enough.
int placeInSomeWidth(Units& units, const FloorGrid& grid, const HallPlan& plan)
{
    constexpr double shape = 2.5;
    constexpr double growth = 1.05;
    if (grid.hall.widthM) {
        placeAutomatically(units, grid, millimetres(*grid.hall.widthM));
        return millimetres(*grid.hall.widthM);
    }
    const double pitchMm = (grid.topOf(2) - grid.topOf(0)) / 2.0;
    const bool hasRows = grid.rowsInside() > 0;
    double rowMm = grid.hall.depthM && hasRows ? lengthMm(plan) / grid.rowsInside()
                                               : std::sqrt(shape * pitchMm * lengthMm(plan));
    if (rowMm > grid.runMm)
        rowMm =
            std::round(rowMm / grid.runMm) * (grid.runMm + grid.clearanceMm()) - grid.clearanceMm();
    const int mostMm = millimetres(ranges::hallSideM.max);
    for (rowMm = std::max<double>(rowMm, widestUnitMm(plan));; rowMm *= growth) {
        const int widthMm =
            static_cast<int>(std::min<double>(mostMm, std::ceil(rowMm) + 2 * grid.clearanceMm()));
        if (placeAutomatically(units, grid, widthMm) || !hasRows || widthMm == mostMm)
            return widthMm;
    }
}

/// Every other unit stays where it is, unless a moved one has taken its place.
void applyMoves(Units& units, const FloorGrid& grid, int widthMm)
{
    std::map<FloorUnit, FloorMove> moves;
    for (const FloorMove& move : grid.hall.moves)
        moves[move.unit] = move;
    FreeRows free(grid, widthMm);
    std::map<int, std::vector<RowSpan>> taken;
    for (PlacedUnit& unit : units) {
        const auto move = moves.find(unit.key);
        if (move == moves.end())
            continue;
        unit.row = move->second.row;
        unit.xMm = millimetres(move->second.xM);
        unit.isMoved = true;
        unit.isMisplaced = !grid.isClear(unit.row, unit.span()) ||
                           std::ranges::any_of(taken[unit.row], [&](RowSpan other) {
                               return other.overlaps(unit.span());
                           });
        taken[unit.row].push_back(unit.span());
        free.occupy(unit);
    }
    std::vector<PlacedUnit*> displaced;
    for (PlacedUnit& unit : units) {
        if (unit.isMoved)
            continue;
        if (!unit.isMisplaced && free.isFree(unit))
            free.occupy(unit);
        else
            displaced.push_back(&unit);
    }
    free.placeAll(displaced);
}

void addCabinets(FloorPlan& floor, const HallPlan& plan)
{
    const FloorGrid& grid = floor.grid;
    int right = 0;
    for (int index = 0; const PlacedUnit& unit : floor.units) {
        for (int x = unit.xMm; const int each : unit.loads) {
            const CabinetLoad& load = plan.loads[each];
            // Fronts line up along the cold aisle.
            const int y =
                grid.topOf(unit.row) + (unit.row % 2 == 0 ? 0 : grid.rowDepthMm - load.depthMm);
            floor.cabinets.push_back({index, each, 0, QRect(x, y, load.widthMm, load.depthMm)});
            x += load.widthMm;
        }
        right = std::max(right, unit.xMm + unit.widthMm);
        floor.endRow = std::max(floor.endRow, unit.row + 1);
        ++index;
    }
    std::multimap<std::pair<int, int>, Cabinet*> byPlace;
    for (Cabinet& cabinet : floor.cabinets)
        byPlace.emplace(std::pair(floor.units[cabinet.unit].row, cabinet.rect.x()), &cabinet);
    std::map<int, int> counts;
    for (const auto& [place, cabinet] : byPlace)
        cabinet->number = ++counts[place.first];
    floor.rows = static_cast<int>(counts.size());

    QRect needed(0, 0, right + grid.clearanceMm(),
                 grid.topOf(std::max(0, floor.endRow - 1)) + grid.rowDepthMm + grid.clearanceMm());
    for (const Obstacle& obstacle : grid.hall.obstacles)
        needed |= areaOf(obstacle);
    floor.sizeMm = {grid.hall.widthM ? millimetres(*grid.hall.widthM) : needed.width(),
                    grid.hall.depthM ? millimetres(*grid.hall.depthM) : needed.height()};
}

} // namespace

QRect FloorPlan::boundsMm() const
{
    QRect bounds({}, sizeMm);
    for (const Cabinet& cabinet : cabinets)
        bounds |= cabinet.rect;
    return bounds;
}

QString FloorPlan::placeOf(const Cabinet& cabinet) const
{
    return rowName(units[cabinet.unit].row) + QString::number(cabinet.number);
}

double FloorPlan::misplaced(bool moved) const
{
    return static_cast<double>(std::ranges::count_if(cabinets, [&](const Cabinet& cabinet) {
        return units[cabinet.unit].isMisplaced && units[cabinet.unit].isMoved == moved;
    }));
}

std::optional<FloorPlan> layOutFloor(const HallPlan& plan)
{
    if (plan.cabinets() > ranges::maxCabinets)
        return std::nullopt;
    FloorPlan floor{.grid = gridOf(plan), .units = unitsInOrder(plan)};
    const int widthMm = placeInSomeWidth(floor.units, floor.grid, plan);
    if (!plan.hall.moves.isEmpty())
        applyMoves(floor.units, floor.grid, widthMm);
    addCabinets(floor, plan);
    return floor;
}

double rowShareOf(const HallPlan& plan)
{
    const FloorGrid grid = gridOf(plan);
    double rowsMm = 0;
    for (int row = 0; row < grid.rowsInside(); ++row)
        for (const RowSpan& free : grid.spansOf(row, millimetres(plan.hall.widthM.value_or(0))))
            rowsMm += free.toMm - free.fromMm;
    return lengthMm(plan) / std::max<double>(rowsMm, widestUnitMm(plan) / 2.0 + 1);
}

QList<FloorMove> shifted(const FloorPlan& floor, const QList<int>& units, int rows, int xMm)
{
    for (const int index : units) {
        const PlacedUnit& unit = floor.units[index];
        rows = std::clamp(rows, -unit.row, std::max(0, ranges::maxCabinets - unit.row));
        xMm = std::clamp(xMm, std::min(0, floor.grid.clearanceMm() - unit.xMm),
                         std::max(0, millimetres(ranges::hallPlaceM.max) - unit.xMm));
    }
    QList<FloorMove> moves;
    for (const int index : units) {
        const PlacedUnit& unit = floor.units[index];
        moves.append(
            {unit.key, std::min(unit.row + rows, ranges::maxCabinets), (unit.xMm + xMm) / 1000.0});
    }
    return moves;
}

Hall withMoves(const FloorPlan& floor, const QList<FloorMove>& moves)
{
    std::map<FloorUnit, int> widths;
    for (const PlacedUnit& unit : floor.units)
        widths[unit.key] = unit.widthMm;
    Hall hall = floor.grid.hall;
    hall.moves = moves;
    for (const PlacedUnit& unit : floor.units) {
        const auto replaces = [&](const FloorMove& move) {
            const int xMm = millimetres(move.xM);
            return move.unit == unit.key ||
                   (move.row == unit.row && unit.span().overlaps({xMm, xMm + widths[move.unit]}));
        };
        if (unit.isMoved && std::ranges::none_of(moves, replaces))
            hall.moves.append({unit.key, unit.row, unit.xMm / 1000.0});
    }
    return hall;
}

} // namespace rackwright
