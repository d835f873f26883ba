#include "views/panels/results/services_page.h"

#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"
#include "views/summaries/headline.h"
#include "views/summaries/summary_text.h"
#include "views/theme/plain_text.h"
#include "views/widgets/layouts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace rackwright {
namespace {

enum Column {
    NameColumn,
    PriorityColumn,
    AcceleratorsColumn,
    UsersColumn,
    TtftColumn,
    SpeedColumn,
    ThroughputColumn,
    DrawColumn,
    EfficiencyColumn,
    TargetsColumn,
    BottleneckColumn,
    ColumnCount
};

constexpr std::pair<Column, Metric> metricColumns[] = {
    {UsersColumn, Metric::People},    {TtftColumn, Metric::Ttft},
    {SpeedColumn, Metric::Speed},     {ThroughputColumn, Metric::Throughput},
    {DrawColumn, Metric::DrawnPower}, {EfficiencyColumn, Metric::TokensPerWatt}};

struct Cell {
    QString text;
    QString tip;
    QColor color = colors::text;
};
using Cells = std::array<Cell, ColumnCount>;

Cell unknown(const QString& why)
{
    return {QStringLiteral("—"), why, colors::mutedText};
}

/// Units that vary from row to row stay with their figures; the others are in the heading.
QString figureText(Metric metric, double value)
{
    const Amount amount = amountOf(metric, value);
    return metric == Metric::Ttft || metric == Metric::DrawnPower ? amount.text() : amount.number;
}

void sayWhyIdle(Cells& cells, const Subject& subject)
{
    const auto& [design, catalog, evaluation] = subject.outcome;
    const auto own = std::ranges::find(evaluation.problems, subject.service.id, &Problem::service);
    const QString why = own == evaluation.problems.end()
                            ? ServicesPage::tr("See the problems list.")
                            : problemText(*own, design, catalog);
    for (int column = AcceleratorsColumn; column < BottleneckColumn; ++column)
        cells[static_cast<size_t>(column)] = unknown(why);
    const ServiceStatus state = statusOf(design, evaluation, subject.service.id);
    cells[BottleneckColumn] = {state == ServiceStatus::NoHardware ? ServicesPage::tr("No hardware")
                               : state == ServiceStatus::SwitchedOff
                                   ? ServicesPage::tr("Off: no power for it")
                                   : ServicesPage::tr("Cannot run"),
                               why, colors::warning};
}

bool hasTargets(const Subject& subject)
{
    return subject.targets().ttftS || subject.targets().tokensPerSPerUser ||
           bindingTimeoutS(subject.service);
}

Cells serviceCells(const Subject& subject, Phases sitePhases, EfficiencyBasis basis)
{
    const Service& service = subject.service;
    const QString name =
        numberedServiceName(subject.outcome.design, subject.outcome.catalog, service.id);
    Cells cells{Cell{name, name + '\n' + inputsText(subject)}, {priorityName(service.priority)}};
    if (!subject.runs()) {
        sayWhyIdle(cells, subject);
        return cells;
    }
    const OperatingPoint& point = *subject.result.point;
    cells[AcceleratorsColumn] = {countText(point.accelerators)};
    for (const auto& [column, metric] : metricColumns) {
        const std::optional<double> value = valueOf(metric, point, service.phases, basis);
        const QString tip = sentenceOf(headlineOf(column == UsersColumn ? Metric::Users : metric,
                                                  subject, {}, basisFor(service.phases, basis)));
        // Input tokens must not stand in a column of output tokens.
        const bool otherTokens = metric == Metric::Throughput &&
                                 service.phases == Phases::PrefillOnly &&
                                 sitePhases != Phases::PrefillOnly;
        cells[column] =
            value && !otherTokens ? Cell{figureText(metric, *value), tip} : unknown(tip);
    }
    cells[TargetsColumn] =
        !hasTargets(subject) ? Cell{ServicesPage::tr("None"), {}, colors::mutedText}
        : point.meetsTargets ? Cell{ServicesPage::tr("Met"), {}, colors::good}
                             : Cell{ServicesPage::tr("Missed"), {}, colors::error};
    cells[TargetsColumn].tip = cells[TtftColumn].tip + '\n' + cells[SpeedColumn].tip;
    cells[BottleneckColumn] = {bottleneckName(subject.result.bottleneck),
                               bottleneckText(subject.result)};
    return cells;
}

Cells totalCells(const Outcome& outcome, Phases phases, EfficiencyBasis basis)
{
    Cells cells{Cell{ServicesPage::tr("Whole site")}};
    if (!outcome.evaluation.runs()) {
        cells[BottleneckColumn] = {ServicesPage::tr("Cannot run"),
                                   ServicesPage::tr("See the problems list."), colors::error};
        return cells;
    }
    const OperatingPoint& total = *outcome.evaluation.total;
    cells[AcceleratorsColumn] = {countText(total.accelerators)};
    for (const auto& [column, metric] : metricColumns)
        cells[column] = metric == Metric::Ttft || metric == Metric::Speed
                            ? Cell{{}, ServicesPage::tr("Latencies do not add up across services.")}
                            : Cell{figureText(metric, *valueOf(metric, total, phases, basis))};
    int judged = 0;
    int met = 0;
    for (const Service& service : outcome.design.services)
        if (const Subject subject = *subjectOf(&outcome, service.id); hasTargets(subject)) {
            ++judged;
            met += subject.runs() && subject.result.point->meetsTargets;
        }
    if (judged > 0)
        cells[TargetsColumn] = {ServicesPage::tr("%1 of %2 met").arg(met).arg(judged),
                                {},
                                met == judged ? colors::good : colors::error};
    return cells;
}

void fill(QTreeWidgetItem& row, const Cells& cells)
{
    for (int column = 0; const Cell& cell : cells) {
        const bool figure = column >= AcceleratorsColumn && column <= EfficiencyColumn;
        row.setText(column, cell.text);
        row.setToolTip(column, plainToolTip(cell.tip));
        row.setForeground(column, cell.color);
        row.setTextAlignment(column,
                             Qt::AlignVCenter | (figure                    ? Qt::AlignRight
                                                 : column == TargetsColumn ? Qt::AlignHCenter
                                                                           : Qt::AlignLeft));
        ++column;
    }
}

Cells headings(Metric users, Phases phases, EfficiencyBasis basis)
{
    Cells cells{
        Cell{ServicesPage::tr("Service")},
        {ServicesPage::tr("Priority")},
        {ServicesPage::tr("Accelerators")},
        {users == Metric::People ? ServicesPage::tr("People") : ServicesPage::tr("Users")},
        {ServicesPage::tr("TTFT")},
        {ServicesPage::tr("Tokens/s/user")},
        {phases == Phases::PrefillOnly ? ServicesPage::tr("Input tokens/s")
                                       : ServicesPage::tr("Output tokens/s")},
        {ServicesPage::tr("Draw"),
         ServicesPage::tr("IT power is the power added by a service's own work, plus a share of "
                          "the idle draw in proportion to its accelerator count.")},
        {ServicesPage::tr("Tokens/s/W"), efficiencyName(basis)},
        {ServicesPage::tr("Targets")},
        {ServicesPage::tr("Bottleneck")}};
    for (Cell& cell : cells)
        cell.color = colors::mutedText;
    return cells;
}

} // namespace

