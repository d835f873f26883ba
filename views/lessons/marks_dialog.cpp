#include "views/lessons/marks_dialog.h"

#include "core/base/mapped.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "core/studies/compare/comparison_text.h"
#include "views/theme/colors.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"
#include "views/widgets/save_dialog.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace rackwright::lesson {
namespace {

/// What the step asks, and its right answer.
QString keyOf(const Script& script, qsizetype index)
{
    const Step& step = script.lesson().steps[index];
    QString right;
    if (const auto choice = step.prediction ? script.answer(*step.prediction) : std::nullopt)
        right = letterOf(*choice);
    if (step.question && !step.question->answer.isEmpty())
        right = answerText(script, *step.question);
    const QString asked = step.task ? stepTitle(script, index)
                                    : shownText(script, step.prediction ? step.prediction->text
                                                                        : step.question->text);
    return right.isEmpty() ? asked : asked + '\n' + MarksDialog::tr("Right answer: %1").arg(right);
}

QColor markColor(Mark::Kind kind)
{
    return kind == Mark::Kind::Right     ? colors::good
           : kind == Mark::Kind::Wrong   ? colors::error
           : kind == Mark::Kind::Missing ? colors::mutedText
           : kind == Mark::Kind::ToRead  ? colors::text
                                         : colors::warning;
}

} // namespace

MarksDialog::MarksDialog(const QStringList& paths, const Project& project, const Catalog& shipped,
                         QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setLayout(parts::column(
        {8}, {m_title,
              m_progress,
              m_faults,
              {m_table, 1},
              parts::row(parts::tight(6), {{m_status, 1}, m_saveCsv, m_saveWorkbook, m_close})}));
    resize(980, 520);
    m_faults->hide();
    connect(m_saveCsv, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_saveWorkbook, &QPushButton::clicked, this, [this] { save(true); });
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_exporter, &Exporter::message, m_status, &QLabel::setText);

    m_job.start(
        [=, this](const std::stop_token& stop) {
            return resultOf(paths, project, shipped,
                            LatestJob::followedBy(stop, [this](double share) {
                                m_progress->setValue(qRound(100 * share));
                            }));
        },
        [this](const Expected<Result, QString>& result) {
            if (result)
                m_result = *result;
            else
                showText(m_faults, result.error());
            present();
        });
    followLanguage(this, [this] { present(); });
}

Expected<MarksDialog::Result, QString> MarksDialog::resultOf(const QStringList& paths,
                                                             const Project& project,
                                                             const Catalog& shipped,
                                                             const JobControl& control)
{
    const auto files = answerFilesIn(paths);
    if (!files)
        return files.error();
    const auto json = lessonAnsweredBy(*files, project.lessons + builtInLessons());
    if (!json)
        return json.error();
    const auto script = scriptToMark(
        *json, project.lessons.contains(*json) ? project.catalog : shipped, {control.stop});
    if (!script)
        return script.error();
    return Result{*script, marksOf(*script, identityOf(*json), *files, control)};
}

void MarksDialog::present()
{
    setWindowTitle(tr("Marks"));
    m_title->setText(m_job.isRunning() ? tr("Marking…")
                     : m_result        ? shownText(m_result->script.lesson().title)
                                       : tr("Nothing was marked."));
    m_progress->setVisible(m_job.isRunning());
    m_saveCsv->setText(tr("Save as CSV…"));
    m_saveWorkbook->setText(tr("Save as a Workbook…"));
    m_close->setText(m_job.isRunning() ? tr("Cancel") : tr("Close"));
    for (QWidget* button : {m_saveCsv, m_saveWorkbook})
        button->setEnabled(m_result.has_value());
    if (!m_result)
        return;

    constexpr qsizetype mostListed = 3;
    const auto& [script, all] = *m_result;
    QStringList faults = mapped(all, &Marked::error);
    faults.removeAll({});
    m_status->setText(tr("%1 of %2 files were marked. An answer that is marked “shown” came after "
                         "the lesson had shown it, and earns no point.")
                          .arg(all.size() - faults.size())
                          .arg(all.size()));
    showText(m_faults,
             (faults.mid(0, mostListed) + mapped(script.warnings().mid(0, mostListed), warningText))
                 .join('\n'));

    const Sheet sheet = markSheet(script, all);
    const qsizetype firstMark = 2;
    const QStringList keys = mapped(askingSteps(script.lesson()), [this](qsizetype step) {
        return keyOf(m_result->script, step);
    });
    QList<SortedTable::Row> rows;
    for (const QList<Sheet::Cell>& cells : sheet.rows) {
        const QList<Mark>& marks = all[rows.size()].marks;
        SortedTable::Row& row = rows.emplace_back(mapped(cells, [](const Sheet::Cell& cell) {
            return SortedTable::Cell{cell.text, cell.number};
        }));
        for (qsizetype index = 0; index < marks.size() && firstMark + index < row.size(); ++index) {
            row[firstMark + index].color = markColor(marks[index].kind);
            row[firstMark + index].detail = keys[index];
        }
    }
    m_table->setContent(mapped(sheet.columns,
                               [](const Sheet::Column& column) {
                                   return SortedTable::Column{column.title, 0, column.isNumeric};
                               }),
                        rows);
    m_table->setAccessibleName(windowTitle());
}

void MarksDialog::save(bool isWorkbook)
{
    const auto& [script, all] = m_result.value();
    const auto bytes = marksFile(script, all, isWorkbook);
    const QString name = tr("Marks") + " - " + shownText(script.lesson().title, " ");
    if (bytes)
        m_exporter->askAndSave(isWorkbook ? tr("Workbooks (*.xlsx)") : tr("CSV tables (*.csv)"),
                               fileNameOf(name, isWorkbook ? "xlsx" : "csv"), *bytes, *this);
    else
        parts::warn(*this, tr("Not Saved"), errorText(bytes.error()));
}

} // namespace rackwright::lesson
