#pragma once

#include "core/formats/glossary.h"
#include "views/charts/exporter.h"
#include "views/widgets/drawing.h"
#include "views/widgets/parts.h"

#include <QFrame>
#include <QLineEdit>
#include <QScrollArea>

namespace rackwright::lesson {

class Player;

/// What the current step says and asks, and the way to the others.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(Player& player);

    QWidget& bars() const { return *m_barsBox; }

signals:
    /// Next was pressed at the last step.
    void finished();
    void message(const QString& text);

private:
    QLabel* richLabel(const char* name);
    QWidget* makeWords();
    void present();
    void presentChoices();
    void presentBars();
    void presentReply();
    void takeReply();
    void handIn();
    void startOver();

    Player& m_player;
    Glossary m_glossary;
    QLabel* m_lesson = parts::paragraph("lessonTitle", "muted");
    QComboBox* m_steps = parts::choice("lessonSteps", 10);
    QScrollArea* m_scroll = new QScrollArea;
    QLabel* m_title = parts::paragraph("stepTitle", "heading");
    QLabel* m_text;
    QFrame* m_barsBox = new QFrame;
    QLabel* m_barsTitle = parts::paragraph("stepBarsTitle", "muted");
    Drawing* m_bars = new Drawing("stepBars");
    QLabel* m_question;
    QList<QPushButton*> m_choices;
    QLineEdit* m_reply = parts::named("stepReply", new QLineEdit);
    QLabel* m_replyFault = parts::paragraph("stepReplyFault", "warning");
    QLabel* m_hint;
    QPushButton* m_showHint = parts::button("showHint", "link");
    QPushButton* m_showSolution = parts::button("showSolution", "link");
    QLabel* m_warnings = parts::paragraph("stepWarnings", "warning");
    QPushButton* m_restore = parts::button("stepRestore", "link");
    QPushButton* m_handIn = parts::button("handIn", "link");
    QPushButton* m_startOver = parts::button("startOver", "link");
    Exporter* m_exporter = new Exporter(this);
    QPushButton* m_back = parts::button("stepBack");
    QPushButton* m_next = parts::button("stepNext", "primary");
    bool m_isHinted = false;
};

} // namespace rackwright::lesson
