// A libFuzzer target for one of the readers. docs/development.md has the commands.

#include "tests/support/files.h"
#include "tests/support/parsers.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

using namespace rackwright::test;

namespace {

/// The one that RACKWRIGHT_PARSER names. Its seeds are written to RACKWRIGHT_CORPUS.
const Parser& chosenParser()
{
    static const QTemporaryDir scratch;
    static const Parser chosen = [] {
        QStringList names;
        for (const Parser& each : coreParsers(scratch.filePath("input")))
            if (names.emplace_back(each.name) == qEnvironmentVariable("RACKWRIGHT_PARSER"))
                return each;
        qFatal("Set RACKWRIGHT_PARSER to one of: %s", qPrintable(names.join(' ')));
    }();
    return chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QDir corpus(qEnvironmentVariable("RACKWRIGHT_CORPUS", QDir::tempPath()));
    corpus.mkpath(".");
    for (int number = 0; const QByteArray& seed : chosenParser().seeds)
        writeFile(corpus.filePath("seed-" + QString::number(++number)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    chosenParser().accepts(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
