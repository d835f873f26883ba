// The pages of a decision paper.
#include "views/figures/tornado.h"
#include "views/report/sections.h"
#include "views/theme/colors.h"

namespace rackwright::report {
namespace {

using decision::DecisionText;
using Kind = Element::Kind;

/// Columns share the width by the lengths of their texts. `strong` is a row, from 1.
Element tableFor(const Sheet& sheet, qsizetype strong = 0)
{
    constexpr double leastLetters = 8;
    constexpr double mostLetters = 26;
    const QList<QStringList> words = sheet.words();
    Element table = tableOf(words, {});
    for (qsizetype column = 0; column < sheet.columns.size(); ++column) {
        const auto lettersIn = [](const QString& text) {
            return static_cast<double>(text.size() + text.toUtf8().size()) / 2;
        };
        // A title may take two lines, but a short one should not.
        double letters =
            std::clamp(lettersIn(words.first()[column]), leastLetters, 2 * leastLetters);
        for (const QStringList& row : words.sliced(1))
            letters = std::max(letters, lettersIn(row[column]));
        table.columns.append({std::min(letters, mostLetters) + 3,
                              sheet.columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft});
    }
    if (strong > 0)
        for (Cell& cell : table.rows[strong])
            cell.isStrong = true;
    return table;
}

/// Nothing for a sheet without rows.
Elements titled(const Sheet& sheet, const QString& note = {})
{
    if (sheet.rows.isEmpty())
        return {};
    return {{Kind::Heading, sheet.title}, tableFor(sheet), {Kind::Note, note}};
}

Element labelled(const DecisionText::Labelled& rows)
{
    Element list = listOf(rows);
    list.columns = {{1}, {5.6}};
    return list;
}

Element numbered(const QStringList& sentences, const QColor& color)
{
    Element list{Kind::List, {}, {{1}, {27}}};
    for (const QString& sentence : sentences)
        list.rows.append({{QString::number(list.rows.size() + 1), {}, color, true}, {sentence}});
    return list;
}

} // namespace

Elements decisionOf(const DecisionText& words)
{
    constexpr qsizetype mostRows = 6;
    const decision::Decision& decided = words.decision();
    Elements page{{Kind::Heading, Tr::tr("The question")},
                  {Kind::Text, words.question()},
                  labelled(words.terms()),
                  {Kind::Heading, Tr::tr("The recommendation")},
                  {Kind::Verdict, words.verdict()}};
    if (decided.ranked() == 0)
        page << Element{Kind::Text, Tr::tr("Any one of these changes would make it possible.")}
             << numbered(words.reasons(), colors::accent);
    else
        page << Element{Kind::Lead, paragraphOf(words.reasons())}
             << labelled(words.services(decided.contenders.first()));
    if (decided.ranked() > 1)
        page << Element{Kind::Heading, Tr::tr("The runner-up")}
             << Element{Kind::Text, paragraphOf(words.runnerUp())};
    if (Sheet candidates = words.candidates(); candidates.rows.size() > 1) {
        candidates.rows = candidates.rows.mid(0, mostRows);
        page << tableFor(candidates, decided.ranked() > 0 ? 1 : 0);
    }
    if (decided.ranked() == 0)
        return page;
    const QString simulated =
        decided.contenders.first().plan.wasSimulated
            ? Tr::tr("Each service met its targets in a simulation, request by request.")
            : QString();
    return page << Element{Kind::Heading, Tr::tr("What could go wrong")}
                << numbered(words.risks(), colors::warning)
                << Element{Kind::Note, paragraphOf({simulated, words.software()})};
}

Elements candidatesOf(const DecisionText& words)
{
    const decision::Decision& decided = words.decision();
    Elements pages{{Kind::Section, Tr::tr("The candidates")},
                   tableFor(words.candidates(), decided.ranked() > 0 ? 1 : 0)};
    for (const decision::Contender& it : decided.contenders)
        if (!it.merit)
            pages << Element{
                Kind::Note,
                Tr::tr("%1: %2").arg(words.name(it), words.remedy(it, it.plan.shortfalls.first()))};
    pages << titled(words.serviceFigures(),
                    Tr::tr("Latencies are at the percentiles of each service's targets."))
          << titled(words.outlines(), DecisionText::outlinesNote());
    if (decided.ranked() == 0 || words.tokenCosts().rows.isEmpty())
        return pages;
    pages << Element{Kind::Section, Tr::tr("Money")} << Element{Kind::Text, words.moneyNote()};
    for (const decision::Contender& it : decided.contenders.mid(0, 2))
        pages << titled(words.years(it));
    return pages << titled(words.tokenCosts(), DecisionText::tokenCostsNote())
                 << titled(words.returns());
}

Elements swaysOf(const DecisionText& words)
{
    const Tornado tornado = tornadoOf(words);
    Elements pages;
    if (!tornado.bars.isEmpty()) {
        constexpr double mostHeight = 760;
        const auto paint = [tornado](QPainter& painter, const QRectF& box) {
            paintTornado(painter, box, tornado, 11);
        };
        pages << Element{.kind = Kind::Drawing,
                         .drawing = {{0, std::min(mostHeight, tornado.height())}, paint},
                         .isWorded = true}
              << Element{Kind::Note, paragraphOf({DecisionText::swaysNote(), tornado.unmoved})}
              << tableFor(words.sways());
    }
    if (const QStringList additions = words.additions(); !additions.isEmpty())
        pages << Element{Kind::Heading, Tr::tr("What each chip adds")}
              << numbered(additions, colors::accent);
    pages << titled(words.alternatives());
    if (!pages.isEmpty())
        pages.prepend({Kind::Section, Tr::tr("What would change the decision")});
    return pages;
}

} // namespace rackwright::report
