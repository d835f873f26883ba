#include "views/racks/site_export.h"

#include "core/design/text/names.h"
#include "core/studies/compare/projected_marks.h"
#include "views/racks/layer_key.h"
#include "views/racks/site_painter.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QBuffer>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSvgGenerator>

namespace rackwright::canvas {
namespace {

constexpr QSizeF pictureRoom{1500, 620};
constexpr int margin = 28;
constexpr int captionHeight = 34;
constexpr Lettering titleLettering{18, colors::lightScheme.text, QFont::Bold};
constexpr Lettering noteLettering{12, colors::lightScheme.mutedText};

class Poster {
public:
    explicit Poster(const Picture& shown)
        : m_picture{.design = shown.design,
                    .catalog = withProjectedMarks(shown.catalog),
                    .evaluation = shown.evaluation,
                    .service = shown.service,
                    .colouring = shown.colouring},
          m_title(designName(shown.design, shown.catalog))
    {
        const auto& [design, catalog] = std::tie(m_picture.design, m_picture.catalog);
        m_picture.setLayer(shown.layer);
        m_picture.layout = layOut(design, catalog, fitted(design, catalog, pictureRoom));
        if (shown.colouring != Colouring::Role)
            m_notes << (shown.colouring == Colouring::Draw
                            ? Tr::tr("Trays are coloured by their draw as a share of their "
                                     "peak, from yellow at 0% to red at 100%.")
                            : Tr::tr("Trays are coloured by their utilisation, from yellow "
                                     "at 0% to red at 100%."));
        if (hasProjectedHardware(design, catalog)) {
            m_title = withProjectedMark(m_title);
            m_notes << projectedKey();
        }
    }

    QSize size() const
    {
        const QSizeF site = m_picture.layout.bounds.size();
        double width = std::max(site.width() + keyWidth(), textWidth(m_title, titleLettering));
        for (const QString& note : m_notes)
            width = std::max(width, textWidth(note, noteLettering));
        return {qCeil(width) + 2 * margin,
                qCeil(site.height()) + 2 * margin + captionHeight * (1 + int(m_notes.size()))};
    }

    void paint(QPaintDevice& device) const
    {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, size()), colors::canvas);
        const QRectF bounds = m_picture.layout.bounds;
        QRectF line(margin, margin - 10, size().width() - 2 * margin, captionHeight);
        write(painter, line, m_title, titleLettering);
        line.translate(0, bounds.height() + 20);
        for (const QString& note : m_notes) {
            line.translate(0, captionHeight);
            write(painter, line, note, noteLettering);
        }
        if (keyWidth() > 0)
            paintLayerKey(painter,
                          {size().width() - keyWidth(), margin + captionHeight, keyWidth() - margin,
                           bounds.height()},
                          m_picture);
        painter.translate(qRound((size().width() - keyWidth() - bounds.width()) / 2),
                          margin + captionHeight);
        paintSite(painter, m_picture, bounds);
    }

private:
    double keyWidth() const { return m_picture.layer == Layer::None ? 0 : 280; }

    Picture m_picture;
    QString m_title;
    QStringList m_notes;
};

} // namespace

QByteArray sitePng(const Picture& picture)
{
    const QScopedValueRollback onPaper(colors::current, colors::lightScheme);
    constexpr int sharpness = 2;
    const Poster poster(picture);
    QImage image(poster.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    poster.paint(image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray siteSvg(const Picture& picture)
{
    const Poster poster(picture);
    return svgOf(poster.size(), [&](QPaintDevice& device) { poster.paint(device); });
}

QByteArray svgOf(QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    const QScopedValueRollback onPaper(colors::current, colors::lightScheme);
    constexpr int dotsPerInch = 72; // at which Qt writes a font's pixels unchanged
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(dotsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    // Qt 6.4 does not escape the title, and the design's name is drawn anyway.
    svg.setTitle(QStringLiteral("Rackwright"));
    svg.setDescription({});
    paint(svg);
    return buffer.data();
}

} // namespace rackwright::canvas
