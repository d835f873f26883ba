#include "app/window/catalog_menu.h"

#include "app/window/files/actions.h"
#include "core/formats/data_files.h"
#include "views/document/document.h"
#include "views/panels/library/hardware_dialog.h"
#include "views/panels/library/update_dialog.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {

CatalogMenu::CatalogMenu(Document& document, const Catalog& shipped, QWidget& window)
    : QMenu(&window), m_document(document), m_library(document, shipped, data_files::library())
{
    followLanguage(&window, [this] { setTitle(tr("&Catalog")); });
    addAction(addWindowAction(
        window, "ownHardware", [] { return tr("Own &Hardware and Models…"); }, {{"Ctrl+Shift+H"}},
        [this] { openEditor(); }));
    addAction(addWindowAction(
        window, "updateCatalog", [] { return tr("&Update This Project's Figures…"); }, {},
        [this] { reviewUpdates(); }));
    makeBar();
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
    QLabel* offer = parts::paragraph("updateOffer");
    QPushButton* review = parts::button("updateReview", "link");
    QPushButton* dismiss = parts::button("updateDismiss", "link");
    m_bar = parts::named("updateBar", new QFrame);
    m_bar->setLayout(
        parts::row({parts::gap, QMargins(12, 4, 8, 4)}, {{offer, 1}, review, dismiss}));
    // Or else the focus would pass to the palette's search when the bar goes.
    for (QWidget* link : {review, dismiss})
        link->setFocusPolicy(Qt::TabFocus);
    m_bar->hide();
    connect(review, &QPushButton::clicked, this, &CatalogMenu::reviewUpdates);
    connect(dismiss, &QPushButton::clicked, m_bar, &QWidget::hide);
    followLanguage(m_bar, [=] {
        offer->setText(tr("The catalog has changed since this project was saved. These results use "
                          "the project's own figures."));
        review->setText(tr("Show the differences…"));
        dismiss->setText(tr("Not now"));
    });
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
