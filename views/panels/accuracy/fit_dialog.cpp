#include "views/panels/accuracy/fit_dialog.h"

#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/accuracy/run_text.h"
#include "views/theme/theme.h"
#include "views/widgets/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace rackwright {
namespace {

using namespace run_text;

/// Those that the runs give something to compare for.
QList<RunFigure> figuresIn(const OwnFit& fit)
{
    QList<RunFigure> found;
    for (const RunFigure figure : figures)
        if (compare(fit.before, figure).error.rows > 0)
            found.append(figure);
    return found;
}

} // namespace

FitDialog::FitDialog(QList<Run> runs, Document& document, QWidget* parent)
    : QDialog(parent), m_runs(std::move(runs)), m_document(document)
{
    setWindowTitle(tr("Fit a Profile"));
    QMap<QString, int> counts;
    for (const Run& run : std::as_const(m_runs))
        ++counts[run.service.software];
    QList<parts::Option> options;
    for (const auto& [software, count] : counts.asKeyValueRange())
        options.append({tr("%Ln run(s) of %1", nullptr, count)
                            .arg(facetText(Facet::Software, software, document.catalog())),
                        software});
    parts::setOptions(*m_software, options);
    m_software->setCurrentIndex(m_software->findData(counts.key(std::ranges::max(counts))));
    m_software->setToolTip(tr("A profile covers one serving stack."));
    m_status->setAlignment(Qt::AlignCenter);
    m_progress->setFixedWidth(360);
    m_pages->addWidget(parts::holding(parts::column(
        {parts::gap},
        {parts::Stretch{}, m_status, {m_progress, 0, Qt::AlignHCenter}, parts::Stretch{}})));
    m_pages->addWidget(resultPage());

    QWidget* stack = m_software;
    if (options.size() == 1) {
        stack = parts::label("", "muted", options.first().text);
        m_software->setParent(this);
        m_software->hide();
    }
    QLayout* head = parts::row(
        {parts::gap}, {{parts::label("", "figure", tr("Fit a profile to your runs")), 1}, stack});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_keep = buttons->button(QDialogButtonBox::Ok);
    m_keep->setObjectName("keepProfile");
    setLayout(parts::column({8, QMargins(24, 18, 24, 14)}, {head, {m_pages, 1}, buttons}));
    resize(QSize(920, 680).boundedTo(screen()->availableSize()));

    connect(m_software, &QComboBox::currentIndexChanged, this, &FitDialog::start);
    connect(m_errors, &SortedTable::choiceChanged, this, &FitDialog::showPlots);
    connect(m_name, &QLineEdit::textChanged, this, &FitDialog::checkName);
    connect(m_target, &QComboBox::currentIndexChanged, this, &FitDialog::checkName);
    connect(buttons, &QDialogButtonBox::accepted, this, &FitDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] {
        m_job.cancel();
        deleteLater();
    });
    start();
}

void FitDialog::accept()
{
    const QString name = m_name->text().simplified();
    Project project = m_document.project();
    const std::optional<SoftwareProfile> old = replaced();
    if (old)
        refitOwnProfile(project.catalog, m_fit->profiles, *old);
    const QString software =
        old ? old->software : addOwnProfile(project.catalog, m_fit->profiles, name);
    if (m_use->isChecked())
        for (Service& service : project.designs[m_document.designIndex()].services)
            if (service.id == m_document.service().id)
                service.software = software;
    QDialog::accept();
    m_document.editProject(old ? tr("Refit profile") : tr("Keep fitted profile"), project,
                           m_document.designIndex());
    emit message(old ? tr("“%1” is refitted. The services that use it now have the new fit.")
                           .arg(old->name.text())
                     : tr("“%1” is now in the project, among the inspector’s choices of software.")
                           .arg(name));
}

std::optional<SoftwareProfile> FitDialog::replaced() const
{
    const int index = m_target->currentIndex() - 1;
    return index < 0 ? std::nullopt : std::optional(m_refittable.at(index));
}

