#pragma once

#include "core/validation/examples.h"

#include <QAbstractButton>

namespace rackwright {

/// A button that pictures one example: its racks, title and summary.
class ExampleCard : public QAbstractButton {
    Q_OBJECT

public:
    ExampleCard(Example example, Catalog catalog, QWidget* parent = nullptr);

    /// True if any of its accelerators is known only from announcements.
    bool isProjected() const { return m_projected; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void retranslate();
    const QPixmap& picture(QSize size);

    Example m_example;
    Catalog m_catalog;
    bool m_projected;
    QPixmap m_picture;
};

} // namespace rackwright
