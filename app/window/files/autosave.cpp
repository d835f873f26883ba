#include "app/window/files/autosave.h"

#include "app/window/files/dialogs.h"
#include "app/window/files/project_files.h"
#include "views/document/document.h"

#include <QFileInfo>

namespace rackwright {
namespace {

/// From the first change that the copy lacks.
constexpr int delayMs = 5000;

} // namespace

Autosave::Autosave(Document& document, ProjectFiles& files, QWidget& window)
    : m_document(document), m_files(files), m_window(window)
{
    adopt(std::make_unique<RecoveryCopy>());
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    m_timer.callOnTimeout(this, [this] {
        Provenance from = m_files.provenance();
        from.designIndex = m_document.designIndex();
        if (m_files.isModified())
            m_copy->write(m_document.project(), m_document.known(), from);
    });
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&files, &ProjectFiles::stateChanged, this, &Autosave::follow);
}

void Autosave::follow()
{
    if (!m_files.isModified()) {
        m_timer.stop();
        m_copy->discard();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Autosave::adopt(std::unique_ptr<RecoveryCopy> copy)
{
    m_copy = std::move(copy);
    connect(m_copy.get(), &RecoveryCopy::failed, this, [this](const QString& cause) {
        const QString headline = tr("No recovery copy could be written. Save your work soon.");
        // Once is enough to interrupt.
        if (std::exchange(m_hasFailed, true))
            emit message(headline);
        else
            showError(m_window, headline, cause);
    });
}

void Autosave::finish()
{
    m_timer.stop();
    m_copy->discard();
}

void Autosave::offerRecovery()
{
    m_offered = RecoveryCopy::abandoned();
    if (!m_offered)
        return;
    const QString origin = m_offered->provenance().origin;
    askWhich(
        m_window,
        tr("Recover your unsaved work on “%1”?")
            .arg(origin.isEmpty() ? tr("Untitled") : QFileInfo(origin).fileName()),
        tr("Rackwright did not close properly. The copy is from %1. Choose “Later” to keep it "
           "for the next start.")
            .arg(m_offered->time().toString("yyyy-MM-dd HH:mm")),
        {{"recover", tr("&Recover"), [this] { m_files.whenDisposable([this] { recover(); }); }},
         {"discardRecovery", tr("&Discard"),
          [this] {
              m_offered->discard();
              m_offered.reset();
              offerRecovery();
          }},
         {"recoverLater", tr("&Later"), [this] { m_offered.reset(); }}});
}

/// The crash's copy becomes this window's, so that there is no moment without one.
void Autosave::recover()
{
    m_files.recover(m_offered->path(), m_offered->provenance(), [this] {
        m_copy->discard();
        adopt(std::move(m_offered));
    });
}

} // namespace rackwright
