#pragma once

#include "core/formats/glossary.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;

namespace rackwright {
class Drawing;
}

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

private:
    QLabel* richLabel(const char* name);
    QWidget* makeWords();
    void present();
    void presentChoices();
    void presentBars();

    Player& m_player;
    Glossary m_glossary;
    QLabel* m_lesson;
    QComboBox* m_steps;
    QScrollArea* m_scroll;
    QLabel* m_title;
    QLabel* m_text;
    QFrame* m_barsBox;
    QLabel* m_barsTitle;
    Drawing* m_bars;
    QLabel* m_question;
    QList<QPushButton*> m_choices;
    QLabel* m_hint;
    QPushButton* m_showHint;
    QPushButton* m_showSolution;
    QLabel* m_warnings;
    QPushButton* m_restore;
    QPushButton* m_back;
    QPushButton* m_next;
    bool m_isHinted = false;
};

} // namespace rackwright::lesson
