#include "views/report/elements.h"

#include "core/formats/language.h"
#include "views/charts/legend.h"
#include "views/theme/colors.h"

namespace rackwright::report {
namespace {

/// What differs only in its punctuation is said once.
QString gistOf(QString text)
{
    return text.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

/// For what QCustomPlot sets, which knows no languageBreak.
void join(QString& first, const QString& second, const QString& between)
{
    first = inBothLanguages(first, second).replace(languageBreak, between);
}

void join(Chart& first, const Chart& second)
{
    first.title = inBothLanguages(first.title, second.title);
    first.absence = inBothLanguages(first.absence, second.absence);
    join(first.note, second.note, "\n");
    for (const auto axis : {&Chart::x, &Chart::y}) {
        join((first.*axis).label, (second.*axis).label, "\n");
        join((first.*axis).targetWords, (second.*axis).targetWords, " / ");
    }
}

void join(Element& first, const Element& second)
{
    first.text = inBothLanguages(first.text, second.text);
    for (qsizetype row = 0; row < first.rows.size(); ++row)
        for (qsizetype column = 0; column < first.rows[row].size(); ++column) {
            Cell& cell = first.rows[row][column];
            const Cell other = second.rows.value(row).value(column);
            cell.text = inBothLanguages(cell.text, other.text);
            cell.note = inBothLanguages(cell.note, other.note);
        }
    for (qsizetype chart = 0; chart < first.charts.size(); ++chart)
        join(first.charts[chart], second.charts.value(chart));
}

} // namespace

QString inBothLanguages(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return first + second;
    QStringList lines = first.split('\n');
    const QStringList others = second.split('\n');
    if (lines.size() != others.size())
        return first + languageBreak + second;
    for (qsizetype line = 0; line < lines.size(); ++line)
        if (gistOf(lines[line]) != gistOf(others[line]))
            lines[line] += languageBreak + others[line];
    return lines.join('\n');
}

Elements inBothLanguages(const Elements& first, const Elements& second)
{
    if (!std::ranges::equal(first, second, {}, &Element::kind, &Element::kind))
        return first + second;
    Elements both;
    for (qsizetype index = 0; index < first.size(); ++index) {
        join(both.emplace_back(first[index]), second[index]);
        if (second[index].isWorded)
            both.append(second[index]);
    }
    return both;
}

Row rowOf(const QStringList& texts)
{
    Row row;
    for (const QString& text : texts)
        row.append({text});
    return row;
}

Element tableOf(const QList<QStringList>& words, const QList<double>& shares, qsizetype firstNumber)
{
    Element table{Element::Kind::Table};
    for (const double share : shares)
        table.columns.append(
            {share, table.columns.size() < firstNumber ? Qt::AlignLeft : Qt::AlignRight});
    std::ranges::transform(words, std::back_inserter(table.rows), rowOf);
    return table;
}

Element listOf(const QList<std::pair<QString, QString>>& entries)
{
    Element list{Element::Kind::List, {}, {{1}, {3.4}}};
    for (const auto& [label, text] : entries)
        list.rows.append({{label, {}, colors::mutedText}, {text}});
    return list;
}

Element wordedDrawing(double height, const Paint& paint)
{
    const auto inLanguage = [paint, language = currentLanguage()](QPainter& painter,
                                                                  const QRectF& rect) {
        const LanguageScope scope(language);
        paint(painter, rect);
    };
    return {.kind = Element::Kind::Drawing, .drawing = {{0, height}, inLanguage}, .isWorded = true};
}

Elements plotsOf(QList<Chart> charts, double height)
{
    for (Chart& chart : charts)
        for (ChartAxis* axis : {&chart.x, &chart.y})
            if (axis->target)
                axis->targetWords = targetText(*axis, axis == &chart.x);
    Row legend;
    for (const LegendEntry& entry : legendOf({charts.constData(), size_t(charts.size())}))
        legend.append({.text = entry.text, .icon = [entry](QPainter& painter, const QRectF& box) {
                           paintLegendSample(painter, entry, box);
                       }});
    return {{.kind = Element::Kind::Plots,
             .charts = charts,
             .drawing = {{0, height}},
             .staysWithNext = true},
            {.kind = Element::Kind::Legend, .rows = {legend}}};
}

} // namespace rackwright::report
