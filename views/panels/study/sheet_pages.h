#pragma once

#include "core/studies/decision/text/decision_text.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QFrame>

class QBoxLayout;

namespace rackwright {

class Drawing;
class PlotRow;
class SortedTable;

/// Tables under their titles, in a column that scrolls.
class SheetsPage : public QFrame {
    Q_OBJECT

public:
    explicit SheetsPage(const QString& name);

    /// Each with a note. Those without rows are left out.
    void presentSheets(const QList<std::pair<Sheet, QString>>& sheets);

protected:
    /// Above the tables, or below them.
    void addPart(QWidget* part, bool isFirst);

private:
    struct Place {
        QLabel* title;
        SortedTable* table;
        QLabel* note;
    };

    QString m_name;
    QBoxLayout* m_column;
    QBoxLayout* m_tables;
    QList<Place> m_places;
};

/// Cost by year and by token, the return, and the workers of each hour.
class MoneyPage : public SheetsPage {
    Q_OBJECT

public:
    MoneyPage();
    void present(const decision::DecisionText& words, qsizetype contender);

private:
    QLabel* m_dayNote = parts::paragraph("studyDayNote", "muted");
    PlotRow* m_day;
    LatestJob m_planning;
};

/// What would change the decision.
class SwayPage : public SheetsPage {
    Q_OBJECT

public:
    SwayPage();
    void present(const decision::DecisionText& words);

private:
    QLabel* m_lead = parts::paragraph("studyLead");
    Drawing* m_tornado;
    QLabel* m_note = parts::paragraph("studySwayNote", "muted");
};

} // namespace rackwright
