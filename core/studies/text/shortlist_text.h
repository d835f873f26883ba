#pragma once

#include "core/studies/optimiser/shortlist.h"
#include "core/studies/power/study_text.h"

#include <QCoreApplication>

namespace rackwright {

enum class Question { Balance, Fill, Size };

/// A shortlist as plain text in the current language. What it is given must outlive it.
class ShortlistText {
    Q_DECLARE_TR_FUNCTIONS(ShortlistText)

public:
    struct Cell {
        QString text;
        std::optional<double> number; ///< to sort by
    };
    enum class Kind { Text, LongText, Number };
    struct Column {
        QString title;
        Kind kind = Kind::Text;
        QList<Cell> cells; ///< one for each candidate
    };

    ShortlistText(const Shortlist& list, Question question, const Catalog& catalog);

    /// The finding, or the limit that binds and the nearest design.
    QString verdict() const;
    /// Without those that no candidate has a value in.
    QList<Column> columns() const;
    WordTable table() const;
    /// What the columns count.
    QString key() const;

    QString title(const Candidate& candidate) const;
    /// "Best", "Close", "Misses": empty for one that is clearly behind.
    QString standing(const Candidate& candidate) const;
    /// Its pools and settings, and what is wrong with it, one a line.
    QStringList details(const Candidate& candidate) const;

private:
    Estimate resultOf(const Candidate& candidate) const;
    QString figure(const Candidate& candidate) const;
    QStringList finding() const;
    QStringList balanceFinding() const;
    QStringList obstacle(const Candidate& candidate) const;
    QStringList purchaseNotes(const Design& design) const;
    QString confirmation(const Candidate& candidate) const;
    QString odds() const;
    QList<Column> settingColumns() const;
    Column figures(Metric measure) const;
    Column column(const QString& title, Kind kind,
                  const std::function<Cell(const Candidate&)>& cellOf) const;

    const Shortlist& m_list;
    Question m_question;
    const Catalog& m_catalog;
};

} // namespace rackwright
