#include "app/launch.h"

#include "app/cli/command_line.h"
#include "app/cli/commands/report_command.h"
#include "app/version/version.h"
#include "app/window/main_window.h"
#include "core/catalog/catalog_json.h"
#include "core/validation/examples.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QTextStream>

#include <cstdlib>

namespace rackwright {
namespace {

constexpr int usageExitCode = 2;

void printError(const QString& text)
{
    QTextStream(stderr) << "rackwright: " << text << Qt::endl;
}

int runOnConsole(const QStringList& arguments)
{
    QTextStream out(stdout);
    QTextStream err(stderr);
    return runCommand(arguments, out, err);
}

Expected<LaunchRequest, QString> requestFor(const QString& source, const Catalog& shipped)
{
    if (source.startsWith("example:")) {
        if (const std::optional<Design> design = findExample(shipped, source.section(':', 1)))
            return LaunchRequest{.example = design};
        if (const std::optional<Project> study = findExampleProject(source.section(':', 1)))
            return LaunchRequest{.study = study};
        QStringList known;
        for (const Example& example : examples(shipped))
            known.append("example:" + example.id);
        return Tr::tr("“%1” is not an example. There are %2, and the published deployments "
                      "that “rackwright examples” lists.")
            .arg(source, known.join(", "));
    }
    if (QFileInfo::exists(source))
        return LaunchRequest{.file = source};
    return Tr::tr("The file “%1” does not exist.").arg(source);
}

/// Qt aborts if it cannot reach a display. While this lives, the program says why and exits
/// instead. A message handler takes no context, hence the static members.
class DisplayGuard {
public:
    explicit DisplayGuard(const QString& advice) : m_previous(qInstallMessageHandler(handle))
    {
        s_advice = advice;
    }
    ~DisplayGuard()
    {
        qInstallMessageHandler(m_previous);
        for (const QString& warning : std::as_const(s_warnings))
            qWarning().noquote() << warning;
    }
    Q_DISABLE_COPY_MOVE(DisplayGuard)

private:
    static void handle(QtMsgType type, const QMessageLogContext&, const QString& text)
    {
        if (type != QtFatalMsg) {
            s_warnings.append(text);
            return;
        }
        printError(s_advice + " (" + s_warnings.value(0, text).simplified() + ')');
        std::_Exit(usageExitCode);
    }

    static inline QString s_advice;
    static inline QStringList s_warnings;
    QtMessageHandler m_previous;
};

} // namespace

Expected<LaunchRequest, QString> parseLaunch(const QStringList& arguments, const Catalog& shipped,
                                             LanguageSwitch& languages)
{
    QStringList sources;
    QStringList unknown;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (argument == "--lang" || argument.startsWith("--lang=")) {
            const QString code =
                argument == "--lang" ? arguments.value(++index) : argument.section('=', 1);
            languages.setLanguage(code.startsWith("zh", Qt::CaseInsensitive) ? Language::Chinese
                                                                             : Language::English);
            if (code.toLower() == cli::bothLanguages)
                languages.setPaired();
        } else if (argument == "-platform") {
            ++index; // Qt's own
        } else {
            (argument.startsWith('-') ? unknown : sources).append(argument);
        }
    }

    if (!unknown.isEmpty())
        return Tr::tr("The window has no option “%1”. See rackwright --help.").arg(unknown.first());
    if (sources.size() > 1)
        return Tr::tr("The window opens one file or example; “%1” is one too many.")
            .arg(sources.at(1));
    return sources.isEmpty() ? LaunchRequest{} : requestFor(sources.first(), shipped);
}

int launch(int argc, char** argv)
{
    QCoreApplication::setApplicationName("rackwright");
    QCoreApplication::setApplicationVersion(programVersion());

    // Whatever needs no display is settled first, so that it is reported even without one.
    auto console = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (isCommand(arguments)) {
        // Pages are painted by widgets that are never shown.
        if (arguments.contains("report") || arguments.contains("lesson") ||
            arguments.contains("hall")) {
            console.reset();
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
            int onlyName = 1;
            // What Qt says of a desktop session that is not there does not matter here.
            const QtMessageHandler usual = qInstallMessageHandler(
                [](QtMsgType type, const QMessageLogContext&, const QString& text) {
                    if (type == QtFatalMsg)
                        printError(text);
                });
            const QApplication painting(onlyName, argv);
            qInstallMessageHandler(usual);
            return runOnConsole(arguments);
        }
        return runOnConsole(arguments);
    }
    auto early = std::make_unique<LanguageSwitch>(Preferences().effectiveLanguage());
    if (Preferences().pairsLabels())
        early->setPaired();
    const Catalog shipped = shippedCatalog();
    const auto request = parseLaunch(arguments, shipped, *early);
    if (!request) {
        printError(request.error());
        return usageExitCode;
    }
    const Language language = early->language();
    const bool isPaired = labelsArePaired();
    std::optional<DisplayGuard> guard(
        Tr::tr("The window needs a display, and none can be reached. Start it from a desktop, "
               "or use a command that needs none: see rackwright --help."));
    early.reset();
    console.reset();

    QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("rackwright");
    guard.reset();
    LanguageSwitch languages(language);
    if (isPaired)
        languages.setPaired();
    applyTheme(application, Preferences().theme());
    MainWindow window(shipped, languages);
    if (request->example)
        window.openExample(*request->example);
    else if (request->study)
        window.openStudy(*request->study);
    else if (!request->file.isEmpty())
        window.openFile(request->file);
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}

} // namespace rackwright
