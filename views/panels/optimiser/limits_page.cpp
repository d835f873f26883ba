#include "views/panels/optimiser/limits_page.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/studies/text/limits_text.h"
#include "core/studies/text/records.h"
#include "views/charts/axis_scale.h"
#include "views/pages/tables.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>
#include <QLabel>
#include <QPainter>

namespace rackwright {
namespace {

constexpr double axisHeight = 40;
constexpr double gap = 10;

} // namespace

void paintGainBars(QPainter& painter, const QRect& rect, const QList<GainBar>& bars)
{
    if (bars.isEmpty())
        return;
    painter.save();
    const QFont plain = plot_style::sized(painter.font(), 13);
    const QFont small = plot_style::sized(plain, 11);
    const QFont bold = plot_style::sized(plain, 13, QFont::Bold);
    double namesWidth = 0;
    double wordsWidth = 0;
    double most = resourceStep;
    for (const GainBar& bar : bars) {
        namesWidth =
            std::max(namesWidth, QFontMetricsF(plain).horizontalAdvance(bar.name) + 2 * gap);
        wordsWidth = std::max(
            wordsWidth, QFontMetricsF(bold).horizontalAdvance(bar.figure + bar.note) + 2 * gap);
        most = std::max(most, bar.gain);
    }
    const auto count = static_cast<double>(bars.size());
    const double pitch = std::min(56.0, (rect.height() - axisHeight - 18) / count);
    const QRectF area(rect.left() + namesWidth, rect.top() + 18,
                      rect.width() - namesWidth - wordsWidth, pitch * count);
    const auto xOf = [&](double gain) {
        return area.left() + area.width() * std::max(0.0, gain) / most;
    };
    const auto write = [&](const QRectF& box, int flags, const QString& text, const QFont& font,
                           QColor color) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(box, flags | Qt::TextDontClip, text);
    };

    for (const double percent : ticksOf({0, 100 * most}, Scale::Linear, 6)) {
        const double x = std::round(xOf(percent / 100));
        painter.fillRect(QRectF(x, area.top(), 1, area.height()),
                         percent == 0 ? colors::spare : plot_style::grid);
        write({x, area.bottom() + 4, 0, 0}, Qt::AlignHCenter | Qt::AlignTop,
              tickText(percent) + '%', small, colors::mutedText);
    }
    write({area.center().x(), area.bottom() + 22, 0, 0}, Qt::AlignHCenter | Qt::AlignTop,
          Tr::tr("Gain from %1 more").arg(percentText(resourceStep)), small, colors::mutedText);
    const double even = std::round(xOf(resourceStep));
    painter.setPen(plot_style::targetPen());
    painter.drawLine(QLineF(even, area.top(), even, area.bottom()));
    write({even, area.top() - 3, 0, 0}, Qt::AlignHCenter | Qt::AlignBottom, Tr::tr("in proportion"),
          small, plot_style::target);

    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(area.left(), area.top(), area.width(), pitch);
    for (const GainBar& bar : bars) {
        write({rect.left() * 1.0, row.top(), namesWidth - gap, pitch},
              Qt::AlignRight | Qt::AlignVCenter, bar.name, plain, colors::text);
        const double end = xOf(bar.gain);
        canvas::fillRounded(
            painter, {row.left(), row.top() + 0.2 * pitch, end - row.left(), 0.6 * pitch}, 3,
            &bar == &bars.first() ? colors::accent
                                  : canvas::mixed(colors::accent, colors::panel, 0.5));
        const QRectF after(end + gap, row.top(), 0, pitch);
        write(after, Qt::AlignLeft | Qt::AlignVCenter, bar.figure, bold, colors::text);
        write(after.translated(QFontMetricsF(bold).horizontalAdvance(bar.figure) + gap, 0),
              Qt::AlignLeft | Qt::AlignVCenter, bar.note, small, colors::mutedText);
        row.translate(0, pitch);
    }
    painter.restore();
}

LimitsPage::LimitsPage(Document& document)
    : QuestionPage(document, "limits"),
      m_rebalance(bar().check(
          "limitsRebalance", [] { return tr("Balance the design before and after"); }, false))
{
    bar().add(
        [] { return tr("The gain from %1 more of each resource").arg(percentText(resourceStep)); },
        {m_rebalance});
    const auto save = [this](Export what) {
        exportAs(
            what,
            {.title = tr("What limits %1").arg(designName(m_studied.design, m_studied.catalog)),
             .caption = {m_verdict->text(), m_note->text()},
             .drawing = m_bars->paint()},
            limitRecords(m_study));
    };
    QWidget* menu = addTableExport(*m_bars, save, true);
    QLayout* head = parts::row({parts::gap}, {{m_verdict, 1}, {menu, 0, Qt::AlignTop}});
    setBody(parts::card(parts::column({parts::gap}, {head, {m_bars, 1}, m_note})));
    forwardFocus(*this, *m_rebalance);
}

bool LimitsPage::readQuestion()
{
    const std::pair question{Variant{document().design(), document().catalog()},
                             m_rebalance->isChecked()};
    return std::exchange(m_question, question) != question;
}

QuestionPage::Search LimitsPage::search()
{
    return [this, question = m_question](const JobControl& control) {
        const Variant& subject = question.first;
        return [this, subject,
                study = studyLimits(subject.design, subject.catalog, question.second, control)] {
            m_studied = subject;
            m_study = study;
        };
    };
}

void LimitsPage::present()
{
    const auto& [design, catalog] = m_studied;
    m_verdict->setText(
        m_study.measure
            ? limitsVerdict(m_study, design, catalog)
            : tr("This design cannot run. Balance it, or go back and see its problems."));
    showText(m_note, m_study.measure
                         ? tr("Each bar changes only one resource, and the engine chooses the "
                              "layouts again. The gains cannot be added together. Power covers "
                              "every budget, feed, shelf and cap, but not the TDP.")
                         : QString());
    QList<GainBar> bars;
    QStringList lines;
    for (const ResourceGain& each : std::as_const(m_study.gains)) {
        bars.append(
            {resourceName(each, catalog), each.gain, gainText(each.gain), gainNote(each, m_study)});
        lines.append(bars.last().name + ' ' + bars.last().figure);
    }
    m_bars->present(
        [bars](QPainter& painter, const QRect& rect) { paintGainBars(painter, rect, bars); },
        lines.join('\n'));
}

} // namespace rackwright
