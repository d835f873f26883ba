#pragma once

#include "core/design/trace.h"

namespace rackwright::test {

/// `turns` rounds of `talks` conversations, a request every `gapS`. Each prompt is the talk's last
/// one and two blocks more.
inline Trace conversations(int talks, int turns, double gapS)
{
    Trace trace{.name = "talks", .firstBlocks = {0}};
    QList<QList<quint32>> prompts(talks);
    quint32 known = 0;
    for (int turn = 0; turn < turns; ++turn)
        for (QList<quint32>& prompt : prompts) {
            prompt << known << known + 1;
            known += 2;
            trace.requests.append({gapS * static_cast<double>(trace.requests.size()),
                                   static_cast<int>(prompt.size()) * trace.blockTokens, 64});
            trace.blocks.append(prompt);
            trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
        }
    return trace;
}

} // namespace rackwright::test
