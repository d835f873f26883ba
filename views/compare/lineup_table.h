#pragma once

#include "core/compare/lineup_text.h"

#include <QTableWidget>

namespace rackwright {

/// A column for each design, under its racks and its name. A click on a heading chooses it.
class LineupTable : public QTableWidget {
    Q_OBJECT

public:
    explicit LineupTable(const char* name);

    void present(const LineupText& words, const QList<LineupText::Row>& rows);

signals:
    void entrantChosen(int entrant);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Head;
    class Cells;

    void fitRows();

    Head* m_head;
    Cells* m_cells;
};

QColor colorOf(LineupText::Tone tone);

} // namespace rackwright
