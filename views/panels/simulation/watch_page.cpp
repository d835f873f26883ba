#include "views/panels/simulation/watch_page.h"

#include "core/design/text/names.h"
#include "core/studies/compare/projected_marks.h"
#include "views/document/document.h"
#include "views/serving/film_view.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QFrame>

namespace rackwright {

WatchPage::WatchPage(Document& document)
    : m_document(document), m_view(new serving::FilmView(m_film))
{
    setLayout(parts::column(parts::tight(0),
                            {parts::card(parts::column(
                                parts::tight(4), {{m_beside, 0, Qt::AlignRight}, {m_view, 1}}))}));
    forwardFocus(*this, *m_view);
    connect(m_beside, &QComboBox::activated, this, &WatchPage::present);
    for (const auto signal : {&Document::changed, &Document::serviceChanged})
        connect(&document, signal, this, &WatchPage::present);
    for (const QEvent::Type type : {QEvent::Show, QEvent::LanguageChange})
        onEvent(this, type, [this] { present(); });
}

WatchPage::~WatchPage()
{
    // It refers to the film, which would otherwise go first.
    delete m_view;
}

void WatchPage::present()
{
    if (!isVisible())
        return;
    const Project& project = m_document.project();
    const auto nameOf = [&](const Design& design) {
        const QString name = designName(design, project.catalog);
        return hasProjectedHardware(design, project.catalog) ? withProjectedMark(name) : name;
    };
    QList<parts::Option> others{{project.designs.size() > 1
                                     ? tr("This design alone")
                                     : tr("Add a design to watch two side by side")}};
    for (int index = 0; index < project.designs.size(); ++index)
        if (index != m_document.designIndex())
            others.append(
                {tr("Beside %1").arg(nameOf(project.designs[index])), QString::number(index)});
    parts::setOptions(*m_beside, others);
    m_beside->setEnabled(others.size() > 1);
    m_beside->setAccessibleName(tr("A second design"));

    const QList<Service>& services = m_document.design().services;
    const auto service = static_cast<int>(
        std::ranges::find(services, m_document.service().id, &Service::id) - services.begin());
    const auto castOf = [&](const Design& design) {
        const Trace* trace = traceOf(design, project.traces);
        return serving::Cast{{nameOf(design)},
                             {design, project.catalog},
                             trace ? std::optional(*trace) : std::nullopt,
                             service < design.services.size() ? service : 0};
    };
    QList casts{castOf(m_document.design())};
    if (m_beside->currentIndex() > 0)
        casts << castOf(project.designs[parts::valueOf(*m_beside).toInt()]);
    m_film.load(casts, serving::Shot::Everything);
}

} // namespace rackwright
