#include "views/lessons/paired.h"

namespace rackwright::lesson {
namespace {

/// A name or a figure at either end of both is said once.
void addLabel(QString& first, const QString& second)
{
    QStringList own = first.split(' ');
    QStringList other = second.split(' ');
    QStringList tail;
    while (own.size() > 1 && other.size() > 1 && own.last() == other.last()) {
        tail.prepend(own.takeLast());
        other.removeLast();
    }
    for (qsizetype index = 0;
         index + 1 < own.size() && other.size() > 1 && own[index] == other.first(); ++index)
        other.removeFirst();
    if (first != second)
        first = own.join(' ') + QChar(pairGap) + (other + tail).join(' ');
}

template <typename Item>
void addWordsOfEach(QList<Item>& first, const QList<Item>& second,
                    std::initializer_list<QString Item::*> members)
{
    for (qsizetype index = 0; index < std::min(first.size(), second.size()); ++index)
        for (QString Item::* member : members)
            addLabel(first[index].*member, second[index].*member);
}

} // namespace

void addWords(QString& first, const QString& second, const QString& between)
{
    if (first != second)
        first += between + second;
}

void addWords(Chart& first, const Chart& second)
{
    addWords(first.title, second.title);
    addWords(first.note, second.note, "\n");
    addWords(first.x.label, second.x.label);
    addWords(first.y.label, second.y.label, "\n");
    for (const auto axis : {&Chart::x, &Chart::y})
        addWords((first.*axis).targetWords, (second.*axis).targetWords);
    addWordsOfEach(first.lines, second.lines, {&ChartLine::name});
    addWordsOfEach(first.marks, second.marks, {&ChartMark::name});
}

void addWords(BarTable& first, const BarTable& second)
{
    addWords(first.title, second.title);
    addWords(first.absence, second.absence, "\n");
    addWordsOfEach(first.rows, second.rows, {&BarTable::Row::name});
    addWordsOfEach(first.columns, second.columns,
                   {&BarTable::Column::title, &BarTable::Column::subtitle});
}

void addWords(RooflineChart& first, const RooflineChart& second)
{
    for (QString RooflineChart::* words :
         {&RooflineChart::title, &RooflineChart::xLabel, &RooflineChart::yLabel})
        addWords(first.*words, second.*words);
    addWordsOfEach(first.lines, second.lines,
                   {&RooflineChart::Line::name, &RooflineChart::Line::ridge});
    addWordsOfEach(first.ghosts, second.ghosts, {&RooflineChart::Mark::name});
}

void addWords(QList<LegendEntry>& first, const QList<LegendEntry>& second)
{
    addWordsOfEach(first, second, {&LegendEntry::text});
}

void addWords(Headline& first, const Headline& second)
{
    addWords(first.caption, second.caption);
    addWords(first.detail, second.detail);
    addWords(first.amount.unit, second.amount.unit);
}

} // namespace rackwright::lesson
