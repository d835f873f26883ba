#include "core/lessons/expression.h"

#include "core/lessons/lesson_file.h"

#include <QRegularExpression>

namespace rackwright::lesson {
namespace {

class Parser {
public:
    Parser(const QString& text, const Lookup& lookup) : m_text(text), m_lookup(lookup)
    {
        static const QRegularExpression token(R"([\d.]+(?:e[+-]?\d+)?|[A-Za-z_][\w.]*|[<>]=|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    Expected<double, QString> whole()
    {
        const double value = conjunction();
        if (!m_tokens.isEmpty())
            refuse(m_tokens.first());
        if (!m_error.isEmpty())
            return m_error;
        return std::isfinite(value) ? value : NAN;
    }

private:
    bool take(const char* token)
    {
        return m_tokens.value(0) == token && !m_tokens.takeFirst().isEmpty();
    }

    double refuse(const QString& token)
    {
        return fail(token.isEmpty()
                        ? Tr::tr("\"%1\" ends too soon. Complete it.").arg(m_text)
                        : Tr::tr("\"%1\" cannot be read at \"%2\". Use numbers, CASE.FIGURE, "
                                 "+ - * /, brackets, < <= > >= and \"and\".")
                              .arg(m_text, token));
    }

    double fail(const QString& cause)
    {
        if (m_error.isEmpty())
            m_error = cause;
        m_tokens.clear();
        return NAN;
    }

    double conjunction()
    {
        double value = comparison();
        while (take("and"))
            value = comparison() > 0 && value > 0 ? 1 : 0;
        return value;
    }

    double comparison()
    {
        const double left = sum();
        const QString sign = m_tokens.value(0);
        if (!take("<") && !take("<=") && !take(">") && !take(">="))
            return left;
        const double right = sum();
        return (sign[0] == '<' ? left < right : left > right) || (sign.size() > 1 && left == right)
                   ? 1
                   : 0;
    }

    double sum()
    {
        for (double value = product();;)
            if (take("+"))
                value += product();
            else if (take("-"))
                value -= product();
            else
                return value;
    }

    double product()
    {
        for (double value = factor();;)
            if (take("*"))
                value *= factor();
            else if (take("/"))
                value /= factor();
            else
                return value;
    }

    double factor()
    {
        if (take("-"))
            return -factor();
        if (take("(")) {
            const double value = conjunction();
            return take(")") ? value : refuse(m_tokens.value(0));
        }
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (!token.isEmpty() && token[0].isLetter()) {
            const auto value = m_lookup(token);
            return value ? *value : fail(value.error());
        }
        bool isNumber = false;
        const double number = token.toDouble(&isNumber);
        return isNumber ? number : refuse(token);
    }

    const QString& m_text;
    const Lookup& m_lookup;
    QStringList m_tokens;
    QString m_error;
};

} // namespace

Expected<double, QString> valueOf(const QString& expression, const Lookup& lookup)
{
    if (expression.size() > longestExpression)
        return Tr::tr("An expression may have at most %1 characters. Shorten it.")
            .arg(longestExpression);
    return Parser(expression, lookup).whole();
}

} // namespace rackwright::lesson
