#pragma once

#include "views/panels/library/user_library.h"

#include <QMenu>

class QLabel;
class QPushButton;

namespace rackwright {

namespace library {
class HardwareDialog;
}

/// The Catalog menu, and a bar that offers an opened project the catalog's newer figures.
class CatalogMenu : public QMenu {
    Q_OBJECT

public:
    CatalogMenu(Document& document, const Catalog& shipped, QWidget& window);

    /// The caller lays it out. It is hidden while there is nothing to offer.
    QWidget* updateBar() const { return m_bar; }
    void retranslate();
    library::HardwareDialog& openEditor();

signals:
    void message(const QString& text);

private:
    void makeBar();
    void checkForUpdates();
    void reviewUpdates();

    Document& m_document;
    library::UserLibrary m_library;
    QAction* m_edit;
    QAction* m_update;
    QWidget* m_bar = nullptr;
    QLabel* m_offer = nullptr;
    QPushButton* m_review = nullptr;
    QPushButton* m_dismiss = nullptr;
    bool m_isFresh = false; ///< another project has been opened, and not yet looked at
};

} // namespace rackwright
