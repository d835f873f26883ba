#include "views/panels/problems/problems_panel.h"

#include "core/design/lookup.h"
#include "core/engine/text/problem_text.h"
#include "views/document/document.h"
#include "views/pages/notice.h"
#include "views/panels/problems/problem_entry.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QScrollBar>

namespace rackwright {
namespace {

/// A large site can have a problem for each rack, and every entry is laid out on every edit.
constexpr qsizetype mostEntries = 30;
constexpr int headerHeight = 30;
constexpr int tallestList = 150;

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : m_document(document),
      m_list(parts::column({0, QMargins(4, 0, 4, 4)}, {m_more, parts::Stretch{}}))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_more->setContentsMargins(30, 4, 0, 4);

    QWidget* content = parts::holding(m_list);
    content->setBackgroundRole(QPalette::Base);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout* header = parts::row({.around = QMargins(12, 0, 12, 0)});
    header->addStrut(headerHeight);
    header->addWidget(m_title, 1);
    header->addWidget(m_summary);
    setLayout(parts::column(parts::tight(0), {header, {m_scroll, 1}}));

    connect(&document, &Document::outcomeChanged, this, &ProblemsPanel::refresh);
    onEvent(this, QEvent::Resize, [this] { fitEntries(); });
    followLanguage(this, [this] { refresh(); });
}

QSize ProblemsPanel::sizeHint() const
{
    constexpr int usualWidth = 320;
    // Beside the scroll bar: once shown, it could wrap more lines and so never go away.
    const int room =
        (isVisible() ? width() : usualWidth) - m_scroll->verticalScrollBar()->sizeHint().width();
    const int list = m_entries.isEmpty() ? 0 : m_list->totalHeightForWidth(room);
    return {usualWidth, headerHeight + std::min(list, tallestList)};
}

QSize ProblemsPanel::minimumSizeHint() const
{
    return {220, std::min(sizeHint().height(), headerHeight + 60)};
}

void ProblemsPanel::refresh()
{
    const Outcome* outcome = m_document.outcome();
    const bool begun = outcome && hasRacks(outcome->design);
    const QList<Problem> problems = begun ? outcome->evaluation.problems : QList<Problem>();
    m_title->setText(tr("Problems"));
    m_summary->setText(begun ? summaryOf(problems) : outcome ? tr("Nothing to check yet") : "");

    // Entries are reused, so that focus and scrolling survive while a value is dragged.
    const qsizetype shown = std::min(problems.size(), mostEntries);
    while (m_entries.size() > shown)
        delete m_entries.takeLast();
    while (m_entries.size() < shown)
        addEntry();
    for (qsizetype index = 0; index < shown; ++index) {
        const Problem& problem = problems[index];
        m_entries[index]->present(problem, problemText(problem, outcome->design, outcome->catalog),
                                  problem.fix ? fixText(*problem.fix, outcome->catalog) : "");
        m_entries[index]->show();
    }
    const int hidden = static_cast<int>(problems.size() - shown);
    m_more->setText(tr("and %n more", nullptr, hidden));
    m_more->setVisible(hidden > 0);
    fitEntries();
}

void ProblemsPanel::fitEntries()
{
    // Only on a change, because it lays the whole window out again.
    const int wanted = sizeHint().height();
    if (std::exchange(m_announcedHeight, wanted) != wanted)
        updateGeometry();
}

void ProblemsPanel::addEntry()
{
    auto* entry = new ProblemEntry;
    m_list->insertWidget(static_cast<int>(m_entries.size()), entry);
    m_entries.append(entry);
    connect(entry, &ProblemEntry::activated, this, [this, entry] { activate(entry->problem()); });
    connect(entry, &ProblemEntry::fixRequested, this, [this, entry] {
        if (const QString report = carryOutFix(m_document, *entry->problem().fix);
            !report.isEmpty())
            emit message(report);
    });
    connect(entry, &ProblemEntry::stepRequested, this, [this, entry](int places) {
        ProblemEntry* next = m_entries.at(
            std::clamp<qsizetype>(m_entries.indexOf(entry) + places, 0, m_entries.size() - 1));
        next->setFocus(Qt::TabFocusReason);
        m_scroll->ensureWidgetVisible(next, 0, 0);
    });
}

void ProblemsPanel::activate(const Problem& problem)
{
    // The site is not selectable, and the outcome may lag behind an edit that removed a culprit.
    QList<Id> culprits = problem.culprits;
    culprits.removeIf([&](Id id) { return !locate(m_document.design(), id).group; });
    m_document.setService(problem.service);
    m_document.select(culprits);
    if (isAboutHall(problem.code))
        emit floorRequested();
    else if (!culprits.isEmpty())
        emit revealRequested(culprits);
}

QString ProblemsPanel::summaryOf(const QList<Problem>& problems) const
{
    const auto count = [&](Severity severity) {
        return static_cast<int>(std::ranges::count(problems, severity, &Problem::severity));
    };
    QStringList parts;
    if (const int errors = count(Severity::Error))
        parts.append(tr("%n error(s)", nullptr, errors));
    if (const int warnings = count(Severity::Warning))
        parts.append(tr("%n warning(s)", nullptr, warnings));
    if (const int notes = count(Severity::Note))
        parts.append(tr("%n note(s)", nullptr, notes));
    return parts.isEmpty() ? tr("None found") : parts.join(" · ");
}

} // namespace rackwright
