#include "views/lessons/handout.h"

#include "core/base/mapped.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/lessons/areas.h"
#include "core/lessons/lesson_file.h"
#include "core/studies/compare/projected_marks.h"
#include "views/document/document.h"
#include "views/lessons/bars_painter.h"
#include "views/lessons/visual.h"
#include "views/report/rack_figure.h"
#include "views/summaries/input_rows.h"
#include "views/summaries/summary_text.h"
#include "views/theme/colors.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright::lesson {
namespace {

using report::Content;
using report::Element;
using report::Elements;
using Kind = Element::Kind;

constexpr int figurePixels = 11;
constexpr double figureHeight = 200;

/// By case, so that two languages share one simulation.
using Recordings = QHash<QString, std::shared_ptr<const Recording>>;

class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    Handout(const Script& script, QList<Language> all, const Recordings& recordings)
        : m_script(script), m_language(currentLanguage()), m_all(std::move(all)),
          m_recordings(recordings)
    {
    }

    Content content() const
    {
        const Lesson& lesson = m_script.lesson();
        Content content{textIn(lesson.title, m_language)};
        content.body << Element{Kind::Title, content.title.isEmpty() ? tr("Lesson") : content.title}
                     << Element{Kind::Lead, textIn(lesson.summary, m_language)}
                     << Element{Kind::Note, tr("The figures are estimates by Rackwright's model, "
                                               "unless they are called published.")};
        Elements answers;
        for (qsizetype step = 0; step < lesson.steps.size(); ++step) {
            content.body += stepOf(step);
            answers += answerOf(step);
        }
        if (!answers.isEmpty())
            content.body << Element{Kind::Section, tr("Answers")} << answers;
        if (std::ranges::any_of(lesson.cases, [this](const Case& each) {
                return hasProjectedHardware(m_script.subject(each.id).variant.design,
                                            m_script.catalog());
            }))
            content.footnote = projectedKey();
        return content;
    }

private:
    QString plain(const LocalText& text) const { return m_script.plain(text, m_language); }

    Element heading(qsizetype step) const
    {
        return {Kind::Heading, QString("%1. ").arg(step + 1) + stepTitle(m_script, step)};
    }

    ComparisonEntry entryOf(const QString& id) const
    {
        const Subject& it = m_script.subject(id);
        return {it.variant.design, it.variant.catalog, it.evaluation, 1};
    }

    Elements sceneOf(const Scene& scene) const
    {
        const ComparisonEntry first = entryOf(scene.cases.first());
        const Outcome outcome{first.design, first.catalog, first.evaluation};
        const Visual visual = visualOf(m_script, scene, 0, outcome);
        Elements elements{{.kind = Kind::Lead, .text = plain(scene.text), .staysWithNext = true}};
        if (isPlayed(scene.focus))
            return elements << stillOf(scene);
        if (visual.chart)
            return elements + report::plotsOf({*visual.chart}, figureHeight + 30);
        elements.append({Kind::Caption, visual.title});
        if (scene.focus == Focus::Bars)
            return elements << barsTable(barsOf(m_script, scene, m_all));
        if (scene.focus == Focus::Racks || plotOf(scene.focus) || !first.evaluation.runs()) {
            elements.append(
                {.kind = Kind::Note,
                 .text = inputsText(subjectOf(&outcome, first.design.services.first().id).value()),
                 .staysWithNext = true});
            for (const report::Drawing& row :
                 report::rackRows(first, report::textWidth, figureHeight))
                elements.append({.kind = Kind::Drawing, .drawing = row, .staysWithNext = true});
            return elements << report::rackLegend(first);
        }
        const bool isWide = layerOf(scene.focus) != canvas::Layer::None ||
                            scene.focus == Focus::Inside || scene.focus == Focus::Roofline;
        Element drawing = report::wordedDrawing(
            isWide ? 1.3 * figureHeight : figureHeight,
            [draw = visual.paint, isWide](QPainter& painter, const QRectF& rect) {
                painter.setFont(plot_style::sized(painter.font(), figurePixels));
                draw(painter, rect.adjusted(0, 0, isWide ? 0 : -rect.width() / 4, 0));
            });
        drawing.isWorded = scene.focus != Focus::Image;
        return elements << drawing;
    }

