#include "views/lessons/lesson_panel.h"

#include "core/formats/quantities.h"
#include "core/studies/compare/comparison_text.h"
#include "views/lessons/bars_painter.h"
#include "views/lessons/lesson_html.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/glossary_dialog.h"
#include "views/widgets/layouts.h"
#include "views/widgets/number_entry.h"
#include "views/widgets/save_dialog.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolTip>

namespace rackwright::lesson {
namespace {

constexpr int panelWidth = 344;
constexpr int mostChoices = 6;
constexpr int titlePixels = 17;
constexpr int textPixels = 15;
constexpr int barPixels = 12;

/// A button whose text wraps.
class ChoiceButton : public QPushButton {
public:
    ChoiceButton()
    {
        setCheckable(true);
        setProperty("kind", "choice");
        QLabel* label = parts::paragraph("");
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(parts::column({0, QMargins(10, 6, 10, 6)}, {label}));
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }
};

} // namespace

LessonPanel::LessonPanel(Player& player)
    : m_player(player), m_text(richLabel("stepText")), m_question(richLabel("stepQuestion")),
      m_hint(richLabel("stepHint"))
{
    setProperty("kind", "panel");
    setFixedWidth(panelWidth);
    m_title->setFont(plot_style::sized(font(), titlePixels));
    m_scroll->setWidget(makeWords());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::TabFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(parts::column(
        {6, QMargins(14, 10, 12, 10)},
        {m_lesson,
         m_steps,
         {m_scroll, 1},
         m_warnings,
         {m_restore, 0, Qt::AlignLeft},
         parts::row(parts::tight(parts::gap), {m_handIn, parts::Stretch{}, m_startOver}),
         parts::row(parts::tight(6), {{m_back, 1}, {m_next, 2}})}));
    forwardFocus(*this, *m_next);
    // A click leaves the focus in the editor.
    for (QWidget* link : {m_showHint, m_showSolution, m_restore, m_handIn, m_startOver})
        link->setFocusPolicy(Qt::TabFocus);

    connect(m_steps, &QComboBox::activated, &player, &Player::goToStep);
    connect(m_back, &QPushButton::clicked, this,
            [this] { m_player.goTo(m_player.position() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_player.position() + 1 == m_player.script().frames().size())
            emit finished();
        else
            m_player.goTo(m_player.position() + 1);
    });
    m_reply->setMaxLength(longestText);
    connect(m_reply, &QLineEdit::textEdited, this, &LessonPanel::takeReply);
    connect(m_handIn, &QPushButton::clicked, this, &LessonPanel::handIn);
    connect(m_startOver, &QPushButton::clicked, this, &LessonPanel::startOver);
    connect(m_exporter, &Exporter::message, this, &LessonPanel::message);
    connect(m_restore, &QPushButton::clicked, &player, &Player::restore);
    connect(m_showSolution, &QPushButton::clicked, &player, &Player::showSolution);
    connect(m_showHint, &QPushButton::clicked, this, [this] {
        m_isHinted = true;
        present();
    });
    connect(&player, &Player::changed, this, &LessonPanel::present);
    connect(&player, &Player::moved, this, [this] {
        m_isHinted = false;
        m_scroll->verticalScrollBar()->setValue(0);
        presentReply();
        present();
    });
    presentReply();
    followLanguage(this, [this] { present(); });
}

QLabel* LessonPanel::richLabel(const char* name)
{
    QLabel* label = parts::paragraph(name);
    label->setTextFormat(Qt::RichText);
    label->setFont(plot_style::sized(font(), textPixels));
    connect(label, &QLabel::linkHovered, this, [this, label](const QString& term) {
        QToolTip::showText(
            QCursor::pos(),
            term.isEmpty() ? term : plainToolTip(m_glossary.explanation(term.toInt())), label);
    });
    connect(label, &QLabel::linkActivated, this, [this](const QString& term) {
        GlossaryDialog::showFor(*window(), m_glossary.terms()[term.toInt()].name.text());
    });
    return label;
}

QWidget* LessonPanel::makeWords()
{
    m_barsBox->setLayout(parts::column({2, QMargins(9, 7, 9, 3)}, {m_barsTitle, m_bars}));
    QList<parts::Item> items{m_title, m_text, m_barsBox, m_question};
    for (int choice = 0; choice < mostChoices; ++choice) {
        QPushButton* button = parts::named("choice" + letterOf(choice), new ChoiceButton);
        m_choices << button;
        items << button;
        connect(button, &QPushButton::clicked, this, [this, choice] { m_player.setGuess(choice); });
    }
    items << m_reply << m_replyFault << m_hint
          << parts::row(parts::tight(parts::gap), {m_showHint, m_showSolution, parts::Stretch{}})
          << parts::Stretch{1};
    auto* words = new QFrame;
    words->setProperty("kind", "panel");
    words->setLayout(parts::column({6, QMargins(0, 6, 2, 0)}, items));
    return words;
}

void LessonPanel::present()
{
    const Script& script = m_player.script();
    const Step& step = m_player.step();
    const Frame frame = m_player.frame();
    const bool hidesAnswer = step.reveals() && !frame.isReveal;
    m_lesson->setText(shownText(script.lesson().title));
    QList<parts::Option> steps;
    for (qsizetype index = 0; index < script.lesson().steps.size(); ++index)
        steps.append({QString("%1 / %2  ").arg(index + 1).arg(script.lesson().steps.size()) +
                          stepTitle(script, index),
                      QString::number(index)});
    parts::setOptions(*m_steps, steps);
    m_steps->setCurrentIndex(static_cast<int>(frame.step));
    m_steps->setAccessibleName(tr("Steps"));
    m_scroll->setAccessibleName(stepTitle(script, frame.step));

    m_title->setText(stepTitle(script, frame.step, "\n"));
    m_text->setText(verdictHtml(m_player) +
                    paragraphsOf(script, m_player.scene().text, &m_glossary));
    presentBars();
    showText(m_question, askedHtml(m_player, &m_glossary) + taskHtml(m_player, &m_glossary));
    presentChoices();
    showText(m_hint, step.task && m_isHinted ? paragraphsOf(script, step.task->hint, &m_glossary)
                                             : QString());
    m_showHint->setText(inShownLanguages([] { return tr("Hint"); }));
    m_showHint->setVisible(step.task && !m_isHinted && step.task->hint != LocalText{});
    m_showSolution->setText(inShownLanguages([] { return tr("Show a solution"); }));
    m_showSolution->setVisible(step.task && !step.task->solution.isEmpty());
    m_reply->setVisible(step.question && !frame.isReveal);
    m_reply->setPlaceholderText(inShownLanguages([&] {
        return step.question && step.question->isNumeric ? tr("Your answer, as a number")
                                                         : tr("Your answer, in words");
    }));
    m_reply->setAccessibleName(m_reply->placeholderText());
    m_handIn->setText(inShownLanguages([] { return tr("Hand In…"); }));
    m_startOver->setText(inShownLanguages([] { return tr("Start Over"); }));
    for (QWidget* link : {m_handIn, m_startOver})
        link->setVisible(m_player.keepsAnswers() &&
                         std::ranges::any_of(script.lesson().steps, &Step::asks));

    showText(m_warnings, warningsOf(m_player));
    m_restore->setText(inShownLanguages([] { return tr("Restore the lesson's design"); }));
    m_restore->setVisible(m_player.isTakenOver());
    m_back->setText(inShownLanguages([] { return tr("Back"); }));
    m_back->setEnabled(m_player.position() > 0);
    m_next->setText(inShownLanguages([&] {
        return hidesAnswer                                        ? tr("Reveal")
               : m_player.position() + 1 < script.frames().size() ? tr("Next")
                                                                  : tr("Finish");
    }));
}

void LessonPanel::presentReply()
{
    const Answer given = m_player.answer();
    m_reply->setText(given.number ? exactText(*given.number) : given.text);
    m_replyFault->hide();
}

void LessonPanel::takeReply()
{
    constexpr double largest = 1e18;
    const QString typed = m_reply->text().trimmed();
    const bool isNumber = m_player.step().question.value().isNumeric && !typed.isEmpty();
    // A unit may follow, if it is the one that the question asks for.
    static const QRegularExpression ending(R"(\d\s*([^\d\s][^\d]*)$)");
    const QString unit = ending.match(typed).captured(1);
    const QString question = shownText(m_player.script(), m_player.step().question->text);
    const QRegularExpression asked("(?<![A-Za-z])" + QRegularExpression::escape(unit) +
                                   "(?![A-Za-z])");
    const auto number = readNumber(typed.chopped(question.contains(asked) ? unit.size() : 0),
                                   {{-largest, largest}});
    showText(m_replyFault, isNumber && !number
                               ? tr("Type one number, in the unit that the question asks for. "
                                    "Anything else is left for your teacher to read.")
                               : QString());
    m_player.setReply(isNumber && number ? std::optional(*number) : std::nullopt,
                      isNumber && number ? QString() : typed);
}

void LessonPanel::handIn()
{
    auto* ask = new QInputDialog(this);
    ask->setAttribute(Qt::WA_DeleteOnClose);
    ask->setWindowTitle(tr("Hand In"));
    ask->setLabelText(tr("Your name, as your teacher knows it:"));
    ask->setTextValue(m_player.answers().student);
    connect(
        ask, &QInputDialog::textValueSelected, this,
        [this](const QString& typed) {
            const QString name = typed.simplified().left(ranges::maxNameLength);
            if (name.isEmpty()) {
                parts::warn(*this, tr("Your answers were not handed in."),
                            tr("They need your name. Choose Hand In again, and type it."));
                return;
            }
            m_player.setStudent(name);
            m_exporter->askAndSave(
                tr("Answers (*.json)"),
                fileNameOf(name + " - " + shownText(m_player.script().lesson().title, " "), "json"),
                answersFile(m_player.answers()), *window());
        },
        Qt::QueuedConnection);
    ask->open();
}

void LessonPanel::startOver()
{
    QMessageBox* box = parts::warn(*this, tr("Discard your answers to this lesson?"),
                                   tr("A file that you have handed in stays as it is."),
                                   QMessageBox::Discard | QMessageBox::Cancel);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, &m_player,
            &Player::startOver);
}

