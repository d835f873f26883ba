#include "core/storage/project_file.h"

#include "core/catalog/checks.h"
#include "core/catalog/ranges.h"
#include "core/design/json/design_json.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_fields.h"
#include "core/formats/json_text.h"
#include "core/formats/local_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/carried_catalog.h"
#include "core/storage/migration.h"
#include "core/storage/rackplan.h"
#include "core/storage/study_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackwright {
namespace {

constexpr auto jsonFormat = "rackwright-design";
QString digestOfContent(const StoredProject& stored)
{
    QJsonArray content{stored.designs.first(), stored.catalog};
    // Where there is a study, the other designs are its candidates.
    if (!stored.studies.isEmpty())
        for (const QJsonValue& each : stored.designs + stored.studies)
            content.append(each);
    return checksum(QJsonDocument(content).toJson(QJsonDocument::Compact));
}

QString stampOf(const QString& source, const QString& contentDigest)
{
    return checksum((source + contentDigest).toUtf8());
}

bool hasSuffix(const QString& path, const char* suffix)
{
    return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
}

Expected<StoredProject, InputError> readDesignFile(const QString& path, const QByteArray& bytes)
{
    const auto json = parseJson(bytes);
    if (!json) {
        const bool meantAsJson =
            hasSuffix(path, ".json") || bytes.left(64).trimmed().startsWith('{');
        return meantAsJson ? json.error() : InputError{FileCause::ForeignFile};
    }
    const QJsonObject root = json->toObject();
    if (isBriefJson(root))
        return readBrief(root);
    if (!isDesignJson(root))
        return InputError{FileCause::ForeignJson};
    if (const double version = root["version"].toDouble(); version > fileVersion)
        return InputError{FileCause::NewerVersion,
                          {plainNumber(version), plainNumber(fileVersion)}};

    StoredProject stored{{QJsonValue()}};
    const auto describe = [&](JsonFields& fields) {
        QString format;
        fields.text("format", format);
        fields.number("version", stored.version, {1, fileVersion});
        fields.text("output_stamp", stored.outputStamp);
        stored.designs.first() = fields.unread("design", JsonFields::Required);
        stored.catalog = fields.unread("catalog");
        if (const QJsonValue trace = fields.unread("trace"); trace.isObject()) {
            QJsonObject heading = trace.toObject();
            const QByteArray data = heading.take("data").toString().toLatin1();
            stored.traces.append({heading, QByteArray::fromBase64(data)});
        }
    };
    if (auto error = JsonFields::read(root, describe))
        return *error;
    return stored;
}

QByteArray designFileBytes(const StoredProject& stored)
{
    QJsonObject root{{"format", jsonFormat},
                     {"version", fileVersion},

                     {"design", stored.designs.first()},
                     {"catalog", stored.catalog}};
    if (!stored.outputStamp.isEmpty())
        root["output_stamp"] = stored.outputStamp;
    if (!stored.traces.isEmpty()) {
        QJsonObject trace = stored.traces.first().json.toObject();
        trace["data"] = QLatin1String(stored.traces.first().data.toBase64());
        root["trace"] = trace;
    }
    return QJsonDocument(root).toJson();
}

Expected<Project, InputError> projectFrom(const StoredProject& stored, const Catalog& shipped)
{
    const auto catalog = catalogWith(stored.catalog, shipped);
    if (!catalog)
        return catalog.error();
    const auto traces = tracesFrom(stored.traces);
    if (!traces)
        return traces.error();
    Project project{{}, *catalog, *traces};
    for (const QJsonValue& lesson : stored.lessons)
        project.lessons.append(lesson.toObject());
    for (const QJsonValue& json : stored.designs) {
        const QString place = stored.designs.size() == 1
                                  ? QString("design")
                                  : QString("designs[%1]").arg(project.designs.size());
        const auto design = designFromJson(json, project.catalog, place);
        if (!design)
            return design.error();
        project.designs.append(*design);
    }
    for (const QJsonValue& json : stored.studies) {
        const auto study = studyFromJson(json, project,
                                         stored.studies.size() == 1
                                             ? QString()
                                             : QString("studies[%1]").arg(project.studies.size()));
        if (!study)
            return study.error();
        project.studies.append(*study);
    }
    return project;
}

Expected<ProjectFile, InputError> read(const QString& path, const Catalog& shipped)
{
    const auto bytes = readBytes(path);
    if (!bytes)
        return bytes.error();
    const auto stored =
        isSqlite(*bytes) ? readRackplan(path, *bytes) : readDesignFile(path, *bytes);
    if (!stored)
        return stored.error();
    const MigratedProject present = migrated(*stored);
    auto project = projectFrom(present.stored, shipped);
    if (!project)
        return project.error();
    return ProjectFile{*std::move(project), stored->version, stored->outputStamp,
                       stored->outputStamp.isEmpty() ? QString() : digestOfContent(*stored),
                       present.profilesGaveWay};
}

std::optional<InputError> write(const Project& project, const QString& path, const Catalog& known,
                                const QString& source)
{
    const bool json = hasSuffix(path, ".json");
    if (!json && !hasSuffix(path, ".rackplan"))
        return InputError{FileCause::UnknownSuffix};
    if (project.designs.isEmpty())
        return InputError{FileCause::NoEntries, {}, "designs"};
    if (json && !project.studies.isEmpty())
        return InputError{FileCause::StudyInJson};
    if (json && project.designs.size() > 1)
        return InputError{FileCause::SeveralDesigns};
    for (const auto& [list, count, most] :
         {std::tuple{"designs", project.designs.size(), ranges::maxDesigns},
          {"traces", json ? 0 : project.traces.size(), ranges::maxTraces},
          {"lessons", project.lessons.size(), ranges::maxLessons},
          {"studies", project.studies.size(), ranges::maxStudies}})
        if (count > most)
            return InputError{FileCause::TooManyEntries, {QString::number(most)}, list};

    StoredProject stored{{}, catalogToJson(carriedCatalog(project, known))};
    for (const Design& design : project.designs)
        stored.designs.append(designToJson(design));
    for (const Study& study : project.studies)
        stored.studies.append(studyToJson(study));
    if (!source.isEmpty())
        stored.outputStamp = stampOf(source, digestOfContent(stored));
    stored.lessons = {project.lessons.begin(), project.lessons.end()};
    qint64 traceBytes = 0;
    for (const auto& [id, trace] : project.traces.asKeyValueRange())
        if (!json || id == project.designs.first().scenario.traceId)
            traceBytes += stored.traces.emplace_back(storedTrace(id, trace)).data.size();
    // Early, as SQLite takes no blob above 1 GB.
    if (auto error = checkSize(traceBytes))
        return error;
    if (const auto reread = projectFrom(stored, shippedCatalog()); !reread)
        return reread.error();

    const auto bytes = json ? designFileBytes(stored) : rackplanBytes(stored);
    if (!bytes)
        return bytes.error();
    if (auto error = checkSize(bytes->size()))
        return error;
    return replaceFile(path, *bytes);
}

} // namespace

