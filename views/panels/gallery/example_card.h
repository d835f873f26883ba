#pragma once

#include "core/validation/examples.h"

#include <QAbstractButton>

namespace rackwright {

/// A button that pictures one example: its racks, title and summary.
class ExampleCard : public QAbstractButton {
    Q_OBJECT

public:
    ExampleCard(Example example, Catalog catalog);

    /// True if any of its accelerators is known only from announcements.
    bool isProjected() const { return m_projected; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const QPixmap& picture(QSize size);

    Example m_example;
    Catalog m_catalog;
    bool m_projected;
    QPixmap m_picture;
};

} // namespace rackwright
