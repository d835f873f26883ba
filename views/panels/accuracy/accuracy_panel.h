#pragma once

#include "core/calibration/runs/run.h"
#include "core/design/design.h"
#include "views/widgets/latest_job.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace rackwright {

class Document;
class OwnRuns;
class OwnRunsPage;

/// The Accuracy view: how far predictions are from measurements, published and the user's own.
class AccuracyPanel : public QWidget {
    Q_OBJECT

public:
    AccuracyPanel(Document& document, OwnRuns& ownRuns);

    /// Goes to the user's runs, and imports these.
    void importFiles(const QStringList& paths);
    void focusPage();

signals:
    void designChosen(const rackwright::Design& design);
    void dismissed();
    void message(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openRun(const Run& run);

    Document& m_document;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    OwnRunsPage* m_own;
    LatestJob m_opening;
};

} // namespace rackwright
