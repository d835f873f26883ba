#include "views/pages/notice.h"

#include "core/design/edits/edits.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/problem_text.h"
#include "views/document/document.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace rackwright {
namespace {

QLabel* centredLabel(const char* name, const char* kind = "")
{
    QLabel* label = parts::paragraph(name, kind);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

QString carryOutFix(Document& document, const Fix& fix)
{
    if (document.isEvaluating())
        return {};
    const auto edited = applyFix(document.design(), document.catalog(), fix);
    if (!edited)
        return refusalText(edited.error(), document.catalog());
    const QString label = fixText(fix, document.catalog());
    document.edit(label, edited->design);
    if (!edited->selection.isEmpty())
        document.select(edited->selection);
    return Tr::tr("Applied: %1").arg(label);
}

QIcon severityIcon(Severity severity)
{
    return icon(severity == Severity::Error     ? "severity-error"
                : severity == Severity::Warning ? "severity-warning"
                                                : "severity-note");
}

bool hasRacks(const Design& design)
{
    return std::ranges::any_of(design.site.groups,
                               [](const PowerGroup& group) { return !group.blocks.isEmpty(); });
}

Notice::Notice(Document& document)
    : m_document(document), m_picture(centredLabel("noticePicture")),
      m_title(centredLabel("noticeTitle")), m_text(centredLabel("noticeText")),
      m_more(centredLabel("noticeMore", "muted"))
{
    m_title->setFont(plot_style::sized(font(), 16, QFont::Bold));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QBoxLayout* column = parts::column({8}, {parts::Stretch{2},
                                             m_picture,
                                             m_title,
                                             m_text,
                                             {m_fixButton, 0, Qt::AlignHCenter},
                                             m_more,
                                             parts::Stretch{3}});
    setLayout(
        parts::row({.around = QMargins()}, {parts::Stretch{1}, {column, 3}, parts::Stretch{1}}));

    connect(m_fixButton, &QPushButton::clicked, this, [this] {
        // A copy, because the edit may bring this notice up to date.
        if (const std::optional<Fix> fix = m_fix)
            if (const QString report = carryOutFix(m_document, *fix); !report.isEmpty())
                emit message(report);
    });
}

void Notice::explain()
{
    const auto& [design, catalog, evaluation] = *m_document.outcome();
    QList<Problem> errors = evaluation.problems;
    errors.removeIf([](const Problem& problem) { return problem.severity != Severity::Error; });
    if (evaluation.runs() && design.services.size() > 1)
        return explainIdleService();
    if (!hasRacks(design) || errors.isEmpty()) {
        m_fix.reset();
        say(icon("results-empty"), tr("Results appear here"),
            tr("Drag a system from the palette onto the canvas to see its time to first token, "
               "speed per user and tokens per watt."),
            {});
        return;
    }

    const auto own = std::ranges::find(errors, m_document.service().id, &Problem::service);
    const Problem& problem = own == errors.end() ? errors.first() : *own;
    m_fix = problem.fix;
    const int others = static_cast<int>(errors.size()) - 1;
    // An empty rack is a normal step on the way to a design, and no cause for alarm.
    const bool unfinished = problem.code == ProblemCode::NoHardware;
    say(unfinished ? icon("results-empty") : severityIcon(Severity::Error),
        unfinished ? tr("No accelerators yet") : tr("This design cannot run"),
        problemText(problem, design, catalog),
        others > 0 ? tr("%n more error(s) in the list of problems", nullptr, others) : QString());
}

void Notice::explainIdleService()
{
    const auto& [design, catalog, evaluation] = *m_document.outcome();
    const Id service = m_document.service().id;
    const ServiceStatus state = statusOf(design, evaluation, service);
    const auto own = std::ranges::find(evaluation.problems, service, &Problem::service);
    const bool found = own != evaluation.problems.end();
    m_fix = found ? own->fix : std::nullopt;
    const QString more = tr("The Services page has the results of the others.");
    if (state == ServiceStatus::NoHardware)
        say(icon("results-empty"), tr("This service has no hardware yet"),
            tr("Select trays on the canvas and give them a role, or drag in a system from the "
               "palette. They then work for this service."),
            more);
    else
        say(severityIcon(Severity::Warning),
            state == ServiceStatus::SwitchedOff
                ? tr("This service is switched off for lack of power")
                : tr("This service cannot run"),
            found ? problemText(*own, design, catalog) : QString(), more);
}

void Notice::wait(const QString& text)
{
    m_fix.reset();
    say({}, {}, {}, text);
}

void Notice::say(const QIcon& picture, const QString& title, const QString& text,
                 const QString& more)
{
    m_picture->setPixmap(picture.pixmap({36, 36}, devicePixelRatio()));
    m_picture->setVisible(!picture.isNull());
    showText(m_title, title);
    showText(m_text, text);
    showText(m_more, more);
    if (m_fix)
        m_fixButton->setText(withoutMnemonics(fixText(*m_fix, m_document.outcome()->catalog)));
    m_fixButton->setVisible(m_fix.has_value());
}

RunGate::RunGate(Document& document, QWidget* content)
    : m_document(document), m_notice(new Notice(document))
{
    addWidget(content);
    addWidget(m_notice);
    connect(m_notice, &Notice::message, this, &RunGate::message);
    connect(&document, &Document::outcomeChanged, this, &RunGate::refresh);
    connect(&document, &Document::designSwitched, this, &RunGate::refresh);
    followLanguage(this, [this] { refresh(); });
}

void RunGate::refresh()
{
    const Outcome* outcome = m_document.outcome();
    const bool explains = outcome && !outcome->evaluation.runs();
    if (explains)
        m_notice->explain();
    else
        m_notice->wait({});
    setCurrentWidget(outcome && !explains ? widget(0) : m_notice);
    setFocusProxy(currentWidget());
}

} // namespace rackwright
