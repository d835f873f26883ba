#include "views/lessons/editor/editor_dialog.h"

#include "core/base/mapped.h"
#include "core/design/edits/edits.h"
#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "views/lessons/editor/asking_rows.h"
#include "views/lessons/editor/scene_rows.h"
#include "views/lessons/stage.h"
#include "views/pages/page.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace rackwright::lesson {

EditorDialog::EditorDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document),
      m_page(new Page(
          document, [this](Form& form, Page& page) { describe(form, page); }, m_steps)),
      m_previewed({{emptyDesign()}, document.catalog()})
{
    m_screen->setFixedSize(528, 297);
    m_screen->setLayout(parts::column({0, QMargins(1, 1, 1, 1)}));
    m_screen->setBackgroundRole(QPalette::Mid);
    m_screen->setAutoFillBackground(true);
    m_check->setAlignment(Qt::AlignTop);
    m_check->setFixedWidth(m_screen->width());
    m_steps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_steps->setMinimumWidth(210);
    m_page->setMinimumWidth(370);
    setLayout(parts::row(
        {12}, {makeSteps(),
               {m_page, 1},
               parts::column(parts::tight(8), {m_screen, m_showsAnswer, {m_check, 1}})}));
    resize(1220, 640);

    new QShortcut(QKeySequence::Save, this, this, &EditorDialog::saveRequested);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        m_step = row;
        present();
    });
    connect(m_showsAnswer, &QCheckBox::clicked, this, &EditorDialog::check);
    connect(&document, &Document::changed, this, &EditorDialog::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_lesson = -1;
        hide();
    });
    followLanguage(this, [this] { retranslate(); });
}

EditorDialog::~EditorDialog()
{
    // They refer to the members, which would otherwise go first.
    delete m_stage;
    delete m_page;
}

QLayout* EditorDialog::makeSteps()
{
    m_steps->setObjectName("editorSteps");
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(m_steps, 0, 0, 1, 2);
    const auto add = [&](const char* name, int row, int column, int span,
                         const std::function<void()>& run) {
        QPushButton* button = m_buttons[name] = parts::button(name, row == 1 ? "primary" : "");
        button->setAutoDefault(false);
        grid->addWidget(button, row, column, 1, span);
        connect(button, &QPushButton::clicked, this, run);
    };
    const auto move = [this](int by) {
        return [this, by] {
            replace(tr("Move step"), withMovedStep(lesson(), m_step, m_step + by), m_step + by);
        };
    };
    add("editorCapture", 1, 0, 2, [this] { capture(); });
    add("editorUp", 2, 0, 1, move(-1));
    add("editorDown", 2, 1, 1, move(1));
    add("editorRecapture", 3, 0, 1, [this] {
        replace(tr("Capture step"), withRecapturedStep(lesson(), m_step, m_document.design()),
                m_step);
    });
    add("editorRemove", 3, 1, 1,
        [this] { replace(tr("Remove step"), withoutStep(lesson(), m_step), m_step); });
    add("editorPlay", 4, 0, 1, [this] { emit playRequested(lesson(), m_step); });
    add("editorClose", 4, 1, 1, [this] { hide(); });
    return grid;
}

void EditorDialog::describe(Form& form, Page& page)
{
    page.beAbout({static_cast<Id>(m_lesson), static_cast<Id>(m_step), static_cast<Id>(m_written)});
    if (m_lesson < 0 || m_lesson >= m_document.project().lessons.size())
        return;
    const Json whole{
        lesson(), [this, before = lesson()](const QString&, const QJsonValue& changed) {
            if (before == lesson())
                replace(tr("Edit lesson"), withoutUnusedCaptures(changed.toObject()), m_step);
            return Objection();
        }};
    const StepRows rows(whole, m_step, m_written, {m_document.design(), m_document.catalog()});
    const auto write = [this](const QString&, Language language) {
        m_written = language;
        m_page->refresh();
        return Objection();
    };
    Form& top = form.block("top");
    top.choice<Language>("editorLanguage",
                         {tr("Write in"), tr("A text in one language alone is shown in both")},
                         {{Language::English, "English"}, {Language::Chinese, "中文"}},
                         {m_written, write}, Field::Shape::Wide);
    rows.line(top, "lesson:title", tr("Lesson"), member(whole, "title"));
    rows.paragraph(top, "lesson:summary", tr("Summary"), member(whole, "summary"));
    if (m_step < 0 || !rows.step().value.isObject())
        return;
    if (Form* words = form.section("words", {tr("What the step says")})) {
        rows.line(*words, "step:title", tr("Title"), member(rows.step(), "title"));
        rows.paragraph(*words, "step:text", tr("What the step says"), member(rows.step(), "text"),
                       rows.ownCase());
    }
    if (Form* picture = form.section("picture", {tr("What it shows")}))
        describePicture(*picture, rows, "step", std::identity());
    if (Form* asking = form.section("asking", {tr("What it asks")}))
        describeAsking(*asking, rows);
}

