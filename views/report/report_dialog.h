#pragma once

#include "views/report/report.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QPdfView>
#include <QTimer>

class QBuffer;
class QCheckBox;
class QLineEdit;

namespace rackwright::report {

/// The options of a report beside its pages. It deletes itself once it is closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    struct Subjects {
        ComparisonQuestion compared; ///< not offered unless it has a number of designs that will do
        std::optional<Comparison> answer; ///< to that, if it is at hand
        Variant current;
        Studies studies;
    };

    ReportDialog(Subjects subjects, Options options, const QString& folder, QWidget* parent);

    Options options() const;

signals:
    void saved(const QString& path);

private:
    QLayout* makeForm();
    ComparisonQuestion question() const;
    void gather();
    void typeset();
    void present(const QByteArray& pdf);
    /// Shows the share that is done after `doing`.
    std::function<void(double)> progressOf(const QString& doing);
    void print(const QString& doing, const std::function<void(const QByteArray&)>& done);
    void askAndSave();

    void save(const QString& path);

    Subjects m_subjects;
    Options m_options;
    QString m_folder;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QComboBox* m_designs = parts::choice("reportDesigns", 10);
    QComboBox* m_language = parts::choice("reportLanguage", 10);
    QComboBox* m_paper = parts::choice("reportPaper", 10);
    QList<QCheckBox*> m_sections;
    QWidget* m_choices = nullptr;
    QLabel* m_status = parts::paragraph("reportStatus", "muted");
    QPushButton* m_save = parts::button("reportSave", "primary");
    QPdfView* m_preview = parts::named("reportPreview", new QPdfView(this));
    QBuffer* m_pdf = nullptr; ///< that the preview reads as it goes
    QTimer m_typing;
    LatestJob m_job;

    std::optional<Material> m_material;
};

} // namespace rackwright::report
