#include "tests/support/parsers.h"

#include "core/calibration/results/run_import.h"
#include "core/design/edits/clipping.h"
#include "core/design/json/design_json.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/script.h"
#include "core/storage/hf_config/config_file.h"
#include "core/storage/hf_config/model_text.h"
#include "core/storage/project_file.h"
#include "core/storage/user_catalog/hardware_file.h"
#include "core/storage/user_catalog/library_file.h"
#include "core/storage/user_catalog/new_entries.h"
#include "core/studies/capacity/day_curve.h"
#include "core/traces/import/trace_import.h"
#include "core/traces/trace_packing.h"
#include "core/traces/trace_statistics.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/lessons.h"
#include "tests/support/model_configs.h"
#include "tests/support/runs.h"
#include "tests/support/traces.h"

#include <cmath>

namespace rackwright::test {
namespace {

void require(bool holds, const char* rule)
{
    if (!holds)
        qFatal("An input broke this rule: %s", rule);
}

bool refused(const QString& words)
{
    require(!words.isEmpty(), "a refusal has words");
    return false;
}

bool usable(const Design& design, const Catalog& entries)
{
    const auto again = designFromJson(designToJson(design), entries, {});
    require(again && *again == design, "an accepted design can be saved and opened");
    const Evaluation result = evaluateWithoutCurves(design, entries);
    for (const Problem& problem : result.problems)
        refused(problemText(problem, design, entries));
    require(result.runs() || !result.problems.isEmpty(), "what cannot run says why");
    if (const std::optional<OperatingPoint>& total = result.total; result.runs())
        for (const double figure : {total->outputTokensPerS, total->drawnW, total->requestsPerS,
                                    total->ttftS.value_or(0), total->tokensPerSPerUser.value_or(0)})
            require(std::isfinite(figure) && figure >= 0, "a result is finite and not negative");
    return true;
}

QByteArray savedAs(const Project& project, const QString& path)
{
    require(!writeProject(project, path), "a seed can be written");
    return fileBytes(path);
}

Parser projects(const QString& scratch)
{
    Design design = exampleDesign("vr-nvl144-cpx");
    design.site.powerLimitW = 200'000;
    design.scenario.traceId = "a";
    const Project project{{design}, catalog(), {{"a", conversations(2, 2, 1)}}};
    return {"project",
            {R"({"design": {"systems": [{"system": "h200-servers", "copies": 2, "cache": true,
                 "roles": [{"trays": 1, "role": "prefill"}, {"trays": 3, "role": "decode"}]}],
                 "site": {"power_limit_w": 60000, "power_policy": "static"},
                 "services": [{"model": "llama-3.3-70b", "load": {"concurrency": 64},
                   "workload": {"input_tokens": 4000, "output_tokens": 100, "cache_reuse": 0.5},
                   "targets": {"ttft_s": 2, "tokens_per_s_per_user": 20}}]}})",
             savedAs(project, scratch + ".json"), savedAs(project, scratch + ".rackplan")},
            [scratch](const QByteArray& bytes) {
                const auto read = readProject(writeFile(scratch + ".json", bytes), catalog());
                return read ? usable(read->designs.first(), read->catalog)
                            : refused(errorText(read.error()));
            }};
}

Parser models(const QString& scratch)
{
    return {"model",
            {llamaFile(), llamaFile("'sliding_window':128, 'model_type':'mistral'"),
             llamaFile("'model_type':'deepseek_v3', 'kv_lora_rank':512, 'q_lora_rank':1536,"
                       "'qk_nope_head_dim':128, 'qk_rope_head_dim':64, 'v_head_dim':128,"
                       "'n_routed_experts':64, 'num_experts_per_tok':8, 'n_shared_experts':1,"
                       "'moe_intermediate_size':512, 'first_k_dense_replace':3,"
                       "'quantization_config':{'quant_method':'fp8'}")},
            [scratch](const QByteArray& bytes) {
                const auto read = readModelConfig(writeFile(scratch + ".json", bytes));
                if (!read)
                    return refused(errorText(read.error()));
                const Design design = systemDesign("h200-servers");
                const ModelUse use = useModel(*read, design, catalog(), {design.services[0].id});
                require(bool(library::withEntries(
                            catalog(),
                            {library::entryOf(use.catalog, {library::Kind::Model, use.modelId})})),
                        "an imported model can be saved and opened");
                return usable(use.design, use.catalog);
            }};
}

bool usable(const Trace& trace)
{
    const std::optional<Trace> again = unpackedRequests(packedRequests(trace));
    require(again && again->requests == trace.requests && again->blocks == trace.blocks,
            "an accepted trace can be saved and opened");
    return statisticsOf(trace).requests > 0;
}

