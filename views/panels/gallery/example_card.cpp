#include "views/panels/gallery/example_card.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "views/racks/thumbnail.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/events.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace rackwright {
namespace {

constexpr int padding = 14;
constexpr int radius = 8;
constexpr int titleHeight = 22;
constexpr int summaryLines = 3;
constexpr int lineHeight = 17;
constexpr int captionHeight = 10 + titleHeight + summaryLines * lineHeight + 12;

bool hasProjectedHardware(const Design& design, const Catalog& catalog)
{
    bool projected = false;
    forEachTray(design, [&](const Location& at) {
        for (const AcceleratorGroup& group : catalog.tray(at.tray->specId).accelerators)
            projected = projected || catalog.accelerator(group.acceleratorId).projected;
    });
    return projected;
}

/// Wraps `text` over summaryLines lines, and ends the last with an ellipsis if more remains.
void drawSummary(QPainter& painter, QRect line, const QString& text)
{
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    for (int number = 1; number <= summaryLines; ++number, line.translate(0, lineHeight)) {
        QTextLine next = layout.createLine();
        if (!next.isValid())
            break;
        next.setLineWidth(line.width());
        const QString rest = text.mid(next.textStart());
        painter.drawText(line, Qt::AlignVCenter,
                         number < summaryLines ? rest.left(next.textLength())
                                               : painter.fontMetrics().elidedText(
                                                     rest, Qt::ElideRight, line.width()));
    }
    layout.endLayout();
}

void drawBadge(QPainter& painter, QPoint topRight, const QString& text)
{
    QRect badge(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, 20);
    badge.moveTopRight(topRight);
    const QColor ink = colors::of(Confidence::Projected);
    // Opaque, because on a narrow card it lies over a rack.
    canvas::fillRounded(painter, badge, 10, canvas::mixed(colors::panel, ink, 0.14));
    painter.setPen(ink);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

ExampleCard::ExampleCard(Example example, Catalog catalog)
    : m_example(std::move(example)), m_catalog(std::move(catalog)),
      m_projected(hasProjectedHardware(m_example.design, m_catalog))
{
    setObjectName("example:" + m_example.id);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMaximumHeight(440);
    followLanguage(this, [this] {
        QString description = m_example.summary.text();
        if (m_projected)
            description += "\n\n" + confidenceMeaning(Confidence::Projected);
        setText(m_example.title.text());
        setAccessibleDescription(description);
        setToolTip(plainToolTip(description));
        m_picture = {};
    });
}

QSize ExampleCard::minimumSizeHint() const
{
    return {240, 140 + captionHeight};
}

void ExampleCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.fillPath(outline, isDown() ? colors::accentTint : colors::panel);

    const QRect stage = rect().adjusted(6, 6, -6, -captionHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::canvas);
    painter.drawRoundedRect(stage, radius - 3, radius - 3);
    const QRect racks = stage.adjusted(10, 10, -10, -10);
    painter.drawPixmap(racks.topLeft(), picture(racks.size()));

    const QRect title(padding, stage.bottom() + 9, width() - 2 * padding, titleHeight);
    const QRect firstLine(padding, title.bottom() + 3, title.width(), lineHeight);
    painter.setPen(colors::text);
    painter.setFont(plot_style::sized(font(), 14, QFont::Bold));
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, title.width()));
    painter.setPen(colors::mutedText);
    painter.setFont(plot_style::sized(font(), 12));
    drawSummary(painter, firstLine, m_example.summary.text());

    painter.setFont(plot_style::sized(font(), 11, QFont::Medium));
    QStringList badges{m_projected ? tr("Projected") : QString()};
    for (const QString& id : systemsIn(m_example.design))
        badges << availabilityTag(id, m_catalog);
    badges.removeDuplicates();
    badges.removeAll(QString());
    for (int line = 0; const QString& text : std::as_const(badges))
        drawBadge(painter, stage.topRight() + QPoint(-6, 6 + 24 * line++),
                  text.first(1).toUpper() + text.sliced(1));
    painter.strokePath(outline, QPen(hasFocus() || underMouse() ? colors::accent : colors::border,
                                     hasFocus() ? 2 : 1));
}

void ExampleCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

const QPixmap& ExampleCard::picture(QSize size)
{
    const qreal ratio = devicePixelRatioF();
    if (m_picture.size() != size * ratio) {
        m_picture = QPixmap(size * ratio);
        m_picture.setDevicePixelRatio(ratio);
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        paintThumbnail(painter, QRectF({}, size), m_example.design, m_catalog);
    }
    return m_picture;
}

} // namespace rackwright
