#include "core/design/speech.h"

#include "core/catalog/ranges.h"

namespace rackwright {

int windowsOf(const Workload& workload, const AudioEncoder& encoder)
{
    return qCeil(workload.audioS / encoder.windowS);
}

int mostTranscriptTokens(const Workload& workload, const ModelSpec& model)
{
    return static_cast<int>(std::min(ranges::tokens.max, 1.0 * windowsOf(workload, *model.encoder) *
                                                             model.maxContextTokens));
}

int usualTranscriptTokens(const Workload& workload)
{
    // MLPerf's clips, of up to 30 s, have 63 tokens on average.
    constexpr double tokensPerS = 63.0 / 30;
    return std::max(1, qRound(tokensPerS * workload.audioS));
}

Workload withAudioLength(Workload workload, double audioS)
{
    workload.outputTokens = qRound(
        std::clamp(workload.outputTokens * audioS / workload.audioS, 1.0, ranges::tokens.max));
    workload.audioS = audioS;
    return workload;
}

void scaleTranscripts(Design& edited, const Design& before, const Catalog& catalog)
{
    for (qsizetype index = 0; index < edited.services.size(); ++index) {
        Service& service = edited.services[index];
        const Workload& was = before.services[index].workload;
        if (catalog.model(service.modelId).encoder && service.workload.audioS != was.audioS)
            service.workload = withAudioLength(was, service.workload.audioS);
    }
}

Workload asPrompts(Workload workload, const AudioEncoder& encoder)
{
    workload.inputTokens = static_cast<int>(
        std::min(ranges::tokens.max, 1.0 * windowsOf(workload, encoder) * encoder.positions));
    workload.lengths = LengthShape::Uniform;
    workload.lengthSpread = workload.cacheReuse = 0;
    workload.turns = 1;
    return workload;
}

std::shared_ptr<const Design> withAudioAsPrompts(const Design& design, const Catalog& catalog)
{
    std::shared_ptr<Design> changed;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        if (const std::optional<AudioEncoder>& encoder = catalog.model(service.modelId).encoder) {
            changed = changed ? changed : std::make_shared<Design>(design);
            changed->services[index].workload = asPrompts(service.workload, *encoder);
        }
    }
    return changed;
}

} // namespace rackwright
