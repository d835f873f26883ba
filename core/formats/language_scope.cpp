#include "core/formats/language_scope.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

/// Answers for every text, so that no translator installed before it is asked.
class WholeTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        const QString text = QTranslator::translate(context, source, disambiguation, count);
        return text.isNull() ? QString::fromUtf8(source) : text;
    }
};

} // namespace

LanguageScope::LanguageScope(Language language)
{
    if (language == currentLanguage() && !labelsArePaired())
        return;
    m_translator = std::make_unique<WholeTranslator>();
    if (!m_translator->load(translationsOf(language)))
        qFatal("The translations are not built in");
    QLocale::setDefault(localeOf(language));
    QCoreApplication::installTranslator(m_translator.get());
}

LanguageScope::~LanguageScope()
{
    QLocale::setDefault(m_previous);
}

Language currentLanguage()
{
    return QLocale().language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

} // namespace rackwright
