#include "core/engine/text/explanation_text.h"

#include "core/formats/quantities.h"

namespace rackwright {
namespace {

QList<NamedPart> shared(double total, QList<NamedPart> parts)
{
    for (NamedPart& part : parts) {
        // A part that is found as a remainder carries the rounding error of the others.
        if (part.value < total * 1e-9)
            part.value = 0;
        part.share = part.value / total;
    }
    return parts;
}

} // namespace

QList<NamedPart> partsOf(const StepExplanation& step)
{
    return shared(step.seconds(),
                  {{"weights", Tr::tr("Weights", "time"),
                    Tr::tr("Waiting for the model's weights to be read from memory. A larger "
                           "batch spreads this over more tokens. The read itself takes longer, "
                           "because time that overlaps with compute is split between the two."),
                    step.weightsS},
                   {"kv", Tr::tr("KV cache", "time"),
                    Tr::tr("Waiting for the keys and values of earlier tokens to be read. It "
                           "grows with the batch size and context length. Time that overlaps "
                           "with compute is split between the two."),
                    step.kvS},
                   {"activations", Tr::tr("Activations"),
                    Tr::tr("Moving intermediate results to and from memory between operations. "
                           "Time that overlaps with compute is split between the two."),
                    step.activationsS},
                   {"compute", Tr::tr("Compute"),
                    Tr::tr("Waiting for compute: matrix multiplication and attention. Time that "
                           "overlaps with memory traffic is split between the two."),
                    step.computeS},
                   {"communication", Tr::tr("Communication"),
                    Tr::tr("Communication between a worker's accelerators that is not "
                           "overlapped with other work."),
                    step.communicationS},
                   {"fixed", Tr::tr("Fixed"),
                    Tr::tr("Kernel launches, scheduling and sampling: overhead that faster "
                           "memory or compute would not reduce."),
                    step.fixedS}});
}

QList<NamedPart> partsOf(const MemoryUse& memory)
{
    return shared(
        memory.capacityBytes(),
        {{"weights", Tr::tr("Weights"), Tr::tr("This rank's share of the model."),
          memory.weightBytes},
         {"kv_used", Tr::tr("KV in use"),
          Tr::tr("The keys and values of the requests that are being served at this load."),
          memory.kvUsedBytes},
         {"kv_free", Tr::tr("KV free"),
          Tr::tr("Room for more requests, or longer ones. With none left, requests queue."),
          memory.kvFreeBytes},
         {"reserved", Tr::tr("Reserved"),
          Tr::tr("Kept for the runtime, for activations and as a safety margin."),
          memory.reservedBytes}});
}

QList<NamedPart> partsOf(const TtftSplit& split)
{
    return shared(
        split.seconds(),
        {{"queue", Tr::tr("Queue"),
          Tr::tr("Waiting behind other requests. It rises sharply as the load nears the "
                 "hardware's capacity."),
          split.queueS},
         {"cache_read", Tr::tr("Cache read"),
          Tr::tr("Fetching the keys and values of a reused prefix from the cache."),
          split.cacheReadS},
         {"prefill", Tr::tr("Prefill"),
          Tr::tr("Processing the prompt, together with the other prompts in its batch."),
          split.prefillS},
         {"kv_transfer", Tr::tr("KV transfer"),
          Tr::tr("Handing the request and its KV cache from prefill to decode: the transfer "
                 "time on the link, plus the software's overhead, which can be much longer."),
          split.transferS},
         {"overhead", Tr::tr("Overhead"),
          Tr::tr("Tokenising, routing and streaming the first token back."), split.overheadS}});
}

QList<NamedPart> ttftPartsOf(const ServiceResult& result)
{
    const TtftSplit& split = *result.ttftSplit;
    const double linkS =
        result.kvTransfer ? std::min(result.kvTransfer->latencyS, split.transferS) : 0;
    QList<NamedPart> parts;
    for (const NamedPart& part : partsOf(split)) {
        if (qstrcmp(part.key, "kv_transfer") != 0) {
            parts.append(part);
            continue;
        }
        parts.append({"kv_link", Tr::tr("KV link"),
                      Tr::tr("Sending the KV cache from prefill to decode: the time on the link "
                             "alone, as the canvas shows it."),
                      linkS});
        parts.append({"hand_over", Tr::tr("Hand-over"),
                      Tr::tr("The serving software's time to pass a request from prefill to "
                             "decode. It comes from the software profile, and a faster link "
                             "does not shorten it."),
                      split.transferS - linkS});
    }
    return shared(split.seconds(), parts);
}

QString flopsText(double flopsPerS)
{
    if (flopsPerS >= 999.5e12)
        return numberText(flopsPerS / 1e15) + " PFLOP/s";
    return numberText(flopsPerS / 1e12) + " TFLOP/s";
}

QString rooflineText(const StepExplanation& step)
{
    return (step.flopsPerByte < step.ridgeFlopsPerByte()
                ? Tr::tr("%1 FLOP/byte, %2: %3 of the roofline, memory-bandwidth-bound")
                : Tr::tr("%1 FLOP/byte, %2: %3 of the roofline, compute-bound"))
        .arg(numberText(step.flopsPerByte), flopsText(step.achievedFlopsPerS),
             percentText(step.achievedFlopsPerS / step.roofFlopsPerS(step.flopsPerByte)));
}

} // namespace rackwright
