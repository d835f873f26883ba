#include "views/panels/accuracy/own_runs_page.h"

#include "core/calibration/run_model.h"
#include "core/calibration/runs/run_warnings.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/formats/input_causes.h"
#include "core/formats/local_text.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/whole_file.h"
#include "views/document/document.h"
#include "views/panels/accuracy/fit_dialog.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/accuracy/run_text.h"
#include "views/panels/accuracy/server_dialog.h"
#include "views/theme/colors.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/save_dialog.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

#include <cmath>

namespace rackwright {
namespace {

using namespace run_text;

constexpr std::array listedFigures{&RunFigures::tpotS, &RunFigures::outputTokensPerS,
                                   &RunFigures::ttftS};
constexpr int mostRefusalsShown = 6;

SortedTable::Cell troubleCell(const QString& text)
{
    return {text, {}, icon("severity-warning"), colors::warning};
}

SortedTable::Row unusableRow(const OwnRuns::Entry& entry)
{
    const RunRecord& record = entry.record;
    const InputError& error = entry.run.error();
    const bool lacksEntry = error.cause == FileCause::UnknownChoice &&
                            (error.column == "model" || error.column == "accelerator");
    SortedTable::Row row{
        {record["id"]},
        {record["accelerator"]},
        {record["model"]},
        {record["software"]},
        troubleCell(lacksEntry
                        ? OwnRunsPage::tr("Not in this project: %1").arg(record[error.column])
                        : errorText(error, {}))};
    row.resize(row.size() + 2 + 2 * std::ssize(listedFigures));
    return row;
}

SortedTable::Cell softwareCell(const PredictedRun& each, const Catalog& catalog)
{
    const QString name = facetText(Facet::Software, each, catalog);
    if (!serviceOf(each.run, catalog).software.isEmpty())
        return {name};
    return troubleCell(
        OwnRunsPage::tr(
            "%1 has no profile for this chip, so the preferred software is used instead.")
            .arg(name));
}

QStringList warningTexts(const Run& run, const Catalog& catalog)
{
    QStringList texts;
    for (const RunWarning warning : warningsOf(run, catalog))
        texts.append(warningText(warning, run));
    return texts;
}

SortedTable::Cell nameCell(const Run& run, const Catalog& catalog)
{
    const QStringList warnings = warningTexts(run, catalog);
    SortedTable::Cell cell = warnings.isEmpty() ? SortedTable::Cell{run.id} : troubleCell(run.id);
    cell.detail = warnings.join('\n');
    return cell;
}

SortedTable::Row rowOf(const PredictedRun& each, const Catalog& catalog)
{
    const Run& run = each.run;
    QStringList serving{layoutText(run, catalog), cacheText(run)};
    serving.removeAll(QString());
    SortedTable::Row row{nameCell(run, catalog),
                         {facetText(Facet::Chip, each, catalog)},
                         {facetText(Facet::Model, each, catalog)},
                         softwareCell(each, catalog),
                         each.obstacle ? troubleCell(obstacleText(*each.obstacle))
                                       : SortedTable::Cell{serving.join(" · ")},
                         {lengthsText(run), run.service.workload.inputTokens},
                         {loadText(run.service.load), loadRank(run.service.load)}};
    for (RunFigure figure : listedFigures) {
        const bool isMean =
            figure == &RunFigures::ttftS && !run.measured.ttftS && run.measured.ttftMeanS;
        figure = isMean ? &RunFigures::ttftMeanS : figure;
        const std::optional<double> error = relativeError(each, figure);
        row.append({valueText(figure, run.measured.*figure), run.measured.*figure});
        if (isMean)
            row.last().detail = Tr::tr("Mean TTFT");
        row.append({signedShareText(error),
                    error ? std::optional(std::abs(*error)) : error,
                    {},
                    colors::mutedText});
    }
    return row;
}

} // namespace

OwnRunsPage::OwnRunsPage(Document& document, OwnRuns& runs) : m_document(document), m_runs(runs)
{
    m_importButton->setIcon(icon("file-open"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    arrange();
    forwardFocus(*this, *m_importButton);

    connect(m_importButton, &QPushButton::clicked, this, &OwnRunsPage::chooseFiles);
    connect(m_remove, &QPushButton::clicked, this, &OwnRunsPage::removeChosen);
    connect(m_export, &QPushButton::clicked, this, &OwnRunsPage::exportRuns);
    connect(m_fit, &QPushButton::clicked, this, [this] { fit(runsInPlay()); });
    connect(m_plan, &PlanCard::fitRequested, this, &OwnRunsPage::fit);
    connect(m_plan, &PlanCard::designRequested, this, &OwnRunsPage::designRequested);
    connect(m_table, &SortedTable::choiceChanged, this, &OwnRunsPage::updateButtons);
    connect(m_table, &SortedTable::rowActivated, this, [this](int row) {
        if (const auto& run = m_runs.entries()[row].run)
            emit runChosen(*run);
    });
    connect(&runs, &OwnRuns::changed, this, &OwnRunsPage::refresh);
    connect(&document, &Document::changed, this, &OwnRunsPage::refresh);
}

void OwnRunsPage::importFiles(const QStringList& paths)
{
    emit message(tr("Reading the runs…"));
    m_import.start([paths, catalog = m_document.catalog()](
                       const std::stop_token&) { return importRuns(paths, catalog); },
                   [this](const RunImport& found) { take(found); });
}

void OwnRunsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete))
        m_remove->click();
    else
        QWidget::keyPressEvent(event);
}

void OwnRunsPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        refresh();
}

void OwnRunsPage::arrange()
{
    QLayout* bar = parts::row(
        {8},
        {{m_intro, 1}, parts::Space{parts::margin}, m_importButton, m_export, m_remove, m_fit});

    auto* picture = new QLabel;
    picture->setPixmap(icon("accuracy").pixmap(48));
    QLabel* title = parts::label("noOwnRuns", "heading");
    QLabel* text = parts::paragraph("", "muted");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {picture, title, text})
        label->setAlignment(Qt::AlignCenter);
    m_empty->setLayout(
        parts::column({8}, {parts::Stretch{2}, picture, title, text, parts::Stretch{3}}));

    QFrame* body = parts::card(parts::column({}, {m_empty, m_table}), 6);
    QLabel* place = parts::paragraph("ownPlace", "muted");
    setLayout(parts::column({8, QMargins(parts::margin, parts::gap, parts::margin, 6)},
                            {bar, m_fault, m_refit, m_plan, {body, 1}, m_notes, place}));

    followLanguage(this, [=, this] {
        m_importButton->setText(tr("Import…"));
        m_remove->setText(tr("Remove"));
        title->setText(tr("Check the predictions against your own benchmarks"));
        text->setText(
            tr("Import or drop the results of vLLM, SGLang, AIPerf, GuideLLM or InferenceX, or a "
               "table with one run a row.\nA table needs the columns accelerator, model, software, "
               "weights, input_tokens, output_tokens, concurrency, mode, decode_workers and "
               "decode_devices,\nand measurements such as tpot_p50_s, ttft_p50_s and "
               "output_tokens_per_s."));
        place->setText(tr("Your runs are kept for every project, in %1").arg(m_runs.path()));
        m_table->setAccessibleName(tr("Your runs"));
        fillTable();
    });
}

void OwnRunsPage::refresh()
{
    m_prediction.cancel();
    m_predicted.clear();
    if (!isVisible())
        return;
    fillTable();
    m_prediction.start(
        [runs = m_runs.runs(), catalog = m_document.catalog()](const std::stop_token& stop) {
            return predictRuns(runs, catalog, stop);
        },
        [this](const QList<PredictedRun>& predicted) {
            m_predicted = predicted;
            fillTable();
        });
}

void OwnRunsPage::fillTable()
{
    QList<SortedTable::Column> columns{{tr("Run"), 12},
                                       {facetName(Facet::Chip), 9},
                                       {facetName(Facet::Model), 12},
                                       {facetName(Facet::Software), 9},
                                       {tr("Workers and parallelism"), 21},
                                       {tr("Tokens in / out"), 11, true},
                                       {tr("Load"), 11, true}};
    for (const RunFigure figure : listedFigures)
        columns += {{figureName(figure), figure == &RunFigures::outputTokensPerS ? 12 : 9, true},
                    {tr("Error"), 6, true}};
    QList<SortedTable::Row> rows;
    qsizetype usable = 0;
    for (const OwnRuns::Entry& entry : m_runs.entries())
        rows.append(entry.run
                        ? rowOf(m_predicted.value(usable++, {*entry.run}), m_document.catalog())
                        : unusableRow(entry));
    m_table->setContent(columns, rows);
    m_table->setVisible(!rows.isEmpty());
    m_empty->setVisible(rows.isEmpty());
    m_intro->setText(
        rows.isEmpty()
            ? QString()
            : tr("Errors are computed with this project’s profile for each run’s software. Fit a "
                 "profile to your runs to apply their results to other designs."));
    m_fault->setVisible(m_runs.fault().has_value());
    if (m_runs.fault())
        m_fault->setText(tr("Your runs cannot be read, and their file is left as it is. %1")
                             .arg(errorText(*m_runs.fault(), m_runs.path())));
    showRefit();
    updateButtons();
}

