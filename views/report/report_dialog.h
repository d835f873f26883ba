#pragma once

#include "views/report/material.h"
#include "views/report/typesetter.h"
#include "views/widgets/latest_job.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace rackwright::report {

class PagePreview;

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
    void present(const Pages& pages);
    void askAndSave();
    void setOptionsEnabled(bool enabled);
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
    QLabel* m_status;
    QPushButton* m_save;
    PagePreview* m_preview;
    QTimer m_typing;
    LatestJob m_job;
    Typesetter m_typesetter;
    std::optional<Material> m_material;
};

} // namespace rackwright::report