ServicesPage::ServicesPage(Document& document) : m_document(document)
{
    m_table->setObjectName("servicesTable");
    m_table->setProperty("kind", "table");
    m_table->setColumnCount(ColumnCount);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->header()->setSectionsMovable(false);
    m_table->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->installEventFilter(this);
    m_table->viewport()->installEventFilter(this);
    m_note->setContentsMargins(4, 0, 0, 0);

    setLayout(parts::column({2, QMargins(5, 4, 0, 2)}, {{m_table, 1}, m_note}));

    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && !m_presenting && row->data(0, Qt::UserRole).isValid())
            m_document.setService(static_cast<Id>(row->data(0, Qt::UserRole).toInt()));
    });
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &ServicesPage::serviceOpened);
}

void ServicesPage::present(EfficiencyBasis basis)
{
    const QScopedValueRollback presenting(m_presenting, true);
    const Outcome& outcome = *m_document.outcome();
    const Phases phases = phasesOf(outcome.design.services);
    basis = basisFor(phases, basis);
    fill(*m_table->headerItem(), headings(usersMetric(outcome.design), phases, basis));

    // Rows are reused, because a click on one leads here. The last is always the total.
    const int count = static_cast<int>(outcome.design.services.size());
    if (m_table->topLevelItemCount() == 0) {
        auto* total = new QTreeWidgetItem(m_table);
        total->setFlags(Qt::ItemIsEnabled);
        QFont bold;
        bold.setBold(true);
        for (int column = 0; column < ColumnCount; ++column) {
            total->setFont(column, bold);
            total->setBackground(column, colors::window);
        }
    }
    while (m_table->topLevelItemCount() > count + 1)
        delete m_table->takeTopLevelItem(0);
    while (m_table->topLevelItemCount() < count + 1)
        m_table->insertTopLevelItem(0, new QTreeWidgetItem);
    for (int index = 0; index < count; ++index) {
        const Id id = outcome.design.services[index].id;
        QTreeWidgetItem& row = *m_table->topLevelItem(index);
        fill(row, serviceCells(*subjectOf(&outcome, id), phases, basis));
        row.setData(0, Qt::UserRole, static_cast<int>(id));
        if (id == m_document.service().id)
            m_table->setCurrentItem(&row);
    }
    fill(*m_table->topLevelItem(count), totalCells(outcome, phases, basis));
    fitColumns();

    m_table->setAccessibleName(tr("Results of each service"));
    QStringList notes{tr("TTFT and speed are medians"),
                      tr("Tokens/s/W: %1").arg(efficiencyName(basis))};
    if (outcome.evaluation.runs())
        notes << speedConfidenceText(outcome.evaluation.confidence)
              << powerConfidenceText(outcome.evaluation.powerConfidence);
    notes << tr("Double-click a service for its plots");
    m_note->setText(notes.join(" · "));
}

/// The figures get the room that they need, and the names what is left.
void ServicesPage::fitColumns()
{
    constexpr int narrowestName = 110;
    int left = m_table->viewport()->width();
    m_table->header()->setStretchLastSection(false);
    for (int column = PriorityColumn; column < ColumnCount; ++column) {
        m_table->resizeColumnToContents(column);
        left -= m_table->columnWidth(column);
    }
    m_table->setColumnWidth(NameColumn, std::max(narrowestName, left));
}

bool ServicesPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched == m_table->viewport())
        fitColumns();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (key.matches(QKeySequence::Copy))
        emit copyRequested();
    else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        emit serviceOpened();
    else
        return false;
    return true;
}

} // namespace rackwright