void OwnRunsPage::showRefit()
{
    const Catalog& catalog = m_document.catalog();
    QStringList names;
    for (const SoftwareProfile& profile : catalog.profiles)
        if (profile.needsRefit)
            names.append(tr("“%1” (%2)").arg(profile.name.text(), profile.families.value(0)));
    m_refit->setText(tr("Fitted with an earlier version, and in need of a refit: %1. Fit a profile "
                        "to the same runs again, and choose to replace the old one.")
                         .arg(QLocale().createSeparatedList(names)));
    m_refit->setVisible(!names.isEmpty());
}

/// The warnings of the chosen run, or else of the first that has any.
void OwnRunsPage::showNotes()
{
    QStringList notes;
    int marked = 0;
    for (const Run& run : runsInPlay())
        if (!warningsOf(run, m_document.catalog()).isEmpty() && ++marked == 1)
            notes.append(tr("%1: %2").arg(run.id.left(60),
                                          paragraphOf(warningTexts(run, m_document.catalog()))));
    if (marked > 1)
        notes.append(tr("Marked runs: %1. Select one to see why it is marked.").arg(marked));
    notes += m_importNotes;
    if (!m_unreadColumns.isEmpty())
        notes.append(unreadColumnsText(m_unreadColumns));
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
}

void OwnRunsPage::updateButtons()
{
    showNotes();
    const bool some = !m_table->chosenRows().isEmpty();
    // One chosen run stands for all that tested its design.
    QList<Run> tested = m_runs.runs();
    const QString chosen = some ? runsInPlay().value(0).plan : QString();
    tested.removeIf([&](const Run& run) {
        return run.plan.isEmpty() || (!chosen.isEmpty() && run.plan != chosen);
    });
    m_plan->setRuns(tested);
    m_remove->setEnabled(some);
    m_export->setEnabled(!m_runs.entries().isEmpty());
    m_export->setText(some ? tr("Export selected…") : tr("Export…"));
    m_fit->setEnabled(!runsInPlay().isEmpty());
    m_fit->setText(some ? tr("Fit a profile to selected…") : tr("Fit a profile…"));
}

QList<int> OwnRunsPage::rowsInPlay() const
{
    QList<int> rows = m_table->chosenRows();
    if (rows.isEmpty())
        for (int row = 0; row < m_runs.entries().size(); ++row)
            rows.append(row);
    return rows;
}

QList<Run> OwnRunsPage::runsInPlay() const
{
    QList<Run> runs;
    for (const int row : rowsInPlay())
        if (const auto& run = m_runs.entries()[row].run)
            runs.append(*run);
    return runs;
}

void OwnRunsPage::chooseFiles()
{
    QFileDialog* dialog = parts::fileDialog(*this, tr("Import Runs"), m_folder);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters(
        {tr("Runs (%1)").arg(withPackedPatterns("*.csv *.tsv *.txt *.json *.jsonl")),
         tr("All files (*)")});
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_folder = dialog->directory().path();
        importFiles(dialog->selectedFiles());
    });
    dialog->open();
}

