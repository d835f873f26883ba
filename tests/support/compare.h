#pragma once

#include <QTest>

#include <cmath>

/// Passes if `actual` is within the share `tolerance` of `expected`.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        const double expectedValue = (expected);                                                   \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance) * std::abs(expectedValue),   \
                 qPrintable(QString(#actual " is %1, expected %2")                                 \
                                .arg(actualValue, 0, 'g', 10)                                      \
                                .arg(expectedValue, 0, 'g', 10)));                                 \
    } while (false)
