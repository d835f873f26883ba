#include "views/pages/problem_actions.h"

#include "core/design/edits/edits.h"
#include "core/engine/text/problem_text.h"
#include "views/document/document.h"
#include "views/theme/icons.h"

namespace rackwright {

QString carryOutFix(Document& document, const Fix& fix)
{
    if (document.isEvaluating())
        return {};
    const auto edited = applyFix(document.design(), document.catalog(), fix);
    if (!edited)
        return refusalText(edited.error(), document.catalog());
    const QString label = fixText(fix, document.catalog());
    document.edit(label, edited->design);
    if (!edited->selection.isEmpty())
        document.select(edited->selection);
    return Tr::tr("Applied: %1").arg(label);
}

QIcon severityIcon(Severity severity)
{
    return icon(severity == Severity::Error     ? "severity-error"
                : severity == Severity::Warning ? "severity-warning"
                                                : "severity-note");
}

bool hasRacks(const Design& design)
{
    return std::ranges::any_of(design.site.groups,
                               [](const PowerGroup& group) { return !group.blocks.isEmpty(); });
}

} // namespace rackwright
