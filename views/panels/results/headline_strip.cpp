#include "views/panels/results/headline_strip.h"

#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/layouts.h"

#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace rackwright {
namespace {

constexpr int padding = 9;
constexpr int signWidth = 13;

QColor colorOf(Verdict verdict)
{
    return verdict == Verdict::Good  ? colors::good
           : verdict == Verdict::Bad ? colors::error
                                     : colors::mutedText;
}

/// Draws at the left of `line`, on its bottom edge, and takes the room used off it. Text that is
/// too long is first set a little smaller, and only then cut.
void write(QPainter& painter, QRect& line, const QString& text, QFont font, QColor color)
{
    const int smallest = std::max(9, font.pixelSize() - 2);
    while (font.pixelSize() > smallest &&
           QFontMetrics(font).horizontalAdvance(text) >= line.width())
        font.setPixelSize(font.pixelSize() - 1);
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(line.bottomLeft(), shown);
    line.setLeft(line.left() + metrics.horizontalAdvance(shown) + 4);
}

void stroke(QPainter& painter, QPoint origin, QColor color, const QList<QLineF>& lines)
{
    painter.setPen(plot_style::linePen(color, 1.5));
    for (const QLineF& line : lines)
        painter.drawLine(line.translated(origin));
}

/// Fixed shares of the width, so that no tile moves when a figure changes its length.
constexpr int usualShare = 158;
const QMap<Metric, int> otherShares{
    {Metric::Speed, 172}, {Metric::TokensPerWatt, 240}, {Metric::Users, 134}};

} // namespace

HeadlineTile::HeadlineTile(Metric metric) : m_metric(metric)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (metric == Metric::TokensPerWatt) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }
}

void HeadlineTile::setHeadline(const Headline& headline)
{
    m_headline = headline;
    setToolTip(plainToolTip(sentenceOf(headline) + "\n\n" + headline.explanation));
    setAccessibleName(sentenceOf(headline));
    setAccessibleDescription(headline.explanation);
    update();
}

void HeadlineTile::setRoomy(bool roomy)
{
    if (std::exchange(m_roomy, roomy) != roomy)
        updateGeometry();
}

void HeadlineTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (x() > 0)
        painter.fillRect(0, 5, 1, height() - 10, colors::border);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool hovered = m_metric == Metric::TokensPerWatt && underMouse();
    if (hovered || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(colors::accent) : Qt::NoPen);
        painter.setBrush(hovered ? QBrush(colors::window) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 0.5, -1.5, -0.5), 5, 5);
    }

    const auto lineAt = [&](int baseline) {
        return QRect(padding, baseline, width() - padding - 4, 1);
    };
    const QFont small = plot_style::sized(font(), smallPixels());
    const QFont strong = plot_style::sized(font(), smallPixels(), QFont::Bold);

    QRect top = lineAt(smallPixels() + 2);
    const int changeWidth = QFontMetrics(strong).horizontalAdvance(m_headline.change) + 6;
    top.setWidth(top.width() - changeWidth);
    write(painter, top, m_headline.caption, small, colors::mutedText);
    top.adjust(1, 0, changeWidth, 0);
    write(painter, top, m_headline.change, strong, colorOf(m_headline.changeVerdict));

    QRect middle = lineAt(top.top() + figurePixels() + 1);
    write(painter, middle, m_headline.amount.number,
          plot_style::sized(font(), figurePixels(), QFont::Bold),
          m_headline.known ? colors::text : colors::spare);
    write(painter, middle, m_headline.amount.unit, plot_style::sized(font(), smallPixels() + 1),
          colors::mutedText);

    QRect below = lineAt(middle.top() + smallPixels() + (m_roomy ? 5 : 3));
    write(painter, below, m_headline.range, small, colors::mutedText);
    paintDetail(painter, lineAt(height() - (m_roomy ? 8 : 5)));
}

void HeadlineTile::paintDetail(QPainter& painter, QRect line) const
{
    const QFont small = plot_style::sized(font(), smallPixels());
    if (m_metric == Metric::TokensPerWatt) {
        line.setWidth(line.width() - signWidth);
        write(painter, line, m_headline.detail, small, colors::accent);
        stroke(painter, line.topLeft(), colors::accent, {{1, -5.5, 4, -2.5}, {4, -2.5, 7, -5.5}});
        return;
    }
    const QColor color = colorOf(m_headline.targetVerdict);
    if (m_headline.targetVerdict == Verdict::Good)
        stroke(painter, line.topLeft(), color, {{1, -4, 3.5, -1.5}, {3.5, -1.5, 8.5, -7}});
    else if (m_headline.targetVerdict == Verdict::Bad)
        stroke(painter, line.topLeft(), color, {{1.5, -7, 7.5, -1}, {1.5, -1, 7.5, -7}});
    if (m_headline.targetVerdict != Verdict::Neutral)
        line.setLeft(line.left() + signWidth);
    write(painter, line, m_headline.detail, small, color);
}

HeadlineStrip::HeadlineStrip() : m_rows{parts::row(parts::tight(0)), parts::row(parts::tight(0))}
{
    setLayout(parts::column(parts::tight(0), {m_rows[0], m_rows[1]}));
    for (const Metric metric : headlineMetrics) {
        auto* added = m_tiles.emplaceBack(new HeadlineTile(metric));
        m_rows[0]->addWidget(added, otherShares.value(metric, usualShare));
        connect(added, &QAbstractButton::clicked, this, [this, added] {
            const QPoint below = added->mapToGlobal(added->rect().bottomLeft());
            if (added->shownMetric() == Metric::TokensPerWatt)
                showBasisMenu(below);
            else
                QToolTip::showText(below, added->toolTip(), added);
        });
    }
}

void HeadlineStrip::present(const Subject& subject, const std::optional<Subject>& previous,
                            EfficiencyBasis basis)
{
    m_basis = basis;
    m_phases = subject.service.phases;
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setHeadline(headlineOf(each->shownMetric(), subject, previous, basis));
}

void HeadlineStrip::clear()
{
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setHeadline({});
}

void HeadlineStrip::setRoomy(bool roomy)
{
    for (HeadlineTile* each : std::as_const(m_tiles))
        each->setRoomy(roomy);
}

void HeadlineStrip::setWrapped(bool wrapped)
{
    if (wrapped == (m_rows[1]->count() > 0))
        return;
    for (HeadlineTile* each : m_tiles.sliced(m_tiles.size() / 2)) {
        m_rows[wrapped ? 0 : 1]->removeWidget(each);
        m_rows[wrapped ? 1 : 0]->addWidget(
            each, wrapped ? 1 : otherShares.value(each->shownMetric(), usualShare));
    }
    for (int index = 0; index < m_tiles.size() / 2; ++index)
        m_rows[0]->setStretch(
            index, wrapped ? 1 : otherShares.value(m_tiles[index]->shownMetric(), usualShare));
}

void HeadlineStrip::showBasisMenu(QPoint globalPosition)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const TokenBasis tokens : {TokenBasis::Output, TokenBasis::InputAndOutput}) {
        if (!menu->isEmpty())
            menu->addSeparator();
        for (const WattBasis watts :
             {WattBasis::Drawn, WattBasis::Provisioned, WattBasis::Facility}) {
            const EfficiencyBasis basis{tokens, watts};
            QAction* action = menu->addAction(efficiencyName(basis), this,
                                              [this, basis] { emit basisChosen(basis); });
            action->setEnabled(basisFor(m_phases, basis) == basis);
            action->setCheckable(true);
            action->setChecked(basis == m_basis);
        }
    }
    menu->popup(globalPosition);
}

} // namespace rackwright
