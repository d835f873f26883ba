#include "core/storage/hf_config/config_file.h"

#include "core/catalog/model_size.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/hf_config/config_causes.h"
#include "core/storage/hf_config/model_text.h"

#include <QDir>
#include <QRegularExpression>

namespace rackwright {
namespace {

/// Configs take a few kB, and a few MB if they list every unquantised module.
constexpr qint64 maxConfigBytes = 8'000'000;
constexpr int maxNameLength = 100;

InputError asConfigError(const InputError& error)
{
    if (error.cause == FileCause::NotAFile)
        return {ConfigCause::NotAFile};
    if (error.cause == FileCause::EmptyFile)
        return {ConfigCause::Empty};
    if (error.cause == FileCause::FileTooLarge)
        return {ConfigCause::TooLarge, error.arguments};
    return error;
}

Expected<QJsonObject, InputError> readObject(const QString& path)
{
    const auto bytes = readBytes(path, maxConfigBytes);
    if (!bytes)
        return asConfigError(bytes.error());
    const auto json = parseJson(*bytes, NonFinite::AsText);
    if (json)
        return json->toObject();
    const bool looksLikeJson = bytes->left(256).contains('{') && !bytes->startsWith('<');
    return looksLikeJson || json.error().cause == FileCause::EmptyFile
               ? asConfigError(json.error())
               : InputError{ConfigCause::NotJson};
}

/// "config.json", or a browser's "config (2).json": the name says nothing about the model.
bool hasUsualName(const QFileInfo& file)
{
    static const QRegularExpression usual(R"(^config(\W*\d+\)?)?(\.json)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return usual.match(file.completeBaseName()).hasMatch();
}

/// Empty for a folder that is not the model's own, such as Downloads.
QString folderName(const QDir& folder, const QString& modelType)
{
    static const QRegularExpression hubCache("/models--(?:[^/]+--)?([^/]+)/snapshots/[^/]+$");
    if (const auto cached = hubCache.match(folder.path()); cached.hasMatch())
        return cached.captured(1);
    const bool holdsModel = folder.exists("generation_config.json") ||
                            folder.exists("tokenizer_config.json") ||
                            folder.exists("model.safetensors.index.json");
    const bool namedLikeIt =
        !modelType.isEmpty() && folder.dirName().contains(modelType.left(4), Qt::CaseInsensitive);
    return holdsModel || namedLikeIt ? folder.dirName() : QString();
}

QString modelName(const QFileInfo& file, const QJsonObject& config, const ImportedModel& imported)
{
    const QString recorded =
        config["_name_or_path"].toString().section('/', -1, -1, QString::SectionSkipEmpty);
    for (const QString& name : {hasUsualName(file) ? QString() : file.completeBaseName(),
                                folderName(file.absoluteDir(), imported.modelType), recorded})
        if (std::ranges::any_of(name, [](QChar each) { return each.isLetterOrNumber(); }))
            return name.simplified().left(maxNameLength);
    return (config["model_type"].toString(imported.modelType).left(maxNameLength) + ' ' +
            parametersText(totalParameters(imported.model)))
        .simplified();
}

} // namespace

QString quantisationFileOf(const QString& configPath)
{
    const QFileInfo config(configPath);
    QStringList names{config.completeBaseName() + ".hf_quant_config.json"};
    // In a folder of many configs, a bare one could be any model's.
    if (config.fileName().compare("config.json", Qt::CaseInsensitive) == 0)
        names.append("hf_quant_config.json");
    for (const QString& name : std::as_const(names))
        if (config.dir().exists(name))
            return config.dir().filePath(name);
    return {};
}

Expected<ImportedModel, InputError> readModelConfig(const QString& path)
{
    const auto config = readObject(path);
    if (!config)
        return inFile(config.error(), path);
    const QFileInfo file(path);
    const QString beside = quantisationFileOf(path);
    const auto quantisation = beside.isEmpty() ? QJsonObject() : readObject(beside);
    if (!quantisation)
        return inFile(quantisation.error(), beside);
    auto imported = modelFromConfig(*config, *quantisation);
    if (!imported)
        return inFile(imported.error(), path);

    static const QRegularExpression unfit(R"([^\p{L}\p{N}._]+)");
    ModelSpec& model = imported->model;
    model.name.en = modelName(file, *config, *imported);
    model.id = model.name.en.toLower().replace(unfit, " ").trimmed().replace(' ', '-');
    return imported;
}

bool isModelConfig(const QString& path)
{
    const auto object = readObject(path);
    if (object) {
        if (object->contains("design") || object->value("format") == "rackwright-design")
            return false;
        const auto imported = modelFromConfig(*object);
        if (imported || imported.error().cause != ConfigCause::NotAConfig)
            return true;
    } else if (const auto bytes = readBytes(path, maxConfigBytes);
               bytes && bytes->contains("\"model_type\"")) {
        return !bytes->contains("rackwright-design") && !bytes->startsWith("SQLite");
    }
    return object ? path.endsWith("config.json", Qt::CaseInsensitive)
                  : hasUsualName(QFileInfo(path));
}

} // namespace rackwright