void OwnRunsPage::take(const RunImport& found)
{
    emit message({});
    m_unreadColumns = found.unreadColumns;
    m_importNotes = found.notes;
    // The results of launch files carry their whole server.
    QList<RunRecord> records = found.records;
    QList<BenchResult> unsettled = found.results;
    unsettled.removeIf([&](const BenchResult& result) {
        const RunRecord record = recordOf(result, {}, m_document.catalog());
        const bool isWhole = record.contains("design_tested") && missingColumns(record).isEmpty();
        if (isWhole)
            records.append(record);
        return isWhole;
    });
    if (!records.isEmpty() && !keep(records))
        return;
    if (found.refusals.isEmpty()) {
        askForServer(unsettled);
        return;
    }
    QStringList causes;
    for (const RunImport::Refusal& refusal : found.refusals.mid(0, mostRefusalsShown))
        causes.append(errorText(refusal.error, refusal.file));
    if (const int more = static_cast<int>(found.refusals.size()) - mostRefusalsShown; more > 0)
        causes.append(tr("And %1 more.").arg(more));
    const bool none = found.records.isEmpty() && found.results.isEmpty();
    connect(parts::warn(*this, none ? tr("No run was imported.") : tr("Some runs are left out."),
                        causes.join("\n\n")),
            &QDialog::finished, this, [this, unsettled] { askForServer(unsettled); });
}

void OwnRunsPage::askForServer(const QList<BenchResult>& results)
{
    if (results.isEmpty())
        return;
    const auto store = [this](const QList<RunRecord>& records) { return keep(records); };
    (new ServerDialog(results, m_document.catalog(), store, this))->open();
}

bool OwnRunsPage::keep(const QList<RunRecord>& records)
{
    const auto added = m_runs.add(records);
    if (!added) {
        parts::warn(*this, tr("The runs could not be kept."), added.error());
        return false;
    }
    const int count = *added;
    const int known = static_cast<int>(records.size()) - count;
    announce(known == 0
                 ? tr("Imported %Ln run(s).", nullptr, count)
                 : tr("Imported %Ln run(s), and skipped %1 that you already have.", nullptr, count)
                       .arg(known),
             records);
    return true;
}

void OwnRunsPage::announce(const QString& news, const QList<RunRecord>& records)
{
    emit message(news);
    m_check.start(
        [records, catalog = m_document.catalog()](const std::stop_token& stop) {
            QList<ProblemCode> obstacles;
            for (const RunRecord& record : records) {
                if (stop.stop_requested())
                    break;
                if (const auto run = runOf(record, catalog))
                    if (const auto obstacle = RunModel(*run, catalog).obstacle())
                        obstacles.append(*obstacle);
            }
            return obstacles;
        },
        [this, news](const QList<ProblemCode>& obstacles) {
            const int count = static_cast<int>(obstacles.size());
            if (count == 0)
                return;
            const QString why = obstacles.count(obstacles.first()) == count
                                    ? obstacleText(obstacles.first())
                                    : tr("The table gives the reasons.");
            emit message(
                tr("%1 %Ln run(s) cannot be predicted. %2", nullptr, count).arg(news, why));
        });
}

void OwnRunsPage::removeChosen()
{
    QList<RunRecord> records;
    for (const int row : m_table->chosenRows())
        records.append(m_runs.entries()[row].record);
    const int count = static_cast<int>(records.size());
    QMessageBox* box = parts::warn(
        *this, tr("Remove %Ln run(s)?", nullptr, count),
        tr("Undo does not bring runs back. The files that they came from, and profiles that were "
           "fitted to them, stay."),
        QMessageBox::Yes | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(tr("Remove"));
    connect(box, &QDialog::finished, this, [this, records](int answer) {
        if (answer != QMessageBox::Yes)
            return;
        if (const auto removed = m_runs.remove(records); !removed)
            parts::warn(*this, tr("The runs could not be removed."), removed.error());
    });
}

void OwnRunsPage::exportRuns()
{
    QList<RunRecord> records;
    for (const int row : rowsInPlay())
        records.append(m_runs.entries()[row].record);
    const QByteArray bytes = recordsCsv(records);
    askWhereToSave(*this,
                   {tr("Export Runs"),
                    tr("CSV tables (*.csv)"),
                    {QDir(m_folder).filePath("my-runs.csv"), kindOfBytes(bytes)}},
                   [this, bytes](const QString& path) {
                       if (const std::optional<InputError> error = replaceFile(path, bytes))
                           parts::warn(*this, tr("The runs could not be exported."),
                                       errorText(*error));
                       else
                           emit message(tr("Saved %1.").arg(path));
                   });
}

void OwnRunsPage::fit(const QList<Run>& runs)
{
    auto* dialog = new FitDialog(runs, m_document, this);
    connect(dialog, &FitDialog::message, this, &OwnRunsPage::message);
    dialog->open();
}

} // namespace rackwright
