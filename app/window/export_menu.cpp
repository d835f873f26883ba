#include "app/window/export_menu.h"

#include "app/window/files/actions.h"
#include "app/window/files/project_files.h"
#include "app/window/workspace.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/deploy/deploy_dialog.h"
#include "views/racks/site_export.h"
#include "views/widgets/events.h"

namespace rackwright {

ExportMenu::ExportMenu(Document& document, ProjectFiles& files, Workspace& workspace)
    : QMenu(workspace.window()), m_document(document), m_workspace(workspace)
{
    QWidget& window = *parentWidget();
    followLanguage(&window, [this] { setTitle(tr("&Export")); });
    addAction(addWindowAction(
        window, "exportReport", [] { return tr("PDF &Report…"); }, {{"Ctrl+P"}},
        [&workspace] {
            commitTyping(workspace);
            workspace.showReport();
        }));
    addAction(addWindowAction(
        window, "exportPng", [] { return tr("Racks as &PNG…"); }, {},
        [this] { exportRacks(false); }));
    addAction(addWindowAction(
        window, "exportSvg", [] { return tr("Racks as &SVG…"); }, {},
        [this] { exportRacks(true); }));
    addAction(addWindowAction(
        window, "exportDesign", [] { return tr("Design as &JSON…"); }, {{"Ctrl+Shift+E"}},
        [&files] { files.exportDesign(); }));

    addAction(addWindowAction(
        window, "exportLaunchFiles", [] { return tr("&Launch Files…"); }, {},
        [this] {
            commitTyping(m_workspace);
            auto* dialog = new DeployDialog(m_document, parentWidget());
            connect(dialog, &DeployDialog::message, this, &ExportMenu::message);
            dialog->open();
        }));
    connect(m_exporter, &Exporter::message, this, &ExportMenu::message);
}

void ExportMenu::exportRacks(bool asSvg)
{
    commitTyping(m_workspace);
    if (m_document.design().network.domains.isEmpty()) {
        emit message(tr("This design has no racks to export. Add some first."));
        return;
    }
    canvas::Picture picture = m_workspace.canvas().view().picture();
    // What is on screen may lag behind an edit.
    picture.design = m_document.design();
    picture.evaluation = evaluateWithoutCurves(picture.design, picture.catalog);
    m_exporter->askAndSave(
        asSvg ? tr("SVG drawings (*.svg)") : tr("PNG images (*.png)"),
        fileNameOf(designName(picture.design, picture.catalog), asSvg ? "svg" : "png"),
        asSvg ? canvas::siteSvg(picture) : canvas::sitePng(picture), *parentWidget());
}

} // namespace rackwright
