#pragma once

#include "views/charts/exporter.h"

#include <QMenu>

namespace rackwright {

class Document;
class ProjectFiles;
class Workspace;

/// File > Export: the report, pictures of the racks, the design alone, and its launch files.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, ProjectFiles& files, Workspace& workspace);

signals:
    void message(const QString& text);

private:
    void exportRacks(bool asSvg);

    Document& m_document;

    Workspace& m_workspace;
    Exporter* m_exporter = new Exporter(this);
};

} // namespace rackwright
