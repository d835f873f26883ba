#include "app/window/catalog_menu.h"

#include "app/window/files/actions.h"
#include "core/formats/data_files.h"
#include "views/document/document.h"
#include "views/panels/library/hardware_dialog.h"
#include "views/panels/library/update_dialog.h"
#include "views/widgets/form/row.h"
#include "views/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rackwright {

CatalogMenu::CatalogMenu(Document& document, const Catalog& shipped, QWidget& window)
    : QMenu(&window), m_document(document), m_library(document, shipped, data_files::library()),
      m_edit(addWindowAction(window, "ownHardware", {{"Ctrl+Shift+H"}})),
      m_update(addWindowAction(window, "updateCatalog"))
{
    addActions({m_edit, m_update});
    makeBar();
    connect(m_edit, &QAction::triggered, this, [this] { openEditor(); });
    connect(m_update, &QAction::triggered, this, &CatalogMenu::reviewUpdates);
    connect(&document, &Document::replaced, this, [this] { m_isFresh = true; });
    connect(&document, &Document::changed, this, [this] {
        if (std::exchange(m_isFresh, false) || !m_bar->isHidden())
            checkForUpdates();
    });
    if (const QString faults = m_library.faults(); !faults.isEmpty())
        QMetaObject::invokeMethod(
            this, [this, faults] { emit message(faults); }, Qt::QueuedConnection);
}

void CatalogMenu::makeBar()
{
    m_bar = new QFrame;
    m_bar->setObjectName("updateBar");
    m_offer = parts::paragraph("updateOffer");
    m_review = parts::button("updateReview", "link");
    m_dismiss = parts::button("updateDismiss", "link");
    QBoxLayout* row = tightLayout(Qt::Horizontal, parts::gap, m_bar);
    row->setContentsMargins(12, 4, 8, 4);
    row->addWidget(m_offer, 1);
    row->addWidget(m_review);
    row->addWidget(m_dismiss);
    // Or else the focus would pass to the palette's search when the bar goes.
    for (QWidget* link : {m_review, m_dismiss})
        link->setFocusPolicy(Qt::TabFocus);
    m_bar->hide();
    connect(m_review, &QPushButton::clicked, this, &CatalogMenu::reviewUpdates);
    connect(m_dismiss, &QPushButton::clicked, m_bar, &QWidget::hide);
}

void CatalogMenu::retranslate()
{
    setTitle(tr("&Catalog"));
    setCaption(*m_edit, tr("Own &Hardware and Models…"));
    setCaption(*m_update, tr("&Update This Project's Figures…"));
    m_offer->setText(tr("The catalog has changed since this project was saved. These results use "
                        "the project's own figures."));
    m_review->setText(tr("Show the differences…"));
    m_dismiss->setText(tr("Not now"));
}

library::HardwareDialog& CatalogMenu::openEditor()
{
    commitTyping(*parentWidget());
    auto* dialog = new library::HardwareDialog(m_library, m_document, parentWidget());
    dialog->open();
    return *dialog;
}

void CatalogMenu::checkForUpdates()
{
    m_bar->setVisible(
        !library::updatesFor(m_document.catalog(), m_document.known(), m_library.shipped())
             .isEmpty());
}

void CatalogMenu::reviewUpdates()
{
    commitTyping(*parentWidget());
    m_library.reload();
    const QList<library::Update> updates =
        library::updatesFor(m_document.catalog(), m_document.known(), m_library.shipped());
    if (updates.isEmpty()) {
        emit message(tr("This project has the catalog's present figures."));
        return;
    }
    auto* dialog = new library::UpdateDialog(m_document, updates, parentWidget());
    connect(dialog, &QDialog::finished, m_bar, &QWidget::hide);
    dialog->open();
}

} // namespace rackwright
