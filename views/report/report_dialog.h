#pragma once

#include "views/report/material.h"
#include "views/widgets/latest_job.h"

#include <QDialog>
#include <QTimer>

class QBuffer;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPdfView;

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
    QComboBox* m_designs;
    QComboBox* m_language;
    QComboBox* m_paper;
    QList<QCheckBox*> m_sections;
    QWidget* m_choices = nullptr;
    QLabel* m_status;
    QPushButton* m_save;
    QPdfView* m_preview;
    QBuffer* m_pdf = nullptr; ///< that the preview reads as it goes
    QTimer m_typing;
    LatestJob m_job;

    std::optional<Material> m_material;
};

} // namespace rackwright::report
