#include "views/report/typesetter.h"

#include "views/theme/theme.h"

namespace rackwright::report {

Typesetter::Typesetter()
{
    m_timer.callOnTimeout([this] {
        if (m_step())
            return;
        const std::function<void()> done = std::move(m_done);
        cancel();
        done();
    });
}

void Typesetter::set(const Wordings& wordings, QPageSize::PageSizeId paper,
                     const std::function<void(const Pages&)>& done)
{
    const auto pages = std::make_shared<std::optional<Pages>>();
    start(
        [=, worded = QList<Content>()]() mutable {
            const PaperColors onPaper;
            if (*pages)
                return (*pages)->setNextSection();
            worded.append(wordings[worded.size()]());
            if (worded.size() == wordings.size())
                pages->emplace(inAllLanguages(worded), paper);
            return true;
        },
        [=] { done(**pages); });
}

void Typesetter::print(const Pages& pages, const Progress& progress,
                       const std::function<void(const QByteArray&)>& done)
{
    const auto printer = std::make_shared<PdfPrinter>(pages);
    start(
        [=] {
            progress(printer->shareDone());
            return printer->printNextPage();
        },
        [=] { done(printer->finished()); });
}

void Typesetter::start(std::function<bool()> step, std::function<void()> done)
{
    m_step = std::move(step);
    m_done = std::move(done);
    m_timer.start();
}

void Typesetter::cancel()
{
    m_timer.stop();
    m_step = nullptr;
    m_done = nullptr;
}

} // namespace rackwright::report
