#pragma once

#include "core/validation/published_text.h"

#include <QFutureWatcher>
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
    explicit PublishedTable(const Catalog& catalog, QWidget* parent = nullptr);
    ~PublishedTable() override;

signals:
    void designChosen(const rackwright::Design& design);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null on a heading.
    const ComparisonLine* currentLine() const;
    void fill();
    void showDetails();
    void openCurrent();
    void retranslate();

    Catalog m_catalog;
    std::stop_source m_stop;
    QFutureWatcher<PublishedComparison> m_job;
    bool m_started = false;
    PublishedComparison m_comparison;
    QList<ComparisonSection> m_sections;

    QLabel* m_hint;
    QTreeWidget* m_tree;
    QLabel* m_title;
    QTextBrowser* m_details;
    QPushButton* m_open;
};

} // namespace rackwright
