#include "views/panels/simulation/trace_dialog.h"

#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/traces/import/trace_text.h"
#include "core/traces/project_traces.h"
#include "views/document/trace_edits.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QTreeWidget>

namespace rackwright {
namespace {

constexpr int quietMs = 400;
constexpr double hourS = 3600;

QWidget* tableOf(const TracePreview& preview)
{
    auto* table = parts::named("tracePreview", new QTreeWidget);
    table->setProperty("kind", "table");
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setHeaderLabels(preview.columns);
    for (const QStringList& row : preview.rows)
        table->addTopLevelItem(new QTreeWidgetItem(row));
    table->header()->setMaximumSectionSize(260);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

/// The first entry of the box stands for none.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(static_cast<Enum>(box.currentIndex() - 1))
                                  : std::nullopt;
}

} // namespace

TraceDialog::TraceDialog(const QString& path, const TracePreview& preview, QWidget* parent)
    : QDialog(parent), m_path(path)
{
    setObjectName("traceDialog");
    setWindowTitle(tr("Import Trace"));
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    m_buttons->button(QDialogButtonBox::Ok)->setProperty("kind", "primary");
    m_choices = makeChoices(preview);
    m_error->hide();

    QLabel* title = parts::paragraph("", "title", QFileInfo(path).fileName());
    QLabel* hint = parts::paragraph(
        "", "muted", tr("Each row is a request. Choose the columns of its time and its lengths."));
    setLayout(parts::column(
        {parts::gap, QMargins() + parts::margin},
        {title, hint, {tableOf(preview), 1}, m_choices, m_error, m_progress, m_buttons}));
    resize(760, 590);

    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] { start(mapping()); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] {
        m_job.cancel();
        deleteLater();
    });
    setBusy(false);
    if (preview.form == TraceForm::Other) {
        open();
        return;
    }
    // Nobody has confirmed the columns yet, so the reader may still object to them.
    start({});
    QTimer::singleShot(quietMs, this, [this] {
        if (m_job.isRunning())
            open();
    });
}

QWidget* TraceDialog::makeChoices(const TracePreview& preview)
{
    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(parts::gap);
    int count = 0;
    const auto place = [&](const QString& text, QWidget* control) {
        const auto [row, column] = std::div(count++, 4);
        QLabel* label = parts::label("", "muted", text);
        label->setBuddy(control);
        grid->addWidget(label, 2 * row, column);
        grid->addWidget(control, 2 * row + 1, column);
        grid->setColumnStretch(column, 1);
    };
    const auto add = [&](const char* name, const QString& text, const QStringList& options) {
        QComboBox* box = parts::choice(name, 12);
        box->addItems(options);
        place(text, box);
        return box;
    };
    const auto addColumn = [&](const char* name, const QString& text, const QString& none,
                               const QString& guess) {
        QComboBox* box =
            m_columns.emplace_back(add(name, text, QStringList(none) + preview.columns));
        box->setCurrentIndex(static_cast<int>(preview.columns.indexOf(guess)) + 1);
        connect(box, &QComboBox::currentIndexChanged, this, [this] { setBusy(false); });
    };
    const TraceMapping& guess = preview.mapping;
    addColumn("timeColumn", tr("Time"), tr("Choose…"), guess.time);
    addColumn("inputColumn", tr("Input tokens"), tr("Choose…"), guess.input);
    addColumn("outputColumn", tr("Output tokens"), tr("Choose…"), guess.output);
    addColumn("blocksColumn", tr("Prefix blocks"), tr("None"), guess.blocks.value_or(QString()));

    using enum TimeUnit;
    QStringList units{tr("As the file says")};
    for (const TimeUnit unit : {Seconds, Milliseconds, Microseconds, Nanoseconds, Days})
        units.append(unitName(unit));
    QStringList orders = units.first(1);
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst})
        orders.append(dateOrderName(order));
    m_unit = add("timeUnit", tr("Unit of time"), units);
    m_order = add("dateOrder", tr("Order of dates"), orders);
    m_mark = add("decimalMark", tr("Decimal mark"), {units.first(), tr("Point"), tr("Comma")});
    m_blockTokens = parts::named("blockTokens", new QSpinBox);
    m_blockTokens->setRange(0, static_cast<int>(ranges::tokens.max));
    m_blockTokens->setSpecialValueText(units.first());
    place(tr("Tokens in a block"), m_blockTokens);
    const auto addNumber = [&](const char* name, const QString& text, Range range,
                               const QString& unit) {
        auto* box = parts::named(name, new QDoubleSpinBox);
        box->setRange(range.min, range.max);
        box->setSuffix(unit);
        place(text, box);
        return box;
    };
    m_fromH = addNumber("windowStart", tr("Start after"), {0, maxTraceS / hourS}, " h");
    m_lengthH = addNumber("windowLength", tr("Length of the window"), {0, maxTraceS / hourS}, " h");
    m_lengthH->setSpecialValueText(tr("To the end"));
    m_percent = addNumber("sampleShare", tr("Sample of conversations"), {0.01, 100}, "%");
    m_percent->setValue(100);
    return choices;
}

