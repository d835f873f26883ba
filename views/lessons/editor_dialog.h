#pragma once

#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QJsonObject>
#include <QListWidget>

class QGridLayout;
class QPlainTextEdit;

namespace rackwright {
class Document;
}

namespace rackwright::lesson {

/// Edits one of the project's lessons beside the main window. Every change is an undo step there.
class EditorDialog : public QDialog {
    Q_OBJECT

public:
    EditorDialog(Document& document, QWidget* parent);

    /// An index into the project's lessons, and one into its steps.
    void edit(qsizetype lesson, qsizetype step = 0);
    /// Adds the current design as a step, after the chosen one.
    void capture();

signals:
    void saveRequested();
    void playRequested(const QJsonObject& lesson, qsizetype step);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One text in both languages.
    struct Field {
        const char* key = nullptr;
        bool isOfStep = false;
        QLabel* label = nullptr;
        std::array<QPlainTextEdit*, 2> edits{};
    };

    QLayout* makeSteps();
    QLayout* makeFields();
    void addField(QGridLayout& grid, const char* key, bool isOfStep, int lines);
    QJsonObject lesson() const;
    void replace(const QString& label, const QJsonObject& lesson, qsizetype step);
    void commit();
    void follow();
    void retranslate();
    void present();
    void check();

    Document& m_document;
    qsizetype m_lesson = -1;
    qsizetype m_step = -1;
    qsizetype m_lessonsInProject = 0;
    QJsonObject m_shown;
    QListWidget* m_steps = new QListWidget;
    QList<Field> m_fields;
    QLabel* m_focusLabel = parts::label("", "muted");
    QComboBox* m_focus = parts::choice("editorFocus", 16);
    QComboBox* m_figures = parts::choice("editorFigures", 16);
    QLabel* m_check = parts::paragraph("editorCheck", "small");
    QPlainTextEdit* m_lastText = nullptr; ///< where a figure is inserted
    QHash<QString, QPushButton*> m_buttons;
    LatestJob m_checker;
};

} // namespace rackwright::lesson
