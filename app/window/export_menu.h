#pragma once

#include "views/charts/exporter.h"
#include "views/report/report.h"

#include <QMenu>

namespace rackwright {

class Document;
class ProjectFiles;
class Workspace;

/// File > Export: the report, pictures of the racks, and the design alone.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, ProjectFiles& files, Workspace& workspace);

signals:
    void message(const QString& text);

private:
    void exportReport();
    void exportRacks(bool asSvg);

    Document& m_document;
    ProjectFiles& m_files;
    Workspace& m_workspace;
    Exporter* m_exporter = new Exporter(this);
    std::optional<report::Options> m_options; ///< as the dialog was last left
    QString m_folder;                         ///< of the last report
};

} // namespace rackwright
