#include "core/calibration/runs/vllm_results.h"

#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/ranges.h"
#include "core/formats/tables/table_causes.h"
#include "core/formats/text_decoding.h"

#include <QDate>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace rackwright {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// With more failures than this share, the requests that finished saw another load.
constexpr double mostFailed = 0.05;
constexpr int leastRequestsPerUser = 3;

struct Entry {
    int line = 0;
    QJsonObject object;
};

/// What `text` starts with, if it is a number that Python writes but JSON does not allow.
QStringView bareWord(QStringView text)
{
    for (const QStringView word : {u"-Infinity", u"Infinity", u"NaN"})
        if (text.startsWith(word))
            return word;
    return {};
}

/// Cuts out the outermost objects, whether a list holds them or not, and quotes bare words.
Expected<QList<Entry>, InputError> entriesOf(QStringView text)
{
    QList<Entry> entries;
    QString object;
    int line = 1;
    int firstLine = 1;
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        line += letter == '\n' ? 1 : 0;
        if (depth == 0 && letter != '{') {
            if (letter.isSpace() || QStringView(u"[],\ufeff").contains(letter))
                continue;
            // A comment, or the fence of a block that was copied from a chat or a wiki.
            if (!QStringView(u"#/`").contains(letter))
                return InputError{RunsCause::BadJson, {}, line};
            while (at + 1 < text.size() && text[at + 1] != '\n')
                ++at;
            continue;
        }
        if (depth == 0)
            firstLine = line;
        if (const QStringView word = quoted ? QStringView() : bareWord(text.sliced(at));
            !word.isEmpty()) {
            object += '"' + word.toString() + '"';
            at += word.size() - 1;
            continue;
        }
        object += letter;
        if (quoted && letter == '\\' && at + 1 < text.size())
            object += text[++at];
        else if (letter == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
        if (depth > 0)
            continue;

        const QByteArray bytes = std::exchange(object, {}).toUtf8();
        QJsonParseError status;
        entries.append({firstLine, QJsonDocument::fromJson(bytes, &status).object()});
        if (status.error != QJsonParseError::NoError)
            return InputError{
                RunsCause::BadJson, {}, firstLine + int(bytes.left(status.offset).count('\n'))};
        if (entries.size() > maxOwnRuns)
            return InputError{RunsCause::TooManyRuns, {QString::number(maxOwnRuns)}};
    }
    if (depth > 0)
        return InputError{RunsCause::BadJson, {}, firstLine};
    return entries;
}

/// Reads the numbers of one result, and keeps the first error.
class Fields {
public:
    explicit Fields(const Entry& entry) : m_entry(entry) {}

    const std::optional<InputError>& error() const { return m_error; }

    /// Absent if it is missing, null or NaN. A number in quotes counts, as "inf" does.
    std::optional<double> number(const char* key, Range range)
    {
        const QJsonValue json = m_entry.object.value(QLatin1String(key));
        const QString text = json.toVariant().toString().trimmed().toLower();
        const bool isScalar = !json.isArray() && !json.isObject();
        if (isScalar && QStringList{"", "nan", "none", "null"}.contains(text))
            return std::nullopt;
        bool ok = true;
        const double value = text == "infinity" ? infinity : text.toDouble(&ok);
        if (ok && range.contains(value))
            return value;
        fail(ok ? RunsCause::FieldOutOfRange : RunsCause::FieldNotANumber, {key, text.left(40)});
        return std::nullopt;
    }

    double required(const char* key, Range range)
    {
        const std::optional<double> value = number(key, range);
        if (!value)
            fail(RunsCause::MissingField, {key});
        return value.value_or(1);
    }

    /// vLLM writes zero for what it could not measure, such as the TPOT of one-token answers.
    std::optional<double> measurement(const char* key, double unit)
    {
        const double value = number(key, {0, 1e12}).value_or(0) * unit;
        return value >= 1e-9 ? std::optional(value) : std::nullopt;
    }

    int meanLength(const char* key, double requests)
    {
        const Range total{ranges::tokens.min * requests, ranges::tokens.max * requests};
        return static_cast<int>(std::lround(required(key, total) / requests));
    }

    void fail(InputCause code, const QStringList& arguments = {})
    {
        if (!m_error)
            m_error = {code, arguments, m_entry.line};
    }

private:
    const Entry& m_entry;
    std::optional<InputError> m_error;
};

