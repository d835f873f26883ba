#pragma once

#include "core/design/edits/edits.h"
#include "core/design/project.h"
#include "core/engine/results/evaluation.h"
#include "views/widgets/form/row.h"

#include <QPointer>
#include <QScrollArea>

namespace rackwright {

class Document;
class Form;
struct Outcome;

/// One tab of the inspector: a scrolling form that follows the document while it is on screen.
class Page : public QScrollArea {
    Q_OBJECT

public:
    /// Names the rows of the page, from the top.
    using Description = std::function<void(Form&, Page&)>;

    /// The page's controls follow `tabBar` in the tab order.
    Page(Document& document, Description describe, QWidget* tabBar);
    ~Page() override;

    Document& document() const;
    /// As last shown.
    const Design& design() const { return m_shown.designs.at(m_shownIndex); }
    const Catalog& catalog() const { return m_shown.catalog; }
    QString nameOf(Id id) const;

    /// The latest results, which may lag behind design(); null where there is none.
    const Outcome* outcome() const;
    const ServiceResult* resultOf(Id service) const;
    const PowerResult* powerOf(Id id) const;

    Bound<Service> boundService(); ///< the current one
    Bound<Design> boundDesign();
    Bound<Study> boundStudy(); ///< the current one
    Bound<Project> boundProject();
    Bound<Catalog> boundCatalog();
    /// The name that the user gave to `id`.
    Bound<QString> boundName(Id id, const QString& name);
    /// Makes the edit, or puts its refusal into words.
    Objection apply(const QString& step, const EditResult& edit);

    /// Makes the page about `ids` of the current design. Input begun for other things is dropped.
    /// A description calls it before it names a row.
    void beAbout(const QList<Id>& ids);

    /// Describes the page again, for a change that the document does not know of.
    void refresh();

signals:
    void modelImportRequested();

private:
    Objection replace(const QString& step, Project project);

    QPointer<Document> m_document;
    Description m_describe;
    QWidget* m_tabBar;
    Form* m_form;
    Project m_shown;
    int m_shownIndex = 0;
    int m_switches = 0; ///< tells designs apart, whose ids repeat
    bool m_refreshing = false;
};

} // namespace rackwright
