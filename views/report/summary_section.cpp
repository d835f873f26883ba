#include "core/formats/local_text.h"
#include "core/simulation/output/simulation_text.h"
#include "core/studies/power/study_text.h"
#include "views/figures/comparison_charts.h"
#include "views/figures/comparison_table.h"
#include "views/report/sections.h"
#include "views/summaries/input_rows.h"
#include "views/theme/plot_style.h"

#include <QPainter>

// The first page, and the comparison in full.

namespace rackwright::report {
namespace {

using Kind = Element::Kind;

constexpr double leastPlotHeight = 205;
constexpr qsizetype designsInTable = 4;
constexpr int legendLetters = 32;

Cell nameCell(const ComparisonText& words, qsizetype entry)
{
    return {words.letteredName(entry),
            words.status(entry),
            {},
            false,
            [pen = plot_style::seriesPen(entry)](QPainter& painter, const QRectF& box) {
                painter.setPen(pen);
                painter.drawLine(QPointF(box.left(), box.center().y()),
                                 QPointF(box.right(), box.center().y()));
            }};
}

Cell figureCell(const ComparisonText::Cell& cell, QChar between = partBreak)
{
    QStringList notes{cell.change, cell.range};
    notes.removeAll({});
    return {cell.figure, notes.join(between), colorOf(cell.tone),
            cell.tone == ComparisonText::Tone::Best};
}

QStringList caveatsOf(const ComparisonText& words, const Studies& studies)
{
    const QString missing = words.names([&](qsizetype index) {
        const SimulatedOutcome* run = studies.of(words.comparison().entries[index]);
        if (!run || !run->simulation.ran())
            return false;
        const SimulationVerdict::Kind kind =
            verdictOf(run->simulation, run->design, run->catalog).kind;
        return kind != SimulationVerdict::Kind::Holds &&
               kind != SimulationVerdict::Kind::HoldsUntested &&
               kind != SimulationVerdict::Kind::NothingToJudge;
    });
    QStringList sentences = words.caveats();
    if (!missing.isEmpty())
        sentences << Tr::tr("In simulation, targets are missed by %1.").arg(missing);
    return sentences;
}

Element keyTable(const ComparisonText& words)
{
    Element table{Kind::Table, {}, {{1.9}}, {{{Tr::tr("Design")}}}};
    for (qsizetype entry = 0; entry < words.comparison().entries.size(); ++entry)
        table.rows.append({nameCell(words, entry)});
    constexpr qsizetype mostColumns = 7;
    for (const ComparisonText::Row& row :
         words
             .rowsOf({Metric::Throughput, Metric::TokensPerWatt, Metric::Speed, Metric::Ttft,
                      Metric::Cost, Metric::DrawnPower})
             .mid(0, mostColumns)) {
        table.columns.append({1.35, Qt::AlignRight});
        table.rows.first().append({row.label, row.unit});
        for (qsizetype entry = 0; entry < row.cells.size(); ++entry)
            table.rows[entry + 1].append(figureCell(
                row.cells[entry], row.cells.size() > designsInTable ? partBreak : u'\n'));
    }
    return table;
}

Element fullTable(const ComparisonText& words, qsizetype first, qsizetype end)
{
    Element table{Kind::Table, {}, {{end - first > 1 ? 1.1 : 0.6}}, {{{Tr::tr("Figure")}}}};
    for (qsizetype entry = first; entry < end; ++entry) {
        table.columns.append({1, Qt::AlignRight});
        table.rows.first().append({words.letteredName(entry), words.status(entry)});
    }
    for (const ComparisonText::Row& row : words.rows()) {
        Row& cells = table.rows.emplace_back(Row{{row.label, row.unit}});
        for (qsizetype entry = first; entry < end; ++entry)
            cells.append(figureCell(row.cells[entry]));
    }
    return table;
}

} // namespace

Elements headOf(const QString& title, const Options& options, QDate date)
{
    constexpr QSizeF logoRoom{220, 36};
    const ReportSettings& settings = options.settings;
    Elements head;
    if (const QImage logo = QImage::fromData(settings.logo); !logo.isNull())
        head.append(
            {.kind = Kind::Drawing,
             .drawing = {{0, logoRoom.height() + 8},
                         [logo, logoRoom](QPainter& painter, const QRectF& box) {
                             painter.setRenderHint(QPainter::SmoothPixmapTransform);
                             painter.drawImage(
                                 QRectF(box.topLeft(),
                                        QSizeF(logo.size()).scaled(logoRoom, Qt::KeepAspectRatio)),
                                 logo);
                         }}});
    const QString customer = settings.customer.simplified();
    QStringList byline{customer.isEmpty() ? customer : Tr::tr("For %1", "a customer").arg(customer),
                       settings.author.simplified(), date.toString(Qt::ISODate),
                       "Rackwright " + options.version};
    byline.removeAll({});
    head << Element{Kind::Title, title} << Element{Kind::Note, byline.join(" · ")};
    if (const QString summary = settings.summary.trimmed(); !summary.isEmpty())
        head << Element{Kind::Heading, Tr::tr("The author's summary")}
             << Element{Kind::Text, summary};
    return head;
}

Elements summaryOf(const ComparisonText& words, const Studies& studies)
{
    QList<std::pair<QString, QString>> question;
    for (const InputRow& row : questionRows(words))
        question.append({row.label, row.grouped(Tr::tr("; "))});
    if (const QString terms = words.terms(); !terms.isEmpty())
        question.append({Tr::tr("Terms"), terms});

    Elements page{{Kind::Heading, Tr::tr("The question")},
                  listOf(question),
                  {Kind::Heading, Tr::tr("The finding")},
                  {Kind::Warning, words.unlikeness()},
                  {Kind::Lead, paragraphOf(words.finding())},
                  {Kind::Warning, paragraphOf(caveatsOf(words, studies))},
                  keyTable(words),
                  {Kind::Note, paragraphOf({words.key(), Tr::tr("All figures are estimates by "
                                                                "a model, not measurements.")})}};
    if (const Chart chart = comparisonChart(words, PlotKind::Tradeoff, legendLetters);
        !chart.points.isEmpty())
        page += plotsOf({chart}, leastPlotHeight);
    return page;
}

Elements comparisonOf(const ComparisonText& words)
{
    const qsizetype count = words.comparison().entries.size();
    Elements plots;
    for (const PlotKind kind : {PlotKind::Ttft, PlotKind::Speed, PlotKind::Efficiency})
        if (const Chart chart = comparisonChart(words, kind, legendLetters);
            !chart.points.isEmpty()) {
            // They are on one page, over one legend.
            plots.removeIf([](const Element& each) { return each.kind == Kind::Legend; });
            plots += plotsOf({chart}, 250);
        }
    if (!plots.isEmpty())
        plots.prepend({Kind::Section, Tr::tr("As the load rises")});
    if (count == 1)
        return plots;

    Elements section = plots;
    const qsizetype inEach = count > designsInTable ? (count + 1) / 2 : count;
    for (qsizetype first = 0; first < count; first += inEach) {
        const qsizetype end = std::min(count, first + inEach);
        section << Element{Kind::Section, inEach == count
                                              ? Tr::tr("Side by side")
                                              : Tr::tr("Side by side: %1 to %2")
                                                    .arg(letterOf(first), letterOf(end - 1))}
                << Element{Kind::Note, paragraphOf({words.terms(), words.key()})}
                << fullTable(words, first, end);
    }
    WordTable differences{{Tr::tr("Input"), Tr::tr("In each design")}};
    for (const InputRow& row : differingRows(words))
        differences.append({row.label, row.grouped("\n")});
    return section << Element{Kind::Section, Tr::tr("What differs in the inputs")}
                   << (differences.size() == 1 ? Element{Kind::Text, Tr::tr("No input differs.")}
                                               : tableOf(differences, {1, 3.4}, 2));
}

} // namespace rackwright::report
