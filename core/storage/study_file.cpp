#include "core/storage/study_file.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/design_causes.h"
#include "core/design/json/brief_json.h"
#include "core/design/json/design_json.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/storage/carried_catalog.h"
#include "core/storage/extract.h"
#include "core/studies/compare/comparison_csv.h"

namespace rackwright {
namespace {

constexpr auto briefFormat = "rackwright-study";
constexpr Choices<Language> languageIds{{Language::English, "en"}, {Language::Chinese, "zh_CN"}};
constexpr Choices<ReportSettings::Subject> subjectIds{
    {ReportSettings::Subject::Decision, "decision"},
    {ReportSettings::Subject::Comparison, "comparison"},
    {ReportSettings::Subject::Design, "design"}};
constexpr Choices<Pick::Kind> pickKinds{
    {Pick::Kind::Design, "design"}, {Pick::Kind::Guest, "guest"}, {Pick::Kind::Example, "example"}};

void describeReport(JsonFields& fields, ReportSettings& report)
{
    fields.choice("subject", report.subject, subjectIds);
    fields.text("title", report.title);
    fields.text("author", report.author);
    fields.text("customer", report.customer);
    fields.text("summary", report.summary, JsonFields::Optional,
                ReportSettings::mostSummaryLetters);
    QString logo = report.logo.toBase64();
    fields.text("logo_base64", logo, JsonFields::Optional, 2 * ReportSettings::mostLogoBytes);
    report.logo = QByteArray::fromBase64(logo.toLatin1());
    if (!logo.isEmpty() && !isLogo(report.logo))
        fields.fail("logo_base64", DesignCause::NotALogo,
                    {bytesText(ReportSettings::mostLogoBytes)});
    fields.choices("languages", report.languages, languageIds);
    if (std::cmp_greater(report.languages.size(), languageIds.size()))
        fields.fail("languages", FileCause::TooManyEntries, {QString::number(languageIds.size())});
    fields.choice("paper", report.paper, paperIds);
    if (fields.isWord("none", "sections", report.sections.isEmpty()))
        report.sections.clear();
    else if (fields.reading() || !report.sections.isEmpty())
        fields.choices("sections", report.sections, sectionIds);
}

/// The first error in a guest's own design or catalog goes to `error`.
void describeGuest(JsonFields& fields, Guest& guest, std::optional<InputError>& error)
{
    QJsonObject design;
    QJsonObject catalog;
    if (!fields.reading()) {
        design = designToJson(guest.design);
        catalog = catalogToJson(carriedCatalog(
            extractDesign({{guest.design}, guest.catalog}, 0, shippedCatalog()).project,
            shippedCatalog()));
    }
    fields.text("file", guest.fileName);
    fields.whole("design", design);
    fields.whole("catalog", catalog);
    if (!fields.reading() || error)
        return;
    const auto own = catalogWith(catalog, shippedCatalog());
    const auto read = own ? designFromJson(design, *own, "guests.design") : own.error();
    if (read)
        guest = {guest.fileName, *read, *own};
    else
        error = read.error();
}

void describeLineup(JsonFields& fields, Lineup& lineup, qsizetype designs,
                    std::optional<InputError>& error)
{
    const auto placeAmong = [](qsizetype count) {
        return Range{0, static_cast<double>(count - 1)};
    };
    fields.list(
        "guests", lineup.guests,
        [&](JsonFields& each, Guest& guest) { describeGuest(each, guest, error); },
        ranges::maxDesigns);
    const auto describePick = [&](JsonFields& each, Pick& pick) {
        each.choice("kind", pick.kind, pickKinds, JsonFields::Required);
        if (pick.kind == Pick::Kind::Example)
            each.text("example", pick.exampleId, JsonFields::Required);
        else
            each.number("index", pick.index,
                        placeAmong(pick.kind == Pick::Kind::Guest ? lineup.guests.size() : designs),
                        JsonFields::Required);
    };
    fields.list("picks", lineup.picks, describePick, 3 * ranges::maxDesigns);

    Terms& terms = lineup.terms;
    auto baseline = static_cast<int>(terms.baseline);
    fields.number("baseline", baseline, placeAmong(3LL * ranges::maxDesigns));
    terms.baseline = baseline;
    fields.choice("equal", terms.normalisation, normalisationIds);
    fields.number("power_w", terms.powerW, ranges::powerLimitW);
    fields.number("tokens_per_s_per_user", terms.tokensPerSPerUser, ranges::speedTarget);
    fields.flag("align", terms.aligned);
    fields.flag("rebalance", terms.rebalanced);
}

void describeStudy(JsonFields& fields, Study& study, const Project& project,
                   std::optional<InputError>& error)
{
    const qsizetype designs = project.designs.size();
    fields.text("name", study.name);
    describeBrief(fields, study.brief, project.catalog);
    for (const OwnCandidate& own : std::as_const(study.brief.own))
        if (fields.reading() && own.design >= designs)
            fields.fail("own", FileCause::OutOfRange,
                        {QString::number(own.design + 1), "1", QString::number(designs)});
    fields.object("compare",
                  [&](JsonFields& inner) { describeLineup(inner, study.lineup, designs, error); });
    fields.object("report", study.report, describeReport);
    fields.whole("results", study.results);
}

} // namespace

Expected<Study, InputError> studyFromJson(const QJsonValue& json, const Project& project,
                                          const QString& place)
{
    Study study;
    std::optional<InputError> ofGuest;
    const auto error = JsonFields::read(
        json, [&](JsonFields& fields) { describeStudy(fields, study, project, ofGuest); }, place);
    if (error || ofGuest)
        return error ? *error : *ofGuest;
    return study;
}

QJsonObject studyToJson(Study study)
{
    std::optional<InputError> none;
    return JsonFields::write([&](JsonFields& fields) { describeStudy(fields, study, {}, none); });
}

bool isBriefJson(const QJsonObject& root)
{
    return root.contains("format")
               ? root["format"] == briefFormat
               : root.contains("services") && !root.contains("design") && !root.contains("network");
}

Expected<StoredProject, InputError> readBrief(QJsonObject root)
{
    QJsonObject around;
    for (const char* key : {"format", "version", "designs", "catalog", "quotes"})
        if (root.contains(key))
            around[key] = root.take(key);
    if (const double version = around.value("version").toDouble(); version > fileVersion)
        return InputError{FileCause::NewerVersion,
                          {plainNumber(version), plainNumber(fileVersion)}};
    if (const QJsonValue designs = around.value("designs");
        !designs.isArray() && !designs.isUndefined())
        return InputError{FileCause::NotAList, {"designs"}, "designs"};

    StoredProject stored;
    QJsonArray own;
    for (const QJsonValue design : around.value("designs").toArray()) {
        stored.designs.append(design);
        own.append(QJsonObject{{"design", stored.designs.size()}});
    }
    if (own.size() > ranges::maxDesigns)
        return InputError{
            FileCause::TooManyEntries, {QString::number(ranges::maxDesigns)}, "designs"};
    if (own.isEmpty())
        stored.designs.append(designToJson(emptyDesign()));
    else if (!root.contains("own"))
        root["own"] = own;
    stored.catalog = around.value("catalog");
    if (around.contains("quotes") && (stored.catalog.isObject() || stored.catalog.isUndefined())) {
        QJsonObject catalog = stored.catalog.toObject();
        catalog["quotes"] = around.value("quotes");
        stored.catalog = catalog;
    }
    if (QJsonValue report = root.value("report");
        report.isUndefined() || (report.isObject() && !report.toObject().contains("subject"))) {
        QJsonObject settings = report.toObject();
        settings["subject"] = choiceName(ReportSettings::Subject::Decision, subjectIds);
        root["report"] = settings;
    }
    stored.studies = {root};
    return stored;
}

bool isLogo(const QByteArray& bytes)
{
    return bytes.size() <= ReportSettings::mostLogoBytes &&
           (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF"));
}

Expected<QByteArray, InputError> readLogo(const QString& path)
{
    auto bytes = readBytes(path, ReportSettings::mostLogoBytes);
    if (bytes ? isLogo(*bytes) : bytes.error().cause != FileCause::FileTooLarge)
        return bytes ? bytes : inFile(bytes.error(), path);
    return inFile({DesignCause::NotALogo, {bytesText(ReportSettings::mostLogoBytes)}}, path);
}

} // namespace rackwright
