#pragma once

#include "views/racks/picture.h"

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

} // namespace rackwright
