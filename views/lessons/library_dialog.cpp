#include "views/lessons/library_dialog.h"

#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "core/lessons/student_copy.h"
#include "views/document/document.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QJsonDocument>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace rackwright::lesson {
namespace {

QString titleOf(const QJsonObject& lesson, const QString& between)
{
    const QString title =
        shownText(localText(lesson["title"]), between).left(2 * ranges::maxNameLength);
    return title.isEmpty() ? LibraryDialog::tr("Untitled lesson") : title;
}

/// The titles of its steps, whose figures are not known until it is played.
QString outlineOf(const Lesson& lesson)
{
    static const QRegularExpression figure(R"(\{[^{}]*\})");
    QStringList lines;
    for (const Step& step : lesson.steps)
        lines.append(QString("%1.  ").arg(lines.size() + 1) +
                     (step.title == LocalText() ? LibraryDialog::tr("Untitled step")
                                                : shownText(step.title).replace(figure, "…")));
    return lines.join('\n');
}

} // namespace

LibraryDialog::LibraryDialog(Document& document, std::function<bool(const QJsonObject&)> canResume,
                             QWidget* parent)
    : QDialog(parent), m_document(document), m_canResume(std::move(canResume)),
      m_builtIn(builtInLessons())
{
    m_list->setObjectName("libraryList");
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMargin(10);
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_about);
    scroll->setWidgetResizable(true);

    const auto use = [this](Use how) { return [this, how] { emit chosen(current(), how); }; };
    const auto addAndEdit = [this](const QJsonObject& lesson) {
        if (add(lesson))
            emit editRequested(ownIndex());
    };
    const auto edit = [this, addAndEdit] {
        if (ownIndex() >= 0)
            emit editRequested(ownIndex());
        else
            addAndEdit(withNewId(current()));
    };
    const parts::Spacing buttons = parts::tight(6);
    QLayout* left = parts::column(
        parts::tight(8),
        {{m_list, 1},
         parts::row(buttons, {addButton("lessonNew",
                                        [addAndEdit] { addAndEdit(withNewId(emptyLesson({}))); }),
                              addButton("lessonImport", [this] { askForFile(); })})});
    QLayout* manage = parts::row(buttons, {addButton("lessonEdit", edit),
                                           addButton("lessonExport", [this] { exportFile(false); }),
                                           addButton("lessonRemove", [this] { remove(); }),
                                           addButton("lessonHandout", use(Use::Handout))});
    QLayout* teach =
        parts::row(buttons, {m_forStudents,
                             {addButton("lessonStudentsCopy", [this] { exportFile(true); }), 1},
                             {addButton("lessonStudentsHandout", use(Use::StudentsHandout)), 1},
                             {addButton("lessonMark", [this] { emit markingRequested(); }), 1}});
    QLayout* play = parts::row(buttons, {addButton("lessonPresent", use(Use::Present)),
                                         addButton("lessonResume", use(Use::Resume)),
                                         addButton("lessonStart", use(Use::Start), "primary")});
    QLayout* right =
        parts::column(parts::tight(8), {m_title, {scroll, 1}, m_status, manage, teach, play});
    setLayout(parts::row({16}, {{left, 2}, {right, 3}}));
    resize(900, 540);

    connect(m_list, &QListWidget::currentRowChanged, this, &LibraryDialog::presentCurrent);
    connect(m_list, &QListWidget::itemActivated, m_buttons["lessonStart"], &QPushButton::click);
    connect(m_exporter, &Exporter::message, this, &LibraryDialog::setStatus);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            present();
    });
    followLanguage(this, [this] { present(); });
}

