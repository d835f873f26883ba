#include "views/theme/theme.h"

#include "views/theme/icons.h"
#include "views/theme/ink.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>
#include <QWidget>

namespace rackwright {
namespace {

/// A property of the application: whether the palette that the desktop gave it was dark.
constexpr auto desktopIsDark = "desktopIsDark";

/// What a style sheet cannot say.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
            hint == SH_EtchDisabledText)
            return 0;
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap standard, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        switch (standard) {
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion: return QIcon(":/theme/information.svg");
        case SP_MessageBoxWarning: return QIcon(":/theme/warning.svg");
        case SP_MessageBoxCritical: return QIcon(":/theme/critical.svg");
        case SP_LineEditClearButton: return icon("close");
        case SP_ArrowBack: return icon("arrow-left");
        case SP_ArrowForward: return icon("arrow-right");
        case SP_FileDialogToParent: return icon("arrow-up");
        case SP_FileDialogNewFolder: return icon("folder-new");
        case SP_FileDialogListView: return icon("gallery");
        case SP_FileDialogDetailedView: return icon("list");
        default: return QProxyStyle::standardIcon(standard, option, widget);
        }
    }
};

QPalette palette()
{
    QPalette result(colors::panel, colors::window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        result.setColor(role, colors::text);
        result.setColor(QPalette::Disabled, role, colors::current.disabledText);
    }
    result.setColor(QPalette::Base, colors::panel);
    result.setColor(QPalette::AlternateBase, colors::window);
    result.setColor(QPalette::ToolTipBase, colors::panel);
    result.setColor(QPalette::PlaceholderText,
                    canvas::mixed(colors::mutedText, colors::panel, 0.2));
    result.setColor(QPalette::Highlight, colors::accent);
    result.setColor(QPalette::HighlightedText, colors::panel);
    result.setColor(QPalette::Link, colors::accent);
    result.setColor(QPalette::LinkVisited, colors::accent);
    result.setColor(QPalette::Mid, colors::border);
    result.setColor(QPalette::Dark, colors::fieldBorder);
    return result;
}

/// The sheet names its colours as `@name`, so that colors.h stays their one source.
QString styleSheet()
{
    QFile file(":/theme/widgets.qss");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The style sheet is not embedded");
    QString sheet = QString::fromUtf8(file.readAll());
    const std::pair<const char*, QColor> named[] = {
        {"@window", colors::window},
        {"@panel", colors::panel},
        {"@hover", colors::canvas},
        {"@border", colors::border},
        {"@fieldBorder", colors::fieldBorder},
        {"@text", colors::text},
        {"@muted", colors::mutedText},
        {"@disabled", colors::current.disabledText},
        {"@accent", colors::accent},
        {"@deepAccent", canvas::mixed(colors::accent, colors::text, 0.25)},
        {"@tint", colors::accentTint},
        {"@warning", colors::warning},
        {"@error", colors::error},
        {"@good", colors::good},
        {"@checked", colors::lightScheme.accent},
        {"@strongTint", canvas::mixed(colors::accentTint, colors::accent, 0.1)},
        {"@invalid", canvas::mixed(colors::panel, colors::error, 0.06)}};
    for (const auto& [name, color] : named)
        sheet.replace(QLatin1String(name), color.name());
    return sheet;
}

void useColors(Theme theme)
{
    const bool isDark =
        theme == Theme::Dark || (theme == Theme::System && qApp->property(desktopIsDark).toBool());
    colors::current = isDark ? colors::darkScheme : colors::lightScheme;
    QApplication::setPalette(palette());
    qApp->setStyleSheet(styleSheet());
}

} // namespace

void switchTheme(Theme theme)
{
    useColors(theme);
    QEvent anew(QEvent::LanguageChange);
    for (QWidget* window : QApplication::topLevelWidgets())
        QCoreApplication::sendEvent(window, &anew);
}

void applyTheme(QApplication& application, Theme theme)
{
    constexpr int middle = 128;
    application.setProperty(desktopIsDark,
                            QApplication::palette().color(QPalette::Window).lightness() < middle);
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setStyle(new Style);

    // The Chinese family is named, because the fallback that Qt would choose depends on the locale.
    QFont font(QStringList{"Inter", "WenQuanYi Micro Hei", "DejaVu Sans"});
    font.setPixelSize(13);
    // Inter's OpenType tables took a third of the UI thread's time, for kerning that hardly shows
    // at this size. Qt still shapes the scripts that cannot be read without it.
    // Grey antialiasing is also much quicker to blend than the coloured kind.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    QApplication::setFont(font);

    useColors(theme);
    QApplication::setWindowIcon(QIcon(":/icons/rackwright.svg"));
}

void setStyleProperty(QWidget& widget, const char* name, const QVariant& value)
{
    if (widget.property(name) == value)
        return;
    widget.setProperty(name, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace rackwright
