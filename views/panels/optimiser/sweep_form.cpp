#include "views/panels/optimiser/sweep_form.h"

#include "core/design/text/names.h"
#include "core/engine/search/merit.h"
#include "core/studies/text/candidate_text.h"
#include "core/studies/text/records.h"
#include "core/validation/examples.h"
#include "views/document/document.h"
#include "views/pages/check_menu.h"
#include "views/pages/question_bar.h"
#include "views/theme/plain_text.h"
#include "views/widgets/number_entry.h"

#include <QCheckBox>
#include <QComboBox>

namespace rackwright {
namespace {

// The ids of the designs that can be ticked.
const QString currentId = "current";
const QString projectPrefix = "project:";
const QString examplePrefix = "example:";

constexpr int mostPoints = 40;

QList<parts::Option> measureOptions()
{
    QList<parts::Option> options;
    for (const Metric metric : comparedMetrics())
        if (specOf(metric).id && metric != Metric::Racks)
            options.append({metricName(metric), specOf(metric).id});
    return options;
}

} // namespace

QList<SweepInput> SweepOrder::inputs() const
{
    const QList<SweepInput> all = sweepInputs(designs);
    QList<SweepInput> chosen;
    for (const SweepPreset::Axis& axis : axes)
        chosen.append(*std::ranges::find(all, axis.key, &SweepInput::key));
    return chosen;
}

SweepQuestion SweepOrder::question() const
{
    const QList<SweepInput> varied = inputs();
    SweepQuestion asked{designs, varied.first().axis(axes.first().span, axes.first().count)};
    if (axes.size() > 1)
        asked.y = varied.last().axis(axes.last().span, axes.last().count);
    if (rebalance)
        asked.rebalance = BalanceOptions{*rebalance};
    return asked;
}

double SweepOrder::cells() const
{
    auto count = static_cast<double>(designs.size());
    for (const SweepPreset::Axis& axis : axes)
        count *= axis.count;
    return count;
}

SweepForm::SweepForm(QuestionBar& bar, const Document& document)
    : QObject(&bar), m_document(document),
      m_designs(bar.addMenu("sweepDesigns", [] { return tr("Designs"); })),
      m_rebalance(bar.addChoice(
          "sweepRebalance", [] { return tr("Balance at each point"); },
          [] {
              QList<parts::Option> options{{tr("No: keep the roles"), "none"}};
              for (const auto& [objective, id] : objectiveIds)
                  options.append({objectiveName(objective), id});
              return options;
          },
          18)),
      m_sameJob(bar.check(
          "sweepSameJob", [] { return tr("This job"); }, true)),
      m_atCapacity(bar.check("sweepAtCapacity", [] { return tr("The most load"); }, true))
{
    bar.add([] { return tr("Give every design"); }, {m_sameJob, m_atCapacity});
    QList<QWidget*> buttons;
    for (const SweepPreset& preset : sweepPresets()) {
        QPushButton* button = parts::button(qPrintable("sweep:" + preset.id));
        bar.keep([=] { button->setText(withoutMnemonics(preset.title.text())); });
        connect(button, &QPushButton::clicked, this, [this, preset] { take(preset); });
        buttons.append(button);
    }
    bar.add([] { return tr("Or ask"); }, buttons);
    bar.startRow();
    m_axes = {addAxis(
                  bar, "sweepX", [] { return tr("Vary"); }, 8),
              addAxis(bar, "sweepY", [] { return tr("And, for a map"); }, 4)};
    m_measure = parts::choice("sweepMeasure", 16);
    bar.add([] { return tr("Show"); }, {m_measure});
    connect(m_measure, &QComboBox::activated, this, &SweepForm::measureChanged);

    listDesigns();
    m_designs->setTicked({currentId});
    bar.keep([this] {
        parts::setOptions(*m_measure, measureOptions());
        m_sameJob->setToolTip(tr(
            "The current service's model, workload, targets and load, and this design's prices"));
        m_atCapacity->setToolTip(
            tr("The most load that meets the targets, in place of a fixed one"));
        read();
    });
}

SweepForm::AxisFields SweepForm::addAxis(QuestionBar& bar, const QString& name,
                                         QString (*caption)(), int count)
{
    const NumberRule any{{0, 1}};
    AxisFields fields{parts::choice(qPrintable(name), 19)};
    bar.add(caption, {fields.input});
    connect(fields.input, &QComboBox::activated, this, &SweepForm::changed);
    fields.from = bar.addNumber(qPrintable(name + "From"), [] { return tr("From"); }, any, 0);
    fields.to = bar.addNumber(qPrintable(name + "To"), [] { return tr("To"); }, any, 1);
    fields.count = bar.addNumber(
        qPrintable(name + "Points"), [] { return tr("Points"); },
        {{2, mostPoints}, {}, Quantity::Plain, 0, true}, count);
    fields.count->setMinimumWidth(40);
    return fields;
}

void SweepForm::listDesigns()
{
    const Catalog& catalog = m_document.catalog();
    QList<CheckMenu::Item> items{{currentId, tr("This design")}};
    const QList<Design>& designs = m_document.project().designs;
    for (int index = 0; index < designs.size(); ++index)
        if (index != m_document.designIndex())
            items.append(
                {projectPrefix + QString::number(index), designName(designs[index], catalog)});
    for (const Example& example : examples(catalog))
        if (example.design.services.size() == 1)
            items.append({examplePrefix + example.id, tr("Example: %1").arg(example.title.text())});
    m_designs->setItems(items, false);
}

SweepOrder SweepForm::chosenDesigns() const
{
    SweepOrder chosen;
    const QList<Example> shipped = examples(m_document.catalog());
    for (const QString& id : m_designs->ticked()) {
        const QString name = id.section(':', 1);
        Design design = id == currentId ? m_document.design()
                        : id.startsWith(projectPrefix)
                            ? m_document.project().designs[name.toInt()]
                            : std::ranges::find(shipped, name, &Example::id)->design;
        chosen.sources.append({design, m_document.catalog()});
        if (m_sameJob->isChecked() && id != currentId)
            design = withJobOf(design, m_document.design(), m_document.service());
        for (Service& service : design.services)
            if (m_atCapacity->isChecked())
                service.load.kind = capacityLoad(service).kind;
        chosen.designs.append({design, m_document.catalog()});
    }
    return chosen;
}

void SweepForm::listInputs(const QList<Variant>& designs)
{
    const QList<SweepInput> inputs = sweepInputs(designs);
    for (AxisFields& axis : m_axes) {
        const bool isSecond = &axis == &m_axes.back();
        QList<parts::Option> options;
        if (isSecond)
            options.append({tr("Nothing else"), {}});
        for (const SweepInput& input : inputs)
            if (!isSecond || input.key != m_axes.front().key)
                options.append({input.caption(), input.key});
        parts::setOptions(*axis.input, options);

        const QString key = parts::valueOf(*axis.input);
        for (NumberBox* box : {axis.from, axis.to, axis.count})
            QuestionBar::setShown(box, !key.isEmpty());
        const auto input = std::ranges::find(inputs, key, &SweepInput::key);
        if (std::exchange(axis.key, key) == key || input == inputs.end())
            continue;
        for (NumberBox* box : {axis.from, axis.to})
            box->setRule({input->range, {}, Quantity::Length, 0, input->whole});
        axis.from->setValue(input->usual.min);
        axis.to->setValue(input->usual.max);
    }
}

SweepOrder SweepForm::read()
{
    listDesigns();
    SweepOrder order = chosenDesigns();
    listInputs(order.designs.isEmpty() ? QList<Variant>{{m_document.design(), m_document.catalog()}}
                                       : order.designs);
    for (const AxisFields& axis : m_axes)
        if (const auto [least, most] = std::minmax({axis.from->value(), axis.to->value()});
            !axis.key.isEmpty())
            order.axes.append({axis.key, {least, most}, qRound(axis.count->value())});
    if (m_rebalance->currentIndex() > 0)
        order.rebalance = static_cast<Objective>(m_rebalance->currentIndex() - 1);
    return order;
}

void SweepForm::take(const SweepPreset& preset)
{
    QStringList ids;
    for (const QString& example : preset.examples)
        ids.append(examplePrefix + example);
    m_designs->setTicked(ids);
    m_rebalance->setCurrentIndex(1 + qToUnderlying(Objective::Throughput));
    m_sameJob->setChecked(true);
    m_atCapacity->setChecked(true);
    m_measure->setCurrentIndex(m_measure->findData(specOf(preset.measure).id));
    for (qsizetype index = 0; index < std::ssize(m_axes); ++index) {
        const AxisFields& fields = m_axes[index];
        const SweepPreset::Axis axis = preset.axes.value(index);
        fields.input->setCurrentIndex(std::max(0, fields.input->findData(axis.key)));
        read();
        if (axis.key.isEmpty())
            continue;
        fields.from->setValue(axis.span.min);
        fields.to->setValue(axis.span.max);
        fields.count->setValue(axis.count);
    }
    emit changed();
    emit measureChanged();
}

Metric SweepForm::measure() const
{
    return metricWithId(parts::valueOf(*m_measure)).value_or(Metric::Throughput);
}

QWidget* SweepForm::firstControl() const
{
    return m_designs;
}

} // namespace rackwright
