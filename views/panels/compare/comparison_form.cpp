#include "views/panels/compare/comparison_form.h"

#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/design/text/names.h"
#include "core/formats/input_error.h"
#include "core/storage/project_file.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/studies/compare/projected_marks.h"
#include "core/validation/examples.h"
#include "core/validation/lineup.h"
#include "views/document/document.h"
#include "views/pages/check_menu.h"
#include "views/pages/question_bar.h"
#include "views/widgets/events.h"
#include "views/widgets/number_entry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace rackwright {
namespace {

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

ComparisonForm::ComparisonForm(QuestionBar& bar, Document& document)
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
        present();
    });
    connect(&document, &Document::replaced, this, [this] { m_reading.cancel(); });
    connect(&document, &Document::changed, this, &ComparisonForm::present);
    connect(&bar, &QuestionBar::changed, this, &ComparisonForm::store);
    onEvent(&bar, QEvent::Show, [this] { present(); });
    connect(open, &QPushButton::clicked, this, &ComparisonForm::askForFile);
    connect(m_baseline, &QComboBox::activated, this, &ComparisonForm::store);
}

QList<ComparisonForm::Offer> ComparisonForm::offers() const
{
    const Catalog& catalog = m_document.catalog();
    QList<Offer> all;
    for (int index = 0; const Design& design : m_document.project().designs)
        if (const Pick pick{Pick::Kind::Design, index++}; !design.network.domains.isEmpty())
            all.append({QString("project:%1").arg(index), nameOf({design, catalog}), pick});
    const Lineup lineup = m_document.study().lineup;
    for (int index = 0; const Guest& guest : lineup.guests) {
        all.append({QString("file:%1").arg(index),
                    tr("%1, from %2").arg(nameOf({guest.design, guest.catalog}), guest.fileName),
                    {Pick::Kind::Guest, index}});
        ++index;
    }
    for (const Example& example : examples(catalog))
        all.append({"example:" + example.id,
                    tr("Example: %1").arg(nameOf({example.design, catalog})),
                    {Pick::Kind::Example, 0, example.id}});
    return all;
}

void ComparisonForm::present()
{
    if (!m_bar.isVisible())
        return;
    const Lineup lineup = resolved(m_document.study().lineup, m_document.project());
    const QList<Offer> all = offers();
    const QList<Variant> designs = questionOf(lineup, m_document.project()).designs;
    QStringList ticked;
    QList<parts::Option> baselines;
    for (qsizetype index = 0; index < designs.size(); ++index) {
        const auto offer = std::ranges::find(all, lineup.picks[index], &Offer::pick);
        ticked.append(offer == all.end() ? QString() : offer->id);
        baselines.append({letterOf(index) + "  " + nameOf(designs[index]), ticked.last()});
    }
    m_designs->setItems(
        mapped(all, [](const Offer& offer) { return CheckMenu::Item{offer.id, offer.text}; }),
        false);
    m_designs->setTicked(ticked);
    parts::setOptions(*m_baseline, baselines);

    const Terms& terms = lineup.terms;
    m_baseline->setCurrentIndex(static_cast<int>(terms.baseline));
    m_normalisation->setCurrentIndex(qToUnderlying(terms.normalisation));
    for (const auto& [box, value] :
         {std::pair(m_power, terms.powerW), std::pair(m_speed, terms.tokensPerSPerUser)})
        if (box->optionalValue() != value)
            value ? box->setValue(*value) : box->makeOptional();
    QuestionBar::setShown(m_power, isInWatts(terms.normalisation));
    m_aligned->setChecked(terms.aligned);
    m_rebalanced->setChecked(terms.rebalanced);
}

void ComparisonForm::store()
{
    Study study = m_document.study();
    const QStringList ticked = m_designs->ticked();
    study.lineup.picks.clear();
    for (const Offer& offer : offers())
        if (ticked.contains(offer.id))
            study.lineup.picks.append(offer.pick);
    study.lineup.terms = {
        .baseline = std::max<qsizetype>(0, ticked.indexOf(parts::valueOf(*m_baseline))),
        .normalisation = static_cast<Normalisation>(m_normalisation->currentIndex()),
        .tokensPerSPerUser = m_speed->optionalValue(),
        .aligned = m_aligned->isChecked(),
        .rebalanced = m_rebalanced->isChecked(),
        .powerW = m_power->optionalValue()};
    m_document.editStudy(tr("Change the comparison"), study);
}

void ComparisonForm::setBaseline(int entry)
{
    m_baseline->setCurrentIndex(entry);
    store();
}

void ComparisonForm::setAligned(bool aligned)
{
    m_aligned->setChecked(aligned);
    store();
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
            const QString fileName = QFileInfo(path).fileName().left(ranges::maxNameLength);
            Study study = m_document.study();
            study.lineup =
                withGuests(resolved(study.lineup, m_document.project()), fileName, *project);
            m_document.editStudy(tr("Compare with %1").arg(fileName), study);
        });
}

} // namespace rackwright
