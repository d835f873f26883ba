#pragma once

#include "views/panels/library/user_library.h"

#include <QMenu>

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
    library::HardwareDialog& openEditor();

signals:
    void message(const QString& text);

private:
    void makeBar();
    void checkForUpdates();
    void reviewUpdates();

    Document& m_document;
    library::UserLibrary m_library;
    QWidget* m_bar = nullptr;
    bool m_isFresh = false; ///< another project has been opened, and not yet looked at
};

} // namespace rackwright
