#include "app/window/learn_menu.h"

#include "app/window/design_list.h"
#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "app/window/lesson_window.h"
#include "core/formats/quantities.h"
#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "core/lessons/student_copy.h"
#include "core/storage/rackplan.h"
#include "views/charts/exporter.h"
#include "views/lessons/editor/editor_dialog.h"
#include "views/lessons/handout.h"
#include "views/lessons/marks_dialog.h"
#include "views/widgets/events.h"
#include "views/widgets/glossary_dialog.h"
#include "views/widgets/parts.h"

#include <QFileDialog>
#include <QJsonDocument>

namespace rackwright {
namespace {

/// Under which the place in a lesson is remembered. Any edit starts it afresh.
QString keyOf(const QJsonObject& lesson)
{
    return checksum(QJsonDocument(lesson).toJson(QJsonDocument::Compact)).first(16);
}

} // namespace

LearnMenu::LearnMenu(const Parts& parts, const Catalog& shipped, QWidget& window)
    : QMenu(&window), m_parts(parts), m_shipped(shipped), m_exporter(new Exporter(this))
{
    followLanguage(&window, [this] { setTitle(tr("&Learn")); });
    addAction(addWindowAction(
        window, "lessons", [] { return tr("&Lessons…"); }, {{"Ctrl+L"}},
        [this] { showLibrary(); }));
    addAction(addWindowAction(
        window, "glossary", [] { return tr("&Glossary"); }, {{"Ctrl+G"}},
        [&window] { GlossaryDialog::showFor(window); }));
    addSeparator();
    addAction(addWindowAction(
        window, "presentProject", [] { return tr("&Present These Designs"); }, {{"Shift+F5"}},
        [this] { presentDesigns(); }));
    addAction(addWindowAction(
        window, "captureStep", [] { return tr("&Capture as a Lesson Step"); }, {{"Ctrl+Shift+L"}},
        [this] { captureStep(); }));
    addAction(addWindowAction(
        window, "markAnswers", [] { return tr("&Mark Answers…"); }, {},
        [this] { askForAnswers(); }));
    connect(m_exporter, &Exporter::message, this, &LearnMenu::message);
}

void LearnMenu::presentDesigns()
{
    commitTyping(*parentWidget());
    use(lesson::lessonOfDesigns(m_parts.document.project(), {}), Use::Present,
        std::min(m_parts.document.designIndex(), lesson::mostSteps - 1));
}

void LearnMenu::showLibrary()
{
    if (!m_library) {
        m_library = new lesson::LibraryDialog(
            m_parts.document,
            [this](const QJsonObject& json) {
                return m_parts.preferences.lessonPosition(keyOf(json)) > 0;
            },
            parentWidget());
        connect(m_library, &lesson::LibraryDialog::chosen, this,
                [this](const QJsonObject& json, Use how) { use(json, how); });
        connect(m_library, &lesson::LibraryDialog::markingRequested, this,
                &LearnMenu::askForAnswers);
        connect(m_library, &QDialog::rejected, this, [this] { m_preparing.cancel(); });
        connect(m_library, &lesson::LibraryDialog::editRequested, this, [this](qsizetype index) {
            m_library->hide();
            editor().edit(index);
        });
    }
    m_library->present();
    m_library->show();
    m_library->raise();
    m_library->activateWindow();
}

void LearnMenu::importLesson(const QString& path)
{
    showLibrary();
    m_library->importFile(path);
}

void LearnMenu::askForAnswers()
{
    QFileDialog* dialog =
        parts::fileDialog(m_library && m_library->isVisible() ? *m_library : *parentWidget(),
                          tr("Choose the Files That Were Handed In"), {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilter(tr("Answers (*.json)"));
    connect(dialog, &QFileDialog::filesSelected, this, &LearnMenu::mark);
    dialog->open();
}

void LearnMenu::mark(const QStringList& paths)
{
    (new lesson::MarksDialog(paths, m_parts.document.project(), m_shipped, parentWidget()))->show();
}

void LearnMenu::closeWindows()
{
    m_preparing.cancel();
    m_typesetter.cancel();
    delete m_playing;
    if (m_editor)
        m_editor->hide();
    delete std::exchange(m_editor, nullptr);
    delete std::exchange(m_library, nullptr);
}

/// A built-in lesson runs on the built-in catalog, for which its words were written.
void LearnMenu::use(const QJsonObject& json, Use how, std::optional<qsizetype> step)
{
    const bool isInLibrary = m_library && m_library->isVisible();
    if (isInLibrary)
        m_library->setStatus(tr("Working out the lesson's figures…"));
    m_preparing.start(
        [json, how,
         catalog = lesson::builtInLessons().contains(json)
                       ? m_shipped
                       : m_parts.document.catalog()](const std::stop_token& stop) {
            const auto script = lesson::Script::of(json, catalog, {stop});
            return script && how == Use::StudentsHandout
                       ? lesson::Script::of(lesson::studentsCopyOf(json, *script), catalog, {stop})
                       : script;
        },
        [=, this](const Expected<lesson::Script, QString>& script) {
            QWidget& over = isInLibrary ? *m_library : *parentWidget();
            if (isInLibrary)
                m_library->setStatus({});
            if (!script) {
                parts::warn(over, tr("The lesson cannot be played."), script.error());
            } else if (how == Use::Handout || how == Use::StudentsHandout) {
                saveHandout(*script, over);
            } else {
                play(json, *script,
                     how == Use::Resume ? m_parts.preferences.lessonPosition(keyOf(json))
                                        : script->frames().indexOf(lesson::Frame{step.value_or(0)}),
                     !step && how != Use::Present);
                m_playing->setPresenting(how == Use::Present);
            }
        });
}

void LearnMenu::play(const QJsonObject& json, const lesson::Script& script, qsizetype position,
                     bool keepsAnswers)
{
    if (m_library)
        m_library->hide();
    delete m_playing;
    m_playing = new LessonWindow(
        script, position, keepsAnswers ? std::optional(lesson::identityOf(json)) : std::nullopt,
        m_parts.languages, m_parts.preferences, parentWidget());
    const lesson::Player* player = &m_playing->player();
    connect(player, &lesson::Player::moved, this, [this, player, key = keyOf(json)] {
        m_parts.preferences.setLessonPosition(key, player->position());
    });
    connect(m_playing, &LessonWindow::designKept, &m_parts.designs, &DesignList::addFound);
    connect(m_playing, &LessonWindow::handoutRequested, this,
            [this, player] { saveHandout(player->script(), *m_playing); });
    m_playing->show();
    m_playing->activateWindow();
}

void LearnMenu::saveHandout(const lesson::Script& script, QWidget& over)
{
    const QString title = lesson::shownText(script.lesson().title, " ");
    const QString name = title.isEmpty()                 ? tr("Lesson")
                         : script.lesson().isForStudents ? tr("%1 (for students)").arg(title)
                                                         : title;
    const auto save = [this, name, window = QPointer(&over)](const QByteArray& pdf) {
        emit message({});
        if (window)
            m_exporter->askAndSave(tr("PDF documents (*.pdf)"), fileNameOf(name, "pdf"), pdf,
                                   *window);
    };
    const auto tell = [this](double share) {
        emit message(tr("Preparing the handout…") + ' ' + percentText(share));
    };
    tell(0);
    m_typesetter.start(
        [=, languages = lesson::shownLanguages()](const std::stop_token& stop) {
            return lesson::handoutOf(script, languages, report::usualPaper(),
                                     LatestJob::followedBy(stop, tell));
        },
        save);
}

lesson::EditorDialog& LearnMenu::editor()
{
    if (!m_editor) {
        m_editor = new lesson::EditorDialog(m_parts.document, parentWidget());
        connect(m_editor, &lesson::EditorDialog::saveRequested, this, &LearnMenu::saveRequested);
        connect(m_editor, &lesson::EditorDialog::playRequested, this,
                [this](const QJsonObject& json, qsizetype step) { use(json, Use::Start, step); });
    }
    return *m_editor;
}

/// Into the lesson that is being edited, or else at the end of the project's last one.
void LearnMenu::captureStep()
{
    commitTyping(*parentWidget());
    Document& document = m_parts.document;
    if (Project project = document.project(); project.lessons.isEmpty()) {
        project.lessons.append(lesson::withNewId(lesson::emptyLesson({})));
        document.editProject(tr("Add lesson"), project, document.designIndex());
    }
    if (!editor().isVisible())
        editor().edit(document.project().lessons.size() - 1, lesson::mostSteps);
    editor().capture();
}

} // namespace rackwright
