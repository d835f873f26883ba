#include "app/cli/commands/commands.h"
#include "app/cli/arguments/command.h"
#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/optimiser_options.h"
#include "app/cli/arguments/settings.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/arguments/trace_operand.h"
#include "app/cli/commands/evaluation_text.h"
#include "app/cli/commands/report_command.h"
#include "app/cli/commands/sweep_command.h"
#include "core/base/mapped.h"
#include "core/calibration/held_out_file.h"
#include "core/catalog/catalog_json.h"
#include "core/deploy/target.h"
#include "core/engine/evaluate.h"
#include "core/formats/language.h"
#include "core/lessons/marks.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/metrics/text/metric_text.h"
#include "core/simulation/output/simulation_csv.h"
#include "core/studies/compare/comparison_csv.h"
#include "core/studies/hall/hall_files.h"
#include "core/validation/examples.h"

namespace rackwright::cli {
namespace {

CommandResult runExamples(const Invocation& call)
{
    call.out
        << (exampleIds(shippedCatalog()) + mapped(exampleStudies(), &ExampleStudy::id)).join('\n')
        << '\n';
    return Status::Done;
}

CommandResult runReference(const Invocation& call)
{
    const QString page = call.operands.first();
    if (page != "settings" && page != "metrics")
        return Tr::tr("There is no page \"%1\". Use settings or metrics.").arg(page);
    const LanguageScope likeTheManual(Language::English);
    call.out << (page == "settings" ? settingsReference() : metricsReference());
    return Status::Done;
}

CommandResult runEvaluate(const Invocation& call)
{
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    const Evaluation evaluation = evaluate(design, catalog);
    call.out << (call.options.isSet("json")
                     ? jsonText(evaluationToJson(evaluation, design, catalog))
                     : evaluationText(evaluation, design, catalog));
    return evaluation.runs() ? Status::Done : Status::CannotRun;
}

CommandResult runConvert(const Invocation& call)
{
    if (call.options.value("output").isEmpty())
        return Tr::tr("Say where to save with -o FILE, ending in .rackplan or .json.");
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    if (const auto error = saveDesign(*chosen, call))
        return *error;
    if (!chosen->otherDesigns.isEmpty() && !call.options.isSet("design"))
        printNotes({Tr::tr("The first design was saved. Choose another with --design.")}, call.err);
    return Status::Done;
}

} // namespace

QList<Command> commands()
{
    using Type = FileKind::Type;
    const OutputOption design{{Type::Design}, {".rackplan", ".json"}};

    const QStringList withTrace = QStringList{"design", "set", "trace"} + traceOptionNames();
    return {
        {"examples", "", Tr::tr("List the ids of the built-in examples."), 0, {}, runExamples},
        {"evaluate",
         "DESIGN [--json]",
         Tr::tr("Print what a design delivers, and what limits it."),
         1,
         {"design", "set", "json"},
         runEvaluate},
        {"optimize",
         "DESIGN [--objective NAME] [-o FILE] [--json]",
         Tr::tr("Find the best roles; or fill a site, size for demand, or find the limits."),
         1,
         {"design", "set", "objective", "keep", "fill-mw", "floor", "size-users", "size-rate",
          "size-day", "survive", "rack-kw", "systems", "service", "limits", "rebalance", "check",
          "unconfirmed", "json"},
         runOptimize,
         {{"output", design}}},
        {"sweep",
         "DESIGN... --vary KEY=V1,V2,...",
         Tr::tr("Print the figures at each value of one or two inputs, as CSV."),
         1,
         {"design", "set", "vary", "rebalance", "objective", "keep", "json"},
         runSweep},
        {"compare",
         "DESIGN... [--equal power] [--json]",
         Tr::tr("Compare up to eight designs, with the chance that each is the best."),
         1,
         {"design", "all-designs", "set", "baseline", "equal", "at-mw", "speed", "align",
          "rebalance", "json"},
         runCompare},
        {"study",
         "FILE [--study NAME] [-o FILE.rackplan] [--json]",
         Tr::tr("Answer a brief: what to buy for a site and its demand, and what could go wrong."),
         1,
         {"study", "json"},
         runStudy,
         {{"output", {{Type::Design}, {".rackplan"}}}}},
        {"report",
         "DESIGN... [--lang en|zh_CN|both] -o FILE.pdf",
         Tr::tr("Write a PDF on one design, comparing up to eight, or on a study."),
         1,
         {"design", "all-designs", "set", "baseline", "equal", "at-mw", "speed", "align",
          "rebalance", "simulate", "vary", "sections", "paper", "title", "author", "study",
          "customer", "summary", "logo"},
         runReport,
         {{"output", {{Type::OwnPdf}, {".pdf", ".odt", ".xlsx"}}},
          {"table", {{Type::Table, comparisonHeaderStart}, {".csv"}}}}},
        {"power",
         "DESIGN [--lose PERCENT] [--json]",
         Tr::tr("Compare power policies and caps, and find where to save power."),
         1,
         {"design", "set", "lose", "json"},
         runPower},
        {"simulate",
         "DESIGN [--trace FILE] [--json]",
         Tr::tr("Replay traffic request by request, and print the tail latencies."),
         1,
         withTrace + QStringList{"requests", "seed", "highest-rate", "json"},
         runSimulate,
         {{"csv", {{Type::Table, requestsHeader}}}}},
        {"cache", "DESIGN [--trace FILE] [--json]",
         Tr::tr("Print what a cache of each size is worth, and which tray to add."), 1,
         withTrace + QStringList{"service", "json"}, runCache},
        {"hall",
         "DESIGN [-o FILE] [--cables FILE] [--json]",
         Tr::tr("Plan the floor, cooling and network, and list what to buy."),
         1,
         {"design", "set", "json"},
         runHall,
         {{"output", {{Type::Table, billHeaderStart}, {".csv", ".xlsx", ".svg"}}},
          {"cables", {{Type::Table, cablesHeaderStart}, {".csv"}}}}},
        {"deploy",
         "DESIGN [--target NAME] -o DIR [--json]",
         Tr::tr("Write the files that launch a service, and the benchmark that tests it."),
         1,
         {"design", "set", "service", "target", "checkpoint", "draft-checkpoint", "image", "output",
          "force", "json"},
         runDeploy},
        {"convert",
         "DESIGN -o FILE",
         Tr::tr("Save a design as .rackplan or .json."),
         1,
         withTrace,
         runConvert,
         {{"output", design}}},
        {"lesson",
         "[ID|FILE...] [-o FILE.pdf]",
         Tr::tr("List the lessons; or check one, and print it or write its handout."),
         0,
         {"figures", "student"},
         runLesson,
         {{"output", {{Type::OwnPdf}, {".pdf", ".json"}}}}},
        {"mark",
         "LESSON ANSWERS... [-o FILE.csv] [--json]",
         Tr::tr("Mark the files of answers that students handed in."),
         1,
         {"json"},
         runMark,
         {{"output", {{Type::Table, lesson::marksHeaderStart}, {".csv", ".xlsx"}}}}},
        {"library",
         "[FILE...] [-o FILE]",
         Tr::tr("List your own hardware, after importing these files; or export it."),
         0,
         {"replace"},
         runLibrary,
         {{"output", {{Type::Hardware}}}}},
        {"reference",
         "settings|metrics",
         Tr::tr("Print every key of --set, or every metric, as Markdown."),
         1,
         {},
         runReference},
        {"published",
         "[--json]",
         Tr::tr("Print the published deployments beside their predictions."),
         0,
         {"json"},
         runPublished},
        {"inspect", "FILE... [--json]",
         Tr::tr("Describe a model's config.json, a trace, or benchmark results."), 1,
         traceOptionNames() + QStringList{"server", "json"}, runInspect},
        {"predict",
         "RUNS... [--profiles FILE]",
         Tr::tr("Print each benchmark run with the engine's figures, as CSV."),
         1,
         {"profiles", "server"},
         runPredict},
        {"calibrate",
         "RUNS... -o FILE",
         Tr::tr("Fit software profiles to measured runs, and print their error."),
         1,
         {"adjust", "server"},
         runCalibrate,
         {{"output", {{Type::Profiles}, {".json"}}},
          {"held-out", {{Type::Table, heldOutHeaderStart}}}}}};
}

QList<Option> options()
{
    const QList<Option> forDesigns{
        {{"design"},
         "NAME",
         Tr::tr("The design of a project to use, by name or number. Default: the first.")},
        {{"study"}, "NAME", Tr::tr("The study of a project to use, by name or number.")},
        {{"set"},
         "KEY=VALUE",
         Tr::tr("Change an input of the design and all its services. Repeatable.")},
        {{"lose"}, "PERCENT", Tr::tr("The share of the drawn power to give up. Default: 20.")},
        {{"requests"}, "N", Tr::tr("The requests to count. Default: enough for a stable p99.")},
        {{"seed"}, "N", Tr::tr("The same seed gives the same simulation.")},
        {{"highest-rate"}, "", Tr::tr("Also find the highest rate that meets the targets.")},
        {{"csv"}, "FILE", Tr::tr("Also write a row for each simulated request.")},
        {{"service"}, "N", Tr::tr("The service to study, by number. Default: the first.")},
        {{"trace"}, "FILE", Tr::tr("Replay the requests in this CSV or JSONL file."), true}};
    const QList<Option> others{
        {{"json"}, "", Tr::tr("Print JSON in place of text.")},
        {{"o", "output"}, "FILE", Tr::tr("The file to write.")},
        {{"force"},
         "",
         Tr::tr("Replace a file of another kind, or a project that holds other work.")},
        {{"replace"}, "", Tr::tr("Let an imported entry replace the one with its id.")},
        {{"figures"}, "", Tr::tr("List the figures that a lesson can quote.")},
        {{"student"}, "", Tr::tr("Leave the answers out of a lesson or its handout.")},
        {{"profiles"},
         "FILE",
         Tr::tr("Profiles from calibrate, laid over the built-in ones."),
         true},
        {{"server"},
         "COLUMN=VALUE,...",
         Tr::tr(
             "What benchmark results do not record, such as accelerator=h200,decode_devices=8.")},
        {{"cables"}, "FILE", Tr::tr("Also write the cable list, as CSV.")},
        {{"target"},
         "NAME",
         Tr::tr("One of %1. Default: the service's software.")
             .arg(mapped(deploy::targets(), &deploy::Target::id).join(", "))},
        {{"checkpoint"}, "PATH", Tr::tr("The model to load: a path, or a name on Hugging Face.")},
        {{"draft-checkpoint"}, "PATH", Tr::tr("The same for an EAGLE draft model.")},
        {{"image"}, "NAME", Tr::tr("The container image for Dynamo.")},
        {{"adjust"}, "", Tr::tr("Start from the built-in profiles. Best for a handful of runs.")},
        {{"held-out"}, "FILE", Tr::tr("Also write each run's held-out prediction, as CSV.")},
        {{"lang"},
         "en|zh_CN",
         Tr::tr("The language; the window, a report or a lesson also takes both. Default: the "
                "system's.")},
        {{"h", "help"}, "", Tr::tr("Show this help.")},
        {{"v", "version"}, "", Tr::tr("Show the version.")}};
    return forDesigns + optimiserOptions() + reportOptions() + traceOptions() + others;
}

} // namespace rackwright::cli
