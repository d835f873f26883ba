#include "views/panels/optimiser/site_preview.h"

#include "views/racks/site_painter.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright {

SitePreview::SitePreview(const QString& name)
{
    setObjectName(name);
    setMinimumHeight(150);
}

void SitePreview::present(const Design& design, const Catalog& catalog,
                          const Evaluation& evaluation)
{
    m_picture = {design, catalog, evaluation};
    // The bar of a site's budget would be many times as wide as the racks.
    m_picture.design.site.powerLimitW.reset();
    update();
}

void SitePreview::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    canvas::fillRounded(painter, rect(), 6, colors::canvas);
    canvas::paintFitted(painter, m_picture, QRectF(rect()).adjusted(6, 6, -6, -6));
}

} // namespace rackwright
