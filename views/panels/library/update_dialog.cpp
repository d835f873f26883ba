#include "views/panels/library/update_dialog.h"

#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace rackwright::library {
namespace {

constexpr qsizetype mostUnfolded = 8;

QString resultText(const Evaluation& result)
{
    if (!result.runs())
        return UpdateDialog::tr("cannot run");
    const OperatingPoint& total = result.total.value();
    return total.outputTokensPerS > 0
               ? UpdateDialog::tr("%1 output tokens/s at %2")
                     .arg(numberText(total.outputTokensPerS), wattsText(total.drawnW))
               : UpdateDialog::tr("%1 input tokens/s at %2")
                     .arg(numberText(total.inputTokensPerS), wattsText(total.drawnW));
}

} // namespace

UpdateDialog::UpdateDialog(Document& document, QList<Update> updates, QWidget* parent)
    : QDialog(parent), m_document(document), m_updates(std::move(updates))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Update Catalog Figures"));
    auto* buttons = new QDialogButtonBox;
    m_apply = buttons->addButton(tr("Update"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("updateApply");
    buttons->addButton(tr("Keep the Project's"), QDialogButtonBox::RejectRole)
        ->setObjectName("updateKeep");
    QLabel* reason = parts::paragraph(
        "", "",
        tr("This project keeps the figures that it was saved with, but the catalog or your library "
           "has changed since. Your own changes to built-in figures are kept."));
    setLayout(parts::column({parts::gap}, {reason, {m_list, 1}, m_effect, buttons}));
    resize(720, 520);
    fillList();
    connect(m_list, &QTreeWidget::itemChanged, this, &UpdateDialog::preview);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_document.editProject(tr("Update catalog figures"), *m_updated, m_document.designIndex());
        accept();
    });
    preview();
}

void UpdateDialog::fillList()
{
    m_list->setObjectName("updateList");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Entry"), tr("In the project"), tr("Now")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Update& update : std::as_const(m_updates)) {
        auto* entry = new QTreeWidgetItem(m_list, {update.name});
        entry->setCheckState(0, Qt::Checked);
        entry->setFirstColumnSpanned(true);
        entry->setSizeHint(0, {0, fontMetrics().height() + parts::gap});
        for (const auto& [label, before, after] : update.differences)
            new QTreeWidgetItem(entry, {label, before, after});
        entry->setExpanded(update.differences.size() <= mostUnfolded);
    }
}

void UpdateDialog::preview()
{
    QList<Update> chosen;
    for (int index = 0; index < m_updates.size(); ++index)
        if (m_list->topLevelItem(index)->checkState(0) == Qt::Checked)
            chosen.append(m_updates.at(index));
    m_comparing.cancel();
    m_updated = withUpdates(m_document.project(), chosen);
    m_apply->setEnabled(m_updated && !chosen.isEmpty());
    setStyleProperty(*m_effect, "tone", m_updated ? "" : "error");
    m_effect->setText(m_updated ? tr("Working out the effect…") : m_updated.error());
    if (!m_updated)
        return;
    m_comparing.start(
        [design = m_document.design(), before = m_document.catalog(),
         after = m_updated->catalog](const std::stop_token& stop) {
            return std::pair(evaluateWithoutCurves(design, before, stop),
                             evaluateWithoutCurves(design, after, stop));
        },
        [this](const std::pair<Evaluation, Evaluation>& results) {
            m_effect->setText(tr("%1, as it is: %2.\nUpdated: %3.")
                                  .arg(designName(m_document.design(), m_document.catalog()),
                                       resultText(results.first), resultText(results.second)));
        });
}

} // namespace rackwright::library