QPushButton* LibraryDialog::addButton(const char* name, const std::function<void()>& run,
                                      const char* kind)
{
    QPushButton* button = m_buttons[name] = parts::button(name, kind);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

QJsonObject LibraryDialog::current() const
{
    return (m_builtIn + m_document.project().lessons).value(m_list->currentRow());
}

void LibraryDialog::setStatus(const QString& text)
{
    showText(m_status, text);
}

void LibraryDialog::present()
{
    setWindowTitle(tr("Lessons"));
    m_forStudents->setText(tr("For a class:"));
    m_list->setAccessibleName(windowTitle());
    const QSignalBlocker quiet(m_list);
    const int row = m_list->currentRow();
    m_list->clear();
    for (const QJsonObject& each : std::as_const(m_builtIn))
        m_list->addItem(QString("%1.  ").arg(m_list->count() + 1) + titleOf(each, "\n"));
    for (const QJsonObject& each : m_document.project().lessons)
        m_list->addItem(
            (each["for_students"].toBool() ? tr("Student's copy: %1") : tr("In this project: %1"))
                .arg(titleOf(each, "\n")));
    m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
    presentCurrent();
}

void LibraryDialog::presentCurrent()
{
    const QJsonObject json = current();
    const auto lesson = lessonFrom(json);
    const bool isOwn = ownIndex() >= 0;
    m_title->setText(titleOf(json, "\n"));
    m_about->setText(
        lesson ? (shownText(lesson->summary, "\n\n") + "\n\n" + outlineOf(*lesson)).trimmed()
               : lesson.error());
    setStatus({});
    for (const auto& [name, text, isOffered] :
         {std::tuple{"lessonNew", tr("New Lesson"), true},
          {"lessonImport", tr("Import…"), true},
          {"lessonEdit", isOwn ? tr("Edit") : tr("Edit a Copy"), true},
          {"lessonExport", tr("Export…"), true},
          {"lessonRemove", tr("Remove"), isOwn},
          {"lessonHandout", tr("PDF Handout…"), bool(lesson)},
          {"lessonStudentsCopy", tr("Student's Copy…"), bool(lesson)},
          {"lessonStudentsHandout", tr("Student's Handout…"), bool(lesson)},
          {"lessonMark", tr("Mark Answers…"), true},
          {"lessonPresent", tr("Present"), bool(lesson)},
          {"lessonResume", tr("Resume"), lesson && m_canResume(json)},
          {"lessonStart", tr("Start"), bool(lesson)}}) {
        m_buttons[name]->setText(text);
        m_buttons[name]->setEnabled(isOffered);
    }
}

bool LibraryDialog::add(const QJsonObject& lesson)
{
    Project project = m_document.project();
    if (project.lessons.size() >= ranges::maxLessons) {
        setStatus(
            tr("A project holds at most %1 lessons. Remove one first.").arg(ranges::maxLessons));
        return false;
    }
    project.lessons.append(lesson);
    m_document.editProject(tr("Add lesson"), project, m_document.designIndex());
    present();
    m_list->setCurrentRow(m_list->count() - 1);
    return true;
}

void LibraryDialog::remove()
{
    Project project = m_document.project();
    project.lessons.removeAt(ownIndex());
    m_document.editProject(tr("Remove lesson"), project, m_document.designIndex());
    setStatus(tr("The lesson was removed. Undo in the main window brings it back."));
}

void LibraryDialog::askForFile()
{
    parts::askForFile(*this, tr("Import a Lesson"), {}, tr("Lessons (*.json)"),
                      [this](const QString& path) { importFile(path); });
}

void LibraryDialog::importFile(const QString& path)
{
    const auto json = readLessonFile(path);
    const auto lesson = json ? lessonFrom(*json) : json.error();
    if (!lesson)
        parts::warn(*this, tr("The lesson was not imported."), lesson.error());
    else if (m_document.project().lessons.contains(*json))
        setStatus(tr("The project has this lesson already."));
    else if (add(*json))
        whenPlayable(*json, tr("The lesson was imported, but cannot be played until it is edited."),
                     [](const Script&) {});
}

void LibraryDialog::exportFile(bool isForStudents)
{
    const QJsonObject lesson =
        ownIndex() >= 0 ? withOwnCatalog(current(), m_document.catalog()) : current();
    whenPlayable(
        lesson, tr("The lesson was not exported, since it cannot be played."),
        [=, this](const Script& script) {
            const QString title = titleOf(lesson, " ");
            m_exporter->askAndSave(
                tr("Lessons (*.json)"),
                fileNameOf(isForStudents ? tr("%1 (for students)").arg(title) : title, "json"),
                QJsonDocument(isForStudents ? studentsCopyOf(lesson, script) : lesson).toJson(),
                *this);
        });
}

void LibraryDialog::whenPlayable(const QJsonObject& lesson, const QString& otherwise,
                                 const std::function<void(const Script&)>& then)
{
    m_checker.start(
        [lesson, catalog = m_document.catalog()](const std::stop_token& stop) {
            return Script::of(lesson, catalog, {stop});
        },
        [=, this](const Expected<Script, QString>& script) {
            if (script)
                then(*script);
            else
                parts::warn(*this, otherwise, script.error());
        });
}

} // namespace rackwright::lesson