bool ProjectFile::isOutputOf(const QString& source) const
{
    return !source.isEmpty() && outputStamp == stampOf(source, contentDigest);
}

QString ProjectFile::notice() const
{
    return profilesGaveWay ? Tr::tr("It now uses this version’s software profiles, so its results "
                                    "may differ. Your own figures and prices are unchanged.")
                           : QString();
}

bool isDesignJson(const QJsonObject& root)
{
    return root.contains("format") ? root["format"] == jsonFormat : root.contains("design");
}

Expected<ProjectFile, InputError> readProjectFile(const QString& path, const Catalog& shipped)
{
    auto file = read(path, shipped);
    if (file)
        return file;
    return inFile(file.error(), path);
}

Expected<Project, InputError> readProject(const QString& path, const Catalog& shipped)
{
    auto file = readProjectFile(path, shipped);
    if (!file)
        return file.error();
    return std::move(file->project);
}

std::optional<InputError> writeProject(const Project& project, const QString& path,
                                       const Catalog& known, const QString& source)
{
    auto error = write(project, path, known, source);
    if (error)
        error->file = path;
    return error;
}

Expected<Catalog, InputError> readProfiles(const QString& path, const Catalog& catalog)
{
    const auto json = readJsonFile(path);
    if (!json)
        return json.error();
    auto overlaid = catalogFromJson(migratedProfiles(*json), catalog);
    if (!overlaid)
        return inFile(overlaid.error(), path);
    if (const auto error = checkCatalog(*overlaid))
        return inFile(*error, path);
    return overlaid;
}

std::optional<InputError> writeProfiles(const QList<SoftwareProfile>& profiles, const QString& path)
{
    return replaceFile(
        path,
        QJsonDocument(QJsonObject{{"profiles", jsonArray(profiles, profileToJson)}}).toJson());
}

} // namespace rackwright
