#include "app/cli/commands/sweep_command.h"

#include "app/cli/arguments/optimiser_options.h"
#include "app/cli/arguments/settings.h"
#include "app/cli/arguments/text_table.h"
#include "core/formats/quantities.h"
#include "core/studies/text/records.h"

#include <QRegularExpression>

#include <cmath>

namespace rackwright::cli {
namespace {

QString typed(double value)
{
    return QString::number(value, 'g', 15);
}

/// Those of --set that come after `key`, and so must be applied again. Copies would multiply.
QStringList settingsAfter(const QString& key, const QCommandLineParser& options)
{
    QStringList later = options.values("set");
    later.removeIf([&](const QString& assignment) {
        return keyOf(assignment) == "copies" ||
               rankOfSetting(keyOf(assignment)) <= rankOfSetting(key);
    });
    return later;
}

/// Or what is wrong with it, as a fault of --vary.
std::optional<QString> set(Variant& variant, const QString& key, const QString& value,
                           const QStringList& later = {})
{
    const auto changed =
        applySettings(variant.design, variant.catalog, QStringList(key + '=' + value) + later);
    if (!changed)
        return QString(changed.error()).replace("--set " + key + '=', "--vary " + key + '=');
    variant = {changed->design, changed->catalog};
    return std::nullopt;
}

/// FROM..TO:POINTS gives whole numbers if the key takes no others.
Expected<QStringList, QString> valuesOf(const QString& key, const QString& list,
                                        const Variant& design)
{
    static const QRegularExpression span(R"(^([\d.eE+]+?)\.\.([\d.eE+]+):(\d{1,9})$)");
    const QRegularExpressionMatch match = span.match(list);
    QStringList values = list.split(',');
    if (std::max<qsizetype>(values.size(), match.captured(3).toInt()) > mostSweptValues)
        return Tr::tr("--vary %1: Give at most %2 values.").arg(key, countText(mostSweptValues));
    if (match.captured(3).toInt() >= 2) {
        const Range ends{match.captured(1).toDouble(), match.captured(2).toDouble()};
        Variant probe = design;
        const bool whole = set(probe, key, typed(std::min(ends.min, ends.max) + 1e-6)).has_value();
        values.clear();
        for (const double value : valuesOver(ends, match.captured(3).toInt(), whole))
            values.append(typed(value));
    }
    for (QString& value : values)
        value = value.trimmed();
    return values;
}

Expected<SweepAxis, QString> axisOf(const QString& assignment, const QList<Variant>& designs,
                                    const QCommandLineParser& options)
{
    SweepAxis axis{keyOf(assignment), {}, SweepAxis::Kind::Whole};
    const QStringList later = settingsAfter(axis.key, options);
    const auto texts = valuesOf(axis.key, assignment.section('=', 1).trimmed(), designs.first());
    if (!texts)
        return texts.error();
    bool areNumbers = true;
    for (const QString& text : *texts) {
        for (Variant design : designs)
            if (const auto error = set(design, axis.key, text, later))
                return *error;
        bool isNumber = false;
        const double value = axis.values.emplace_back(text.toDouble(&isNumber));
        areNumbers = areNumbers && isNumber;
        if (value != std::round(value) || value <= 1)
            axis.kind = SweepAxis::Kind::Real;
    }
    if (!areNumbers) {
        axis.kind = SweepAxis::Kind::Choice;
        axis.choices = *texts;
        std::iota(axis.values.begin(), axis.values.end(), 0);
    }
    axis.apply = [key = axis.key, choices = axis.choices, later](Variant& variant, double value) {
        return !set(variant, key, choices.isEmpty() ? typed(value) : choices[std::lround(value)],
                    later);
    };
    return axis;
}

/// Only what holds at every value of the second input, which may give the first its effect.
QList<UnusedKey> unusedAxes(const Variant& design, const SweepAxis& x, const SweepAxis& y)
{
    std::optional<QList<UnusedKey>> common;
    for (const double across : y.values) {
        Variant variant = design;
        y.apply(variant, across);
        x.apply(variant, std::ranges::max(x.values));
        const QList<UnusedKey> here =
            unusedKeys(variant.design, variant.catalog, {x.key, y.key}, false);
        if (!common)
            common = here;
        common->removeIf([&](const UnusedKey& key) { return !here.contains(key); });
    }
    return common.value_or(QList<UnusedKey>());
}

Expected<SweepQuestion, QString> questionOf(const Invocation& call)
{
    SweepQuestion question;
    const auto options = balanceOptionsOf(call.options);
    if (!options)
        return options.error();
    if (call.options.isSet("rebalance"))
        question.rebalance = *options;
    else if (call.options.isSet("objective") || call.options.isSet("keep"))
        return Tr::tr(
            "--objective and --keep apply only with --rebalance. Add it, or leave them out.");
    if (call.operands.size() > mostSweptDesigns)
        return Tr::tr("Give at most %1 designs.").arg(countText(mostSweptDesigns));
    for (const QString& operand : call.operands) {
        const auto chosen = loadDesigns(operand, call);
        if (!chosen)
            return chosen.error();
        question.designs.append({chosen->first().design, chosen->first().catalog});
    }
    if (const auto error = addSweptInputs(question, call.options))
        return *error;
    return question;
}

} // namespace

std::optional<QString> addSweptInputs(SweepQuestion& question, const QCommandLineParser& options)
{
    const QStringList assignments = options.values("vary");
    QStringList keys;
    std::ranges::transform(assignments + options.values("set"), std::back_inserter(keys), keyOf);
    if (auto error = checkTogether(keys))
        return error;
    if (assignments.isEmpty() || assignments.size() > 2)
        return Tr::tr("Give --vary KEY=V1,V2,... once, or twice for a map.");
    qsizetype points = question.designs.size();
    for (const QString& assignment : assignments) {
        const auto axis = axisOf(assignment, question.designs, options);
        if (!axis)
            return axis.error();
        if (question.rebalance && axis->key.endsWith("layout"))
            return Tr::tr("--vary %1: Balancing may replace the roles that a layout is for. Leave "
                          "out --rebalance.")
                .arg(axis->key);
        if (axis->key == question.x.key)
            return Tr::tr("--vary %1 is given twice. Vary two different inputs.").arg(axis->key);
        (question.x.key.isEmpty() ? question.x : question.y.emplace()) = *axis;
        points *= axis->values.size();
    }
    question.setsYFirst =
        question.y && rankOfSetting(question.y->key) < rankOfSetting(question.x.key);
    if (points > mostSweptPoints)
        return Tr::tr("That makes %1 rows, and the most is %2. Give fewer values or designs.")
            .arg(countText(static_cast<double>(points)), countText(mostSweptPoints));
    return std::nullopt;
}

void printUnusedAxes(const SweepQuestion& question, const SweepText& words, QTextStream& err)
{
    // The results know what the chosen layouts leave unused, and the keys what no result reads.
    // A reason that both know is given once.
    QStringList ofResults = words.unusedInputs();
    QStringList ofKeys;
    for (const Variant& design : question.designs)
        for (const UnusedKey& key :
             unusedAxes(design, question.x, question.y.value_or(question.x))) {
            ofKeys.append(key.notice);
            ofResults.removeIf([&](const QString& text) { return text.endsWith(key.reason); });
        }
    ofKeys.removeDuplicates();
    printNotes(ofKeys + ofResults, err);
}

CommandResult runSweep(const Invocation& call)
{
    const auto question = questionOf(call);
    if (!question)
        return question.error();

    const QList<SweepPoint> points = sweep(*question);
    const SweepText words(*question, points,
                          [&](double x) { return question->x.key + '=' + typed(x); });
    printUnusedAxes(*question, words, call.err);
    QStringList findings = words.caveats();
    for (const Metric measure : rankedMetrics)
        findings += words.findings(measure);
    findings += words.breakEvens();

    const Records rows = sweepRecords(*question, points, words.names());
    if (call.options.isSet("json")) {
        call.out << jsonText(
            {{"rows", recordsJson(rows)},
             {"crossovers", recordsJson(crossoverRecords(*question, points, words.names()))},
             {"findings", QJsonArray::fromStringList(findings)}});
    } else {
        call.out << recordsCsv(rows);
        for (const QString& finding : question->designs.size() > 1 ? findings : QStringList())
            call.err << printable(finding) << '\n';
    }
    const bool anyRuns = std::ranges::any_of(points, [](const SweepPoint& point) {
        return std::ranges::any_of(point.cells, &Evaluation::runs, &SweepCell::evaluation);
    });
    return anyRuns ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
