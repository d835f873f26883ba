#include "core/calibration/kernels.h"

#include "core/catalog/stored_names.h"
#include "core/formats/tables/csv_table.h"

#include <QFile>

#include <cmath>

namespace rackwright {
namespace {

/// All the shapes of one operator and format on one chip are weighed against the priors as so
/// many observations, the square root of their number, with this deviation.
constexpr double kernelDeviation = 0.1;

Kernel kernelOf(const CsvTable& table, const CsvRow& row, const Catalog& catalog)
{
    const auto text = [&](const char* column) { return row.cells[table.columns.indexOf(column)]; };
    const auto whole = [&](const char* column) { return text(column).toInt(); };
    Kernel kernel{.chip = &catalog.accelerator(text("accelerator")),
                  .measuredS = text("latency_us").toDouble() * 1e-6};
    for (const auto& [format, name] : stored::weightFormats)
        if (text("weights").section('_', 0, 0) == name)
            kernel.formats.weights = kernel.formats.attention = format;
    kernel.formats.kv = text("kv") == "fp8" ? KvFormat::Fp8 : KvFormat::Bf16;
    if (text("phase") == "decode")
        kernel.load = {1.0 * whole("batch"), 1.0 * whole("cached_tokens")};
    else
        kernel.load = {.prompts = 1.0 * whole("batch"),
                       .promptTokens = 1.0 * whole("new_tokens"),
                       .promptOffset = 1.0 * whole("cached_tokens")};

    ModelSpec& model = kernel.model;
    const QString kind = text("operator");
    if (kind == "matrix" || kind == "experts") {
        kernel.kind = kind == "matrix" ? Kernel::Operator::Matrix : Kernel::Operator::Experts;
        model = {.hidden = whole("inputs"), .vocabulary = 1, .denseWidth = whole("outputs")};
        // The engine takes the FP8 of a model with experts to have block scales.
        model.moeLayers = kind == "experts" || text("weights") == "fp8_block" ? 1 : 0;
        model.experts = std::max(1, whole("experts"));
        model.expertsPerToken = std::max(1, whole("experts_per_token"));
        model.expertWidth = model.denseWidth;
        kernel.expertRanks = std::max(1, whole("expert_ranks"));
        return kernel;
    }
    kernel.kind =
        kind == "attention" ? Kernel::Operator::AttentionCore : Kernel::Operator::AttentionLayer;
    model = catalog.model(text("model"));
    AttentionSpec layer = model.attention.at(whole("layer_kind"));
    layer.layers = 1;
    layer.heads = whole("heads");
    layer.kvHeads = whole("kv_heads");
    model.attention = {layer};
    return kernel;
}

} // namespace

double Kernel::predictedS(const ProfileParameters& params) const
{
    Service service;
    service.techniques.draftTokens = 0;
    service.techniques.perfectExpertBalance = true;
    Job job{&service, &model, chip, Role::Both, formats, params};
    // That loss is the servers', not the fastest kernel's.
    job.params.batchedKvShare = 1;
    // Balanced routing deals the tokens out to all experts in turn.
    job.params.routingDiversity = 1;
    job.params.popularityVariance = 0;
    const StepModel step({&job,
                          {.data = expertRanks, .expert = expertRanks},
                          {.localRanks = expertRanks, .scaleUpBytesPerS = 1}});
    switch (kind) {
    case Operator::Matrix: return step.matrixS(load.promptTokens, model.hidden, model.denseWidth);
    case Operator::AttentionCore: return step.attentionCoresS(load);
    case Operator::AttentionLayer: return step.attentionLayersS(load);
    case Operator::Experts: return step.routedExpertsS(load);
    }
    Q_UNREACHABLE();
}

std::vector<Kernel> shippedKernels(const Catalog& catalog)
{
    QFile file(":/kernels/kernels.csv");
    file.open(QFile::ReadOnly);
    const auto table = parseCsv(file.readAll(), "accelerator");
    if (!table)
        qFatal("The built-in kernels.csv is wrong");
    std::vector<Kernel> kernels;
    for (const CsvRow& row : table->rows)
        kernels.push_back(kernelOf(*table, row, catalog));
    return kernels;
}

std::vector<OffsetGroup> KernelFits::groupsOf(const QString& family)
{
    return {{"all", 1, true}, {"family " + family, 0.5}};
}

Offsets KernelFits::offsetsFrom(const QStringList& chips) const
{
    const auto seriesOf = [](const Kernel& kernel) {
        return std::tuple(kernel.chip, kernel.kind, kernel.formats.weights, kernel.formats.kv,
                          kernel.model.id, kernel.load.sequences > 0);
    };
    std::map<decltype(seriesOf({})), int> shapes;
    QStringList timed;
    for (const Kernel& kernel : m_kernels)
        if (chips.contains(kernel.chip->id) && ++shapes[seriesOf(kernel)] == 1)
            timed.append(kernel.chip->id);
    timed.removeDuplicates();

    const std::lock_guard lock(m_mutex);
    if (const auto known = m_known.find(timed); known != m_known.end())
        return known->second;
    QStringList families;
    std::vector<FitCell> cells;
    for (const Kernel& kernel : m_kernels) {
        if (!timed.contains(kernel.chip->id))
            continue;
        if (!families.contains(kernel.chip->family)) {
            families.append(kernel.chip->family);
            cells.push_back({{}, groupsOf(kernel.chip->family)});
        }
        cells[families.indexOf(kernel.chip->family)].observations.push_back(
            {{{1 / (kernelDeviation * kernelDeviation * std::sqrt(shapes[seriesOf(kernel)]))}},
             [&kernel](const ProfileParameters& params, double* error) {
                 *error = std::log(kernel.predictedS(params) / kernel.measuredS);
             }});
    }
    return m_known[timed] = leastLoss(cells, {FittedTo::Kernels, FittedTo::KernelsAndSpeed}, {});
}

} // namespace rackwright
