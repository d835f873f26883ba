#include "views/report/page_preview.h"

#include "views/theme/colors.h"

#include <QPainter>
#include <QScrollBar>

namespace rackwright::report {
namespace {

constexpr int pageGap = 14;

} // namespace

PagePreview::PagePreview()
{
    setObjectName("reportPreview");
    setMinimumSize(420, 320);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

void PagePreview::present(std::optional<Pages> pages, const QString& absence)
{
    m_pages = std::move(pages);
    m_absence = absence;
    reset();
}

QSize PagePreview::pageSize() const
{
    const int width = viewport()->width() - 2 * pageGap;
    return {width, qRound(width * m_pages->size().height() / m_pages->size().width())};
}

void PagePreview::reset()
{
    m_drawn.clear();
    const qsizetype height =
        m_pages ? m_pages->count() * (pageSize().height() + pageGap) + pageGap : 0;
    verticalScrollBar()->setRange(0, static_cast<int>(height) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void PagePreview::resizeEvent(QResizeEvent*)
{
    reset();
}

void PagePreview::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors::border);
    if (!m_pages) {
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_absence);
        return;
    }
    // Drawn twice as fine and scaled down, small type keeps its shapes.
    constexpr int fineness = 2;
    const QSize pixels = pageSize() * devicePixelRatioF();
    for (int page = 0; page < m_pages->count(); ++page) {
        const QRect place({pageGap, pageGap + page * (pageSize().height() + pageGap) -
                                        verticalScrollBar()->value()},
                          pageSize());
        if (!place.intersects(viewport()->rect()))
            continue;
        if (!m_drawn.contains(page)) {
            QImage image(pixels * fineness, QImage::Format_RGB32);
            image.fill(colors::lightScheme.panel);
            image.setDevicePixelRatio(image.width() / m_pages->size().width());
            m_pages->paint(image, page);
            m_drawn.insert(page, new QImage(image.scaled(pixels, Qt::IgnoreAspectRatio,
                                                         Qt::SmoothTransformation)));
        }
        painter.drawImage(place, *m_drawn[page]);
    }
}

} // namespace rackwright::report