void readLoad(Fields& fields, double completed, VllmResult& result)
{
    const std::optional<double> limit = fields.number("max_concurrency", {0, infinity});
    const std::optional<double> given =
        fields.number("request_rate", {ranges::requestsPerS.min, infinity});
    if (!given && !limit)
        fields.fail(RunsCause::MissingField, {"request_rate"});
    const double rate = given.value_or(infinity);
    // vLLM takes a limit of zero for none.
    const double users = std::min(limit >= 1.0 ? *limit : infinity, completed);
    RunFigures& measured = result.measured;

    if (ranges::requestsPerS.contains(rate)) {
        // Little's law: the limit decides only if the rate would keep more requests in flight.
        const double latencyS = measured.tpotS ? measured.ttftS.value_or(0) +
                                                     *measured.tpotS * (result.outputTokens - 1)
                                               : measured.ttftS.value_or(infinity);
        if (users == completed || rate * latencyS < users) {
            result.load = {.kind = LoadKind::RequestRate, .requestsPerS = rate};
            return;
        }
    }
    result.load = {LoadKind::Users, static_cast<int>(users)};
    if (users == completed && completed > 1) {
        result.caveat = VllmResult::Caveat::Burst;
        measured.ttftS.reset();
    } else if (completed < leastRequestsPerUser * users) {
        result.caveat = VllmResult::Caveat::Short;
    }
}

QString dateOf(const QString& text)
{
    // vLLM's own form is 20250815-093000.
    const QDate date = QDate::fromString(text.left(8), "yyyyMMdd");
    return (date.isValid() ? date : QDate::fromString(text.left(10), Qt::ISODate))
        .toString(Qt::ISODate);
}

Expected<VllmResult, InputError> resultOf(const Entry& entry)
{
    const QJsonObject& object = entry.object;
    if (object.contains("avg_latency") || object.contains("elapsed_time"))
        return InputError{RunsCause::OtherBenchmark, {}, entry.line};
    if (!object.contains("completed") && !object.contains("output_throughput"))
        return InputError{RunsCause::NotServeResult, {}, entry.line};
    if (!object["ramp_up_strategy"].toString().isEmpty())
        return InputError{RunsCause::RampedLoad, {}, entry.line};

    Fields fields(entry);
    const Range count{0, ranges::users.max};
    const double completed = std::floor(fields.required("completed", count));
    const double sent = std::max(completed + fields.number("failed", count).value_or(0),
                                 fields.number("num_prompts", count).value_or(0));
    if (completed == 0 || sent - completed > mostFailed * sent)
        fields.fail(RunsCause::FailedRun,
                    {QString::number(completed, 'f', 0), QString::number(sent, 'f', 0)});
    if (fields.error())
        return *fields.error();

    VllmResult result{.modelId = object["model_id"].toString().trimmed(),
                      .date = dateOf(object["date"].toString().trimmed()),
                      .inputTokens = fields.meanLength("total_input_tokens", completed),
                      .outputTokens = fields.meanLength("total_output_tokens", completed),
                      .measured = {fields.measurement("median_ttft_ms", 1e-3),
                                   fields.measurement("median_tpot_ms", 1e-3),
                                   fields.measurement("output_throughput", 1)}};
    readLoad(fields, completed, result);
    if (!result.measured.ttftS && !result.measured.tpotS && !result.measured.outputTokensPerS)
        fields.fail(RunsCause::MissingField, {"output_throughput"});
    if (fields.error())
        return *fields.error();
    return result;
}

} // namespace

bool looksLikeJson(const QByteArray& bytes)
{
    static const QRegularExpression start(R"(^\s*(?:[#/`].*\n\s*)*(\{|\[\s*[{\]]))");
    return start.match(decodedText(bytes, OtherEncoding::Gbk).value_or(QString()).left(1000))
        .hasMatch();
}

Expected<VllmResults, InputError> parseVllmResults(const QByteArray& bytes, const QString& name)
{
    const std::optional<QString> text = decodedText(bytes, OtherEncoding::Gbk);
    if (!text)
        return InputError{TableCause::NotText};
    const auto entries = entriesOf(*text);
    if (!entries)
        return entries.error();
    VllmResults read;
    for (qsizetype index = 0; index < entries->size(); ++index) {
        auto result = resultOf(entries->at(index));
        if (!result) {
            read.unusable.append(result.error());
            if (entries->size() == 1)
                read.unusable.last().line = 0;
            continue;
        }
        result->id = entries->size() == 1 ? name : name + " #" + QString::number(index + 1);
        read.results.append(*result);
    }
    if (read.results.isEmpty())
        return read.unusable.value(0, {RunsCause::NotServeResult});
    return read;
}

} // namespace rackwright
