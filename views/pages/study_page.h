#pragma once

#include "core/formats/tables/records.h"
#include "views/charts/exporter.h"
#include "views/document/document.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QWidget>

namespace rackwright {

/// Shows a study of the document's result. The study runs off the UI thread, and only while the
/// page is visible. Until it has caught up with the design, a veil covers what is shown.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    explicit StudyPage(Document& document);

    /// True if what is shown is of the design as it is now.
    bool isCurrent() const { return m_current; }

signals:
    void message(const QString& text);

protected:
    /// Calls run() for an outcome that runs.
    virtual void study(const Outcome& outcome) = 0;
    /// Shows the last answer in the current language. Not called before there is one.
    virtual void present() = 0;

    /// Stores `work(outcome, stop)` in `answer`, a member, and presents it.
    template <typename Answer, typename Work>
    void run(const Outcome& outcome, Answer& answer, const Work& work)
    {
        m_job.start([outcome, work](const std::stop_token& stop) { return work(outcome, stop); },
                    [this, outcome, &answer](const Answer& found) {
                        answer = found;
                        finish(outcome);
                    });
    }
    /// For a change in the question.
    void studyAgain();

    Document& document() const { return m_document; }
    /// What the last answer is of.
    const Outcome& studied() const { return *m_studied; }
    /// The index of the service whose latencies are shown.
    qsizetype service() const;

    /// These do nothing unless the page is current.
    void apply(const QString& step, const Design& design);
    void exportAs(Export what, const QString& title, const Records& records,
                  const QList<FigureSheet::Plot>& plots = {}, const QStringList& caption = {});

    bool event(QEvent* event) override;

private:
    void refresh();
    void finish(const Outcome& outcome);
    void setCurrent(bool current);

    Document& m_document;
    Exporter* m_exporter = new Exporter(this);
    QLabel* m_veil = parts::label("veil", "heading");
    LatestJob m_job;
    std::optional<Outcome> m_studied;
    bool m_asksAgain = false;
    bool m_current = false;
};

} // namespace rackwright
