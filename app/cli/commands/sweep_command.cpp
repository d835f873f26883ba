#include "app/cli/commands/sweep_command.h"

#include "app/cli/arguments/optimiser_options.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/formats/quantities.h"
#include "core/studies/text/records.h"
#include "core/studies/text/sweep_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace rackwright::cli {
namespace {

QString typed(double value)
{
    return QString::number(value, 'g', 15);
}

/// Or what is wrong with it, as a fault of --vary.
std::optional<QString> set(Variant& variant, const QString& key, const QString& value)
{
    const auto changed = applySettings(variant.design, variant.catalog, {key + '=' + value});
    if (!changed)
        return QString(changed.error()).replace(QRegularExpression("^--set"), "--vary");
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
        return Cli::tr("--vary %1: Give at most %2 values.").arg(key, countText(mostSweptValues));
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

Expected<SweepAxis, QString> axisOf(const QString& assignment, const QList<Variant>& designs)
{
    SweepAxis axis{assignment.section('=', 0, 0).trimmed(), {}, SweepAxis::Kind::Whole};
    const auto texts = valuesOf(axis.key, assignment.section('=', 1).trimmed(), designs.first());
    if (!texts)
        return texts.error();
    bool areNumbers = true;
    for (const QString& text : *texts) {
        for (Variant design : designs)
            if (const auto error = set(design, axis.key, text))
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
    axis.apply = [key = axis.key, choices = axis.choices](Variant& variant, double value) {
        return !set(variant, key, choices.isEmpty() ? typed(value) : choices[std::lround(value)]);
    };
    return axis;
}

std::optional<QString> addAxes(SweepQuestion& question, const QStringList& assignments)
{
    if (assignments.isEmpty() || assignments.size() > 2)
        return Cli::tr("Give --vary KEY=V1,V2,... once, or twice for a map.");
    qsizetype points = question.designs.size();
    for (const QString& assignment : assignments) {
        const auto axis = axisOf(assignment, question.designs);
        if (!axis)
            return axis.error();
        if (axis->key == question.x.key)
            return Cli::tr("--vary %1 is given twice. Vary two different inputs.").arg(axis->key);
        (question.x.key.isEmpty() ? question.x : question.y.emplace()) = *axis;
        points *= axis->values.size();
    }
    if (points > mostSweptPoints)
        return Cli::tr("That makes %1 rows, and the most is %2. Give fewer values or designs.")
            .arg(countText(static_cast<double>(points)), countText(mostSweptPoints));
    return std::nullopt;
}

/// Only what holds at every value of the second input, which may give the first its effect.
QStringList unusedAxisNotices(const SweepQuestion& question)
{
    QStringList notices;
    for (const Variant& design : question.designs) {
        const SweepAxis& x = question.x;
        const SweepAxis& y = question.y.value_or(x);
        std::optional<QStringList> common;
        for (const double across : y.values) {
            Variant variant = design;
            y.apply(variant, across);
            x.apply(variant, std::ranges::max(x.values));
            const QStringList here =
                unusedKeyNotices(variant.design, variant.catalog, {x.key, y.key}, false);
            if (!common)
                common = here;
            common->removeIf([&](const QString& notice) { return !here.contains(notice); });
        }
        notices += common.value_or(QStringList());
    }
    notices.removeDuplicates();
    return notices;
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
        return Cli::tr(
            "--objective and --keep apply only with --rebalance. Add it, or leave them out.");
    if (call.operands.size() > mostSweptDesigns)
        return Cli::tr("Give at most %1 designs.").arg(countText(mostSweptDesigns));
    for (const QString& operand : call.operands) {
        const auto chosen = loadDesign(operand, call);
        if (!chosen)
            return chosen.error();
        question.designs.append({chosen->design, chosen->catalog});
    }
    if (const auto error = addSweptInputs(question, call.options))
        return *error;
    return question;
}

} // namespace

std::optional<QString> addSweptInputs(SweepQuestion& question, const QCommandLineParser& options)
{
    QStringList keys;
    for (const QString& assignment : options.values("vary") + options.values("set"))
        keys.append(assignment.section('=', 0, 0).trimmed());
    if (auto error = checkTogether(keys))
        return error;
    return addAxes(question, options.values("vary"));
}

CommandResult runSweep(const Invocation& call)
{
    const auto question = questionOf(call);
    if (!question)
        return question.error();
    printNotes(unusedAxisNotices(*question), call.err);
    const QList<SweepPoint> points = sweep(*question);
    const SweepText words(*question, points,
                          [&](double x) { return question->x.key + '=' + typed(x); });
    QStringList findings = words.caveats();
    for (const Metric measure : rankedMetrics)
        findings += words.findings(measure);
    findings += words.breakEvens();

    const Records rows = sweepRecords(*question, points, words.names());
    if (call.options.isSet("json")) {
        call.out << QJsonDocument(
                        QJsonObject{{"rows", recordsJson(rows)},
                                    {"crossovers", recordsJson(crossoverRecords(*question, points,
                                                                                words.names()))},
                                    {"findings", QJsonArray::fromStringList(findings)}})
                        .toJson();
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
