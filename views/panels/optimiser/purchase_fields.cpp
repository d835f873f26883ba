#include "views/panels/optimiser/purchase_fields.h"

#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/pages/check_menu.h"
#include "views/pages/question_bar.h"
#include "views/widgets/number_entry.h"

namespace rackwright {
namespace {

/// No catalog id is empty.
const QString ownId;

} // namespace

PurchaseFields::PurchaseFields(QuestionBar& bar, const Document& document, const QString& name,
                               bool offersOwn)
    : m_document(document), m_offersOwn(offersOwn),
      m_rackLimit(bar.addOptional(
          qPrintable(name + "RackLimit"), [] { return tr("Limit per rack (kW)"); }, budgetRule(),
          [] { return tr("none"); })),
      m_systems(bar.addMenu(qPrintable(name + "Systems"), [] { return tr("Systems"); }))
{
    QPushButton* all = m_systems->addShortcut([this] { return systems(true) << ownId; });
    QPushButton* measured = m_systems->addShortcut([this] { return systems(false); });
    QPushButton* none = m_systems->addShortcut([] { return QStringList(); });
    bar.keep([=, this] {
        all->setText(tr("All"));
        measured->setText(tr("Only measured"));
        none->setText(tr("None"));
        listSystems();
    });
}

QStringList PurchaseFields::systems(bool withProjected) const
{
    const Catalog& catalog = m_document.catalog();
    QStringList ids = computeSystems(catalog);
    ids.removeIf([&](const QString& id) {
        return !withProjected && isProjected(catalog.system(id), catalog);
    });
    return ids;
}

void PurchaseFields::listSystems()
{
    const Catalog& catalog = m_document.catalog();
    QList<CheckMenu::Item> items;
    if (m_offersOwn)
        items.append({ownId, tr("This design's racks")});
    for (const QString& id : systems(true)) {
        const SystemSpec& system = catalog.system(id);
        QStringList marks{availabilityTag(id, catalog),
                          isProjected(system, catalog) ? tr("projected") : QString()};
        marks.removeAll(QString());
        items.append({id, marks.isEmpty()
                              ? system.name.text()
                              : Tr::tr("%1 (%2)").arg(
                                    system.name.text(),
                                    marks.join(Tr::tr(", ", "between the names in a list")))});
    }
    m_systems->setItems(items, true);
}

Purchase PurchaseFields::read()
{
    listSystems();
    QStringList ids = m_systems->ticked();
    ids.removeAll(ownId);
    return {m_document.design().services.indexOf(m_document.service()),
            m_rackLimit->optionalValue(), ids};
}

bool PurchaseFields::wantsOwn() const
{
    return m_systems->ticked().contains(ownId);
}

} // namespace rackwright
