#pragma once

#include "core/studies/capacity/tail_check.h"
#include "core/studies/text/shortlist_text.h"
#include "views/widgets/latest_job.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace rackwright {

class Document;
class SitePreview;

/// One candidate on its racks, with its settings, its check at p99, and the ways to take it.
class CandidateCard : public QFrame {
    Q_OBJECT

public:
    /// `name` begins the object names of its parts.
    CandidateCard(Document& document, const QString& name);

    /// `candidate` may be null.
    void present(const Candidate* candidate, const ShortlistText& words, const Catalog& catalog);
    /// The checks of the last answer say nothing of the next.
    void resetChecks(Redundancy redundancy);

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
    QProgressBar* m_progress;
    QPushButton* m_check;
    QPushButton* m_add;
    QPushButton* m_apply;
    LatestJob m_job;
    QList<std::pair<Design, TailCheck>> m_checks;
    Redundancy m_redundancy = Redundancy::None;
};

} // namespace rackwright
