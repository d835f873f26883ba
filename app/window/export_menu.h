#pragma once

#include "views/charts/exporter.h"
#include "views/floor/hall_export.h"
#include "views/widgets/latest_job.h"

#include <QMenu>

namespace rackwright {

class Document;
class ProjectFiles;
class Workspace;

/// File > Export: the report, pictures of the racks, the design alone, its launch files and its
/// hall.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, ProjectFiles& files, Workspace& workspace);

signals:
    void message(const QString& text);

private:
    /// Says so if the design has none.
    bool hasRacks();
    void exportRacks(bool asSvg);
    void exportHall(HallFile file);

    Document& m_document;
    Workspace& m_workspace;
    LatestJob m_job;
    Exporter* m_exporter = new Exporter(this);
};

} // namespace rackwright
