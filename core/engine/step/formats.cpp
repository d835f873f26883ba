#include "core/engine/step/formats.h"

#include "core/catalog/model_size.h"

namespace rackwright {
namespace {

bool canRun(const AcceleratorSpec& chip, WeightFormat format)
{
    return (format != WeightFormat::Fp8 || chip.fp8Tflops) &&
           (format != WeightFormat::Int8 || chip.int8Tops);
}

WeightFormat eightBitFormat(const AcceleratorSpec& chip)
{
    if (chip.fp8Tflops)
        return WeightFormat::Fp8;
    return chip.int8Tops ? WeightFormat::Int8 : WeightFormat::Bf16;
}

WeightFormat narrowestFormat(const AcceleratorSpec& chip, const ModelSpec& model)
{
    if (chip.fp4Tflops)
        return chip.microscaledFp4 || model.nativeFormat == WeightFormat::Mxfp4
                   ? WeightFormat::Mxfp4
                   : WeightFormat::Nvfp4;
    return model.nativeFormat && canRun(chip, *model.nativeFormat) ? *model.nativeFormat
                                                                   : eightBitFormat(chip);
}

WeightFormat automaticWeights(const AcceleratorSpec& chip, const ModelSpec& model)
{
    if (!model.checkpointWeights)
        return narrowestFormat(chip, model);
    return canRun(chip, *model.checkpointWeights) ? *model.checkpointWeights : eightBitFormat(chip);
}

} // namespace

std::vector<Formats> narrowerFormats(const AcceleratorSpec& chip, const ModelSpec& model,
                                     const Formats& formats)
{
    std::vector<Formats> narrower;
    for (const WeightFormat weights :
         {formats.weights, eightBitFormat(chip), narrowestFormat(chip, model)}) {
        const Formats& last = narrower.empty() ? formats : narrower.back();
        const KvFormat kv = chip.fp8Tflops ? KvFormat::Fp8 : KvFormat::Bf16;
        if (bytesPerWeight(weights) < bytesPerWeight(last.weights) ||
            (weights == last.weights && bytesPerKvValue(kv) < bytesPerKvValue(last.kv)))
            narrower.push_back(*formatsOn(chip, model, {.weights = weights, .kv = kv}));
    }
    return narrower;
}

std::optional<Formats> formatsOn(const AcceleratorSpec& chip, const ModelSpec& model,
                                 const Service& service)
{
    Formats formats;
    formats.weights = service.weights.value_or(automaticWeights(chip, model));
    formats.kv = service.kv.value_or(chip.fp8Tflops ? model.checkpointKv.value_or(KvFormat::Fp8)
                                                    : KvFormat::Bf16);
    if (!canRun(chip, formats.weights) || (formats.kv == KvFormat::Fp8 && !chip.fp8Tflops) ||
        (formats.kv == KvFormat::Int8 && !chip.int8Tops))
        return std::nullopt;

    formats.attention = formats.weights;
    if (model.attentionFormat && bytesPerWeight(formats.weights) < 1)
        formats.attention =
            canRun(chip, *model.attentionFormat) ? *model.attentionFormat : eightBitFormat(chip);
    formats.hasParts = !model.partFormats.isEmpty() &&
                       (model.checkpointWeights ? formats.weights == model.checkpointWeights
                                                : bytesPerWeight(formats.weights) < 1);
    formats.attention = formatOf(ModelPart::Attention, formats, chip, model);
    return formats;
}

WeightFormat formatOf(ModelPart part, const Formats& formats, const AcceleratorSpec& chip,
                      const ModelSpec& model)
{
    if (const auto own = formats.hasParts ? usualFormat(model.partFormats, part) : std::nullopt)
        return canRun(chip, *own) ? *own : eightBitFormat(chip);
    return part == ModelPart::Attention ? formats.attention : formats.weights;
}

double bytesPerWeight(ModelPart part, const Formats& formats, const ModelSpec& model)
{
    double bytes = 0;
    int layers = 0;
    for (const PartFormat& each : model.partFormats)
        if (formats.hasParts && each.part == part) {
            bytes += each.layers * bytesPerWeight(each.format);
            layers += each.layers;
        }
    return layers > 0
               ? bytes / layers
               : bytesPerWeight(part == ModelPart::Attention ? formats.attention : formats.weights);
}

bool isBlockScaled(const ModelSpec& model, WeightFormat format)
{
    return format == WeightFormat::Fp8 && model.blockScaled.value_or(model.moeLayers > 0);
}

bool computesInFp4(const AcceleratorSpec& chip, WeightFormat format)
{
    return chip.fp4Tflops && (format == WeightFormat::Mxfp4 ||
                              (format == WeightFormat::Nvfp4 && !chip.microscaledFp4));
}

double peakFlops(const AcceleratorSpec& chip, WeightFormat format)
{
    const Figure* peak = &chip.bf16Tflops;
    if (computesInFp4(chip, format))
        peak = &*chip.fp4Tflops;
    else if (format == WeightFormat::Fp8 && chip.fp8Tflops)
        peak = &*chip.fp8Tflops;
    else if (format == WeightFormat::Int8 && chip.int8Tops)
        peak = &*chip.int8Tops;
    return peak->value * 1e12;
}

double bytesPerActivation(const AcceleratorSpec& chip, WeightFormat format)
{
    const bool widened = bytesPerWeight(format) < 1 && !computesInFp4(chip, format);
    return widened || format == WeightFormat::Bf16 ? 2 : 1;
}

} // namespace rackwright
