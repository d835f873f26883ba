#pragma once

#include "core/validation/published_text.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QTextBrowser>
#include <QTreeWidget>
#include <QWidget>

namespace rackwright {

/// Every published deployment beside its prediction, with the source and assumptions of the
/// current one. It is computed off the UI thread when it is first shown.
class PublishedTable : public QWidget {
    Q_OBJECT

public:
    explicit PublishedTable(const Catalog& catalog);
    ~PublishedTable() override;

signals:
    void designChosen(const rackwright::Design& design);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null on a heading.
    const ComparisonLine* currentLine() const;
    void fill();
    void showDetails();
    void openCurrent();

    LatestJob m_job;
    PublishedComparison m_comparison;
    QList<ComparisonSection> m_sections;

    QTreeWidget* m_tree = parts::named("publishedTree", new QTreeWidget);
    QLabel* m_title = parts::label("", "heading");
    QTextBrowser* m_details = parts::named("publishedDetails", new QTextBrowser);
    QPushButton* m_open = parts::button("openPublished", "primary");
};

} // namespace rackwright
