#pragma once

#include "views/widgets/form/readouts.h"

#include <QPointer>
#include <QScrollArea>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace rackwright {

class CostSplitBar;
class CostText;
class Document;
class SortedTable;
struct Outcome;

/// The cost of the document's latest outcome: headline figures, the bill, the services and the
/// idle bandwidth. It follows the document while it is on screen.
class CostResults : public QScrollArea {
    Q_OBJECT

public:
    explicit CostResults(Document& document);

private:
    struct Tile {
        QLabel* caption = nullptr;
        QLabel* value = nullptr;
        QLabel* detail = nullptr;
    };
    struct Card {
        explicit Card(const char* name);

        QLabel* title;
        SortedTable* table;
        QLabel* note;
        QBoxLayout* column;
    };

    QWidget* makeHeadlines();
    void refresh();
    void present(const Outcome& outcome);
    void presentHeadlines(const CostText& text, const Outcome& outcome);

    QPointer<Document> m_document;
    Note* m_obstacle = new Note("cost.obstacle", nullptr);
    QWidget* m_figures = new QWidget;
    QList<Tile> m_tiles;
    QLabel* m_basis;
    Badge* m_confidence;
    Note* m_warnings;
    CostSplitBar* m_split;
    Card m_bill;
    Card m_services;
    Card m_bandwidth;
};

/// What the current design costs: its prices and assumptions on the left, the results on the right.
class CostPanel : public QWidget {
    Q_OBJECT

public:
    explicit CostPanel(Document& document);
};

} // namespace rackwright
