#pragma once

#include <QString>

namespace rackwright {

/// A tooltip that shows `text` as typed, wrapped. Qt would otherwise guess whether it is markup.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For menus, tabs and buttons, which would turn "&" into a keyboard mnemonic.
inline QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace rackwright
