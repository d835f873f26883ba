#pragma once

#include <QString>

namespace rackwright::test {

/// Other people's files, which are not part of the project. A test that lacks them skips.
inline QString samplesFolder()
{
    return qEnvironmentVariable("RACKWRIGHT_SAMPLES",
                                QT_TESTCASE_SOURCEDIR "/../../shared/samples");
}

} // namespace rackwright::test
