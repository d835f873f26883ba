#pragma once

#include "core/formats/language.h"

#include <memory>

namespace rackwright {

/// While it lives, all words and number formats are in `language`, whatever the program's own is.
/// It holds for every thread, so no events may be handled meanwhile.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    QLocale m_previous;
    std::unique_ptr<QTranslator> m_translator; ///< null if the language was the current one
};

Language currentLanguage();

} // namespace rackwright
