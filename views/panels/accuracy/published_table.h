#pragma once

#include "core/validation/published_text.h"
#include "views/widgets/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTextBrowser;
class QTreeWidget;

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

    QTreeWidget* m_tree;
    QLabel* m_title;
    QTextBrowser* m_details;
    QPushButton* m_open;
};

} // namespace rackwright
