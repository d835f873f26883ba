#include "views/report/report_dialog.h"

#include "core/formats/input_error.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/studies/compare/comparison_text.h"
#include "views/report/page_preview.h"
#include "views/report/report.h"
#include "views/widgets/form/row.h"
#include "views/widgets/parts.h"
#include "views/widgets/save_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackwright::report {
namespace {

constexpr int typingPauseMs = 350;
constexpr int formWidth = 280;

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
      m_author(lineOf("reportAuthor", m_options.author)),
      m_designs(parts::choice("reportDesigns", 10)),
      m_language(parts::choice("reportLanguage", 10)), m_paper(parts::choice("reportPaper", 10)),
      m_status(parts::paragraph("reportStatus", "muted")),
      m_save(parts::button("reportSave", "primary")), m_preview(new PagePreview)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("PDF Report"));
    m_preview->setAccessibleName(tr("Preview"));
    auto* side = new QWidget;
    side->setLayout(makeForm());
    side->setFixedWidth(formWidth);
    QBoxLayout* sides = tightLayout(Qt::Horizontal, 0, this);
    sides->addWidget(side);
    sides->addWidget(m_preview, 1);
    resize(QSize(1120, 1000).boundedTo(parent->window()->size() - QSize(60, 50)));

    m_typing.setSingleShot(true);
    m_typing.setInterval(typingPauseMs);
    connect(&m_typing, &QTimer::timeout, this, &ReportDialog::typeset);
    for (const QLineEdit* line : {m_title, m_author})
        connect(line, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    for (const QComboBox* box : {m_language, m_paper})
        connect(box, &QComboBox::currentIndexChanged, this, &ReportDialog::typeset);
    connect(m_designs, &QComboBox::currentIndexChanged, this, &ReportDialog::gather);
    connect(this, &QDialog::rejected, this, [this] { m_typesetter.cancel(); });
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

    QBoxLayout* form = tightLayout(Qt::Vertical, 4);
    form->setContentsMargins(16, 16, 16, 16);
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
    form->addSpacing(parts::gap);
    form->addWidget(m_status);
    form->addStretch();

    QPushButton* close = parts::button("reportClose");
    close->setText(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    m_save->setText(tr("Save PDF…"));
    m_save->setDefault(true);
    QBoxLayout* buttons = tightLayout(Qt::Horizontal, 6);
    buttons->addWidget(close);
    buttons->addWidget(m_save);
    form->addLayout(buttons);
    return form;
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
    m_typesetter.cancel();
    m_save->setEnabled(false);
    m_status->clear();
    m_preview->present({}, tr("Preparing the report…"));
    m_job.start(
        [this, asked = question(),
         known = question() == m_subjects.compared ? m_subjects.answer
                                                   : std::nullopt](const std::stop_token& stop) {
            const auto tell = [this, stop](double share) {
                LatestJob::post(stop, [this, share] {
                    m_preview->present({}, tr("Preparing the report…") + ' ' + percentText(share));
                });
            };
            const Comparison comparison = known ? *known : compareDesigns(asked, {stop, tell});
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

void ReportDialog::typeset()
{
    m_typing.stop();
    if (!m_material)
        return;
    const Options chosen = options();
    m_typesetter.set(wordingsOf(*m_material, chosen), chosen.paper,
                     [this](const Pages& pages) { present(pages); });
}

void ReportDialog::present(const Pages& pages)
{
    m_preview->present(pages);
    m_save->setEnabled(true);
    const auto& [comparison, studies, errors] = *m_material;
    const auto simulated =
        std::ranges::count_if(comparison.entries, [&](const ComparisonEntry& entry) {
            return studies.of(entry) != nullptr;
        });
    QStringList lines{
        tr("%n page(s).", nullptr, static_cast<int>(m_preview->pages()->count())),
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

void ReportDialog::setOptionsEnabled(bool enabled)
{
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_title, m_author, m_designs, m_language, m_paper, m_save})
        control->setEnabled(enabled);
    for (QCheckBox* box : std::as_const(m_sections))
        box->setEnabled(enabled);
}

/// It sets the pages again, since the preview may lag behind the options.
void ReportDialog::save(const QString& path)
{
    const auto write = [this, path](const QByteArray& pdf) {
        if (const auto error = replaceFile(path, pdf)) {
            parts::warn(*this, tr("The report was not saved."), errorText(*error));
            setOptionsEnabled(true);
            return typeset();
        }
        emit saved(path);
        accept();
    };
    const auto tell = [this](double share) {
        m_status->setText(tr("Saving the report…") + ' ' + percentText(share));
    };
    m_typing.stop();
    setOptionsEnabled(false);
    tell(0);
    const Options chosen = options();
    m_typesetter.set(wordingsOf(*m_material, chosen), chosen.paper,
                     [=, this](const Pages& pages) { m_typesetter.print(pages, tell, write); });
}

} // namespace rackwright::report
