#include "app/window/export_menu.h"

#include "app/window/files/actions.h"
#include "app/window/files/project_files.h"
#include "app/window/workspace.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/floor_view.h"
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
    addSeparator();
    addAction(addWindowAction(
        window, "exportFloor", [] { return tr("&Floor as SVG…"); }, {},
        [this] { exportHall(HallFile::FloorSvg); }));
    addAction(addWindowAction(
        window, "exportWorkbook", [] { return tr("&Bill of Materials as a Workbook…"); }, {},
        [this] { exportHall(HallFile::Workbook); }));
    addAction(addWindowAction(
        window, "exportBill", [] { return tr("Bill of &Materials as CSV…"); }, {},
        [this] { exportHall(HallFile::BillCsv); }));
    addAction(addWindowAction(
        window, "exportCables", [] { return tr("&Cable List as CSV…"); }, {},
        [this] { exportHall(HallFile::CablesCsv); }));
    connect(m_exporter, &Exporter::message, this, &ExportMenu::message);
}

bool ExportMenu::hasRacks()
{
    commitTyping(m_workspace);
    const bool has = !m_document.design().network.domains.isEmpty();
    if (!has)
        emit message(tr("This design has no racks to export. Add some first."));
    return has;
}

void ExportMenu::exportHall(HallFile file)
{
    if (!hasRacks())
        return;
    const QString name = designName(m_document.design(), m_document.catalog());
    const QString suffix = file == HallFile::FloorSvg   ? "svg"
                           : file == HallFile::Workbook ? "xlsx"
                                                        : "csv";
    const QString part = file == HallFile::FloorSvg    ? tr("%1 floor")
                         : file == HallFile::CablesCsv ? tr("%1 cables")
                                                       : tr("%1 bill");
    const QString filter = file == HallFile::FloorSvg   ? tr("SVG drawings (*.svg)")
                           : file == HallFile::Workbook ? tr("Workbooks (*.xlsx)")
                                                        : tr("CSV tables (*.csv)");
    m_job.start(
        [file, design = m_document.design(), catalog = m_document.catalog(),
         colouring = m_workspace.canvas().floorView().colouring()](const std::stop_token& stop) {
            return hallFileOf(
                file,
                HallReport(design, catalog, evaluateWithoutCurves(design, catalog, stop), stop),
                colouring);
        },
        [this, filter, fileName = fileNameOf(part.arg(name), suffix)](
            const Expected<QByteArray, QString>& bytes) {
            if (bytes)
                m_exporter->askAndSave(filter, fileName, *bytes, *parentWidget());
            else
                emit message(bytes.error());
        });
}

void ExportMenu::exportRacks(bool asSvg)
{
    if (!hasRacks())
        return;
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
