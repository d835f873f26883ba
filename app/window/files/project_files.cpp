#include "app/window/files/project_files.h"

#include "app/window/files/actions.h"
#include "app/window/files/dialogs.h"
#include "app/window/files/preferences.h"
#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/storage/extract.h"
#include "core/storage/hf_config/config_file.h"
#include "core/storage/hf_config/model_text.h"
#include "core/storage/project_file.h"
#include "views/document/document.h"
#include "views/widgets/parts.h"
#include "views/widgets/save_dialog.h"

#include <QDir>

namespace rackwright {
namespace {

QString fileName(const QString& path)
{
    return QFileInfo(path).fileName();
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, Catalog shipped, Preferences& preferences,
                           QWidget& window)
    : m_document(document), m_shipped(std::move(shipped)), m_preferences(preferences),
      m_window(window)
{
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &ProjectFiles::stateChanged);
}

QString ProjectFiles::displayName() const
{
    return m_file.origin.isEmpty() ? tr("Untitled") : fileName(m_file.origin);
}

bool ProjectFiles::isModified() const
{
    return m_writingChanges || !m_document.undoStack().isClean();
}

bool ProjectFiles::isUntouched() const
{
    return !m_busy && m_file.origin.isEmpty() && m_document.undoStack().count() == 0 &&
           m_document.project().designs == QList{emptyDesign()} &&
           m_document.project().studies.isEmpty();
}

void ProjectFiles::startProject(const Design& design)
{
    startProject(Project{{design}, m_shipped});
}

void ProjectFiles::startProject(const Project& project)
{
    whenDisposable([this, project] { replaceProject(project, {}); });
}

void ProjectFiles::open()
{
    parts::askForFile(m_window, tr("Open"), folder(),
                      tr("Projects and designs (*.rackplan *.json)"),
                      [this](const QString& path) { openFile(path); });
}

void ProjectFiles::openFile(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto take = [this, absolute](bool isModel) {
        if (isModel)
            readModel(absolute);
        else
            whenDisposable([this, absolute] { read(absolute); });
    };
    if (absolute.endsWith(".rackplan", Qt::CaseInsensitive))
        take(false);
    else
        whenIdle([this, absolute, take] {
            runJob([absolute] { return isModelConfig(absolute); }, take);
        });
}

void ProjectFiles::importModel()
{
    parts::askForFile(m_window, tr("Import Model"),
                      m_modelFolder.isEmpty() ? folder() : m_modelFolder,
                      tr("Model configs (*.json)"),
                      [this](const QString& path) { whenIdle([this, path] { readModel(path); }); });
}

void ProjectFiles::save(const Continuation& then)
{
    whenIdle([this, then] {
        if (m_file.path.isEmpty())
            saveAs(then);
        else
            write(m_file.path, then);
    });
}

void ProjectFiles::saveAs(const Continuation& then)
{
    commitEdits();
    const QString name = m_file.origin.isEmpty() ? designName(m_document.project().designs.first(),
                                                              m_document.catalog())
                                                 : QFileInfo(m_file.origin).completeBaseName();
    const Output output{m_file.path.isEmpty() ? proposedPath(name, "rackplan") : m_file.path,
                        {FileKind::Type::Project},
                        m_document.project()};
    askWhereToSave(
        m_window, {tr("Save Project"), tr("Rackwright projects (*.rackplan)"), output, m_file.path},
        [this, then](const QString& path) {
            whenIdle([this, path, then] { saveCopy(path, then); });
        });
}

/// A copy under another name is how one customer's design leaves a project that had several.
void ProjectFiles::saveCopy(const QString& path, const Continuation& then)
{
    const auto save = [this, path, then] { whenIdle([this, path, then] { write(path, then); }); };
    if (m_file.path.isEmpty() || path == m_file.path)
        return save();
    const Extract extract = withoutUnused(m_document.project(), m_document.known());
    if (extract.leftOut.isEmpty())
        return save();
    const auto leaveOut = [this, save, project = extract.project] {
        m_document.editProject(tr("Leave out what is unused"), project, m_document.designIndex());
        save();
    };
    askWhich(
        m_window, tr("Leave out what no design or lesson uses?"),
        (QStringList(tr("Whoever gets the new file could read the following. “%1” stays as it is.")
                         .arg(displayName())) +
         itemSentences(extract.leftOut))
            .join('\n'),
        {{"leaveOutUnused", tr("&Leave Out"), leaveOut},
         {"keepUnused", tr("&Keep"), save},
         {"saveCancel", tr("Cancel")}});
}

void ProjectFiles::exportDesign()
{
    commitEdits();
    const Extract extract =
        extractDesign(m_document.project(), m_document.designIndex(), m_document.known());
    const auto writeTo = [this, extract](const QString& path) {
        runJob([single = extract.project, path,
                known = m_document.known()] { return writeProject(single, path, known); },
               [this, path, leftOut = extract.leftOut](const std::optional<InputError>& error) {
                   if (error)
                       showError(m_window, tr("The design was not exported."), errorText(*error));
                   else
                       announceExport(path, leftOut);
               });
    };
    const Output output{proposedPath(designName(m_document.design(), m_document.catalog()), "json"),
                        {FileKind::Type::Design},
                        extract.project};
    askWhereToSave(m_window, {tr("Export Design"), tr("JSON designs (*.json)"), output},
                   [this, writeTo](const QString& path) { whenIdle([=] { writeTo(path); }); });
}

void ProjectFiles::announceExport(const QString& path, const ProjectItems& leftOut)
{
    emit message(tr("Exported %1").arg(path));
    // That the other designs stay behind goes without saying.
    if (std::ranges::count(leftOut, ProjectItem::Kind::Design, &ProjectItem::kind) < leftOut.size())
        parts::messageBox(
            m_window, QMessageBox::Information,
            tr("“%1” holds only this design and what it uses.").arg(fileName(path)),
            (QStringList(tr("The following was left out, and is still in the project.")) +
             itemSentences(leftOut))
                .join('\n'),
            QMessageBox::Ok)
            ->open();
}

void ProjectFiles::whenDisposable(const Continuation& then)
{
    whenIdle([this, then] {
        commitEdits();
        if (!isModified()) {
            then();
            return;
        }
        askAboutUnsaved(m_window, displayName(), [this, then](UnsavedChoice choice) {
            if (choice == UnsavedChoice::Discard)
                then();
            else // The window takes edits while it saves, so the question may arise again.
                save([this, then] { whenDisposable(then); });
        });
    });
}

template <typename Job, typename Done>
void ProjectFiles::runJob(const Job& job, const Done& done)
{
    m_busy = true;
    emit stateChanged();
    m_worker.start([this, job, done] {
        const auto deliver = [this, done, result = job()] {
            m_busy = false;
            done(result);
            emit stateChanged();
            while (!m_busy && !m_waiting.isEmpty())
                m_waiting.takeFirst()();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void ProjectFiles::whenIdle(const Continuation& then)
{
    if (m_busy)
        m_waiting.append(then);
    else
        then();
}

void ProjectFiles::commitEdits()
{
    commitTyping(m_window);
    m_document.endGesture();
}

void ProjectFiles::read(const QString& path)
{
    emit message(tr("Opening %1…").arg(path));
    // The digest first: if the file changes meanwhile, saving asks once too often, and not too
    // seldom.
    runJob(
        [path, shipped = m_shipped] {
            const QString digest = digestOf(path);
            return std::pair(digest, readProjectFile(path, shipped));
        },
        [this, path, before = m_document.project()](const auto& result) {
            const Expected<ProjectFile, InputError>& read = result.second;
            if (!read) {
                emit message({});
                showError(m_window, tr("“%1” was not opened.").arg(fileName(path)),
                          errorText(read.error()));
                return;
            }
            commitEdits();
            if (m_document.project() != before) {
                // Edited during the read: these changes have not been asked about.
                openFile(path);
                return;
            }
            const bool isProject = path.endsWith(".rackplan", Qt::CaseInsensitive);
            replaceProject(read->project, {isProject ? path : QString(), path, result.first});
            m_preferences.addRecentFile(path);
            emit message(read->profilesGaveWay
                             ? tr("Opened %1. %2").arg(fileName(path), read->notice())
                             : tr("Opened %1").arg(path));
        });
}

void ProjectFiles::recover(const QString& copy, const Provenance& from, const Continuation& then)
{
    emit message(tr("Opening %1…").arg(copy));
    runJob([copy, shipped = m_shipped] { return readProjectFile(copy, shipped); },
           [=, this, before = m_document.project()](const Expected<ProjectFile, InputError>& read) {
               emit message({});
               if (!read)
                   return showError(m_window, tr("The work was not recovered."),
                                    errorText(read.error()));
               commitEdits();
               // Edits that were made during the read have not been asked about.
               if (m_document.project() != before)
                   return whenDisposable([=, this] { recover(copy, from, then); });
               replaceProject(read->project, from);
               if (from.designIndex > 0 && from.designIndex < read->project.designs.size())
                   m_document.setDesignIndex(from.designIndex);
               m_document.undoStack().resetClean();
               then();
               QStringList news{tr("Recovered. Save to keep it.")};
               if (read->profilesGaveWay)
                   news.append(read->notice());
               emit message(paragraphOf(news));
           });
}

void ProjectFiles::readModel(const QString& path)
{
    m_modelFolder = QFileInfo(path).path();
    runJob([path] { return readModelConfig(path); },
           [this, path](const Expected<ImportedModel, InputError>& imported) {
               if (!imported) {
                   showError(m_window, tr("No model was imported from “%1”.").arg(fileName(path)),
                             errorText(imported.error()));
                   return;
               }
               commitEdits();
               const ModelUse use = useModel(*imported, m_document.design(), m_document.catalog(),
                                             {m_document.service().id});
               Project project = m_document.project();
               project.catalog = use.catalog;
               project.designs[m_document.designIndex()] = use.design;
               m_document.editProject(tr("Import model"), project, m_document.designIndex());
               emit message(tr("The service now runs %1. %2")
                                .arg(use.catalog.model(use.modelId).name.text(),
                                     formatNotice(*imported, use, m_document.service().id)));
           });
}

void ProjectFiles::write(const QString& path, const Continuation& then, OnChange onChange)
{
    commitEdits();
    // The stack can only mark its present step as the saved one, and it may move during the write.
    m_writingChanges = isModified();
    m_document.undoStack().setClean();
    emit message(tr("Saving %1…").arg(path));
    // About any other file, askWhereToSave() has asked.
    const QString expected = path == m_file.path ? m_file.digest : QString();
    runJob(
        [=, project = m_document.project(), known = m_document.known()] {
            return saveOver(project, path, known, expected, onChange);
        },
        [this, path, then](const Saving& result) {
            if (result.digest.isEmpty() && m_writingChanges)
                m_document.undoStack().resetClean();
            m_writingChanges = false;
            if (result.digest.isEmpty())
                return askAboutFailure(result, path, then);
            m_file = {path, path, result.digest};
            m_preferences.addRecentFile(path);
            emit message(result.keptAs.isEmpty() ? tr("Saved %1").arg(path)
                                                 : tr("Saved %1. The other version is now %2.")
                                                       .arg(path, fileName(result.keptAs)));
            if (then)
                then();
        });
}

void ProjectFiles::askAboutFailure(const Saving& result, const QString& path,
                                   const Continuation& then)
{
    m_waiting.clear();
    emit message({});
    const auto again = [=, this](OnChange onChange) {
        return [=, this] { whenIdle([=, this] { write(path, then, onChange); }); };
    };
    const Answer elsewhere{"saveElsewhere", tr("Save &As…"), [this, then] { saveAs(then); }};
    const Answer cancel{"saveCancel", tr("Cancel")};
    if (result.error)
        askWhich(m_window, tr("The project was not saved."),
                 errorText(*result.error) + "\n\n" +
                     tr("Your work is still open, and the file is as it was."),
                 {elsewhere, {"saveAgain", tr("&Try Again"), again(OnChange::Refuse)}, cancel});
    else
        askWhich(m_window,
                 tr("“%1” has been changed by another window or program.").arg(fileName(path)),
                 tr("Save yours under another name, or replace the file. The other version is then "
                    "kept beside it as a copy."),
                 {elsewhere, {"saveOver", tr("&Replace"), again(OnChange::KeepACopy)}, cancel});
}

void ProjectFiles::replaceProject(Project project, const Provenance& from)
{
    m_file = from;
    m_document.reset(std::move(project));
    emit stateChanged();
    emit replaced();
}

QString ProjectFiles::folder() const
{
    const QString latest =
        m_file.origin.isEmpty() ? m_preferences.recentFiles().value(0) : m_file.origin;
    const QDir its = QFileInfo(latest).dir();
    return !latest.isEmpty() && its.exists() ? its.path() : QDir::currentPath();
}

QString ProjectFiles::proposedPath(const QString& name, const QString& suffix) const
{
    return QDir(folder()).filePath(fileNameOf(name, suffix));
}

} // namespace rackwright
