#include "views/panels/optimiser/size_page.h"

#include "core/formats/tables/near_names.h"
#include "core/simulation/load_plan.h"
#include "core/simulation/trace_workload.h"
#include "views/document/trace_edits.h"
#include "views/pages/question_bar.h"
#include "views/widgets/events.h"
#include "views/widgets/number_entry.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

namespace rackwright {
namespace {

enum Kind { ByUsers, ByRate };
enum Day { ConstantDay, UsualDay, ImportedDay };

constexpr double usualRequestsPerS = 500;

bool countsPeople(const Document& document)
{
    return document.service().workload.hasConversations();
}

} // namespace

SizePage::SizePage(Document& document)
    : ShortlistPage(document, "size", Question::Size),
      m_kind(bar().addChoice(
          "demandKind", [] { return tr("Demand"); },
          [&document] {
              return QList<parts::Option>{
                  {countsPeople(document) ? tr("People") : tr("Concurrent users"), "users"},
                  {tr("Request rate"), "rate"}};
          },
          15)),
      m_users(bar().addNumber(
          "demandUsers",
          [&document] { return countsPeople(document) ? tr("Peak people") : tr("Peak users"); },
          {ranges::users, {}, Quantity::Count, 0, true}, Demand().peak)),
      m_rate(bar().addNumber(
          "demandRate", [] { return tr("Peak requests/s"); },
          {ranges::requestsPerS, {}, Quantity::Count}, usualRequestsPerS)),
      m_day(bar().addChoice(
          "demandDay", [] { return tr("Over the day"); }, [this] { return dayOptions(); }, 20)),
      m_redundancy(bar().addChoice(
          "redundancy", [] { return tr("Must survive"); },
          [] {
              return QList<parts::Option>{{tr("No failure"), "none"},
                                          {tr("One failed tray"), "tray"},
                                          {tr("One failed rack"), "rack"}};
          },
          14)),
      m_purchase(bar(), document, "size", true), m_useTrace(parts::button("sizeForTrace"))
{
    QPushButton* open = parts::button("importDay");
    bar().add([] { return tr("A day's load"); }, {open});
    bar().keep([open] {
        open->setText(tr("Import CSV…"));
        open->setToolTip(tr("A table with the columns hour, and users or requests_per_s"));
    });
    connect(open, &QPushButton::clicked, this, &SizePage::askForDay);

    bar().add([] { return tr("The trace"); }, {m_useTrace});
    bar().keep([this] {
        m_useTrace->setText(tr("Size for it"));
        m_useTrace->setToolTip(tr("Give the service the trace's mean lengths, reuse and rate"));
    });
    connect(m_useTrace, &QPushButton::clicked, this, [this, &document] {
        m_followed = {};
        useTraceAsJob(document);
        refresh();
    });
    connect(&document, &Document::outcomeChanged, this, [this] {
        if (replayed() && !m_hasTrace)
            refresh();
    });
    forwardFocus(*this, *m_kind);
}

/// A fixed load that the service is given becomes the demand.
void SizePage::followLoad()
{
    const Load load = document().service().load;
    if (std::exchange(m_followed, load) == load)
        return;
    if (load.kind == LoadKind::Users) {
        m_kind->setCurrentIndex(ByUsers);
        m_users->setValue(load.users);
    }
    if (load.kind == LoadKind::RequestRate) {
        m_kind->setCurrentIndex(ByRate);
        m_rate->setValue(load.requestsPerS);
    }
}

/// The one that the current service replays in a simulation, or null.
const TraceStatistics* SizePage::replayed() const
{
    const Design& design = document().design();
    return design.services[traceServiceOf(design)].id == document().service().id
               ? document().traceStatistics()
               : nullptr;
}

QString SizePage::subject() const
{
    return m_ignoresTrace
               ? tr("%1 · These are not the lengths of the trace.").arg(ShortlistPage::subject())
               : ShortlistPage::subject();
}

QList<parts::Option> SizePage::dayOptions() const
{
    QList<parts::Option> options{{tr("Constant"), "constant"},
                                 {tr("A typical day (assumed)"), "usual"}};
    if (m_imported)
        options.append({m_importedName, "imported"});
    return options;
}

void SizePage::askForDay()
{
    parts::askForFile(*this, tr("Import a Day's Load"), {}, tr("Tables (*.csv *.tsv *.txt)"),
                      [this](const QString& path) { importDay(path); });
}

void SizePage::importDay(const QString& path)
{
    const auto demand = readDayCurve(path);
    if (!demand) {
        parts::warn(*this, tr("The day's load was not imported."), demand.error());
        return;
    }
    m_imported = demand->shares;
    m_importedName = QFileInfo(path).fileName();
    parts::setOptions(*m_day, dayOptions());
    m_day->setCurrentIndex(ImportedDay);
    const bool isRate = demand->kind == LoadKind::RequestRate;
    m_kind->setCurrentIndex(isRate ? ByRate : ByUsers);
    (isRate ? m_rate : m_users)->setValue(demand->peak);
    refresh();
    if (!demand->unreadColumns.isEmpty())
        parts::warn(*this, tr("The day's load was imported."),
                    unreadColumnsText(demand->unreadColumns));
}

bool SizePage::readQuestion()
{
    followLoad();
    if (const bool people = countsPeople(document());
        std::exchange(m_countsPeople, people) != people)
        bar().retranslate();
    const TraceStatistics* trace = replayed();
    m_ignoresTrace = trace && !hasLengthsOf(document().service(), *trace);
    m_hasTrace = trace != nullptr;
    QuestionBar::setShown(m_useTrace, m_hasTrace);
    const bool isRate = m_kind->currentIndex() == ByRate;
    QuestionBar::setShown(m_users, !isRate);
    QuestionBar::setShown(m_rate, isRate);
    const int day = m_day->currentIndex();
    const SizeQuestion question{m_purchase.read(),
                                m_purchase.wantsOwn(),
                                {isRate ? LoadKind::RequestRate : LoadKind::Users,
                                 (isRate ? m_rate : m_users)->value(),
                                 day == ConstantDay ? std::nullopt
                                 : day == UsualDay  ? usualDay()
                                                    : m_imported},
                                static_cast<Redundancy>(m_redundancy->currentIndex())};
    const bool isNew = readSubject(document().design());
    return std::exchange(m_question, question) != question || isNew;
}

QuestionPage::Search SizePage::search()
{
    return searchBy(
        [question = m_question](const Variant& subject, const JobControl& control) {
            return sizeForDemand(subject.design, subject.catalog, question, control);
        },
        m_question.demand.shares ? std::optional(m_question.demand) : std::nullopt);
}

} // namespace rackwright
