#pragma once

#include "core/storage/user_catalog/catalog_update.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QTreeWidget>

namespace rackwright {
class Document;
}

namespace rackwright::library {

/// Lists what the catalog now says otherwise than the project, and what taking it would do to the
/// designs. Taking it is one undo step. It is modal, and deletes itself.
class UpdateDialog : public QDialog {
    Q_OBJECT

public:
    UpdateDialog(Document& document, QList<Update> updates, QWidget* parent);

private:
    void fillList();
    void preview();

    Document& m_document;
    QList<Update> m_updates;
    QTreeWidget* m_list = new QTreeWidget;
    QLabel* m_effect = parts::paragraph("updateEffect");
    QPushButton* m_apply = nullptr;
    Expected<Project, QString> m_updated = QString();
    LatestJob m_comparing;
};

} // namespace rackwright::library