QWidget* FitDialog::resultPage()
{
    m_target->setAccessibleName(tr("Keep as"));
    m_name->setMaxLength(ranges::maxNameLength);
    m_name->setFixedWidth(260);
    m_errors->setAccessibleName(tr("Errors"));
    m_nameLabel->setText(tr("Name"));
    m_nameLabel->setBuddy(m_name);
    QLayout* naming = parts::row(
        {parts::gap}, {m_target, m_nameLabel, m_name, m_nameFault, parts::Stretch{}, m_use});

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(parts::margin);
    grid->setVerticalSpacing(8);
    grid->addWidget(m_verdict, 0, 0, 1, 2);
    grid->addWidget(m_errors, 1, 0, 1, 2);
    grid->addWidget(parts::label("", "heading", tr("Before")), 2, 0);
    grid->addWidget(m_afterTitle, 2, 1);
    grid->addWidget(m_before, 3, 0);
    grid->addWidget(m_after, 3, 1);
    grid->addLayout(naming, 4, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return page;
}

void FitDialog::start()
{
    QList<Run> runs = m_runs;
    runs.removeIf([software = parts::valueOf(*m_software)](const Run& run) {
        return run.service.software != software;
    });
    m_fit.reset();
    m_pages->setCurrentIndex(0);
    m_progress->show();
    showProgress(0, 0);
    checkName();
    m_job.start(
        [this, runs, catalog = m_document.catalog()](const std::stop_token& stop) {
            return fitOwnProfile(runs, catalog, stop, [this, stop](int done, int total) {
                LatestJob::post(stop, [this, done, total] { showProgress(done, total); });
            });
        },
        [this](const std::optional<OwnFit>& fit) { showFit(fit); });
}

void FitDialog::showProgress(int done, int total)
{
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_status->setText(total > 0 ? tr("Fitting: %1 of %2 fits done…").arg(done).arg(total)
                                : tr("Fitting…"));
}

void FitDialog::showFit(const std::optional<OwnFit>& fit)
{
    if (!fit || figuresIn(*fit).isEmpty()) {
        m_progress->hide();
        m_status->setText(tr("None of these runs has both a valid measurement and a layout that "
                             "can run. The list of your runs gives the reason for each."));
        return;
    }
    m_fit = fit;
    const bool tested = !fit->heldOut.isEmpty();
    QStringList noBetter;
    for (const RunFigure figure : figuresIn(*fit))
        if (tested &&
            compare(fit->heldOut, figure).error.mean >= compare(fit->before, figure).error.mean)
            noBetter.append(figureName(figure));
    const bool worse = !noBetter.isEmpty();
    QStringList verdict{
        !tested ? tr("“After” is in-sample only: the profile is scored on the runs that it was "
                     "fitted to, and will do worse on others. Add a second series, such as other "
                     "lengths, to test it.")
        : worse ? tr("On held-out series, the fit predicts %1 no better than before. It may not "
                     "generalise to other designs.")
                      .arg(QLocale().createSeparatedList(noBetter))
                : tr("“Held out” predicts each series by a fit that did not see it. That is the "
                     "better guide to the error on other designs.")};
    if (const int left = static_cast<int>(fit->before.size()) - fit->fitted; left > 0)
        verdict.append(
            tr("Left out: %Ln run(s) with no sound measurement, or a layout that cannot run.",
               nullptr, left));
    m_verdict->setText(verdict.join('\n'));
    setStyleProperty(*m_verdict, "kind", tested && !worse ? "muted" : "warning");
    m_afterTitle->setText(tested ? tr("After, held out") : tr("After, in-sample"));
    m_pages->setCurrentIndex(1);
    showErrors();
    offerUse();

    const Catalog& catalog = m_document.catalog();
    const QString stack = facetText(Facet::Software, parts::valueOf(*m_software), catalog);
    offerRefit(stack);
    const QString wanted = tr("My %1").arg(stack);
    QString name = wanted;
    for (int number = 2; isSoftwareNameTaken(catalog, name); ++number)
        name = wanted + ' ' + QString::number(number);
    if (!m_name->isModified())
        m_name->setText(name);
    m_name->selectAll();
    checkName();
    if (replaced())
        m_target->setFocus();
    else
        m_name->setFocus();
}

void FitDialog::showErrors()
{
    QList<SortedTable::Row> rows;
    for (const RunFigure figure : figuresIn(*m_fit)) {
        const int count = compare(m_fit->before, figure).error.rows;
        SortedTable::Row row{{figureName(figure)}, {countText(count), count}};
        for (const auto* runs : {&m_fit->before, &m_fit->after, &m_fit->heldOut}) {
            const ErrorSummary error = compare(*runs, figure).error;
            row.append({error.rows ? shareText(error.mean) + " / " + shareText(error.median) : "—",
                        error.mean});
        }
        rows.append(row);
    }
    m_errors->setContent({{tr("Mean / median error"), 3},
                          {tr("Runs"), 1, true},
                          {tr("Before"), 3, true},
                          {tr("After, in-sample"), 3, true},
                          {tr("After, held out"), 3, true}},
                         rows);
    m_errors->fitHeight();
    m_errors->chooseRow(0);
}

void FitDialog::showPlots()
{
    if (!m_fit)
        return;
    const RunFigure figure = figuresIn(*m_fit).at(m_errors->chosenRows().value(0));
    const RunComparison before = compare(m_fit->before, figure);
    const RunComparison after =
        compare(m_fit->heldOut.isEmpty() ? m_fit->after : m_fit->heldOut, figure);
    const auto describe = [runs = m_fit->before,
                           catalog = m_document.catalog()](const RunComparison::Point& point) {
        const Run& run = runs[point.run].run;
        return QStringList{title(run, catalog), run.id + " · " + loadText(run.service.load)};
    };
    const auto draw = [&](ScatterPlot& plot, const RunComparison& own, const RunComparison& other) {
        plot.setContent({.comparison = own,
                         .figure = figure,
                         .markers = QList<Marker>(own.groups.size(), Marker::of(0, true)),
                         .describe = describe,
                         .alsoHolds = other.points});
    };
    draw(*m_before, before, after);
    draw(*m_after, after, before);
}

void FitDialog::offerUse()
{
    const bool covers = coversService(m_fit->profiles, m_document.design(), m_document.service().id,
                                      m_document.catalog());
    m_use->setEnabled(covers);
    m_use->setChecked(covers && m_use->isChecked());
    m_use->setText(covers ? tr("Use it for the current service")
                          : tr("The current service runs on other chips"));
}

void FitDialog::offerRefit(const QString& stack)
{
    m_refittable = refittableBy(m_fit->profiles, m_document.catalog());
    QList<parts::Option> options{{tr("Add as a new profile"), {}}};
    for (const SoftwareProfile& old : std::as_const(m_refittable))
        options.append({tr("Replace “%1”").arg(old.name.text()), old.software});
    parts::setOptions(*m_target, options);
    m_target->setVisible(!m_refittable.isEmpty());
    // A profile does not record which software's runs it was fitted to, but its name mostly tells.
    const auto likely = std::ranges::find_if(m_refittable, [&](const SoftwareProfile& old) {
        return old.name.text().contains(stack, Qt::CaseInsensitive);
    });
    m_target->setCurrentIndex(likely == m_refittable.end() ? 0
                                                           : m_target->findData(likely->software));
}

void FitDialog::checkName()
{
    const bool isNew = !replaced();
    m_nameLabel->setVisible(isNew);
    m_name->setVisible(isNew);
    m_keep->setText(isNew ? tr("Keep in project") : tr("Replace in project"));
    const QString name = m_name->text().simplified();
    const bool taken = isSoftwareNameTaken(m_document.catalog(), name);
    m_nameFault->setText(!isNew           ? QString()
                         : name.isEmpty() ? tr("Give it a name.")
                         : taken          ? tr("This name is taken.")
                                          : QString());
    setStyleProperty(*m_name, "invalid", !m_nameFault->text().isEmpty());
    m_keep->setEnabled(m_fit && m_nameFault->text().isEmpty());
}

} // namespace rackwright
