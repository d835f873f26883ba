#pragma once

#include "core/studies/capacity/tail_check.h"
#include "core/studies/text/shortlist_text.h"
#include "views/racks/picture.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QFrame>
#include <QWidget>

namespace rackwright {

/// A design's racks as the canvas draws them, fitted to the widget. It takes no input.
class SitePreview : public QWidget {
    Q_OBJECT

public:
    explicit SitePreview(const QString& name);

    void present(const Design& design, const Catalog& catalog, const Evaluation& evaluation);
    const Design& design() const { return m_picture.design; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    canvas::Picture m_picture;
};

class Document;

/// One candidate on its racks, with its settings, its simulation, and the ways to take it.
class CandidateCard : public QFrame {
    Q_OBJECT

public:
    /// `name` begins the object names of its parts.
    CandidateCard(Document& document, const QString& name);

    /// `candidate` may be null.
    void present(const Candidate* candidate, const ShortlistText& words, const Catalog& catalog);
    /// The checks of the last answer say nothing of the next.
    void resetChecks();

signals:
    void message(const QString& text);
    void designChosen(const rackwright::Design& design);

private:
    Design applied() const;
    void apply();
    void check();
    void showCheck();

    Document& m_document;
    std::optional<Trial> m_shown;
    QLabel* m_title;
    SitePreview* m_racks;
    QLabel* m_details;
    QLabel* m_tail;
    QProgressBar* m_progress = parts::progressBar();
    QPushButton* m_check;
    QPushButton* m_add;
    QPushButton* m_apply;
    LatestJob m_job;
    QList<std::pair<Design, TailCheck>> m_checks;
};

} // namespace rackwright
