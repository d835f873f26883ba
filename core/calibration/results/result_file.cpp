#include "core/calibration/results/result_file.h"

#include "core/calibration/results/tools.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/formats/local_text.h"
#include "core/formats/tables/table_causes.h"
#include "core/formats/text_decoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rackwright {
namespace {

struct ResultEntry {
    int line = 0;
    QJsonObject object;
};

/// What `text` starts with, if it is a number that Python writes but JSON does not allow.
QByteArrayView bareWord(QByteArrayView text)
{
    for (const QByteArrayView word : {"-Infinity", "Infinity", "NaN"})
        if (text.front() == word.front() && text.startsWith(word))
            return word;
    return {};
}

/// Takes the object that `text` starts with, and quotes its bare words. Absent if it never ends.
std::optional<QByteArray> takeObject(QByteArrayView& text)
{
    QByteArray object;
    qsizetype copied = 0;
    bool isQuoted = false;
    for (qsizetype at = 0, depth = 0; at < text.size(); ++at) {
        const char letter = text[at];
        isQuoted = isQuoted != (letter == '"');
        if (isQuoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (const QByteArrayView word = bareWord(text.sliced(at)); !word.isEmpty()) {
            object.append(text.sliced(copied, at - copied)).append('"').append(word).append('"');
            copied = at + word.size();
            at = copied - 1;
        } else if (letter == '{') {
            ++depth;
        } else if (letter == '}' && --depth == 0) {
            object.append(text.sliced(copied, at + 1 - copied));
            text = text.sliced(at + 1);
            return object;
        }
    }
    return std::nullopt;
}

/// The outermost objects, whether a list holds them or not.
Expected<QList<ResultEntry>, InputError> entriesOf(QByteArrayView text)
{
    QList<ResultEntry> entries;
    for (int line = 1; !text.isEmpty();) {
        if (QByteArrayView(" \t\n[],").contains(text.front())) {
            line += text.front() == '\n' ? 1 : 0;
            text = text.sliced(1);
            continue;
        }
        // A comment, or the fence of a block that was copied from a chat or a wiki.
        if (QByteArrayView("#/`").contains(text.front())) {
            text = text.sliced(text.contains('\n') ? text.indexOf('\n') : text.size());
            continue;
        }
        const std::optional<QByteArray> bytes =
            text.front() == '{' ? takeObject(text) : std::nullopt;
        if (!bytes)
            return InputError{RunsCause::BadJson, {}, line};
        QJsonParseError status;
        entries.append({line, QJsonDocument::fromJson(*bytes, &status).object()});
        if (status.error != QJsonParseError::NoError)
            return InputError{
                RunsCause::BadJson, {}, line + bytes->left(status.offset).count('\n')};
        if (ResultFields(entries.last().object).has("metadata.benchmark_phase"))
            return InputError{RunsCause::SingleRequests};
        if (entries.size() > maxOwnRuns)
            return InputError{RunsCause::TooManyRuns, {QString::number(maxOwnRuns)}};
        line += static_cast<int>(bytes->count('\n'));
    }
    return entries;
}

/// GuideLLM keeps all the loads of a sweep in one object.
QList<ResultEntry> loadsOf(const QList<ResultEntry>& entries)
{
    QList<ResultEntry> loads;
    for (const ResultEntry& entry : entries) {
        const QJsonArray benchmarks = entry.object["benchmarks"].toArray();
        for (const auto& benchmark : benchmarks)
            loads.append({entry.line, benchmark.toObject()});
        if (benchmarks.isEmpty())
            loads.append(entry);
    }
    return loads;
}

Expected<BenchResult, InputError> resultOf(const QJsonObject& object)
{
    ResultFields fields(object);
    const auto hasAny = [&](const QStringList& paths) { return fields.has(fields.firstOf(paths)); };
    if (hasAny({"avg_latency", "elapsed_time"}))
        return InputError{RunsCause::OtherBenchmark};
    const auto read = hasAny({"output_tput_per_gpu", "request_metrics"}) ? readInferencexResult
                      : hasAny({"completed", "output_throughput"})       ? readServeResult
                      : hasAny({"metrics.request_totals"})               ? readGuidellmResult
                      : hasAny({"input_config", "aiperf_version"})       ? readAiperfResult
                                                                         : nullptr;
    if (!read)
        return InputError{RunsCause::NotServeResult};
    const BenchResult result = read(fields);
    if (!result.measured.ttftS && !result.measured.tpotS && !result.measured.outputTokensPerS)
        fields.fail(RunsCause::MissingField, {"output_throughput"});
    if (fields.error())
        return *fields.error();
    return result;
}

} // namespace

bool looksLikeJson(const QByteArray& bytes)
{
    static const QRegularExpression start(R"(^\s*(?:[#/`][^\r\n]*[\r\n]\s*)*(\{|\[\s*[{\]]))");
    return start.match(asciiOf(bytes.left(4000))).hasMatch();
}

bool hasResultKeys(const QByteArray& start)
{
    static const QRegularExpression key("\"(output_throughput|total_input_tokens|random_input_len|"
                                        "output_tput_per_gpu|request_metrics|aiperf_version|"
                                        "request_throughput|guidellm_version|benchmarks|benchmark_"
                                        "phase|avg_latency|elapsed_time)\"\\s*:");
    return looksLikeJson(start) && asciiOf(start).contains(key);
}

QString resultCaveatText(BenchResult::Caveat caveat, int runs)
{
    if (caveat == BenchResult::Caveat::None || runs == 0)
        return {};
    return caveat == BenchResult::Caveat::Burst
               ? Tr::tr("%Ln run(s) sent all requests at once. Each request counts as a user, and "
                        "TTFT is left out.",
                        nullptr, runs)
               : Tr::tr("%Ln run(s) had fewer than three requests a user. Predictions assume about "
                        "ten.",
                        nullptr, runs);
}

Expected<BenchResults, InputError> parseResults(const QByteArray& bytes, const QString& name)
{
    std::optional<QString> text = decodedText(bytes, OtherEncoding::Gbk);
    if (!text)
        return InputError{TableCause::NotText};
    // Files that were joined keep their byte-order marks.
    const auto entries = entriesOf(std::exchange(*text, {}).remove(QChar::ByteOrderMark).toUtf8());
    if (!entries)
        return entries.error();
    const QList<ResultEntry> loads = loadsOf(*entries);
    BenchResults read;
    for (qsizetype index = 0; index < loads.size(); ++index) {
        auto result = resultOf(loads[index].object);
        if (result) {
            result->id = loads.size() == 1 ? name : name + " #" + QString::number(index + 1);
            read.results.append(*result);
            continue;
        }
        InputError& error = read.unusable.emplace_back(result.error());
        if (entries->size() > 1)
            error.line = loads[index].line;
        else if (loads.size() > 1)
            error.place = QString("benchmarks[%1]").arg(index);
    }
    if (read.results.isEmpty())
        return read.unusable.value(0, {RunsCause::NotServeResult});
    return read;
}

} // namespace rackwright
