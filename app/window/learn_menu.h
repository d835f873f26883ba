#pragma once

#include "core/lessons/script.h"
#include "views/lessons/library_dialog.h"
#include "views/widgets/latest_job.h"

#include <QMenu>
#include <QPointer>

namespace rackwright {

class DesignList;
class Document;
class LessonWindow;
class Preferences;

namespace lesson {
class EditorDialog;
}

/// The Learn menu, and the windows that it opens: the lessons, their editor and the glossary.
class LearnMenu : public QMenu {
    Q_OBJECT

public:
    struct Parts {
        Document& document;
        DesignList& designs;
        LanguageSwitch& languages;
        Preferences& preferences;
    };

    LearnMenu(const Parts& parts, const Catalog& shipped, QWidget& window);

    void showLibrary();
    /// Adds the lesson in that file to the project.
    void importLesson(const QString& path);
    /// Marks the answers in those files and folders.
    void mark(const QStringList& paths);
    /// While the document and the preferences still exist.
    void closeWindows();

signals:
    void message(const QString& text);
    void saveRequested();

private:
    using Use = lesson::LibraryDialog::Use;

    /// From a `step` it is only tried out, and no answers are kept.
    void use(const QJsonObject& json, Use how, std::optional<qsizetype> step = {});
    void play(const QJsonObject& json, const lesson::Script& script, qsizetype position,
              bool keepsAnswers);
    void askForAnswers();
    void saveHandout(const lesson::Script& script, QWidget& over);
    lesson::EditorDialog& editor();
    void presentDesigns();
    void captureStep();

    Parts m_parts;
    Catalog m_shipped;
    Exporter* m_exporter;
    lesson::LibraryDialog* m_library = nullptr;
    lesson::EditorDialog* m_editor = nullptr;
    QPointer<LessonWindow> m_playing;
    LatestJob m_preparing;
    LatestJob m_typesetter;
};

} // namespace rackwright