QJsonObject EditorDialog::lesson() const
{
    return m_document.project().lessons.value(m_lesson);
}

void EditorDialog::edit(qsizetype lesson, qsizetype step)
{
    m_lesson = lesson;
    m_lessonsInProject = m_document.project().lessons.size();
    m_step = step;
    present();
    show();
    raise();
}

void EditorDialog::capture()
{
    if (lesson()["steps"].toArray().size() < mostSteps)
        replace(tr("Capture step"),
                withCapturedStep(lesson(), m_step, m_document.design(), Focus::Racks), m_step + 1);
}

void EditorDialog::replace(const QString& label, const QJsonObject& lesson, qsizetype step)
{
    Project project = m_document.project();
    project.lessons[m_lesson] = lesson;
    m_step = step;
    m_document.editProject(label, project, m_document.designIndex());
}

/// When a lesson comes or goes, the index may stand for another.
void EditorDialog::follow()
{
    const QList<QJsonObject>& lessons = m_document.project().lessons;
    if (m_lesson >= 0 && std::exchange(m_lessonsInProject, lessons.size()) != lessons.size())
        m_lesson = lessons.indexOf(m_shown);
    if (m_lesson < 0)
        hide();
    else if (lesson() != m_shown)
        present();
}

void EditorDialog::retranslate()
{
    setWindowTitle(tr("Edit Lesson"));
    m_steps->setAccessibleName(tr("Steps"));
    m_showsAnswer->setText(tr("Preview the answer and its explanation"));
    for (const auto& [name, text] : {std::pair{"editorCapture", tr("Capture the Current Design")},
                                     {"editorUp", tr("Move Up")},
                                     {"editorDown", tr("Move Down")},
                                     {"editorRecapture", tr("Capture Again")},
                                     {"editorRemove", tr("Remove")},
                                     {"editorPlay", tr("Play")},
                                     {"editorClose", tr("Close")}})
        m_buttons[name]->setText(text);
    present();
}

void EditorDialog::present()
{
    m_shown = lesson();
    const qsizetype count = m_shown.value("steps").toArray().size();
    m_step = count == 0 ? -1 : std::clamp<qsizetype>(m_step, 0, count - 1);
    const QSignalBlocker quiet(m_steps);
    // The entries stay, since this may be called while one of them is being clicked.
    while (m_steps->count() > count)
        delete m_steps->item(m_steps->count() - 1);
    for (int step = 0; step < count; ++step) {
        const QString title = shownText(localText(valueAt(m_shown, step, "title"))).simplified();
        (step < m_steps->count() ? m_steps->item(step) : new QListWidgetItem(m_steps))
            ->setText(QString("%1.  ").arg(step + 1) +
                      (title.isEmpty() ? tr("Untitled step") : title));
    }
    m_steps->setCurrentRow(static_cast<int>(m_step));

    for (const char* name : {"editorRecapture", "editorRemove", "editorPlay"})
        m_buttons[name]->setEnabled(count > 0);
    m_buttons["editorUp"]->setEnabled(m_step > 0);
    m_buttons["editorDown"]->setEnabled(m_step + 1 < count);
    m_buttons["editorCapture"]->setEnabled(count < mostSteps);
    m_page->refresh();
    check();
}

/// Shows the step as a slide, and what is wrong with the lesson.
void EditorDialog::check()
{
    m_checker.cancel();
    setStyleProperty(*m_check, "tone", "");
    m_check->setText(
        m_step < 0 ? tr("Set up a design in the main window, and capture it as the first step.")
                   : QString());
    m_screen->setVisible(m_step >= 0);
    m_showsAnswer->setVisible(m_step >= 0);
    if (m_step < 0)
        return;
    m_checker.start(
        [json = m_shown, catalog = m_document.catalog()](const std::stop_token& stop) {
            return Script::of(json, catalog, {stop});
        },
        [this](const Expected<Script, QString>& script) {
            const bool isSound = script && script->warnings().isEmpty();
            setStyleProperty(*m_check, "tone", isSound ? "" : "warning");
            m_check->setText(!script ? script.error()
                             : isSound
                                 ? tr("The engine has checked every figure, answer and solution.")
                                 : mapped(script->warnings(), warningText).join('\n'));
            m_showsAnswer->setEnabled(script && script->frames().contains(Frame{m_step, true}));
            if (script)
                preview(*script);
            else if (m_stage && m_player->frame().step != m_step)
                m_stage->hide();
        });
}

void EditorDialog::preview(const Script& script)
{
    delete m_stage;
    m_player.emplace(script, m_previewed,
                     script.frames().indexOf(
                         Frame{m_step, m_showsAnswer->isEnabled() && m_showsAnswer->isChecked()}));
    m_stage = new Stage(*m_player);
    m_stage->setEnabled(false);
    m_screen->layout()->addWidget(m_stage);
}

} // namespace rackwright::lesson
