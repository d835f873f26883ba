#include "views/panels/compare/compare_panel.h"

#include "views/panels/compare/compare_page.h"

#include <QTabBar>

namespace rackwright {

ComparePanel::ComparePanel(Document& document)
    : CoveringPanel(document, "compare"), m_page(heard(new ComparePage(document)))
{
    setBody(m_page, 3);
    connect(&tabs(), &QTabBar::currentChanged, m_page, &ComparePage::showPart);
    presentHead();
}

void ComparePanel::focusPage()
{
    m_page->setFocus();
}

void ComparePanel::presentHead()
{
    setTitles(tr("Compare"), {tr("Figures"), tr("Plots"), tr("What differs")});
    showConfidence(false);
    offerServices({}, {}, 0);
}

} // namespace rackwright
