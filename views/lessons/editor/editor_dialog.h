#pragma once

#include "views/document/document.h"
#include "views/lessons/player.h"
#include "views/widgets/parts.h"

#include <QCheckBox>
#include <QDialog>
#include <QListWidget>

class QBoxLayout;

namespace rackwright {
class Form;
class Page;
} // namespace rackwright

namespace rackwright::lesson {

/// Edits one of the project's lessons beside the main window. Every change is an undo step there.
class EditorDialog : public QDialog {
    Q_OBJECT

public:
    EditorDialog(Document& document, QWidget* parent);
    ~EditorDialog() override;

    /// An index into the project's lessons, and one into its steps.
    void edit(qsizetype lesson, qsizetype step = 0);
    /// Adds the current design as a step, after the chosen one.
    void capture();

signals:
    void saveRequested();
    void playRequested(const QJsonObject& lesson, qsizetype step);

private:
    QLayout* makeSteps();
    void describe(Form& form, Page& page);
    QJsonObject lesson() const;
    void replace(const QString& label, const QJsonObject& lesson, qsizetype step);
    void follow();
    void retranslate();
    void present();
    void check();
    void preview(const Script& script);

    Document& m_document;
    qsizetype m_lesson = -1;
    qsizetype m_step = -1;
    qsizetype m_lessonsInProject = 0;
    QJsonObject m_shown;
    Language m_written = currentLanguage();
    QListWidget* m_steps = new QListWidget;
    Page* m_page;
    QLabel* m_check = parts::paragraph("editorCheck", "small");
    QWidget* m_screen = new QWidget;
    QCheckBox* m_showsAnswer = parts::named("editorShowsAnswer", new QCheckBox);
    QHash<QString, QPushButton*> m_buttons;
    Document m_previewed;
    std::optional<Player> m_player;
    QWidget* m_stage = nullptr; ///< of that player
    LatestJob m_checker;
};

} // namespace rackwright::lesson