    Element stillOf(const Scene& scene) const
    {
        serving::Reels reels{shotOf(scene.focus)};
        for (const serving::Cast& cast :
             castsOf(m_script, scene, mapped(scene.cases, [this](const QString& id) {
                         return m_script.subject(id).variant;
                     })))
            reels.all << serving::reelOf(cast, m_recordings.value(scene.cases[reels.all.size()]),
                                         Followed::Typical);
        const double height = scene.focus == Focus::PowerOverTime ? 130 : 190;
        return report::wordedDrawing(height * static_cast<double>(reels.all.size()),
                                     [reels](QPainter& painter, const QRectF& rect) {
                                         serving::paintReels(painter, rect, reels, reels.stillS());
                                     });
    }

    static Element barsTable(Bars bars)
    {
        bars.note.clear();
        const auto paint = [bars](QPainter& painter, const QRectF& rect) {
            painter.setFont(plot_style::sized(painter.font(), figurePixels));
            paintBars(painter, rect.adjusted(0, 0, -rect.width() / 4, 0), bars);
        };
        return {.kind = Kind::Drawing, .drawing = {{0, barsHeight(bars, figurePixels)}, paint}};
    }

    Element listOf(const QList<Statement>& statements, bool isLettered) const
    {
        Element list{Kind::List, {}, {{1}, {22}}};
        for (const Statement& each : statements)
            list.rows.append(
                report::rowOf({isLettered ? letterOf(list.rows.size()) : "□", plain(each.text)}));
        return list;
    }

    Elements stepOf(qsizetype index) const
    {
        const Step& step = m_script.lesson().steps[index];
        Elements elements = Elements{heading(index)} + sceneOf(step.scene);
        // A question is about the picture.
        elements.last().staysWithNext = step.asks();
        if (step.question)
            elements << Element{Kind::Caption, tr("Question: %1").arg(plain(step.question->text))}
                     << Element{.kind = Kind::Drawing,
                                .drawing = {{0, step.question->isNumeric ? 34.0 : 70.0},
                                            [](QPainter& painter, const QRectF& rect) {
                                                painter.fillRect(QRectF(rect.left(),
                                                                        rect.bottom() - 4,
                                                                        rect.width(), 1),
                                                                 colors::border);
                                            }}};
        if (step.prediction)
            elements << Element{Kind::Caption, tr("Predict: %1").arg(plain(step.prediction->text))}
                     << listOf(step.prediction->choices, true);
        if (step.task)
            elements << Element{Kind::Caption, tr("Your task")} << listOf(step.task->goals, false)
                     << Element{Kind::Note,
                                tr("You may change %1.").arg(areasText(step.task->mayChange))};
        for (const Warning& warning : m_script.warnings())
            if (warning.step == index)
                elements.append({Kind::Warning, warningText(warning)});
        return elements;
    }

    Elements answerOf(qsizetype index) const
    {
        const Step& step = m_script.lesson().steps[index];
        Elements elements{heading(index)};
        if (step.reveals()) {
            if (const auto answer =
                    step.prediction ? m_script.answer(*step.prediction) : std::nullopt)
                elements.append({Kind::Caption, letterOf(*answer) + ". " +
                                                    plain(step.prediction->choices[*answer].text)});
            if (step.question && !step.question->answer.isEmpty())
                elements.append({Kind::Caption, tr("%1, to within %2")
                                                    .arg(answerText(m_script, *step.question),
                                                         percentText(step.question->tolerance))});
            return step.reveal ? elements + sceneOf(*step.reveal) : elements;
        }
        if (!step.task || step.task->solution.isEmpty())
            return {};
        const Comparison both{{entryOf(step.scene.cases.first()), entryOf(step.task->solution)}};
        QList<QStringList> rows{{tr("Input"), tr("At the start"), tr("One solution")}};
        for (const InputRow& row : differingRows(ComparisonText(both)))
            rows.append(QStringList(row.label) + row.values);
        return elements << Element{.kind = Kind::Lead,
                                   .text = plain(step.task->hint),
                                   .staysWithNext = true}
                        << report::tableOf(rows, {1, 2, 2}, 3);
    }

    const Script& m_script;
    Language m_language;
    QList<Language> m_all; ///< of the whole handout
    const Recordings& m_recordings;
};

} // namespace

QByteArray handoutOf(const Script& script, const QList<Language>& languages,
                     QPageSize::PageSizeId paper, const JobControl& control)
{
    Recordings recordings;
    for (const Frame frame : script.frames())
        if (const Scene& scene = script.scene(frame); isPlayed(scene.focus))
            for (const QString& id : scene.cases.mid(0, 2))
                if (!recordings.contains(id))
                    recordings.insert(id,
                                      serving::recordingOf({.variant = script.subject(id).variant},
                                                           {control.stop}));
    return report::pdfOf([&] { return Handout(script, languages, recordings).content(); },
                         languages, paper, control);
}

} // namespace rackwright::lesson
