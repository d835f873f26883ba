#pragma once

#include "core/engine/results/problem.h"
#include "views/widgets/parts.h"

#include <QScrollArea>
#include <QWidget>

class QBoxLayout;

namespace rackwright {

class Document;
class ProblemEntry;

/// The problems of the current design. An entry selects its culprits and offers its fix.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

    const QList<ProblemEntry*>& entries() const { return m_entries; }

    /// As tall as its entries, up to a few of them; the rest scroll.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// An entry was activated: these are now selected, and the canvas should bring them into view.
    void revealRequested(const QList<rackwright::Id>& ids);
    /// Its problem is about the hall.
    void floorRequested();
    /// For the status bar.
    void message(const QString& text);

private:
    void refresh();
    void fitEntries();
    void addEntry();
    void activate(const Problem& problem);
    QString summaryOf(const QList<Problem>& problems) const;

    Document& m_document;
    QLabel* m_title = parts::label("", "heading");
    QLabel* m_summary = parts::label("summary", "muted");
    QScrollArea* m_scroll = new QScrollArea;
    QLabel* m_more = parts::label("more", "muted");
    QBoxLayout* m_list;
    QList<ProblemEntry*> m_entries;
    int m_announcedHeight = 0;
};

} // namespace rackwright
