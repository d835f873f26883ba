#include "core/calibration/runs/vllm_server.h"

#include "core/calibration/runs/runs_csv.h"

#include <QRegularExpression>
#include <QSet>

namespace rackwright {
namespace {

/// "Qwen3-235B-A22B" gives qwen, 3 and 235b: the count of active parameters is often left out.
QSet<QString> wordsOf(const QString& name)
{
    static const QRegularExpression word(R"(\ba\d+b\b|([a-z]+|\d+(?:\.\d+)?(?:b(?![a-z]))?))");
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.toLower()))
        if (match.hasCaptured(1))
            words.insert(match.captured(1));
    return words;
}

bool makesAnotherModel(const QString& word)
{
    return word == "distill" || (word.front().isDigit() && word.endsWith('b'));
}

} // namespace

RunRecord recordOf(const VllmResult& result, const VllmServer& server)
{
    RunRecord record{{"id", result.id},
                     {"date", result.date},
                     {"accelerator", server.acceleratorId},
                     {"model", server.modelId},
                     {"software", server.software},
                     {"weights", server.weights},
                     {"kv", server.kv},
                     {"input_tokens", exactCell(result.inputTokens)},
                     {"output_tokens", exactCell(result.outputTokens)},
                     {"length_spread", exactCell(server.lengthSpread)},
                     {"mode", server.pools.size() == 1 ? "aggregated" : "disaggregated"},
                     {"speculation", server.draftTokens > 0 ? "mtp" : "none"}};
    if (result.load.kind == LoadKind::RequestRate)
        record["request_rate"] = exactCell(result.load.requestsPerS);
    else
        record["concurrency"] = exactCell(result.load.users);
    if (server.draftTokens > 0) {
        record["draft_tokens"] = exactCell(server.draftTokens);
        record["draft_acceptance"] = exactCell(server.draftAcceptance);
    }
    for (const RunPool& pool : server.pools) {
        const QString prefix = pool.role == Role::Prefill ? "prefill_" : "decode_";
        record[prefix + "workers"] = exactCell(pool.workers);
        record[prefix + "devices"] = exactCell(pool.devices);
        record[prefix + "attention"] = pool.dataParallel ? "dp" : "tp";
        record[prefix + "ep"] = exactCell(pool.expertDevices);
        record[prefix + "pp"] = exactCell(pool.stages);
    }
    for (const FigureColumn& column : figureColumns)
        if (const std::optional<double> value = result.measured.*column.figure)
            record[column.name] = exactCell(*value);
    record.removeIf([](RunRecord::iterator cell) { return cell->isEmpty(); });
    return record;
}

QString guessedModel(const QString& name, const Catalog& catalog)
{
    // In a path, any folder may be the one that is named after the model.
    QStringList parts = name.split('/');
    std::ranges::reverse(parts);
    for (const QString& part : std::as_const(parts)) {
        const QSet<QString> words = wordsOf(part);
        QString best;
        for (const ModelSpec& model : catalog.models)
            if (const QSet<QString> own = wordsOf(model.id);
                words.contains(own) && own.size() > wordsOf(best).size() &&
                std::ranges::none_of(words - own, makesAnotherModel))
                best = model.id;
        if (!best.isEmpty())
            return best;
    }
    return {};
}

QString guessedWeights(const QString& name)
{
    const std::pair<const char*, const char*> marks[] = {{"fp4", "fp4"},
                                                         {"fp8", "fp8"},
                                                         {"int8|w8a8|w8a16", "int8"},
                                                         {"int4|w4a16|awq|gptq", "int4"},
                                                         {"bf16|fp16", "bf16"}};
    for (const auto& [pattern, format] : marks)
        if (name.toLower().contains(QRegularExpression(pattern)))
            return format;
    return {};
}

QString automaticKv(const QString& weights)
{
    return weights.isEmpty() || weights == "fp8" || weights == "fp4" ? QString() : "bf16";
}

} // namespace rackwright
