#include "core/storage/output_guard.h"

#include "core/design/text/names.h"
#include "core/formats/data_files.h"
#include "core/formats/json_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/project_file.h"
#include "core/storage/rackplan.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>

namespace rackwright {
namespace {

class OutputGuard {
    Q_DECLARE_TR_FUNCTIONS(OutputGuard)

public:
    static QString otherKind(FileKind::Type found)
    {
        using enum FileKind::Type;
        switch (found) {
        case Project: return tr("It is another kind of file: a Rackwright project.");
        case Design: return tr("It is another kind of file: a Rackwright design.");
        case Profiles: return tr("It is another kind of file: software profiles.");
        case Hardware: return tr("It is another kind of file: exported hardware.");
        case Lesson: return tr("It is another kind of file: a lesson.");
        case Answers: return tr("It is another kind of file: a student's answers.");
        case OwnPdf: return tr("It is another kind of file: a PDF document.");
        case Png:
        case Svg: return tr("It is another kind of file: a picture.");
        case OwnOffice: return tr("It is another kind of file: an exported document or workbook.");
        case Table:
            return tr("It is another kind of file: a table that this output did not write.");
        case Other: break;
        }
        return tr("It is another kind of file, which Rackwright did not write.");
    }
};

/// Where a write to `path` lands. A link counts even if its target is missing.
std::filesystem::path landingOf(QString path)
{
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks && QFileInfo(path).isSymLink(); ++links)
        path = QFileInfo(path).symLinkTarget();
    std::error_code ignored;
    return std::filesystem::weakly_canonical(
        std::filesystem::absolute(QFile::encodeName(path).toStdString(), ignored), ignored);
}

ProjectItems lostWith(const ProjectFile& file, const Output& output)
{
    const Project& replacement = *output.project;
    const Project& held = file.project;
    ProjectItems lost = contentMissingFrom(replacement, held, shippedCatalog());
    // Before format 4 a file did not say who wrote it, and only its design's name can tell.
    const bool isEarlierOutput =
        (held.designs.size() == 1 || !held.studies.isEmpty()) &&
        (file.version < 4 ? held.designs.first().name == replacement.designs.first().name
                          : file.isOutputOf(output.source) ||
                                (file.isOutputOf(exampleSource) && lost.isEmpty()));
    if (isEarlierOutput) {
        lost.removeIf([&](const ProjectItem& item) {
            return item.kind == ProjectItem::Kind::Trace
                       ? std::ranges::count(replacement.traces, item.name, &Trace::name) > 0
                       : item.kind != ProjectItem::Kind::Lesson;
        });
        return lost;
    }
    for (const Design& design : held.designs)
        if (!replacement.designs.contains(design))
            lost.append({ProjectItem::Kind::Design, designName(design, held.catalog)});
    return lost;
}

/// The entries of a hardware file whose ids the new one lacks.
ProjectItems hardwareLostWith(const Output& output)
{
    ProjectItems lost;
    if (output.kind.type != FileKind::Type::Hardware || output.hardware.isEmpty())
        return lost;
    const auto held = readJsonFile(output.path);
    const QJsonValue kept = QJsonDocument::fromJson(output.hardware)["catalog"];
    for (const char* list : {"accelerators", "trays", "racks", "systems", "equipment", "models"}) {
        QSet<QString> ids;
        for (const QJsonValue entry : kept[list].toArray())
            ids.insert(entry["id"].toString());
        for (const QJsonValue entry : held ? (*held)["catalog"][list].toArray() : QJsonArray())
            if (const QString id = entry["id"].toString(); !ids.contains(id))
                lost.append({list == QLatin1String("models") ? ProjectItem::Kind::Model
                                                             : ProjectItem::Kind::Hardware,
                             id});
    }
    return lost;
}

/// "hall (2).rackplan", or the first such name that is free.
QString freeNameBeside(const QString& path)
{
    const QFileInfo file(path);
    for (int number = 2;; ++number)
        if (const QString name = file.dir().filePath(
                QString("%1 (%2).%3")
                    .arg(file.completeBaseName(), QString::number(number), file.suffix()));
            !QFileInfo::exists(name))
            return name;
}

} // namespace

std::optional<OutputConflict> conflictOf(const Output& output, const QStringList& inputs)
{
    using enum OutputConflict::Cause;
    const auto isTarget = [&](const QString& path) { return isSameFile(path, output.path); };
    if (isTarget(data_files::library()))
        return OutputConflict{IsLibrary};
    if (isTarget(data_files::runs()))
        return OutputConflict{IsStoredRuns};
    if (std::ranges::any_of(inputs, isTarget))
        return OutputConflict{IsInput};
    // mktemp leaves an empty file. A folder or a device is refused by whatever writes.
    if (const QFileInfo there(output.path); !there.isFile() || there.size() == 0)
        return std::nullopt;
    if (const FileKind found = kindOfFile(output.path); !output.kind.covers(found))
        return OutputConflict{OtherKind, found.type};
    if (const ProjectItems lost = hardwareLostWith(output); !lost.isEmpty())
        return OutputConflict{WouldLose, output.kind.type, lost};
    if (!output.project)
        return std::nullopt;
    const auto file = readProjectFile(output.path, shippedCatalog());
    if (!file)
        return OutputConflict{Unreadable};
    if (const ProjectItems lost = lostWith(*file, output); !lost.isEmpty())
        return OutputConflict{WouldLose, output.kind.type, lost};
    return std::nullopt;
}

QStringList conflictSentences(const OutputConflict& conflict)
{
    using enum OutputConflict::Cause;
    switch (conflict.cause) {
    case IsInput: return {OutputGuard::tr("It is an input of this command.")};
    case IsLibrary: return {OutputGuard::tr("It is your hardware library.")};
    case IsStoredRuns: return {OutputGuard::tr("It holds your stored benchmark runs.")};
    case OtherKind: return {OutputGuard::otherKind(conflict.found)};
    case Unreadable:
        return {OutputGuard::tr("It is damaged or from a newer version of Rackwright, so what it "
                                "holds cannot be checked.")};
    case WouldLose:
        return QStringList(OutputGuard::tr(
                   "It contains work that is not in the new file and would be lost.")) +
               itemSentences(conflict.lost);
    }
    Q_UNREACHABLE();
}

bool isSameFile(const QString& a, const QString& b)
{
    const std::filesystem::path first = landingOf(a);
    const std::filesystem::path second = landingOf(b);
    std::error_code ignored;
    return !first.empty() &&
           (first == second || std::filesystem::equivalent(first, second, ignored));
}

QString digestOf(const QString& path)
{
    const auto bytes = readBytes(path);
    return bytes ? checksum(*bytes) : QString();
}

Saving saveOver(const Project& project, const QString& path, const Catalog& known,
                const QString& expected, OnChange onChange)
{
    Saving result;
    if (!expected.isEmpty() && QFileInfo(path).size() > 0 && digestOf(path) != expected) {
        if (onChange == OnChange::Refuse)
            return result;
        result.keptAs = freeNameBeside(path);
        const auto other = readBytes(path);
        result.error = other ? replaceFile(result.keptAs, *other) : other.error();
        if (result.error)
            result.error->file = result.keptAs;
    }
    if (!result.error)
        result.error = writeProject(project, path, known);
    if (!result.error)
        result.digest = digestOf(path);
    return result;
}

} // namespace rackwright
