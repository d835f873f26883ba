#include "views/panels/power/budget_model.h"

#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/pages/tables.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/number_entry.h"

#include <cmath>

namespace rackwright {
namespace {

using Kind = BudgetLine::Kind;

QString signedWatts(std::optional<double> watts)
{
    if (!watts)
        return QStringLiteral("—");
    // Less than a watt is the solver's tolerance.
    return (*watts <= -1 ? QStringLiteral("−") : QString()) +
           wattsText(std::abs(*watts) < 1 ? 0 : std::abs(*watts));
}

/// Of what is provisioned, for the columns that have bars.
QVariant shareOf(const BudgetLine& line, int column)
{
    const std::optional<double> watts = column == BudgetModel::Drawn      ? line.power.drawnW
                                        : column == BudgetModel::Stranded ? line.strandedW()
                                                                          : std::nullopt;
    return watts && line.isItem() && line.power.provisionedW > 0 ? *watts / line.power.provisionedW
                                                                 : QVariant();
}

} // namespace

BudgetModel::BudgetModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), m_document(document)
{
}

void BudgetModel::refresh()
{
    const Outcome* outcome = m_document.outcome();
    QList<BudgetLine> lines;
    if (outcome)
        lines = budgetLines(outcome->design, outcome->evaluation);
    const auto place = [](const BudgetLine& line) { return std::pair(line.id, line.parent); };
    const bool sameLines = std::ranges::equal(lines, m_lines, {}, place, place);
    if (!sameLines)
        beginResetModel();
    m_lines = std::move(lines);
    if (outcome) {
        m_design = outcome->design;
        m_catalog = outcome->catalog;
    }
    if (!sameLines) {
        m_lineOf.clear();
        for (int line = 0; line < m_lines.size(); ++line)
            if (m_lines.at(line).isItem())
                m_lineOf.insert(m_lines.at(line).id, line);
        endResetModel();
    } else if (!m_lines.isEmpty()) {
        emit dataChanged(indexOfLine(0), indexOfLine(0, Stranded));
        for (const BudgetLine& line : std::as_const(m_lines))
            if (!line.children.isEmpty())
                emit dataChanged(indexOfLine(line.children.first()),
                                 indexOfLine(line.children.last(), Stranded));
    }
    emit headerDataChanged(Qt::Horizontal, Name, Stranded);
}

const BudgetLine& BudgetModel::lineAt(const QModelIndex& index) const
{
    return m_lines[static_cast<qsizetype>(index.internalId())];
}

QModelIndex BudgetModel::indexOfLine(int line, int column) const
{
    return line < 0 ? QModelIndex()
                    : createIndex(m_lines[line].row, column, static_cast<quintptr>(line));
}

QModelIndex BudgetModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return indexOfLine(parent.isValid() ? lineAt(parent).children[row] : 0, column);
}

QModelIndex BudgetModel::parent(const QModelIndex& child) const
{
    return indexOfLine(child.isValid() ? lineAt(child).parent : -1);
}

int BudgetModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_lines.isEmpty() ? 0 : 1;
    return parent.column() == Name ? static_cast<int>(lineAt(parent).children.size()) : 0;
}

int BudgetModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

QString BudgetModel::textOf(const BudgetLine& line, int column) const
{
    const PowerResult& power = line.power;
    const bool draws = line.kind <= Kind::Fabric;
    switch (column) {
    case Name: {
        const QString name = lineName(line, m_design, m_catalog);
        return line.kind == Kind::Tray
                   ? QString("U%1 · %2")
                         .arg(QString::number(locate(m_design, line.id).tray->position), name)
                   : name;
    }
    case Copies:
        if (line.off)
            return tr("off");
        if (line.copiesOn < line.copies)
            return tr("× %1 of %2").arg(countText(line.copiesOn), countText(line.copies));
        return line.copies > 1 ? "× " + countText(line.copies) : QString();
    case Budget:
        if (line.budgetW)
            return entryText(std::round(*line.budgetW), budgetRule()) + " kW";
        return line.isItem() ? tr("none") : QString();
    case Limit:
        if (!power.limitW)
            return {};
        return (line.binds ? tr("%1 %2, binds") : tr("%1 %2"))
            .arg(wattsText(*power.limitW), limitKindWord(power.limitKind));
    case Provisioned: return signedWatts(power.provisionedW);
    case Drawn: return draws ? signedWatts(power.drawnW) : QString();
    case Peak: return draws ? wattsText(power.peakW) : QString();
    default: return signedWatts(line.strandedW());
    }
}

