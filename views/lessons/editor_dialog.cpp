#include "views/lessons/editor_dialog.h"

#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "views/document/document.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace rackwright::lesson {
namespace {

QList<parts::Option> focusOptions(bool hasBars)
{
    const QStringList names{EditorDialog::tr("The racks"),
                            EditorDialog::tr("The plot of TTFT"),
                            EditorDialog::tr("The plot of tokens/s per user"),
                            EditorDialog::tr("The plot of tokens per watt"),
                            EditorDialog::tr("Throughput against speed"),
                            EditorDialog::tr("The roofline"),
                            EditorDialog::tr("Where a step's time goes"),
                            EditorDialog::tr("Where the memory goes"),
                            EditorDialog::tr("Where the TTFT goes"),
                            EditorDialog::tr("The step's bars")};
    QList<parts::Option> options;
    for (const auto& [focus, id] : focusIds)
        if (focus != Focus::Bars || hasBars)
            options.append({names[qToUnderlying(focus)], id});
    return options;
}

} // namespace

EditorDialog::EditorDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document)
{
    setLayout(parts::row({16}, {{makeSteps(), 1}, {makeFields(), 3}}));
    resize(900, 520);
    new QShortcut(QKeySequence::Save, this, this, [this] {
        commit();
        emit saveRequested();
    });
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        commit();
        m_step = row;
        present();
    });
    connect(m_focus, &QComboBox::activated, this, [this] {
        replace(tr("Edit lesson"), withValue(lesson(), m_step, "show", parts::valueOf(*m_focus)),
                m_step);
    });
    connect(m_figures, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            m_lastText->insertPlainText('{' + valueAt(lesson(), m_step, "cases")[0].toString() +
                                        '.' + parts::valueOf(*m_figures) + '}');
        m_figures->setCurrentIndex(0);
        m_lastText->setFocus();
    });
    connect(&document, &Document::changed, this, &EditorDialog::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_lesson = -1;
        hide();
    });
    onEvent(this, QEvent::Hide, [this] { commit(); });
    followLanguage(this, [this] {
        commit();
        retranslate();
    });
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
        connect(button, &QPushButton::clicked, this, [this, run] {
            commit();
            run();
        });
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

void EditorDialog::addField(QGridLayout& grid, const char* key, bool isOfStep, int lines)
{
    Field field{key, isOfStep, parts::label("", "muted")};
    const int row = grid.rowCount();
    grid.addWidget(field.label, row, 0, 1, 2);
    for (int language = 0; language < 2; ++language) {
        QPlainTextEdit* edit = field.edits[language] = new QPlainTextEdit;
        edit->setObjectName(
            QString("%1:%2:%3")
                .arg(isOfStep ? "step" : "lesson", key, language == 0 ? "en" : "zh"));
        edit->setPlaceholderText(language == 0 ? "English" : "中文");
        edit->setTabChangesFocus(true);
        edit->installEventFilter(this);
        if (lines > 0)
            edit->setFixedHeight(lines * fontMetrics().lineSpacing() + 16);
        grid.addWidget(edit, row + 1, language);
    }
    m_fields.append(field);
}

QLayout* EditorDialog::makeFields()
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    addField(*grid, "title", false, 1);
    addField(*grid, "summary", false, 2);
    addField(*grid, "title", true, 1);
    addField(*grid, "text", true, 0);
    m_lastText = m_fields.last().edits[0];
    grid->setRowStretch(grid->rowCount() - 1, 1);
    const int row = grid->rowCount();
    grid->addLayout(parts::row(parts::tight(6), {m_focusLabel, {m_focus, 1}}), row, 0);
    grid->addWidget(m_figures, row, 1);
    grid->addWidget(m_check, row + 1, 0, 1, 2);
    m_check->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_check->setAlignment(Qt::AlignTop);
    return grid;
}

QJsonObject EditorDialog::lesson() const
{
    return m_document.project().lessons.value(m_lesson);
}

void EditorDialog::edit(qsizetype lesson, qsizetype step)
{
    commit();
    m_lesson = lesson;
    m_lessonsInProject = m_document.project().lessons.size();
    m_step = step;
    present();
    show();
    raise();
}

