#include "views/optimiser/site_preview.h"

#include "core/plan/selection.h"
#include "views/canvas/ink.h"
#include "views/canvas/site_painter.h"
#include "views/theme/colors.h"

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
    if (m_picture.design.network.domains.isEmpty())
        return;
    const QRectF room = QRectF(rect()).adjusted(6, 6, -6, -6);
    const auto& [design, catalog] = std::tie(m_picture.design, m_picture.catalog);
    // Offered the whole width, a lone rack would shrink to make room for some of its callouts.
    const double width = rackIds(design).size() == 1 ? room.width() / 2 : room.width();
    m_picture.layout =
        canvas::layOut(design, catalog, canvas::fitted(design, catalog, {width, room.height()}));
    // The canvas would scroll a site that is too large to be read.
    const QRectF bounds = m_picture.layout.bounds;
    const double scale =
        std::min({1.0, room.width() / bounds.width(), room.height() / bounds.height()});
    painter.translate((room.center() - scale * bounds.center()).toPoint());
    painter.scale(scale, scale);
    canvas::paintSite(painter, m_picture, bounds);
}

} // namespace rackwright
