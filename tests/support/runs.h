#pragma once

#include "core/calibration/run_model.h"
#include "core/calibration/runs/runs_csv.h"

#include <QJsonDocument>
#include <QJsonObject>

// Made-up benchmark files.

namespace rackwright::test {

/// As `vllm bench serve --save-result` writes it, on one line, with `changes` laid over it.
inline QByteArray vllmResult(const QJsonObject& changes = {})
{
    QJsonObject result{{"date", "20260314-093000"},
                       {"backend", "vllm"},
                       {"label", QJsonValue()},
                       {"model_id", "nvidia/Llama-3.3-70B-Instruct-FP8"},
                       {"num_prompts", 160},
                       {"request_rate", "inf"},
                       {"max_concurrency", 16},
                       {"completed", 160},
                       {"total_input_tokens", 163'680},
                       {"total_output_tokens", 40'960},
                       {"output_throughput", 1010.5},
                       {"median_ttft_ms", 212.5},
                       {"median_tpot_ms", 14.25}};
    for (const QString& key : changes.keys())
        result[key] = changes[key];
    return QJsonDocument(result).toJson(QJsonDocument::Compact);
}

/// One series of three runs of Llama 3.3 70B on H200 for each prompt length, with a decode that is
/// `slowness` times slower than the catalog predicts.
inline QByteArray slowRunsCsv(const Catalog& catalog, const QList<int>& prompts,
                              double slowness = 1.5)
{
    QList<RunRecord> records;
    for (const int prompt : prompts)
        for (const int users : {4, 16, 48}) {
            RunRecord record{{"id", QString("p%1-u%2").arg(prompt).arg(users)},
                             {"accelerator", "h200"},
                             {"model", "llama-3.3-70b"},
                             {"software", "vllm"},
                             {"weights", "fp8"},
                             {"input_tokens", QString::number(prompt)},
                             {"output_tokens", "512"},
                             {"concurrency", QString::number(users)},
                             {"mode", "aggregated"},
                             {"decode_workers", "1"},
                             {"decode_devices", "4"}};
            const RunModel model(*runOf(record, catalog), catalog);
            const RunFigures predicted = model.predict(model.params());
            record["tpot_p50_s"] = exactCell(*predicted.tpotS * slowness);
            record["output_tokens_per_s"] = exactCell(*predicted.outputTokensPerS / slowness);
            records.append(record);
        }
    return recordsCsv(records);
}

} // namespace rackwright::test
