#pragma once

#include "views/panels/study/brief_form.h"
#include "views/widgets/parts.h"

class QStackedWidget;

namespace rackwright {

class DecisionPage;
class Document;
class MoneyPage;
class StudyRunner;
class SwayPage;

/// The brief, beside one of the pages of its answer.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    static constexpr int partCount = 3;

    AnswerView(Document& document, StudyRunner& runner);
    ~AnswerView() override;

    void showPart(int part);

signals:
    /// To be added to the project.
    void designChosen(const rackwright::Design& design);
    void reportRequested();

private:
    void present();
    void presentState();
    void addCandidate(const QString& systemId);

    Document& m_document;
    StudyRunner& m_runner;
    PriceChoice m_priceChoice;
    Page* m_brief;
    DecisionPage* m_decision;
    MoneyPage* m_money;
    SwayPage* m_sways;
    QStackedWidget* m_parts;
    QLabel* m_prompt = parts::paragraph("studyPrompt", "heading");
    QLabel* m_stale = parts::label("studyStale", "banner");
    QLabel* m_state = parts::paragraph("studyState", "muted");
    QProgressBar* m_progress = parts::progressBar("studyProgress");
    QPushButton* m_stop = parts::button("studyStop");
};

} // namespace rackwright
