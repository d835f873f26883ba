#include "views/panels/study/answer_view.h"

#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/pages/study_runner.h"
#include "views/panels/study/decision_page.h"
#include "views/panels/study/sheet_pages.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace rackwright {

AnswerView::AnswerView(Document& document, StudyRunner& runner)
    : m_document(document), m_runner(runner),
      m_brief(new Page(
          document, [this](Form& form, Page& page) { describeBrief(form, page, m_priceChoice); },
          this)),
      m_decision(new DecisionPage), m_money(new MoneyPage), m_sways(new SwayPage),
      m_parts(new QStackedWidget)
{
    constexpr int briefWidth = 340;
    setObjectName("studyAnswer");
    m_brief->setObjectName("studyBrief");
    for (QWidget* part : QList<QWidget*>{m_decision, m_money, m_sways})
        m_parts->addWidget(part);
    m_prompt->setAlignment(Qt::AlignCenter);
    m_prompt->setContentsMargins(80, 0, 80, 0);
    for (QWidget* part : QList<QWidget*>{m_progress, m_stop}) {
        QSizePolicy keepsRoom = part->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        part->setSizePolicy(keepsRoom);
        part->setFixedWidth(100);
    }
    QFrame* side = parts::card(parts::column(parts::tight(0), {m_brief}), 2);
    side->setFixedWidth(briefWidth);
    QLayout* status = parts::row(parts::tight(8), {m_stale, {m_state, 1}, m_progress, m_stop});
    setLayout(parts::row(
        {8, QMargins(parts::margin, 8, parts::margin, parts::gap)},
        {side, {parts::column(parts::tight(6), {status, {m_parts, 1}, {m_prompt, 1}}), 1}}));
    onEvent(this, QEvent::FocusIn, [this] {
        if (auto* first = m_brief->findChild<QWidget*>("brief.power"))
            first->setFocus();
    });

    connect(&runner, &StudyRunner::changed, this, &AnswerView::present);
    connect(&runner, &StudyRunner::progressed, this, &AnswerView::presentState);
    connect(&document, &Document::changed, this, &AnswerView::presentState);
    connect(m_stop, &QPushButton::clicked, this, [&runner] {
        runner.state() == StudyRunner::State::Searching ? runner.stop() : runner.start();
    });
    connect(m_decision, &DecisionPage::designChosen, this, &AnswerView::designChosen);
    connect(m_decision, &DecisionPage::systemChosen, this, &AnswerView::addCandidate);
    connect(m_decision, &DecisionPage::reportRequested, this, &AnswerView::reportRequested);
    for (const QEvent::Type type : {QEvent::Show, QEvent::LanguageChange})
        onEvent(this, type, [this] { present(); });
}

AnswerView::~AnswerView()
{
    // Its rows refer to a member.
    delete m_brief;
}

void AnswerView::showPart(int part)
{
    if (part == m_parts->currentIndex())
        return;
    m_parts->setCurrentIndex(part);
    present();
}

void AnswerView::present()
{
    presentState();
    const std::shared_ptr<const decision::Decision> decided = m_runner.decision();
    if (!isVisible() || !decided)
        return;
    m_decision->present(decided);
    if (m_parts->currentWidget() == m_money)
        m_money->present(decision::DecisionText(*decided), m_decision->chosenContender());
    if (m_parts->currentWidget() == m_sways)
        m_sways->present(decision::DecisionText(*decided));
}

void AnswerView::presentState()
{
    using enum StudyRunner::State;
    if (!isVisible())
        return;
    const StudyRunner::State state = m_runner.state();
    const decision::Decision* decided = m_runner.decision().get();
    const std::optional<decision::Gap> gap =
        state == Incomplete ? decision::gapIn(m_document.study().brief, m_document.project())
                            : std::nullopt;
    const QString status = gap                ? decision::gapText(*gap)
                           : state == Stopped ? tr("The search was cancelled.")
                           : state == Answered
                               ? decision::DecisionText(*decided).question()
                               : tr("Each system is estimated, and the most promising are searched "
                                    "in full and simulated.");
    m_state->setText(decided ? status : QString());
    showText(m_prompt, decided ? QString() : status);
    m_parts->setVisible(decided != nullptr);
    showText(m_stale, m_runner.isOutOfDate() ? tr("Out of date") : QString());
    m_progress->setVisible(state == Searching);
    m_progress->setValue(qRound(100 * m_runner.progress()));
    m_stop->setVisible(state == Searching || state == Stopped);
    m_stop->setText(state == Searching ? tr("Cancel") : tr("Search"));
}

void AnswerView::addCandidate(const QString& systemId)
{
    Study study = m_document.study();
    if (!study.brief.systems.contains(systemId))
        study.brief.systems.append(systemId);
    m_document.editStudy(tr("Add candidate"), study);
}

} // namespace rackwright