QVariant BudgetModel::colorOf(const BudgetLine& line, int column) const
{
    if (m_document.isEvaluating())
        return colors::spare;
    if ((column == Limit && line.binds) ||
        (column == Copies && (line.off || line.copiesOn < line.copies)))
        return colors::warning;
    if (column == Budget && line.isItem())
        return line.budgetW ? colors::accent : colors::spare;
    return line.off ? colors::spare : line.isItem() ? colors::text : colors::mutedText;
}

QVariant BudgetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const BudgetLine& line = lineAt(index);
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return textOf(line, column);
    case Qt::EditRole:
        return column == Budget && line.budgetW ? entryText(*line.budgetW, budgetRule())
                                                : QString();
    case Qt::ToolTipRole:
        return plainToolTip(!line.isItem()     ? lineMeaning(line)
                            : column == Budget ? headerHint(Budget)
                            : line.off         ? tr("Switched off for lack of power.")
                            : column == Name   ? textOf(line, Name)
                                               : QString());
    case Qt::ForegroundRole: return colorOf(line, column);
    case Qt::FontRole: {
        QFont font;
        font.setBold(column == Limit ? line.binds.has_value() : line.kind == Kind::Site);
        return font;
    }
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case BarCell::shareRole: return shareOf(line, column);
    case BarCell::colorRole:
        return column == Stranded ? colors::spare : line.binds ? colors::warning : colors::accent;
    default: return {};
    }
}

QString BudgetModel::headerHint(int column)
{
    switch (column) {
    case Copies: return tr("A rack and its trays are given for one copy.");
    case Budget:
        return tr("Double-click, or type a number, to set a budget. Leave it empty for none.");
    case Limit: return tr("The lowest of its own limits, after the reserve.");
    case Provisioned:
        return tr("The power provisioned for it: its peak under any caps, or its limit if that is "
                  "lower.");
    case Drawn:
        return tr("IT power at the operating point. The bar is full at what is provisioned.");
    case Peak: return tr("What it would draw with every part on, at its rated power.");
    case Stranded: return tr("Provisioned, but not drawn.");
    default: return {};
    }
}

QVariant BudgetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return ((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    if (role == Qt::ToolTipRole)
        return plainToolTip(headerHint(section));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Level"),       tr("Copies"), tr("Budget"), tr("Limit"),
                       tr("Provisioned"), tr("Drawn"),  tr("Peak"),   tr("Stranded")}
        .value(section);
}

Qt::ItemFlags BudgetModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    return flags.setFlag(Qt::ItemIsEditable,
                         index.isValid() && index.column() == Budget && lineAt(index).isItem());
}

bool BudgetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    std::optional<double> watts;
    if (const QString typed = value.toString().trimmed(); !typed.isEmpty()) {
        const auto read = readNumber(typed, budgetRule());
        if (!read) {
            emit refusalChanged(read.error());
            return false;
        }
        watts = *read;
    }
    const EditResult result = setPowerLimit(m_document.design(), {lineAt(index).id}, watts);
    emit refusalChanged(result ? QString() : refusalText(result.error(), m_document.catalog()));
    if (result)
        m_document.edit(watts ? tr("Set a budget") : tr("Remove a budget"), result->design);
    return static_cast<bool>(result);
}

} // namespace rackwright
