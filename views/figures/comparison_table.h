#pragma once

#include "core/studies/compare/comparison_text.h"

#include <QTableWidget>

namespace rackwright {

/// A column for each design, under its racks and its name. A click on a heading chooses it.
class ComparisonTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ComparisonTable(const char* name);

    void present(const ComparisonText& words, const QList<ComparisonText::Row>& rows);

signals:
    void entryChosen(int entry);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Head;
    class Cells;

    void fitRows();

    Head* m_head;
    Cells* m_cells;
};

QColor colorOf(ComparisonText::Tone tone);

} // namespace rackwright
