#pragma once

#include "core/base/job_control.h"
#include "core/formats/tables/records.h"
#include "views/charts/exporter.h"
#include "views/document/document.h"
#include "views/pages/question_bar.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QWidget>

namespace rackwright {

/// A question about the document, over its answer. The search runs off the UI thread whenever the
/// page is visible and the question has changed. Until it is answered, a veil covers the last
/// answer.
class QuestionPage : public QWidget {
    Q_OBJECT

public:
    bool isAnswered() const { return m_state == State::Answered; }
    bool isSearching() const { return m_state == State::Searching; }

signals:
    void message(const QString& text);
    /// To be added to the project.
    void designChosen(const rackwright::Design& design);

protected:
    /// Runs on another thread, so it must own all that it uses. What it returns is called on the UI
    /// thread, to store the answer.
    using Search = std::function<std::function<void()>(const JobControl&)>;

    QuestionPage(Document& document, const QString& name);

    /// Reads the question from the bar and the document. True if it differs from the last one read.
    virtual bool readQuestion() = 0;
    /// Why that question cannot be asked; empty if it can.
    virtual QString refusal() const { return {}; }
    /// The line under the controls. Unless overridden, the job of the document's service.
    virtual QString subject() const;
    virtual Search search() = 0;
    /// Shows the last answer in the current language. Not called before there is one.
    virtual void present() = 0;

    Document& document() const { return m_document; }
    QuestionBar& bar() const { return *m_bar; }
    void setBody(QWidget* body);
    void refresh();
    /// Adds the job and the disclaimer to the sheet. Does nothing unless the page is answered.
    void exportAs(Export what, FigureSheet sheet, const std::function<QString(QChar)>& table);
    void exportAs(Export what, const FigureSheet& sheet, const Records& records);

    bool event(QEvent* event) override;

private:
    enum class State { Unasked, Searching, Stopped, Refused, Answered };

    void start();
    void setState(State state);

    Document& m_document;
    QuestionBar* m_bar = new QuestionBar;
    QLabel* m_job = parts::paragraph("", "muted");
    QProgressBar* m_progress;
    QPushButton* m_stop = parts::button("");
    QWidget* m_body = nullptr;
    QLabel* m_veil = parts::paragraph("", "heading");
    Exporter* m_exporter = new Exporter(this);
    LatestJob m_search;
    State m_state = State::Unasked;
    bool m_hasAnswer = false;
};

} // namespace rackwright
