#pragma once

#include "core/calibration/own_profile.h"
#include "views/panels/accuracy/scatter_plot.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QStackedWidget>

namespace rackwright {

class Document;

/// Fits a profile to runs, one software at a time, shows before and after, and keeps it in the
/// project if asked to. Closing it stops the fit. It deletes itself.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(QList<Run> runs, Document& document, QWidget* parent);

    /// Adds the profile to the catalog, or puts it in place of one that needs a refit, as one undo
    /// step.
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
    void offerRefit(const QString& stack);
    void checkName();
    std::optional<SoftwareProfile> replaced() const;

    QList<Run> m_runs;
    Document& m_document;
    LatestJob m_job;
    std::optional<OwnFit> m_fit;
    QList<SoftwareProfile> m_refittable; ///< as in m_target, after its first entry

    QComboBox* m_software = parts::choice("fitSoftware", 20);
    QStackedWidget* m_pages = new QStackedWidget;
    QLabel* m_status = parts::paragraph("fitStatus");
    QProgressBar* m_progress = parts::progressBar();
    QLabel* m_verdict = parts::paragraph("fitVerdict", "muted");
    SortedTable* m_errors = new SortedTable("fitErrors");
    QLabel* m_afterTitle = parts::label("afterTitle", "heading");
    ScatterPlot* m_before = new ScatterPlot("before");
    ScatterPlot* m_after = new ScatterPlot("after");
    QComboBox* m_target = parts::choice("fitTarget", 22);
    QLabel* m_nameLabel = parts::label("", "muted");
    QLineEdit* m_name = parts::named("profileName", new QLineEdit);
    QLabel* m_nameFault = parts::label("nameFault", "error");
    QCheckBox* m_use = parts::named("useProfile", new QCheckBox);
    QPushButton* m_keep = nullptr;
};

} // namespace rackwright
