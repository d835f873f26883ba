#include "views/report/report_page.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/lessons/shown.h"
#include "core/studies/compare/comparison_text.h"
#include "core/studies/decision/text/decision_text.h"
#include "core/validation/lineup.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/pages/study_runner.h"
#include "views/report/report_form.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/save_dialog.h"

#include <QBuffer>
#include <QDir>
#include <QFrame>
#include <QLabel>
#include <QPdfDocument>
#include <QPushButton>
#include <QScrollBar>

namespace rackwright::report {

ReportPage::ReportPage(Document& document, StudyRunner& runner, Surroundings surroundings)
    : m_document(document), m_runner(runner), m_surroundings(std::move(surroundings))
{
    constexpr int formWidth = 340;
    constexpr int pageGap = 14;
    setObjectName("reportPage");
    m_preview->setDocument(new QPdfDocument(this));
    m_preview->setPageMode(QPdfView::PageMode::MultiPage);
    m_preview->setZoomMode(QPdfView::ZoomMode::FitToWidth);
    m_preview->setPageSpacing(pageGap);
    m_preview->setDocumentMargins({5 * pageGap, pageGap, 5 * pageGap, pageGap});
    m_preview->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QLayout* foot = parts::column(
        {6, QMargins(parts::gap, 4, parts::gap, parts::gap)},
        {m_status, parts::row(parts::tight(6), {m_saveDocument, m_saveWorkbook}), m_save});
    QFrame* side = parts::card(
        parts::column(parts::tight(0), {{new Page(document, describeReport, this), 1}, foot}), 1);
    side->setFixedWidth(formWidth);
    setLayout(parts::row({8, QMargins(parts::margin, 8, parts::margin, parts::gap)},
                         {side, {m_preview, 1}}));
    forwardFocus(*this, *m_save);

    connect(&document, &Document::changed, this, &ReportPage::refresh);
    connect(&runner, &StudyRunner::changed, this, &ReportPage::refresh);
    connect(&runner, &StudyRunner::progressed, this, &ReportPage::refresh);
    for (const auto& [button, format] :
         {std::pair(m_save, Format::Pdf), std::pair(m_saveDocument, Format::Odt),
          std::pair(m_saveWorkbook, Format::Xlsx)})
        connect(button, &QPushButton::clicked, this,
                [this, wanted = format] { askAndSave(wanted); });
    presentButtons();
}

bool ReportPage::needsDecision() const
{
    return subjectOf(m_document.study(), m_document.project()) == ReportSettings::Subject::Decision;
}

bool ReportPage::event(QEvent* event)
{
    // Simulations and sweeps may have been run since it was last shown.
    if (event->type() == QEvent::Show || event->type() == QEvent::LanguageChange) {
        m_source.reset();
        refresh();
    }
    if (event->type() == QEvent::Hide)
        m_job.cancel();
    return QWidget::event(event);
}

Options ReportPage::options() const
{
    const Study study = m_document.study();
    Options chosen{study.report, m_surroundings.version, QDate::currentDate(), study.name};
    if (chosen.settings.languages.isEmpty())
        chosen.settings.languages = lesson::shownLanguages();
    return chosen;
}

void ReportPage::refresh()
{
    if (!isVisible())
        return;
    const Study study = m_document.study();
    const Project& project = m_document.project();
    Source source;
    switch (subjectOf(study, project)) {
    case ReportSettings::Subject::Decision:
        source.first =
            m_runner.state() == StudyRunner::State::Answered ? m_runner.decision() : nullptr;
        break;
    case ReportSettings::Subject::Comparison:
        source.second = questionOf(study.lineup, project);
        break;
    case ReportSettings::Subject::Design:
        source.second = {{{m_document.design(), project.catalog}}};
    }
    if (std::exchange(m_source, source) != source)
        gather();
    else if (m_material && m_typeset != std::pair(options().settings, study.name))
        typeset();
    if (source != Source())
        return;
    const std::optional<decision::Gap> gap = decision::gapIn(study.brief, project);
    m_status->setText(gap ? decision::gapText(*gap)
                      : m_runner.state() == StudyRunner::State::Stopped
                          ? tr("The search was cancelled. Start it again on the Decision tab.")
                          : tr("Answering the brief…") + ' ' + percentText(m_runner.progress()));
}

void ReportPage::gather()
{
    m_job.cancel();
    m_material.reset();
    m_preview->document()->close();
    presentButtons();
    if (m_source == Source())
        return;
    m_job.start(
        [source = *m_source, known = m_surroundings.comparison(m_source->second),
         tell = progressOf(tr("Preparing the report…"))](const std::stop_token& stop) {
            if (source.first)
                return materialFor(source.first);
            const Comparison comparison =
                known ? *known : compareDesigns(source.second, LatestJob::followedBy(stop, tell));
            return stop.stop_requested() ? Material{} : materialFor(comparison);
        },
        [this](Material material) {
            material.studies = m_surroundings.studies();
            material.studies.sweeps.removeIf([this](const SweptOutcome& sweep) {
                return !sweep.bearsOn(m_source->second.designs);
            });
            m_material = std::move(material);
            typeset();
        });
}

std::function<void(double)> ReportPage::progressOf(const QString& doing)
{
    m_status->setText(doing);
    return [this, doing](double share) { m_status->setText(doing + ' ' + percentText(share)); };
}

void ReportPage::typeset()
{
    const Options chosen = options();
    m_typeset = {chosen.settings, chosen.studyName};
    m_job.start(
        [material = *m_material, chosen,
         tell = progressOf(tr("Preparing the report…"))](const std::stop_token& stop) {
            return pdfOf(material, chosen, LatestJob::followedBy(stop, tell));
        },
        [this](const QByteArray& pdf) { present(pdf); });
}

void ReportPage::present(const QByteArray& pdf)
{
    const int scrolled = m_preview->verticalScrollBar()->value();
    const std::unique_ptr<QBuffer> before(std::exchange(m_pdf, new QBuffer(this)));
    m_pdf->setData(pdf);
    m_pdf->open(QIODevice::ReadOnly);
    m_preview->document()->load(m_pdf);
    m_preview->verticalScrollBar()->setValue(scrolled);
    presentButtons();

    const Studies& studies = m_material->studies;
    const auto simulated =
        std::ranges::count_if(m_material->comparison.entries, [&](const ComparisonEntry& entry) {
            return studies.of(entry) != nullptr;
        });
    m_status->setText(
        paragraphOf({tr("%n page(s).", nullptr, m_preview->document()->pageCount()),
                     m_material->decision ? QString()
                     : simulated == 0 && studies.sweeps.isEmpty()
                         ? tr("No simulation or sweep has been run for these designs as they are.")
                         : tr("Simulated designs: %1. Sweeps: %2.")
                               .arg(simulated)
                               .arg(studies.sweeps.size())}));
}

void ReportPage::presentButtons()
{
    const bool isReady = m_material && !m_saving.isRunning();
    m_preview->setAccessibleName(tr("Preview"));
    m_save->setText(tr("Save PDF…"));
    m_saveDocument->setText(tr("Document (.odt)…"));
    m_saveWorkbook->setText(tr("Workbook (.xlsx)…"));
    m_save->setEnabled(isReady);
    m_saveDocument->setEnabled(isReady);
    m_saveWorkbook->setEnabled(isReady && m_material->decision);
}

void ReportPage::askAndSave(Format format)
{
    const Study study = m_document.study();
    const QString title = study.report.title.trimmed();
    const QString name = !title.isEmpty()       ? title
                         : m_material->decision ? studyName(study)
                         : m_material->comparison.entries.size() > 1
                             ? tr("Comparison")
                             : ComparisonText(m_material->comparison).name(0).remove(u'†');
    const QStringList suffixes{"pdf", "odt", "xlsx"};
    const QStringList filters{tr("PDF documents (*.pdf)"), tr("OpenDocument texts (*.odt)"),
                              tr("Workbooks (*.xlsx)")};
    const QDir folder(m_folder.isEmpty() ? m_surroundings.folder() : m_folder);
    askWhereToSave(
        *this,
        {tr("Save the Report"),
         filters[qToUnderlying(format)],
         {folder.filePath(fileNameOf(name, suffixes[qToUnderlying(format)])), kindOf(format)}},
        [this, format](const QString& path) { save(path, format); });
}

/// It sets the pages again, since the preview may lag behind the settings.
void ReportPage::save(const QString& path, Format format)
{
    if (!m_material)
        return;
    m_saving.start(
        [format, material = *m_material, chosen = options(),
         tell = progressOf(tr("Saving the report…"))](const std::stop_token& stop) {
            return fileOf(format, material, chosen, LatestJob::followedBy(stop, tell));
        },
        [this, path](const Expected<QByteArray, InputError>& file) {
            presentButtons();
            m_status->clear();
            if (const auto error = file ? replaceFile(path, *file) : file.error()) {
                parts::warn(*this, tr("The report was not saved."), errorText(*error));
                return;
            }
            m_folder = QFileInfo(path).absolutePath();
            emit message(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        });
    presentButtons();
}

} // namespace rackwright::report