TraceMapping TraceDialog::mapping() const
{
    const auto column = [this](int index) {
        const QComboBox* box = m_columns.at(index);
        return box->currentIndex() > 0 ? box->currentText() : QString();
    };
    constexpr std::array<QChar, 3> marks{QChar(), u'.', u','};
    return {column(0),
            column(1),
            column(2),
            column(3),
            chosenIn<TimeUnit>(*m_unit),
            chosenIn<DateOrder>(*m_order),
            marks.at(m_mark->currentIndex()),
            m_blockTokens->value() > 0 ? std::optional(m_blockTokens->value()) : std::nullopt,
            {m_fromH->value() * hourS,
             m_lengthH->value() > 0 ? std::optional((m_fromH->value() + m_lengthH->value()) * hourS)
                                    : std::nullopt,
             m_percent->value() / 100}};
}

void TraceDialog::start(const TraceMapping& chosen)
{
    using Answer = std::pair<QString, Expected<ImportedTrace, InputError>>;
    const auto read = [this, path = m_path, chosen](const std::stop_token& stop) {
        const auto tell = [&](double share) {
            LatestJob::post(stop, [this, share] { m_progress->setValue(qRound(100 * share)); });
        };
        const auto trace = importTrace(path, chosen, {{stop, tell}});
        return Answer(trace ? traceIdOf(trace->trace) : QString(), trace);
    };
    m_error->hide();
    m_job.start(read, [this](const Answer& answer) {
        if (const auto& [id, trace] = answer; trace) {
            accept();
            emit imported(id, *trace);
            return;
        }
        m_error->setText(errorText(answer.second.error(), QFileInfo(m_path).fileName()));
        m_error->show();
        setBusy(false);
        open();
    });
    setBusy(true);
}

void TraceDialog::setBusy(bool busy)
{
    const TraceMapping chosen = mapping();
    const QSet<QString> columns{chosen.time, chosen.input, chosen.output, QString()};
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!busy && columns.size() == 4);
    m_choices->setEnabled(!busy);
    m_progress->setValue(0);
    m_progress->setVisible(busy);
}

TraceImporter::TraceImporter(Document& document, QWidget& window)
    : QObject(&window), m_document(document), m_window(window)
{
}

void TraceImporter::askForFile()
{
    parts::askForFile(
        m_window, tr("Import Trace"), m_folder,
        tr("Traces (%1)").arg(withPackedPatterns("*.csv *.tsv *.txt *.jsonl *.ndjson *.json")),
        [this](const QString& path) { importFile(path); });
}

void TraceImporter::importFile(const QString& path)
{
    m_folder = QFileInfo(path).absolutePath();
    if (const auto preview = previewTrace(path))
        connect(new TraceDialog(path, *preview, &m_window), &TraceDialog::imported, this,
                &TraceImporter::keep);
    else
        parts::warn(m_window, tr("No trace was imported."),
                    errorText(preview.error(), QFileInfo(path).fileName()));
}

void TraceImporter::keep(const QString& id, const ImportedTrace& trace)
{
    if (const QString refusal = addTrace(m_document, id, trace.trace); !refusal.isEmpty()) {
        parts::warn(m_window, tr("No trace was imported."), refusal);
        return;
    }
    emit imported();
    const QString requests = countText(static_cast<double>(trace.trace.requests.size()));
    const auto conversations = std::ranges::count(trace.trace.turns, -1, &TraceTurn::previous);
    const QString summary =
        conversations > 0
            ? tr("Imported “%1”. Requests: %2. Conversations: %3.")
                  .arg(trace.trace.name, requests, countText(static_cast<double>(conversations)))
            : tr("Imported “%1”. Requests: %2.").arg(trace.trace.name, requests);
    const QStringList notes = importNotes(trace);
    emit message((QStringList(summary) + notes).join(' '));
    // That the rows were sorted is not worth an interruption.
    if (notes.size() > (trace.wasUnsorted ? 1 : 0))
        parts::warn(m_window, summary, notes.join('\n'));
}

} // namespace rackwright
