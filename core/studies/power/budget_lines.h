#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"
#include "core/formats/tables/records.h"

namespace rackwright {

/// One line of the power tree. The lines under one add up to it, each times the copies that are on.
/// Racks, and what is under them, are given for one copy.
struct BudgetLine {
    enum class Kind {
        Site,
        Group,
        Rack,
        Tray,
        Fabric,
        Reserve,    ///< the part of its parent's provisioned watts that is never handed out
        Unassigned, ///< provisioned, but too little for another tray
        Shared      ///< negative: what the parts are provisioned beyond their parent's limit
    };

    Kind kind = Kind::Site;
    Id id = Id::None; ///< None from Fabric on
    int parent = -1;
    int row = 0; ///< among its parent's children
    QList<int> children;
    std::optional<double> budgetW; ///< as set; for a reserve, its share of its parent's
    int copies = 1;
    int copiesOn = 1;
    bool off = false;
    PowerResult power;
    std::optional<LimitKind> binds;

    bool isItem() const { return kind <= Kind::Tray; }
    /// Negative for Shared.
    std::optional<double> strandedW() const;
};

/// The site first, and every line before its children.
QList<BudgetLine> budgetLines(const Design& design, const Evaluation& evaluation);

QString lineName(const BudgetLine& line, const Design& design, const Catalog& catalog);
/// What a line that is no item stands for; empty for an item.
QString lineMeaning(const BudgetLine& line);
/// In lower case: "budget", "feed".
QString limitKindWord(LimitKind kind);
/// Which limits bind and what they do, or that none does. The design must run.
QString bindingText(const Design& design, const Catalog& catalog, const Evaluation& evaluation);
Records budgetRecords(const QList<BudgetLine>& lines, const Design& design, const Catalog& catalog);

} // namespace rackwright
