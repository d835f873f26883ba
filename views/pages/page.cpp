#include "views/pages/page.h"

#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/widgets/events.h"
#include "views/widgets/form/form.h"
#include "views/widgets/layouts.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace rackwright {
namespace {

void holdLayouts(QWidget& widget)
{
    if (!widget.layout() || widget.isWindow())
        return;
    widget.layout()->setEnabled(false);
    for (QObject* child : widget.children())
        if (child->isWidgetType())
            holdLayouts(*static_cast<QWidget*>(child));
}

/// Lays out what has changed, from the inside out. True if `widget` itself was laid out.
bool releaseLayouts(QWidget& widget)
{
    if (!widget.layout() || widget.isWindow())
        return false;
    for (QObject* child : widget.children())
        if (child->isWidgetType())
            releaseLayouts(*static_cast<QWidget*>(child));
    widget.layout()->setEnabled(true);
    return widget.isVisible() && widget.layout()->activate();
}

} // namespace

Page::Page(Document& document, Description describe, QWidget* tabBar)
    : m_document(&document), m_describe(std::move(describe)), m_tabBar(tabBar),
      m_shown(document.project()), m_shownIndex(document.designIndex())
{
    auto* content = new QWidget;
    m_form = new Form(content, [this] { refresh(); });
    content->setLayout(parts::column(parts::tight(0), {m_form, parts::Stretch{1}}));

    setWidget(content);
    content->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar's room is always kept, so that unfolding a section does not shift every field.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->hide();
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int min, int max) { verticalScrollBar()->setVisible(max > min); });

    for (const auto signal : {&Document::designSwitched, &Document::studySwitched})
        connect(&document, signal, this, [this] { ++m_switches; });
    for (const auto signal :
         {&Document::changed, &Document::selectionChanged, &Document::serviceChanged})
        connect(&document, signal, this, &Page::refresh);
    // The plots are painted first.
    connect(&document, &Document::outcomeChanged, this,
            [this] { QTimer::singleShot(0, this, &Page::refresh); });
    for (const QEvent::Type type : {QEvent::Show, QEvent::LanguageChange})
        onEvent(this, type, [this] { refresh(); });
}

Page::~Page()
{
    // The fields lose the focus as they go, when this page can no longer take an edit.
    m_refreshing = true;
    m_form->forget();
}

Document& Page::document() const
{
    return *m_document;
}

QString Page::nameOf(Id id) const
{
    return itemName(design(), catalog(), id);
}

const Outcome* Page::outcome() const
{
    return m_document->outcome();
}

const ServiceResult* Page::resultOf(Id service) const
{
    if (outcome())
        for (const ServiceResult& result : outcome()->evaluation.services)
            if (result.service == service)
                return &result;
    return nullptr;
}

const PowerResult* Page::powerOf(Id id) const
{
    if (!outcome())
        return nullptr;
    const auto found = outcome()->evaluation.power.constFind(id);
    return found == outcome()->evaluation.power.cend() ? nullptr : &*found;
}

Bound<Service> Page::boundService()
{
    return {document().service(), [this](const QString& step, const Service& changed) {
                Design whole = design();
                for (Service& each : whole.services)
                    if (each.id == changed.id)
                        each = changed;
                return boundDesign().set(step, whole);
            }};
}

Bound<Design> Page::boundDesign()
{
    return {design(), [this](const QString& step, const Design& changed) {
                Project project = m_shown;
                project.designs[m_shownIndex] = changed;
                return replace(step, std::move(project));
            }};
}

Bound<Study> Page::boundStudy()
{
    return {document().study(), [this](const QString& step, const Study& changed) {
                return replace(step, document().withStudy(changed));
            }};
}

Bound<Project> Page::boundProject()
{
    return {m_shown,
            [this](const QString& step, const Project& changed) { return replace(step, changed); }};
}

Bound<Catalog> Page::boundCatalog()
{
    return boundProject()[&Project::catalog];
}

Bound<QString> Page::boundName(Id id, const QString& name)
{
    return {name, [this, id](const QString& step, const QString& typed) {
                return apply(step, rename(design(), id, typed));
            }};
}

Objection Page::apply(const QString& step, const EditResult& edit)
{
    return edit ? boundDesign().set(step, edit->design) : refusalText(edit.error(), catalog());
}

Objection Page::replace(const QString& step, Project project)
{
    // Another listener may move the focus, and so finish a field, before this page has heard that
    // the document has moved on. That input was meant for what is no longer there.
    if (m_document && !m_refreshing && m_document->designIndex() == m_shownIndex &&
        m_document->project() == m_shown)
        m_document->editProject(step, std::move(project), m_shownIndex);
    return {};
}

void Page::beAbout(const QList<Id>& ids)
{
    m_form->setSubject(QString("%1:%2").arg(m_switches).arg(qHashRange(ids.begin(), ids.end())));
}

void Page::refresh()
{
    if (!isVisible() || m_refreshing || !m_document)
        return;
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_shown = m_document->project();
    m_shownIndex = m_document->designIndex();

    // Qt would lay out every ancestor again for each row that is shown.
    holdLayouts(*widget());
    m_form->begin();
    m_describe(*m_form, *this);
    const bool rearranged = m_form->end();
    if (releaseLayouts(*widget())) {
        QEvent fitContent(QEvent::LayoutRequest);
        QCoreApplication::sendEvent(this, &fitContent);
    }
    if (!rearranged)
        return;
    QWidget* previous = m_tabBar;
    for (QWidget* stop : m_form->tabStops())
        setTabOrder(std::exchange(previous, stop), stop);
}

} // namespace rackwright
