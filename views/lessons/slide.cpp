#include "views/lessons/slide.h"

#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/studies/compare/comparison_text.h"
#include "views/charts/plot_canvas.h"
#include "views/lessons/lesson_html.h"
#include "views/lessons/paired.h"
#include "views/lessons/visual.h"
#include "views/summaries/headline.h"
#include "views/summaries/summary_text.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/theme/strips.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextDocument>

namespace rackwright::lesson {
namespace {

using canvas::write;
using canvas::writeWhole;

constexpr double margin = 24;
constexpr double headHeight = 74;
constexpr double footHeight = 27;

constexpr double textShare = 0.4;

QRectF textPlace(QSizeF size)
{
    return {margin, headHeight, textShare * size.width() - margin,
            size.height() - headHeight - footHeight};
}

QRectF showPlace(QSizeF size)
{
    const QRectF text = textPlace(size);
    return {QPointF(text.right() + margin, text.top()),
            QPointF(size.width() - margin, text.bottom())};
}

QString choicesHtml(const Player& player)
{
    if (!player.step().prediction || player.frame().isReveal)
        return {};
    const Prediction& prediction = *player.step().prediction;
    QString html = "<table width=100% cellspacing=0 cellpadding=4>";
    for (qsizetype choice = 0; choice < prediction.choices.size(); ++choice) {
        const bool isChosen = player.answer().choice == choice;
        html +=
            QString("<tr style='background:%1; color:%2'><td width=28 align=center style='%5'>"
                    "<b>%3</b></td><td style='%5'>%4</td></tr>")
                .arg((isChosen ? colors::accent : colors::accentTint).name(),
                     (isChosen ? colors::panel : colors::text).name(), letterOf(choice),
                     shownText(player.script(), prediction.choices[choice].text).toHtmlEscaped(),
                     "border-bottom:3px solid " + colors::panel.name());
    }
    return html + "</table>";
}

QFont slideFont()
{
    QFont font = QGuiApplication::font();
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// In the largest type that fits.
void setWords(QTextDocument& words, QSizeF room, const Player& player)
{
    constexpr int largest = 21;
    constexpr int smallest = 7;
    QString html = verdictHtml(player) + paragraphsOf(player.script(), player.scene().text) +
                   askedHtml(player) + choicesHtml(player) + taskHtml(player);
    if (const QString warnings = warningsOf(player); !warnings.isEmpty())
        html += QString("<p style='color:%1'>%2</p>")
                    .arg(colors::warning.name(), warnings.toHtmlEscaped());
    words.setDocumentMargin(0);
    words.setUseDesignMetrics(true);
    words.setTextWidth(room.width());
    for (int pixels = largest; pixels >= smallest; --pixels) {
        words.setDefaultFont(plot_style::sized(slideFont(), pixels));
        words.setHtml(html);
        if (words.size().height() <= room.height())
            break;
    }
}

void paintWords(QPainter& painter, const QRectF& rect, const Player& player)
{
    QTextDocument words;
    setWords(words, rect.size(), player);
    painter.save();
    painter.translate(rect.topLeft());
    words.drawContents(&painter, {{}, rect.size()});
    painter.restore();
}

constexpr double captionHeight = 14;

double figuresHeight()
{
    return 34 + captionHeight * (labelsArePaired() ? 2 : 1);
}

void paintFigures(QPainter& painter, const QRectF& rect, const rackwright::Subject& subject)
{
    constexpr std::array shown{Metric::Ttft, Metric::Speed, Metric::Throughput,
                               Metric::TokensPerWatt};
    constexpr std::array shares{0.21, 0.265, 0.255, 0.27};
    double left = rect.left();
    for (size_t index = 0; index < shown.size(); ++index) {
        const Headline headline = paired([&] {
            return headlineOf(shown.at(index), subject, {}, basisFor(subject.service.phases));
        });
        const double width = shares.at(index) * rect.width();
        QRectF cell(std::exchange(left, left + width), rect.top() + 1, width - 6, captionHeight);
        for (const QString& half : headline.caption.split(pairGap)) {
            writeWhole(painter, cell, half, {11, colors::mutedText});
            cell.translate(0, captionHeight);
        }
        const QRectF line(cell.left(), rect.bottom() - 32, cell.width(), 26);
        if (!headline.known) {
            writeWhole(painter, line, headline.detail, {11, colors::mutedText});
            continue;
        }
        const double taken =
            write(painter, line, headline.amount.number,
                  {20, headline.targetVerdict == Verdict::Bad ? colors::error : colors::text,
                   QFont::Bold});
        writeWhole(painter, line.adjusted(taken + 3, labelsArePaired() ? 2 : 6, 0, 0),
                   headline.amount.unit, {10, colors::mutedText});
    }
}

void paintFrame(QPainter& painter, QSizeF size, const Player& player)
{
    const Script& script = player.script();
    const double width = size.width() - 2 * margin;
    const qsizetype step = player.frame().step;
    const qsizetype steps = script.lesson().steps.size();
    painter.fillRect(QRectF({}, size), colors::panel);
    painter.fillRect(QRectF(0, 0, size.width(), 4), colors::accentTint);
    painter.fillRect(
        QRectF(0, 0, size.width() * static_cast<double>(step + 1) / static_cast<double>(steps), 4),
        colors::accent);
    write(painter, {margin, 12, width - 70, 18}, shownText(script.lesson().title),
          {12, colors::mutedText});
    write(painter, {margin, 12, width, 18}, QString("%1 / %2").arg(step + 1).arg(steps),
          {12, colors::mutedText, QFont::Normal, Qt::AlignRight});
    writeWhole(painter, {margin, 30, width, 36}, stepTitle(script, step),
               {26, colors::text, QFont::Bold});
    writeWhole(
        painter,
        {margin, size.height() - footHeight, textPlace(size).width() - 1.5 * margin, footHeight},
        [&] {
            return player.step().task ? Tr::tr("Esc opens the editor, to work on the task")
                   : player.showsFilm()
                       ? Tr::tr("P pause · . next event · − + speed · ← → step · Esc editor")
                       : Tr::tr("← → step · W watch it serve · F9 language · Esc editor");
        },
        {10, colors::mutedText});
}

/// Whose the figures are, and how far they can be trusted.
QString provenanceOf(const Player& player, const rackwright::Subject& subject)
{
    const QString id =
        player.scene().cases.value(player.document().designIndex(), player.scene().cases.first());
    QStringList parts{shownText(player.script().caseName(id)),
                      speedConfidenceText(subject.result.confidence),
                      powerConfidenceText(subject.result.powerConfidence),
                      efficiencyName(basisFor(subject.service.phases))};
    if (subject.outcome.design.services.size() > 1)
        parts.insert(1, Tr::tr("totals; latency of service 1"));
    return parts.join(" · ");
}

} // namespace

QRectF filmPlace(QSizeF size)
{
    return showPlace(size);
}

int typeSizeOn(QSizeF size, const Player& player)
{
    QTextDocument words;
    setWords(words, textPlace(size).size(), player);
    return words.defaultFont().pixelSize();
}

void paintSlide(QPaintDevice& device, QSizeF size, const Player& player)
{
    PlotPainter painter(device);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = slideFont();
    paintFrame(painter, size, player);
    painter.setFont(font);
    paintWords(painter, textPlace(size), player);

    const Outcome* outcome = player.document().outcome();
    if (!outcome)
        return;
    QRectF show = showPlace(size);
    // A lesson's figures are those of the whole design.
    ServiceResult whole = outcome->evaluation.services.first();
    whole.point = outcome->evaluation.total;
    const rackwright::Subject subject{*outcome, outcome->design.services.first(), whole};
    if (!player.showsFilm()) {
        const QRectF figures = canvas::takeBottom(show, figuresHeight());
        paintVisual(
            painter, show.adjusted(0, 0, 0, -10),
            visualOf(player.script(), player.scene(), player.document().designIndex(), *outcome),
            font);
        painter.fillRect(QRectF(figures.left(), figures.top() - 4, figures.width(), 1),
                         colors::border);
        if (subject.runs())
            paintFigures(painter, figures, subject);
    }
    if (!subject.runs())
        return;
    const bool isProjected =
        whole.confidence == Confidence::Projected || whole.powerConfidence == Confidence::Projected;
    writeWhole(
        painter,
        {show.left() - 2 * margin, size.height() - footHeight, show.width() + 2 * margin,
         footHeight},
        [&] { return provenanceOf(player, subject); },
        {10, isProjected ? colors::warning : colors::mutedText, QFont::Normal, Qt::AlignRight});
}

} // namespace rackwright::lesson
