#include "views/panels/compare/comparison_form.h"

#include "core/catalog/catalog_json.h"
#include "core/design/text/names.h"
#include "core/formats/input_error.h"
#include "core/storage/project_file.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/studies/compare/projected_marks.h"
#include "core/validation/examples.h"
#include "views/document/document.h"
#include "views/pages/check_menu.h"
#include "views/pages/question_bar.h"
#include "views/widgets/number_entry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace rackwright {
namespace {

const QString examplePrefix = "example:";

QString nameOf(const Variant& variant)
{
    const QString name = designName(variant.design, variant.catalog);
    return hasProjectedHardware(variant.design, variant.catalog) ? withProjectedMark(name) : name;
}

QList<parts::Option> normalisationOptions()
{
    QList<parts::Option> options;
    for (const auto& [normalisation, id] : normalisationIds)
        options.append({normalisationName(normalisation), id});
    return options;
}

} // namespace

ComparisonForm::ComparisonForm(QuestionBar& bar, const Document& document)
    : QObject(&bar), m_bar(bar), m_document(document),
      m_designs(bar.addMenu("compareDesigns", [] { return tr("Designs"); })),
      m_baseline(parts::choice("compareBaseline", 20))
{
    QPushButton* open = parts::button("compareAddFile");
    bar.add([] { return tr("Other projects"); }, {open});
    bar.add([] { return tr("Baseline"); }, {m_baseline});
    m_normalisation =
        bar.addChoice("compareFooting", [] { return tr("Compare"); }, normalisationOptions, 21);
    m_power = bar.addOptional(
        "comparePower", [] { return tr("At IT power (MW)"); },
        {ranges::powerLimitW, "MW", Quantity::Watts, 6}, [] { return tr("baseline's"); });
    m_speed = bar.addOptional(
        "compareSpeed", [] { return tr("At tokens/s per user"); }, {ranges::speedTarget},
        [] { return tr("own targets"); });
    m_aligned = bar.check("compareAligned", [] { return tr("The baseline's job"); }, false);
    m_rebalanced = bar.check("compareRebalanced", [] { return tr("Balanced roles"); }, false);
    bar.add([] { return tr("Give every design, here only"); }, {m_aligned, m_rebalanced});
    bar.keep([this, open] {
        open->setText(tr("Add from File…"));
        m_aligned->setToolTip(tr("Its model, workload, targets, load and terms of cost"));
        m_rebalanced->setToolTip(tr("The roles and settings that give the most throughput"));
    });
    connect(&document, &Document::replaced, this, &ComparisonForm::forget);
    connect(open, &QPushButton::clicked, this, &ComparisonForm::askForFile);
    connect(m_baseline, &QComboBox::activated, this, &ComparisonForm::changed);
}

/// A design of the project goes by its name, so that its tick outlasts a change of order. New ones
/// are ticked while there is room.
QList<ComparisonForm::Offer> ComparisonForm::listOffers()
{
    const Catalog& catalog = m_document.catalog();
    QList<Offer> offers;
    QHash<QString, int> namesakes;
    for (const Design& design : m_document.project().designs)
        offers.append({QString("project:%1:").arg(++namesakes[design.name]) + design.name,
                       nameOf({design, catalog}),
                       {design, catalog}});
    for (Offer offer : std::as_const(m_fromFiles)) {
        offer.text = tr("%1, from %2").arg(nameOf(offer.variant), offer.text);
        offers.append(offer);
    }
    for (const Example& example : examples(catalog))
        offers.append({examplePrefix + example.id,
                       tr("Example: %1").arg(nameOf({example.design, catalog})),
                       {example.design, catalog}});

    QList<CheckMenu::Item> items;
    for (const Offer& offer : std::as_const(offers))
        items.append({offer.id, offer.text});
    m_designs->setItems(items, false);
    QStringList ticked = m_designs->ticked();
    const QStringList known = std::exchange(m_offered, {});
    for (const Offer& offer : std::as_const(offers)) {
        if (offer.variant.design.network.domains.isEmpty())
            continue;
        m_offered.append(offer.id);
        if (!known.contains(offer.id) && !offer.id.startsWith(examplePrefix) &&
            ticked.size() < mostCompared)
            ticked.append(offer.id);
    }
    m_designs->setTicked(ticked);
    return offers;
}

ComparisonQuestion ComparisonForm::read()
{
    const QList<Offer> offers = listOffers();
    const QStringList ticked = m_designs->ticked();
    ComparisonQuestion question;
    QList<parts::Option> baselines;
    for (const Offer& offer : offers)
        if (ticked.contains(offer.id)) {
            baselines.append({letterOf(baselines.size()) + "  " + nameOf(offer.variant), offer.id});
            question.designs.append(offer.variant);
        }
    parts::setOptions(*m_baseline, baselines);
    const auto normalisation = static_cast<Normalisation>(m_normalisation->currentIndex());
    QuestionBar::setShown(m_power, isInWatts(normalisation));
    question.terms = {.baseline = std::max(0, m_baseline->currentIndex()),
                      .normalisation = normalisation,
                      .tokensPerSPerUser = m_speed->optionalValue(),
                      .aligned = m_aligned->isChecked(),
                      .rebalanced = m_rebalanced->isChecked(),
                      .powerW = isInWatts(normalisation) ? m_power->optionalValue() : std::nullopt};
    return question;
}

void ComparisonForm::forget()
{
    m_reading.cancel();
    m_fromFiles.clear();
    m_offered.clear();
    m_designs->setTicked({});
    m_baseline->clear();
    m_normalisation->setCurrentIndex(0);
    m_power->makeOptional();
    m_speed->makeOptional();
    m_aligned->setChecked(false);
    m_rebalanced->setChecked(false);
}

void ComparisonForm::setBaseline(int entry)
{
    m_baseline->setCurrentIndex(entry);
    emit changed();
}

void ComparisonForm::setAligned(bool aligned)
{
    m_aligned->setChecked(aligned);
    emit changed();
}

QWidget* ComparisonForm::firstControl() const
{
    return m_designs;
}

void ComparisonForm::askForFile()
{
    parts::askForFile(m_bar, tr("Compare with Another Project"), {},
                      tr("Projects and designs (*.rackplan *.json)"),
                      [this](const QString& path) { addFile(path); });
}

/// A file that was added before is read afresh.
void ComparisonForm::addFile(const QString& path)
{
    m_reading.start(
        [path](const std::stop_token&) { return readProject(path, shippedCatalog()); },
        [this, path](const Expected<Project, InputError>& project) {
            if (!project) {
                parts::warn(m_bar, tr("Its designs were not added."), errorText(project.error()));
                return;
            }
            const QString prefix = "file:" + QFileInfo(path).canonicalFilePath() + '\n';
            m_fromFiles.removeIf([&](const Offer& offer) { return offer.id.startsWith(prefix); });
            for (qsizetype index = 0; index < project->designs.size(); ++index)
                m_fromFiles.append({prefix + QString::number(index),
                                    QFileInfo(path).fileName(),
                                    {project->designs[index], project->catalog}});
            emit changed();
        });
}

} // namespace rackwright
