#include "views/lessons/lesson_html.h"

#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/lessons/areas.h"
#include "core/lessons/shown.h"
#include "core/studies/compare/comparison_text.h"
#include "views/theme/colors.h"

namespace rackwright::lesson {
namespace {

QString escaped(const QString& text)
{
    // The word joiner keeps a unit such as TB/s on one line.
    return text.toHtmlEscaped().replace('/', u"/\u2060"_qs).replace('\n', "<br>");
}

QString lineOf(const Script& script, const LocalText& text, Language language,
               const Glossary* glossary)
{
    QString html;
    QSet<qsizetype> linked;
    for (const Span& span : script.spans(text, language)) {
        if (span.isFigure) {
            html += QString("<b style='color:%1'>%2</b>")
                        .arg(colors::accent.name(), escaped(span.text));
            continue;
        }
        qsizetype end = 0;
        for (const auto& [start, length, term] :
             glossary ? glossary->mentionsIn(span.text) : QList<Glossary::Mention>())
            if (!linked.contains(term)) {
                linked.insert(term);
                html += escaped(span.text.sliced(end, start - end)) +
                        QString("<a href='%1' style='color:%2; text-decoration-color:%3'>%4</a>")
                            .arg(QString::number(term), colors::text.name(), colors::spare.name(),
                                 escaped(span.text.sliced(start, length)));
                end = start + length;
            }
        html += escaped(span.text.sliced(end));
    }
    return html;
}

QStringList linesOf(const Script& script, const LocalText& text, const Glossary* glossary)
{
    QStringList lines;
    for (const Language language : shownLanguages())
        lines.append(lineOf(script, text, language, glossary));
    lines.removeDuplicates();
    lines.removeAll({});
    return lines;
}

QString saidHtml(const std::function<QString()>& words)
{
    return escaped(inShownLanguages(words, "\n"));
}

QString paragraph(const QString& html, const QColor& color = colors::text)
{
    return QString("<p style='margin:0 0 8px; line-height:118%; color:%1'>").arg(color.name()) +
           html + "</p>";
}

} // namespace

QString paragraphsOf(const Script& script, const LocalText& text, const Glossary* glossary)
{
    QString html;
    for (const QString& line : linesOf(script, text, glossary))
        html += paragraph(line);
    return html;
}

QString verdictHtml(const Player& player)
{
    const Script& script = player.script();
    const Step& step = player.step();
    const Answer given = player.answer();
    const auto verdict = [](bool isWrong, const std::function<QString()>& words) {
        return paragraph("<b>" + saidHtml(words) + "</b>",
                         isWrong ? colors::warning : colors::good);
    };
    if (!player.frame().isReveal)
        return {};
    if (step.question && !step.question->answer.isEmpty()) {
        const bool isWrong = given.number && !isNear(script, *step.question, *given.number);
        return verdict(isWrong, [&] {
            const QString right = answerText(script, *step.question);
            return !given.number ? Tr::tr("The answer is %1").arg(right)
                                 : (isWrong ? Tr::tr("You answered %1. The answer is %2")
                                            : Tr::tr("Your %1 is right. The answer is %2"))
                                       .arg(exactText(*given.number), right);
        });
    }
    const auto answer = step.prediction ? script.answer(*step.prediction) : std::nullopt;
    if (!answer)
        return {};
    return verdict(given.choice && given.choice != answer, [&] {
        const QString choice =
            letterOf(*answer) + ". " + shownText(script, step.prediction->choices[*answer].text);
        return !given.choice ? Tr::tr("The answer is %1").arg(choice)
               : given.choice == answer
                   ? Tr::tr("As you predicted: %1").arg(choice)
                   : Tr::tr("You chose %1. The answer is %2").arg(letterOf(*given.choice), choice);
    });
}

QString askedHtml(const Player& player, const Glossary* glossary)
{
    const Step& step = player.step();
    if (player.frame().isReveal || (!step.prediction && !step.question))
        return {};
    return "<div style='font-weight:bold'>" +
           paragraphsOf(player.script(),
                        step.prediction ? step.prediction->text : step.question->text, glossary) +
           "</div>";
}

QString taskHtml(const Player& player, const Glossary* glossary)
{
    const std::optional<Task>& task = player.step().task;
    if (!task)
        return {};
    const Marking marking =
        player.marking().value_or(Marking{QList<bool>(task->goals.size(), false)});
    QString html = "<table style='margin-bottom:6px' cellspacing=0 cellpadding=2>";
    for (qsizetype goal = 0; goal < task->goals.size(); ++goal)
        html += QString("<tr><td style='color:%1'><b>%2</b>&nbsp;</td><td>%3</td></tr>")
                    .arg((marking.goals[goal] ? colors::good : colors::mutedText).name(),
                         marking.goals[goal] ? "✓" : "○",
                         linesOf(player.script(), task->goals[goal].text, glossary).join("<br>"));
    html += "</table>";
    if (marking.passes())
        return html + paragraph("<b>" + saidHtml([] {
                                    return Tr::tr("Solved: the engine confirms every goal.");
                                }) + "</b>",
                                colors::good);
    html += paragraph(
        saidHtml([&] { return Tr::tr("You may change %1.").arg(areasText(task->mayChange)); }),
        colors::mutedText);
    if (!marking.forbidden.isEmpty())
        html += paragraph(saidHtml([&] {
                              return Tr::tr("It does not count, because you changed %1. Undo that.")
                                  .arg(areasText(marking.forbidden));
                          }),
                          colors::warning);
    return html;
}

QString warningsOf(const Player& player)
{
    const auto words = [&] {
        QStringList sentences{player.fault()};
        if (player.isTakenOver() && !player.step().task)
            sentences << Tr::tr(
                "You have changed the design, but the text still describes the lesson's version. "
                "Your "
                "changes are discarded when the lesson closes, unless you use Keep Design.");
        for (const Warning& warning : player.script().warnings())
            if (warning.step == player.frame().step)
                sentences << warningText(warning);
        return paragraphOf(sentences);
    };
    return inShownLanguages(words, "\n");
}

} // namespace rackwright::lesson
