#pragma once

#include <QPointer>
#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace rackwright {

class Badge;
class CostSplitBar;
class CostText;
class Document;
class Note;
class SortedTable;
struct Outcome;

/// The cost of the document's latest outcome: headline figures, the bill, the services and the
/// idle bandwidth. It follows the document while it is on screen.
class CostResults : public QScrollArea {
    Q_OBJECT

public:
    explicit CostResults(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Tile {
        QLabel* caption = nullptr;
        QLabel* value = nullptr;
        QLabel* detail = nullptr;
    };
    struct Card {
        QBoxLayout* column = nullptr;
        QLabel* title = nullptr;
        SortedTable* table = nullptr;
        QLabel* note = nullptr;
    };

    QWidget* makeHeadlines();
    Card addCard(const char* name, bool endsWithTotal);
    void refresh();
    void present(const Outcome& outcome);
    void presentHeadlines(const CostText& text, const Outcome& outcome);

    QPointer<Document> m_document;
    Note* m_obstacle;
    QWidget* m_figures;
    QBoxLayout* m_column;
    QList<Tile> m_tiles;
    QLabel* m_basis = nullptr;
    Badge* m_confidence = nullptr;
    Note* m_warnings;
    CostSplitBar* m_split;
    Card m_bill;
    Card m_services;
    Card m_bandwidth;
};

} // namespace rackwright
