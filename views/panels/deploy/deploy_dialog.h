#pragma once

#include "core/deploy/files/folder.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace rackwright {

class Document;

/// Previews the launch files of the current service, and saves them. It deletes itself.
class DeployDialog : public QDialog {
    Q_OBJECT

public:
    DeployDialog(const Document& document, QWidget* parent);

signals:
    void message(const QString& text);

private:
    QLayout* makeChoices();
    void start();
    void present();
    void showFile();

    void askForFolder();
    void save(const QString& path);

    const Document& m_document;
    std::optional<Expected<deploy::Folder, deploy::Refused>> m_answer;
    LatestJob m_job;
    QComboBox* m_target = parts::choice("deployTarget", 14);
    QLineEdit* m_checkpoint;
    QLineEdit* m_draft;
    QLineEdit* m_image;
    QList<QWidget*> m_draftRow;
    QList<QWidget*> m_imageRow;
    QListWidget* m_files;
    QTextBrowser* m_text;
    QLabel* m_status = parts::paragraph("deployStatus", "muted");

    QPushButton* m_copy = parts::button("deployCopy");
    QPushButton* m_save = parts::button("deploySave", "primary");
};

} // namespace rackwright