Parser traces(const QString& scratch)
{
    return {"trace",
            {"TIMESTAMP,ContextTokens,GeneratedTokens\n2023-11-16 18:15:46.680,374,44\n"
             "2023-11-16 18:15:50.995,396,109\n",
             "time (s);\"input tokens\";output tokens\r\n0,5;100;20\r\n1,75;200;30\r\n",
             R"({"timestamp": 0, "input_length": 900, "output_length": 5, "hash_ids": [0, 1]})"
             "\n"
             R"({"timestamp": 30, "input_length": 600, "output_length": 9, "hash_ids": [0, 2]})"},
            [scratch](const QByteArray& bytes) {
                const QString path = writeFile(scratch + ".csv", bytes);
                const auto preview = previewTrace(path);
                const auto read = preview ? importTrace(path, preview->mapping) : preview.error();
                return read ? usable(read->trace) : refused(errorText(read.error(), path));
            }};
}

Parser runs(const QString& scratch)
{
    return {
        "runs",
        {slowRunsCsv(catalog(), {1024}), vllmResult() + '\n' + vllmResult({{"request_rate", 2}})},
        [scratch](const QByteArray& bytes) {
            const RunImport read = importRuns({writeFile(scratch + ".csv", bytes)}, catalog());
            for (const RunImport::Refusal& each : read.refusals)
                refused(errorText(each.error, each.file));
            for (const RunRecord& record : read.records)
                require(bool(runOf(record, catalog())), "an accepted run can be read again");
            return read.refusals.isEmpty();
        }};
}

Parser days(const QString& scratch)
{
    QByteArray day = "hour,users\n";
    for (int hour = 0; hour < hoursInDay; ++hour)
        day += QString("%1:00,%2\n").arg(hour).arg(100 + 10 * hour).toLatin1();
    return {"day", {day}, [scratch](const QByteArray& bytes) {
                const auto read = readDayCurve(writeFile(scratch + ".csv", bytes));
                if (!read)
                    return refused(read.error());
                for (const double share : read->shares.value())
                    require(share >= 0 && share <= 1 && read->peak > 0, "a day has a peak");
                return true;
            }};
}

Parser lessons(const QString& scratch)
{
    return {"lesson", {smallLessonBytes()}, [scratch](const QByteArray& bytes) {
                const auto json = lesson::readLessonFile(writeFile(scratch + ".json", bytes));
                const auto script = json ? lesson::Script::of(*json, catalog()) : json.error();
                if (!script)
                    return refused(script.error());
                for (const lesson::Frame frame : script->frames())
                    script->spans(script->scene(frame).text, Language::English);
                return true;
            }};
}

library::Entries ownEntries()
{
    using namespace library;
    const Entry chip = copyOf(entryOf(catalog(), {Kind::Accelerator, "h200"}));
    return Entries{chip, copyOf(entryOf(catalog(), {Kind::Model, "deepseek-r1"}))} +
           systemWithChip(*withEntries(catalog(), {chip}), "gb200-nvl72", chip.key().id);
}

bool usable(const library::Entries& entries, const Catalog& with)
{
    using library::Kind;
    Service job = emptyDesign().services.first();
    for (const library::Entry& each : entries)
        if (each.kind == Kind::Model && has(with, each.key()))
            job.modelId = each.key().id;
    for (const library::Entry& each : entries)
        if (each.kind == Kind::System && has(with, each.key()))
            if (const auto design = library::trialOf(with, each.key().id, job))
                usable(*design, with);
    return true;
}

Parser hardware(const QString& scratch)
{
    return {
        "hardware", {library::hardwareFileBytes(ownEntries())}, [scratch](const QByteArray& bytes) {
            const auto read =
                library::readHardwareFile(writeFile(scratch + ".json", bytes), catalog());
            if (!read)
                return refused(read.error());
            const auto with = library::withEntries(catalog(), *read);
            require(bool(with), "accepted hardware can be saved and opened");
            return usable(*read, *with);
        }};
}

Parser libraries(const QString& scratch)
{
    const QString path = scratch + ".sqlite";
    QFile::remove(path);
    require(bool(library::changeLibrary(path, catalog(), ownEntries())), "a seed can be written");
    return {"library", {fileBytes(path)}, [path](const QByteArray& bytes) {
                const auto read = library::readLibrary(writeFile(path, bytes), catalog());
                return read ? usable(read->entries, read->catalog) : refused(read.error());
            }};
}

Parser clippings()
{
    const Design design = exampleDesign("vr-cpx-dual-rack");
    return {"clipping",
            {clip(design, rackIds(design)), clip(design, computeTrays(design).first(2))},
            [target = without(design, computeTrays(design).first(3))](const QByteArray& bytes) {
                const EditResult pasted = paste(target, catalog(), bytes, target.services[0].id);
                return pasted ? usable(pasted->design, catalog())
                              : refused(refusalText(pasted.error(), catalog()));
            }};
}

} // namespace

QList<Parser> coreParsers(const QString& scratch)
{
    const Parser packed{
        "packed-trace", {packedRequests(conversations(3, 3, 0.25))}, [](const QByteArray& bytes) {
            const std::optional<Trace> trace = unpackedRequests(bytes);
            return trace && statisticsOf(*trace).requests > 0;
        }};
    return {projects(scratch),  models(scratch), traces(scratch),  packed,
            runs(scratch),      days(scratch),   lessons(scratch), hardware(scratch),
            libraries(scratch), clippings()};
}

} // namespace rackwright::test
