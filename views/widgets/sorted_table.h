#pragma once

#include <QIcon>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include <optional>

namespace rackwright {

/// Read-only rows that a click on a heading sorts, as do Left and Right (the column) and Space
/// (the order). Rows are numbered as they were given, however they are sorted.
class SortedTable : public QTreeView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int share = 1; ///< of the width that is left; 0 for as wide as its texts
        bool numeric = false;
    };
    struct Cell {
        QString text;
        std::optional<double> rank; ///< what a numeric column sorts by; absent ones come first
        QIcon icon;
        QColor color;   ///< invalid for the usual one
        QString detail; ///< follows the text in the tool tip
    };
    using Row = QList<Cell>;

    explicit SortedTable(const char* name);

    /// Clears the selection, without a signal.
    void setContent(const QList<Column>& columns, const QList<Row>& rows);

    /// Makes it exactly as tall as its rows.
    void fitHeight();

    QList<int> chosenRows() const;
    /// Selects it alone and scrolls to it; -1 selects none.
    void chooseRow(int row);

signals:
    void choiceChanged();
    /// The row under the mouse; -1 once it has left.
    void rowHovered(int row);
    /// By Enter or a double click.
    void rowActivated(int row);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void shareWidth();

    Model* m_model;
    QSortFilterProxyModel* m_sorted = new QSortFilterProxyModel(this);
};

} // namespace rackwright
