#pragma once

#include "views/report/pages.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace rackwright::report {

/// Pages one under the other, as wide as the widget allows. Each is drawn when it is first seen.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    PagePreview();

    /// Null while there are none.
    const Pages* pages() const { return m_pages ? &*m_pages : nullptr; }
    /// `absence` is shown in place of pages that are not there.
    void present(std::optional<Pages> pages, const QString& absence = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize pageSize() const;
    void reset();

    std::optional<Pages> m_pages;
    QString m_absence;
    QCache<qsizetype, QImage> m_drawn{6};
};

} // namespace rackwright::report
