#pragma once

#include "core/validation/deployments.h"
#include "views/widgets/parts.h"

#include <QFrame>

namespace rackwright {

class Document;

/// One line that sets the prediction beside the published figure, while the current design is a
/// published deployment. After an edit it stays and says so, as leaving would move the canvas
/// under the pointer.
class PublishedBanner : public QFrame {
    Q_OBJECT

public:
    explicit PublishedBanner(const Document& document, QWidget* parent = nullptr);

private:
    void recognise();
    void present();

    const Document& m_document;
    QString m_id; ///< what the design's notes name, and m_deployment was looked up by
    std::optional<PublishedDeployment> m_deployment;
    QLabel* m_published = parts::label("published");
    QLabel* m_predicted = parts::label("predicted");
    QLabel* m_error = parts::label("error");
    QLabel* m_fitted = parts::label("fitted");
};

} // namespace rackwright