void LessonPanel::presentChoices()
{
    const std::optional<Prediction>& prediction = m_player.step().prediction;
    const qsizetype count =
        prediction && !m_player.frame().isReveal ? prediction->choices.size() : 0;
    for (qsizetype choice = 0; choice < m_choices.size(); ++choice) {
        QPushButton* button = m_choices[choice];
        const QString text =
            choice < count ? letterOf(choice) + ".  " +
                                 shownText(m_player.script(), prediction->choices[choice].text)
                           : QString();
        button->findChild<QLabel*>()->setText(text);
        button->setAccessibleName(text);
        button->setChecked(m_player.answer().choice == choice);
        button->setVisible(choice < count);
    }
}

void LessonPanel::presentBars()
{
    const Scene& scene = m_player.scene();
    m_barsBox->setVisible(scene.hasBars());
    if (!scene.hasBars())
        return;
    const Bars bars = barsOf(m_player.script(), scene);
    QStringList lines;
    for (const Bar& bar : bars.bars)
        lines.append(bar.name + ' ' + bar.figure);
    m_barsTitle->setText(bars.title);
    m_bars->setFixedHeight(qCeil(barsHeight(bars, barPixels)));
    m_bars->present(
        [bars](QPainter& painter, const QRect& rect) {
            painter.setFont(plot_style::sized(painter.font(), barPixels));
            paintBars(painter, rect, bars);
        },
        lines.join('\n'));
}

} // namespace rackwright::lesson
