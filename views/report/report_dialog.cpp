#include "views/report/report_dialog.h"

#include "core/formats/input_error.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/studies/compare/comparison_text.h"
#include "views/report/report.h"
#include "views/widgets/layouts.h"
#include "views/widgets/save_dialog.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPdfDocument>
#include <QPushButton>
#include <QScrollBar>

namespace rackwright::report {
namespace {

constexpr int typingPauseMs = 350;
constexpr int formWidth = 280;
constexpr int pageGap = 14;

const QList<QList<Language>> languageChoices{
    {Language::English}, {Language::Chinese}, {Language::English, Language::Chinese}};

QLineEdit* lineOf(const char* name, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    line->setMaxLength(ranges::maxNameLength);
    return line;
}

} // namespace

ReportDialog::ReportDialog(Subjects subjects, Options options, const QString& folder,
                           QWidget* parent)
    : QDialog(parent), m_subjects(std::move(subjects)), m_options(std::move(options)),
      m_folder(folder), m_title(lineOf("reportTitle", m_options.title)),
      m_author(lineOf("reportAuthor", m_options.author))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("PDF Report"));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setDocument(new QPdfDocument(this));
    m_preview->setPageMode(QPdfView::PageMode::MultiPage);
    m_preview->setZoomMode(QPdfView::ZoomMode::FitToWidth);
    m_preview->setPageSpacing(pageGap);
    m_preview->setDocumentMargins({pageGap, pageGap, pageGap, pageGap});
    m_preview->setMinimumSize(420, 320);
    m_preview->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QWidget* side = parts::holding(makeForm());
    side->setFixedWidth(formWidth);
    setLayout(parts::row(parts::tight(0), {side, {m_preview, 1}}));
    resize(QSize(1120, 1000).boundedTo(parent->window()->size() - QSize(60, 50)));

    m_typing.setSingleShot(true);
    m_typing.setInterval(typingPauseMs);
    connect(&m_typing, &QTimer::timeout, this, &ReportDialog::typeset);
    for (const QLineEdit* line : {m_title, m_author})
        connect(line, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    for (const QComboBox* box : {m_language, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &ReportDialog::typeset);
    connect(m_designs, &QComboBox::currentIndexChanged, this, &ReportDialog::gather);
    connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
    connect(m_save, &QPushButton::clicked, this, &ReportDialog::askAndSave);
    gather();
}

QLayout* ReportDialog::makeForm()
{
    QList<parts::Option> designs{{tr("Only the current design"), "current"}};
    if (const qsizetype count = m_subjects.compared.designs.size();
        count > 1 && count <= mostCompared)
        designs.prepend({tr("The %1 designs in Compare").arg(count), "compared"});
    parts::setOptions(*m_designs, designs);
    m_language->addItems({"English", "中文", "English + 中文"});
    m_language->setCurrentIndex(static_cast<int>(languageChoices.indexOf(m_options.languages)));
    m_paper->addItems({"A4", "Letter"});
    m_paper->setCurrentIndex(m_options.paper == QPageSize::Letter ? 1 : 0);
    m_title->setPlaceholderText(tr("automatic"));

    QBoxLayout* form = parts::column(parts::tight(4));
    for (const auto& [caption, control] : {std::pair<QString, QWidget*>{tr("Title"), m_title},
                                           {tr("Author"), m_author},
                                           {tr("Designs"), m_designs},
                                           {tr("Language"), m_language},
                                           {tr("Paper"), m_paper}}) {
        QLabel* label = parts::label("", "muted", caption);
        label->setBuddy(control);
        control->setAccessibleName(caption);
        form->addWidget(label);
        form->addWidget(control);
        form->addSpacing(6);
    }
    form->addWidget(parts::label("", "muted", tr("After the first page")));
    const QStringList names{tr("Plots and comparison"), tr("Each design"),
                            tr("Tail latency and sweeps"), tr("Assumptions")};
    for (const auto& [section, id] : sectionIds) {
        QCheckBox* box = m_sections.emplace_back(new QCheckBox(names[qToUnderlying(section)]));
        box->setObjectName(QString("report:") + id);
        box->setChecked(m_options.sections.contains(section));
        form->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ReportDialog::typeset);
    }
    m_choices = parts::holding(form);

    QPushButton* close = parts::button("reportClose");
    close->setText(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_save->setText(tr("Save PDF…"));
    m_save->setDefault(true);
    return parts::column({4, QMargins(16, 16, 16, 16)},
                         {m_choices, parts::Space{parts::gap}, m_status, parts::Stretch{},
                          parts::row(parts::tight(6), {close, m_save})});
}

Options ReportDialog::options() const
{
    Options chosen = m_options;
    chosen.title = m_title->text();
    chosen.author = m_author->text();
    chosen.languages = languageChoices[m_language->currentIndex()];
    chosen.paper = m_paper->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4;
    chosen.sections.clear();
    for (const auto& [section, id] : sectionIds)
        if (m_sections[qToUnderlying(section)]->isChecked())
            chosen.sections.append(section);
    return chosen;
}

ComparisonQuestion ReportDialog::question() const
{
    return parts::valueOf(*m_designs) == "compared" ? m_subjects.compared
                                                    : ComparisonQuestion{{m_subjects.current}};
}

void ReportDialog::gather()
{
    m_material.reset();
    m_save->setEnabled(false);
    m_preview->document()->close();
    m_job.start(
        [asked = question(),
         known = question() == m_subjects.compared ? m_subjects.answer : std::nullopt,
         tell = progressOf(tr("Preparing the report…"))](const std::stop_token& stop) {
            const Comparison comparison =
                known ? *known : compareDesigns(asked, LatestJob::followedBy(stop, tell));
            return stop.stop_requested() ? Material{} : materialFor(comparison);
        },
        [this](Material material) {
            material.studies = m_subjects.studies;
            material.studies.sweeps.removeIf(
                [this](const SweptOutcome& sweep) { return !sweep.bearsOn(question().designs); });
            m_material = std::move(material);
            typeset();
        });
}

std::function<void(double)> ReportDialog::progressOf(const QString& doing)
{
    m_status->setText(doing);
    return [this, doing](double share) { m_status->setText(doing + ' ' + percentText(share)); };
}

void ReportDialog::print(const QString& doing, const std::function<void(const QByteArray&)>& done)
{
    m_typing.stop();
    if (m_material)
        m_job.start(
            [material = *m_material, chosen = options(),
             tell = progressOf(doing)](const std::stop_token& stop) {
                return pdfOf(material, chosen, LatestJob::followedBy(stop, tell));
            },
            done);
}

void ReportDialog::typeset()
{
    print(tr("Preparing the report…"), [this](const QByteArray& pdf) { present(pdf); });
}

void ReportDialog::present(const QByteArray& pdf)
{
    const int scrolled = m_preview->verticalScrollBar()->value();
    const std::unique_ptr<QBuffer> before(std::exchange(m_pdf, new QBuffer(this)));
    m_pdf->setData(pdf);
    m_pdf->open(QIODevice::ReadOnly);
    m_preview->document()->load(m_pdf);
    m_preview->verticalScrollBar()->setValue(scrolled);
    m_save->setEnabled(true);
    const auto& [comparison, studies, errors] = *m_material;
    const auto simulated =
        std::ranges::count_if(comparison.entries, [&](const ComparisonEntry& entry) {
            return studies.of(entry) != nullptr;
        });
    QStringList lines{
        tr("%n page(s).", nullptr, m_preview->document()->pageCount()),
        simulated == 0 && studies.sweeps.isEmpty()
            ? tr("No simulation or sweep has been run for these designs as they are.")
            : tr("Simulated designs: %1. Sweeps: %2.").arg(simulated).arg(studies.sweeps.size())};
    if (comparison.entries.size() > 1)
        lines << tr("The designs, the baseline and the scaling are chosen in Compare.");
    m_status->setText(lines.join("\n\n"));
}

void ReportDialog::askAndSave()
{
    const QString title = m_title->text().trimmed();
    const QString name = !title.isEmpty() ? title
                         : m_material->comparison.entries.size() > 1
                             ? tr("Comparison")
                             : ComparisonText(m_material->comparison).name(0).remove(u'†');
    askWhereToSave(*this,
                   {tr("Save the Report"),
                    tr("PDF documents (*.pdf)"),
                    {QDir(m_folder).filePath(fileNameOf(name, "pdf")), {FileKind::Type::OwnPdf}}},
                   [this](const QString& path) { save(path); });
}

/// It sets the pages again, since the preview may lag behind the options.
void ReportDialog::save(const QString& path)
{
    m_choices->setEnabled(false);
    m_save->setEnabled(false);
    print(tr("Saving the report…"), [this, path](const QByteArray& pdf) {
        if (const auto error = replaceFile(path, pdf)) {
            parts::warn(*this, tr("The report was not saved."), errorText(*error));
            m_choices->setEnabled(true);
            return present(pdf);
        }
        emit saved(path);
        accept();
    });
}

} // namespace rackwright::report
