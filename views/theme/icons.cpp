#include "views/theme/icons.h"

#include "views/theme/colors.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace rackwright {
namespace {

/// The files are drawn in the light theme's colours, which this swaps for the present ones.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize pixels = rect.size() * painter->device()->devicePixelRatioF();
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(size.width(), size.height());
        const bool isDisabled = mode == QIcon::Disabled;
        const QString key =
            QString("%1 %2 %3 %4").arg(m_path, colors::text.name()).arg(side).arg(isDisabled);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(isDisabled ? 0.4 : 1);
        QSvgRenderer(recoloured()).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QByteArray recoloured() const
    {
        using colors::Scheme;
        QFile file(m_path);
        if (!file.open(QFile::ReadOnly))
            qFatal("There is no icon %s", qUtf8Printable(m_path));
        QByteArray svg = file.readAll();
        for (const auto color :
             {&Scheme::icon, &Scheme::mutedText, &Scheme::accent, &Scheme::warning, &Scheme::error})
            svg.replace((colors::lightScheme.*color).name().toLatin1(),
                        (colors::current.*color).name().toLatin1());
        return svg;
    }

    QString m_path;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new ThemedIcon(":/icons/" + name + ".svg"));
}

} // namespace rackwright
