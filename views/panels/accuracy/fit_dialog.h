#pragma once

#include "core/calibration/own_profile.h"
#include "views/widgets/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace rackwright {

class Document;
class ScatterPlot;
class SortedTable;

/// Fits a profile to runs, one software at a time, shows before and after, and keeps it in the
/// project if asked to. Closing it stops the fit. It deletes itself.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(QList<Run> runs, Document& document, QWidget* parent);

    /// Adds the profile to the catalog, as one undo step.
    void accept() override;

signals:
    void message(const QString& text);

private:
    QWidget* resultPage();
    void start();
    void showProgress(int done, int total);
    void showFit(const std::optional<OwnFit>& fit);
    void showErrors();
    void showPlots();
    void offerUse();
    void checkName();

    QList<Run> m_runs;
    Document& m_document;
    LatestJob m_job;
    std::optional<OwnFit> m_fit;

    QComboBox* m_software;
    QStackedWidget* m_pages;
    QLabel* m_status;
    QProgressBar* m_progress;
    QLabel* m_verdict;
    SortedTable* m_errors;
    QLabel* m_afterTitle;
    ScatterPlot* m_before;
    ScatterPlot* m_after;
    QLineEdit* m_name;
    QLabel* m_nameFault;
    QCheckBox* m_use;
    QPushButton* m_keep = nullptr;
};

} // namespace rackwright
