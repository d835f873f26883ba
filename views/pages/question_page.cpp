#include "views/pages/question_page.h"

#include "core/studies/text/candidate_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace rackwright {
namespace {

constexpr int progressSteps = 1000;

} // namespace

QuestionPage::QuestionPage(Document& document, const QString& name)
    : m_document(document), m_progress(parts::progressBar(name + "Progress"))
{
    setObjectName(name + "Page");
    m_job->setObjectName(name + "Job");
    m_stop->setObjectName(name + "Stop");
    m_veil->setObjectName(name + "Veil");
    m_progress->setRange(0, progressSteps);
    for (QWidget* part : QList<QWidget*>{m_progress, m_stop}) {
        QSizePolicy keepsRoom = part->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        part->setSizePolicy(keepsRoom);
        part->setFixedWidth(90);
    }
    QBoxLayout* inputs = parts::column(parts::tight(6), {m_bar, m_job});
    QBoxLayout* side = parts::column(parts::tight(6), {parts::Stretch{}, m_progress, m_stop});
    QBoxLayout* head = parts::row(parts::tight(parts::gap), {{inputs, 1}, side});
    setLayout(parts::column({8, QMargins(parts::margin, 8, parts::margin, parts::gap)},
                            {parts::card(head, 9)}));

    m_veil->setParent(this);

    connect(m_exporter, &Exporter::message, this, &QuestionPage::message);
    connect(m_bar, &QuestionBar::changed, this, &QuestionPage::refresh);
    connect(&document, &Document::changed, this, &QuestionPage::refresh);
    connect(&document, &Document::serviceChanged, this, &QuestionPage::refresh);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_search.cancel();
        isSearching() ? setState(State::Stopped) : start();
    });
}

void QuestionPage::setBody(QWidget* body)
{
    m_body = body;
    static_cast<QBoxLayout*>(layout())->addWidget(body, 1);
    for (const QEvent::Type type : {QEvent::Resize, QEvent::Move})
        onEvent(body, type, [this] { m_veil->setGeometry(m_body->geometry()); });
}

void QuestionPage::refresh()
{
    if (!isVisible())
        return;
    const bool isNew = readQuestion();
    m_job->setText(subject());
    if (isNew || m_state == State::Unasked)
        start();
}

QString QuestionPage::subject() const
{
    return jobText(m_document.service(), m_document.catalog());
}

void QuestionPage::start()
{
    m_search.cancel();
    if (!refusal().isEmpty())
        return setState(State::Refused);
    m_progress->setValue(0);
    setState(State::Searching);
    const auto show = [bar = m_progress](double share) {
        bar->setValue(std::max(bar->value(), qRound(share * progressSteps)));
    };
    m_search.start(
        [show, work = search()](const std::stop_token& stop) {
            return work(LatestJob::followedBy(stop, show));
        },
        [this](const std::function<void()>& store) {
            store();
            m_hasAnswer = true;
            setState(State::Answered);
            present();
        });
}

void QuestionPage::setState(State state)
{
    m_state = state;
    m_progress->setVisible(isSearching());
    m_stop->setVisible(isSearching() || state == State::Stopped);
    m_stop->setText(isSearching() ? tr("Cancel") : tr("Search"));
    // While it searches, the last answer shows faintly, so that the page does not flash.
    parts::presentVeil(*m_veil,
                       state == State::Refused   ? refusal()
                       : state == State::Stopped ? tr("The search was cancelled.")
                                                 : tr("Searching…"),
                       m_hasAnswer && isSearching());
    m_veil->setVisible(!isAnswered());
    m_body->setEnabled(isAnswered());
}

void QuestionPage::exportAs(Export what, const FigureSheet& sheet, const Records& records)
{
    exportAs(what, sheet, [&](QChar separator) { return recordsCsv(records, separator); });
}

void QuestionPage::exportAs(Export what, FigureSheet sheet,
                            const std::function<QString(QChar)>& table)
{
    if (!isAnswered())
        return;
    if (sheet.inputs.isEmpty())
        sheet.inputs = m_job->text();
    sheet.caption << tr("Estimated by Rackwright's steady-state model; not a measurement.");
    m_exporter->run(what, table, sheet, sheet.title, *this);
}

bool QuestionPage::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        refresh();
    if (event->type() == QEvent::Hide && isSearching()) {
        m_search.cancel();
        setState(State::Unasked);
    }
    if (event->type() == QEvent::LanguageChange) {
        m_bar->retranslate();
        m_job->setText(subject());
        setState(m_state);
        if (m_hasAnswer)
            present();
    }
    return QWidget::event(event);
}

} // namespace rackwright
