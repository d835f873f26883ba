#pragma once

#include <QtGlobal>

#include <csignal>
#include <sys/resource.h>

namespace rackwright::test {

/// While it lives, no file of this process grows beyond a few kilobytes.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{4096, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        static_cast<void>(std::signal(SIGXFSZ, m_handler));
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

} // namespace rackwright::test
