#include "core/deploy/files/readme.h"

#include "core/base/mapped.h"
#include "core/deploy/files/dynamo.h"
#include "core/design/speculation.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"

#include <QRegularExpression>

namespace rackwright::deploy {
namespace {

QString markdownText(const QString& text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|#&]))");
    return text.simplified().replace(special, R"(\\1)");
}

QString markdownTable(const QList<QStringList>& rows)
{
    QStringList lines = mapped(rows, [](const QStringList& row) {
        return "| " + mapped(row, markdownText).join(" | ") + " |";
    });
    lines.insert(1, '|' + QString("---|").repeated(rows.first().size()));
    return lines.join('\n');
}

QStringList stepsOf(const Folder& folder, const QString& url)
{
    const Plan& plan = folder.plan;
    const auto has = [&](const char* name) {
        return std::ranges::count(folder.files, name, &File::name) > 0;
    };
    const Techniques& techniques = plan.service().techniques;
    QStringList steps{Tr::tr("Check that %1 is a checkpoint of %2 in %3, and that every worker can "
                             "read it. The plan's memory and speed depend on that format.")
                          .arg(markdownText(plan.request.checkpoint),
                               markdownText(plan.model().name.text()),
                               formatName(plan.pools.first().result.weights))};
    if (techniques.speculation == Speculation::Eagle && draftTokensOf(techniques, plan.model()) > 0)
        steps << Tr::tr("Do the same for the EAGLE-3 draft model, %1.")
                     .arg(markdownText(plan.request.draftCheckpoint));
    steps << Tr::tr("If the checkpoint comes with code of its own, read that code, and then add "
                    "the server's option to trust it, also to the benchmark.");
    if (plan.target->isOperator()) {
        steps << Tr::tr("Check that the cluster can pull %1. Put your registry's host before that "
                        "name, and add a volume if the checkpoint is a path.")
                     .arg(markdownText(plan.request.image));
        if (std::ranges::any_of(plan.pools,
                                [](const PlannedPool& pool) { return pool.nodes() > 1; }))
            steps << Tr::tr(
                "Install Grove, or LeaderWorkerSet with Volcano, for the workers that span nodes. "
                "For NVLink between nodes, add a claim on a ComputeDomain to their pods.");
        if (std::ranges::any_of(plan.pools,
                                [](const PlannedPool& pool) { return pool.capW.has_value(); }))
            steps << Tr::tr("Install Dynamo's power agent, which applies the power caps.");
        return steps << Tr::tr("Run `%1`.")
                            .arg(QString("kubectl apply") +
                                 (has("engine.yaml") ? " -f engine.yaml" : "") + " -f dynamo.yaml")
                     << Tr::tr("Run `%1`.")
                            .arg("kubectl port-forward svc/" + deploymentName(plan) +
                                 "-frontend 8000:8000");
    }
    steps << Tr::tr("Give each host name in `workers.tsv` its tray's address, in DNS or in "
                    "`/etc/hosts`. `trays.csv` says which tray each is.")
          << Tr::tr("Copy this folder to the same path on every tray. The workers ask for no key, "
                    "so keep their network private.");
    if (!plan.engine->mpiLauncher.isEmpty() &&
        std::ranges::any_of(plan.pools, [](const PlannedPool& pool) { return pool.nodes() > 1; }))
        steps << Tr::tr(
            "Install Open MPI, and let the trays reach each other by SSH without a password.");
    if (has("power-caps.sh"))
        steps << Tr::tr("On every tray, run `sudo ./power-caps.sh HOST`.");
    steps << Tr::tr("On every tray, run `./start.sh HOST`. The logs go to `logs/`.");
    if (has("router.sh"))
        steps << Tr::tr("On one machine, run `./router.sh`.");
    if (!url.isEmpty())
        steps << Tr::tr("The service then answers at `%1`.").arg(url);
    return steps;
}

} // namespace

QList<QStringList> poolRows(const Plan& plan)
{
    QList<QStringList> rows{{Tr::tr("Pool"), Tr::tr("Chip"), Tr::tr("Workers"), Tr::tr("Layout"),
                             Tr::tr("Processes × devices"), Tr::tr("Power cap")}};
    for (const PlannedPool& pool : plan.pools)
        rows.append({pool.name, plan.catalog.accelerator(pool.result.acceleratorId).name.text(),
                     countText(pool.workers), layoutName(pool.result.layout),
                     countText(pool.nodes()) + " × " + countText(pool.devicesPerNode),
                     pool.capW ? wattsText(*pool.capW) : "–"});
    return rows;
}

QList<QStringList> trialRows(const QList<Trial>& trials)
{
    QList<QStringList> rows{
        {Tr::tr("Users"), Tr::tr("Median TTFT"), Tr::tr("Median TPOT"), Tr::tr("Output tokens/s")}};
    for (const Trial& trial : trials) {
        const auto cell = [&](RunFigure figure, Band Bands::* band, QString (*text)(double)) {
            const double value = (trial.predicted.*figure).value();
            if (!trial.bands)
                return text(value);
            const auto [low, high] = (*trial.bands).*band;
            return Tr::tr("%1 (%2 to %3)").arg(text(value), text(value * low), text(value * high));
        };
        rows.append({countText(trial.users), cell(&RunFigures::ttftS, &Bands::ttft, secondsText),
                     cell(&RunFigures::tpotS, &Bands::tpot, secondsText),
                     cell(&RunFigures::outputTokensPerS, &Bands::throughput, numberText)});
    }
    return rows;
}

QString readmeOf(const Folder& folder, const QString& url)
{
    const Plan& plan = folder.plan;
    QStringList steps = stepsOf(folder, url);
    for (qsizetype index = 0; index < steps.size(); ++index)
        steps[index].prepend(QString("%1. ").arg(index + 1));
    QStringList blocks{"# " + markdownText(Tr::tr("%1 on %2", "a model, a design")
                                               .arg(plan.model().name.text(),
                                                    designName(plan.design, plan.catalog))),
                       provenanceText(plan), markdownTable(poolRows(plan))};
    if (!plan.notes.isEmpty())
        blocks << "## " + Tr::tr("Where the files differ from the plan")
               << "- " + mapped(plan.notes, markdownText).join("\n- ");
    blocks << "## " + Tr::tr("Launch") << steps.join('\n');
    if (!folder.trials.isEmpty())
        blocks << "## " + Tr::tr("Test the plan")
               << paragraphOf(
                      {Tr::tr("Run `./benchmark.sh`. It sends random prompts of the planned mean "
                              "lengths, with no shared prefixes. These are the predictions, with "
                              "their 80% ranges."),
                       Tr::tr("The client comes with %1, and needs an open file for each user "
                              "(`ulimit -n`).")
                           .arg(plan.target->router == Router::Sglang ? "SGLang" : "vLLM"),
                       Tr::tr("Confidence: %1.").arg(confidenceName(plan.result().confidence))})
               << markdownTable(trialRows(folder.trials))
               << Tr::tr("Drop the files in `results/` on Rackwright's window, or give them to "
                         "`rackwright predict`. They carry the layout and these figures, so "
                         "nothing is asked.");
    return blocks.join("\n\n") + '\n';
}

} // namespace rackwright::deploy
