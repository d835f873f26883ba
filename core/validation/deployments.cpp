#include "core/validation/deployments.h"

#include "core/calibration/run_design.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/catalog/ranges.h"
#include "core/formats/data_files.h"
#include "core/formats/json_fields.h"
#include "core/validation/examples.h"
#include "core/validation/published_text.h"

namespace rackwright {
namespace {

constexpr int maxItems = 1000;
constexpr Range positive{1e-9, 1e12};
constexpr Range gainRange{1.001, 1000};
/// Starts the last line of a deployment's notes.
constexpr QLatin1String examplePrefix("example:");

const Choices<PublishedFigure> figureNames{
    {PublishedFigure::InputTokensPerSPerNpu, "input_tokens_per_s_per_npu"},
    {PublishedFigure::OutputTokensPerSPerNpu, "output_tokens_per_s_per_npu"},
    {PublishedFigure::InputTokensPerSPerNode, "input_tokens_per_s_per_node"},
    {PublishedFigure::OutputTokensPerSPerNode, "output_tokens_per_s_per_node"},
    {PublishedFigure::OutputTokensPerS, "output_tokens_per_s"},
    {PublishedFigure::TokensPerSPerUser, "tokens_per_s_per_user"},
    {PublishedFigure::MeanTpotMs, "mean_tpot_ms"},
    {PublishedFigure::MeanTtftS, "mean_ttft_s"},
    {PublishedFigure::ServerWallW, "server_wall_w"},
    {PublishedFigure::MeanAcceleratorW, "mean_accelerator_w"},
    {PublishedFigure::TotalDrawKw, "total_draw_kw"}};

const Choices<PublishedBasis> basisNames{{PublishedBasis::Measured, "measured"},
                                         {PublishedBasis::Derived, "derived"},
                                         {PublishedBasis::Projection, "projection"},
                                         {PublishedBasis::SecondHand, "second_hand"}};

/// A text that several deployments refer to.
struct SharedText {
    QString id;
    LocalText text;
};

template <typename Item>
const Item& itemCalled(const QList<Item>& items, const QString& id)
{
    const auto found = std::ranges::find(items, id, &Item::id);
    if (found == items.end())
        qFatal("The built-in published.json refers to an unknown \"%s\"", qUtf8Printable(id));
    return *found;
}

QString requiredText(JsonFields& fields, const char* key)
{
    QString text;
    fields.text(key, text, JsonFields::Required);
    return text;
}

QList<SharedText> sharedTexts(JsonFields& file, const char* key)
{
    QList<SharedText> texts;
    const auto describe = [](JsonFields& fields, SharedText& shared) {
        shared.id = requiredText(fields, "id");
        fields.text("text", shared.text, JsonFields::Required);
    };
    file.list(key, texts, describe, maxItems, JsonFields::Required);
    return texts;
}

void readIndex(JsonFields& file, PublishedIndex& index)
{
    for (const SharedText& group : sharedTexts(file, "groups"))
        index.groups.append({group.id, group.text});
    const QList<SharedText> sources = sharedTexts(file, "sources");
    const QList<SharedText> assumptions = sharedTexts(file, "assumptions");

    const auto describeEntry = [&](JsonFields& fields, PublishedEntry& entry) {
        entry.id = requiredText(fields, "id");
        entry.group = itemCalled(index.groups, requiredText(fields, "group"));
        fields.text("title", entry.title, JsonFields::Required);
        fields.text("summary", entry.summary, JsonFields::Required);
        entry.source = itemCalled(sources, requiredText(fields, "source")).text;
        fields.choice("figure", entry.figure, figureNames, JsonFields::Required);
        fields.number("value", entry.value, positive, JsonFields::Required);
        fields.choice("basis", entry.basis, basisNames);
        entry.run = entry.id;
        fields.text("run", entry.run);
        fields.text("example", entry.example);
        fields.number("accelerator_cap_w", entry.acceleratorCapW, ranges::acceleratorCapW);
        fields.flag("in_catalog", entry.inCatalog);
        QStringList assumed;
        fields.texts("assumptions", assumed);
        for (const QString& id : std::as_const(assumed))
            entry.assumptions.append(itemCalled(assumptions, id).text);
    };
    file.list("deployments", index.entries, describeEntry, maxItems, JsonFields::Required);

    const auto describeGain = [&](JsonFields& fields, PublishedGain& gain) {
        gain.id = requiredText(fields, "id");
        fields.text("title", gain.title, JsonFields::Required);
        fields.text("note", gain.note);
        gain.of = requiredText(fields, "of");
        gain.over = requiredText(fields, "over");
        fields.number("users", gain.users, ranges::users);
        // Where the publisher states no gain, it is that between the two published values.
        const PublishedEntry& of = itemCalled(index.entries, gain.of);
        gain.low = speedRatio(of.figure, of.value, itemCalled(index.entries, gain.over).value);
        fields.number("low", gain.low, gainRange);
        gain.high = gain.low;
        fields.number("high", gain.high, gainRange);
    };
    file.list("gains", index.gains, describeGain, maxItems, JsonFields::Required);
}

std::optional<Design> designOf(const PublishedEntry& entry, const QList<Run>& runs,
                               const Catalog& catalog)
{
    if (!entry.example.isEmpty())
        return findExample(catalog, entry.example);
    const auto built = designFor(itemCalled(runs, entry.run), catalog);
    if (!built)
        return std::nullopt;
    Design design = *built;
    design.site.acceleratorCapW = entry.acceleratorCapW;
    return design;
}

} // namespace

PublishedIndex publishedIndex()
{
    PublishedIndex index;
    readBuiltIn("examples/published.json", [&](JsonFields& fields) { readIndex(fields, index); });
    return index;
}

QList<PublishedDeployment> publishedDeployments(const Catalog& catalog,
                                                const std::optional<QString>& id)
{
    QList<PublishedEntry> entries = publishedIndex().entries;
    entries.removeIf([&](const PublishedEntry& entry) { return id && entry.id != *id; });
    if (entries.isEmpty())
        return {};

    const QList<Run> fitted = shippedRuns(catalog);
    const QList<Run> runs = fitted + shippedCheckRuns(catalog);
    QList<PublishedDeployment> deployments;
    for (const PublishedEntry& entry : std::as_const(entries)) {
        // A run holds no wall power, so its profile was not fitted to that.
        const bool isFitted =
            entry.inCatalog ||
            (!isPower(entry.figure) && std::ranges::count(fitted, entry.id, &Run::id) > 0);
        if (const std::optional<Design> design = designOf(entry, runs, catalog))
            annotate(deployments.emplace_back(PublishedDeployment{entry, *design, isFitted}));
    }
    return deployments;
}

void annotate(PublishedDeployment& deployment)
{
    const PublishedEntry& entry = deployment.entry;
    deployment.design.name = entry.title.text();
    deployment.design.notes = publishedNotes(deployment) + "\n\n" + examplePrefix + entry.id;
}

QString publishedIdOf(const Design& design)
{
    const qsizetype start = design.notes.lastIndexOf(examplePrefix);
    return start < 0 ? QString()
                     : design.notes.mid(start + examplePrefix.size()).section('\n', 0, 0).trimmed();
}

bool isAsPublished(Design design, const PublishedDeployment& deployment)
{
    design.name = deployment.design.name;
    design.notes = deployment.design.notes;
    for (qsizetype index = 0; index < design.services.size(); ++index)
        design.services[index].name = deployment.design.services.value(index).name;
    return design == deployment.design;
}

bool isPower(PublishedFigure figure)
{
    using enum PublishedFigure;
    return figure == ServerWallW || figure == MeanAcceleratorW || figure == TotalDrawKw;
}

double speedRatio(PublishedFigure figure, double value, double baseline)
{
    const bool isTime =
        figure == PublishedFigure::MeanTpotMs || figure == PublishedFigure::MeanTtftS;
    return isTime ? baseline / value : value / baseline;
}

QString storedName(PublishedFigure figure)
{
    return choiceName(figure, figureNames);
}

QString storedName(PublishedBasis basis)
{
    return choiceName(basis, basisNames);
}

} // namespace rackwright
