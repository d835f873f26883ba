#pragma once

#include "core/calibration/runs/run.h"
#include "core/design/design.h"
#include "views/widgets/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace rackwright {

class Document;
class ErrorPage;
class OwnRuns;
class OwnRunsPage;

/// The Accuracy view: how far predictions are from measurements, published and the user's own.
class AccuracyPanel : public QWidget {
    Q_OBJECT

public:
    AccuracyPanel(Document& document, OwnRuns& ownRuns, QWidget* parent = nullptr);

    /// Goes to the user's runs, and imports these.
    void importFiles(const QStringList& paths);
    void focusPage();

signals:
    void designChosen(const rackwright::Design& design);
    void dismissed();
    void message(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void openRun(const Run& run);
    void retranslate();

    Document& m_document;
    const OwnRuns& m_ownRuns;
    QLabel* m_title;
    QTabBar* m_tabs;
    QPushButton* m_back;
    QStackedWidget* m_pages;
    ErrorPage* m_errors;
    QWidget* m_published;
    OwnRunsPage* m_own;
    LatestJob m_opening;
};

} // namespace rackwright