void EditorDialog::capture()
{
    commit();
    if (lesson()["steps"].toArray().size() < mostSteps)
        replace(tr("Capture step"),
                withCapturedStep(lesson(), m_step, m_document.design(), Focus::Racks), m_step + 1);
}

void EditorDialog::commit()
{
    if (m_lesson < 0 || lesson() != m_shown)
        return;
    QJsonObject changed = m_shown;
    for (const Field& field : std::as_const(m_fields)) {
        const qsizetype step = field.isOfStep ? m_step : -1;
        const LocalText typed{field.edits[0]->toPlainText(), field.edits[1]->toPlainText()};
        if (field.edits[0]->isEnabled() && typed != localText(valueAt(changed, step, field.key)))
            changed = withValue(changed, step, field.key, textJson(typed));
    }
    if (changed != m_shown)
        replace(tr("Edit lesson"), changed, m_step);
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

bool EditorDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        commit();
    if (event->type() == QEvent::FocusIn && std::ranges::count(m_fields.last().edits, watched) > 0)
        m_lastText = static_cast<QPlainTextEdit*>(watched);
    return QDialog::eventFilter(watched, event);
}

void EditorDialog::retranslate()
{
    setWindowTitle(tr("Edit Lesson"));
    const QStringList labels{tr("Title of the lesson"), tr("Summary"), tr("Title of the step"),
                             tr("What the step says")};
    for (qsizetype index = 0; index < m_fields.size(); ++index) {
        m_fields[index].label->setText(labels[index]);
        for (QPlainTextEdit* edit : m_fields[index].edits)
            edit->setAccessibleName(labels[index] + " · " + edit->placeholderText());
    }
    m_focusLabel->setText(tr("Point at"));
    QList<parts::Option> figures{{tr("Insert a figure from the engine…")}};
    for (const LessonFigure& figure : lessonFigures())
        figures.append({figure.label, figure.key});
    parts::setOptions(*m_figures, figures);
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

    for (const Field& field : std::as_const(m_fields)) {
        const bool exists = !field.isOfStep || count > 0;
        const LocalText text =
            exists ? localText(valueAt(m_shown, field.isOfStep ? m_step : -1, field.key))
                   : LocalText{};
        for (const auto& [edit, words] :
             {std::pair{field.edits[0], text.en}, {field.edits[1], text.zh}}) {
            if (edit->toPlainText() != words)
                edit->setPlainText(words);
            edit->setEnabled(exists);
        }
    }
    parts::setOptions(*m_focus,
                      focusOptions(count > 0 && valueAt(m_shown, m_step, "bars").isString()));
    m_focus->setCurrentIndex(
        std::max(0, m_focus->findData(valueAt(m_shown, m_step, "show").toString())));
    for (QWidget* part : QList<QWidget*>{m_focus, m_figures, m_buttons["editorRecapture"],
                                         m_buttons["editorRemove"], m_buttons["editorPlay"]})
        part->setEnabled(count > 0);
    m_buttons["editorUp"]->setEnabled(m_step > 0);
    m_buttons["editorDown"]->setEnabled(m_step + 1 < count);
    m_buttons["editorCapture"]->setEnabled(count < mostSteps);
    check();
}

/// Shows the step's text with its figures, or what is wrong with the lesson.
void EditorDialog::check()
{
    m_checker.cancel();
    setStyleProperty(*m_check, "tone", "");
    m_check->setText(
        m_step < 0 ? tr("Set up a design in the main window, and capture it as the first step.")
                   : QString());
    if (m_step < 0)
        return;
    m_checker.start(
        [json = m_shown, catalog = m_document.catalog()](const std::stop_token& stop) {
            return Script::of(json, catalog, {stop});
        },
        [this](const Expected<Script, QString>& script) {
            const bool isSound = script && script->warnings().isEmpty();
            setStyleProperty(*m_check, "tone", isSound ? "" : "warning");
            m_check->setText(
                !script   ? script.error()
                : isSound ? shownText(*script, script->lesson().steps[m_step].scene.text, "\n")
                          : warningText(script->warnings().first()));
        });
}

} // namespace rackwright::lesson
