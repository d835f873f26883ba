#pragma once

#include "core/studies/power/budget_lines.h"

#include <QAbstractItemModel>

namespace rackwright {

class Document;

/// The power tree of the document's latest result. Its figures are grey while that lags behind the
/// design. It is reset only when lines come or go.
class BudgetModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Copies, Budget, Limit, Provisioned, Drawn, Peak, Stranded, ColumnCount };

    BudgetModel(Document& document, QObject* parent);

    /// Catches up with the document, and with the language.
    void refresh();

    const QList<BudgetLine>& lines() const { return m_lines; }
    const BudgetLine& lineAt(const QModelIndex& index) const;
    /// Invalid for an id that has no line.
    QModelIndex indexOf(Id id) const { return indexOfLine(m_lineOf.value(id, -1)); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a budget as it is typed; nothing removes it.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Empty once a budget is taken.
    void refusalChanged(const QString& reason);

private:
    static QString headerHint(int column);
    QModelIndex indexOfLine(int line, int column = 0) const;
    QString textOf(const BudgetLine& line, int column) const;
    QVariant colorOf(const BudgetLine& line, int column) const;

    Document& m_document;
    Design m_design;
    Catalog m_catalog;
    QList<BudgetLine> m_lines;
    QHash<Id, int> m_lineOf;
};

} // namespace rackwright
