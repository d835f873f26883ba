#pragma once

#include "core/lessons/script.h"
#include "views/charts/exporter.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QJsonObject>
#include <QListWidget>

#include <functional>

namespace rackwright {
class Document;
} // namespace rackwright

namespace rackwright::lesson {

/// The built-in lessons and the project's own, and all that can be done with one.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use { Start, Resume, Present, Handout, StudentsHandout };

    /// `canResume` says whether a lesson was left part of the way through.
    LibraryDialog(Document& document, std::function<bool(const QJsonObject&)> canResume,
                  QWidget* parent);

    /// Adds the lesson in that file to the project, unless it is no lesson.
    void importFile(const QString& path);
    /// A line under the list; empty for none.
    void setStatus(const QString& text);
    void present();

signals:
    void chosen(const QJsonObject& lesson, rackwright::lesson::LibraryDialog::Use use);
    /// An index into the project's lessons.
    void editRequested(qsizetype lesson);
    void markingRequested();

private:
    QPushButton* addButton(const char* name, const std::function<void()>& run,
                           const char* kind = "");
    QJsonObject current() const;
    /// Negative for a built-in one.
    qsizetype ownIndex() const { return m_list->currentRow() - m_builtIn.size(); }
    void presentCurrent();
    bool add(const QJsonObject& lesson);
    void askForFile();
    void exportFile(bool isForStudents);
    void whenPlayable(const QJsonObject& lesson, const QString& otherwise,
                      const std::function<void(const Script&)>& then);
    void remove();

    Document& m_document;
    std::function<bool(const QJsonObject&)> m_canResume;
    QList<QJsonObject> m_builtIn;
    Exporter* m_exporter = new Exporter(this);
    QListWidget* m_list = new QListWidget;
    QLabel* m_title = parts::paragraph("libraryTitle", "heading");
    QLabel* m_about = parts::paragraph("libraryAbout");
    QLabel* m_forStudents = parts::label("", "muted");
    QLabel* m_status = parts::paragraph("libraryStatus", "muted");
    QHash<QString, QPushButton*> m_buttons; ///< by their object names
    LatestJob m_checker;
};

} // namespace rackwright::lesson
