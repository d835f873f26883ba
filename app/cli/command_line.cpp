#include "app/cli/command_line.h"

#include "app/cli/arguments/command.h"
#include "app/cli/arguments/outputs.h"
#include "app/cli/arguments/settings.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/report_command.h"
#include "app/version/version.h"
#include "core/formats/language.h"

#include <QFileInfo>

#include <algorithm>

namespace rackwright {
namespace cli {
namespace {

bool takes(const Command& command, const Option& option)
{
    QStringList names = command.options + command.outputs.keys() << "lang" << "help" << "version";
    if (!command.outputs.isEmpty())
        names << "force";
    return names.contains(option.names.last());
}

QString flag(const QString& name)
{
    return (name.size() == 1 ? "-" : "--") + name;
}

QString usage(const Command& command)
{
    return QString("rackwright %1 %2").arg(command.name, command.synopsis).trimmed();
}

/// For one command, or for the whole program if `only` is null.
QString helpText(const Command* only)
{
    QList<QStringList> usages;
    if (!only)
        usages.append({"rackwright [FILE]", Tr::tr("Open the window.")});
    for (const Command& command : only ? QList{*only} : commands())
        usages.append({usage(command), command.summary});

    QList<QStringList> flags;
    for (const Option& option : options()) {
        QStringList names;
        std::ranges::transform(option.names, std::back_inserter(names), flag);
        if (!only || takes(*only, option))
            flags.append({names.join(", ") + ' ' + option.valueName, option.summary});
    }

    QString text = Tr::tr("Rackwright plans hardware for LLM inference.") + '\n' +
                   textSection(Tr::tr("Usage"), usages) + textSection(Tr::tr("Options"), flags);
    if (!only || only->options.contains("set"))
        text += '\n' + Tr::tr("DESIGN is a .rackplan project, a .json design or example:ID.") +
                '\n' + textSection(Tr::tr("Keys for --set"), settingsHelp());
    return text + '\n' +
           Tr::tr("Exit status: 0 done, 1 the design cannot run, 2 bad input or usage.") + '\n';
}

std::optional<Language> languageNamed(QString name)
{
    name = name.toLower().replace('-', '_');
    if (name == "en" || name == "en_us")
        return Language::English;
    if (name == "zh_cn" || name == "zh")
        return Language::Chinese;
    return std::nullopt;
}

/// An option that the command would ignore is refused, so that nobody takes it to have counted.
std::optional<QString> checkOptions(const Command& command, const QCommandLineParser& parser)
{
    for (const Option& option : options()) {
        const QString& name = option.names.last();
        if (parser.isSet(name) && !takes(command, option))
            return Tr::tr("%1 is not an option of this command. Usage: %2")
                .arg(flag(name), usage(command));
        if (name != "set" && name != "vary" && parser.values(name).size() > 1)
            return Tr::tr("%1 is given more than once. Keep one.").arg(flag(name));
    }
    return std::nullopt;
}

CommandResult dispatch(const QCommandLineParser& parser, QTextStream& out, QTextStream& err)
{
    const QList<Command> all = commands();
    QStringList operands = parser.positionalArguments();
    const bool help = parser.isSet("help") || operands.value(0) == "help";
    if (operands.value(0) == "help")
        operands.removeFirst();
    const auto command = std::ranges::find(all, operands.value(0), &Command::name);

    if (parser.isSet("version")) {
        out << "Rackwright " << programVersion() << '\n';
        return Status::Done;
    }
    if (help && (operands.isEmpty() || command != all.end())) {
        out << helpText(operands.isEmpty() ? nullptr : &*command);
        return Status::Done;
    }
    if (command == all.end()) {
        QStringList names;
        std::ranges::transform(all, std::back_inserter(names), &Command::name);
        if (operands.isEmpty())
            return Tr::tr("Name a command: %1. See rackwright --help.").arg(names.join(", "));
        return Tr::tr("\"%1\" is not a command. Start with one of: %2. See rackwright --help.")
            .arg(operands.first(), names.join(", "));
    }
    if (const auto error = checkOptions(*command, parser))
        return *error;
    operands.removeFirst();
    if (operands.size() < command->operands)
        return Tr::tr("An argument is missing. Usage: %1").arg(usage(*command));
    if (operands.size() > command->operands && !command->synopsis.contains("..."))
        return Tr::tr("The argument \"%1\" is one too many. Usage: %2")
            .arg(operands[command->operands], usage(*command));
    const bool simulates = command->options.contains("trace") || parser.isSet("simulate") ||
                           parser.isSet("check") ||
                           (command->name == "optimize" && parser.isSet("output"));
    const Invocation call{operands, parser, out, err, simulates};
    if (const auto error = checkOutputs(*command, call))
        return *error;
    return command->run(call);
}

CommandResult run(const QStringList& arguments, LanguageSwitch& language, QTextStream& out,
                  QTextStream& err)
{
    QCommandLineParser parser;
    for (const Option& option : options())
        parser.addOption(QCommandLineOption(option.names, {}, option.valueName));
    const QStringList line = QStringList("rackwright") + arguments;
    parser.parse(line);
    const bool isBilingual =
        QStringList{"report", "lesson"}.contains(parser.positionalArguments().value(0)) &&
        parser.value("lang").toLower() == bothLanguages;
    if (!parser.values("lang").isEmpty() && !isBilingual) {
        const auto named = languageNamed(parser.value("lang"));
        if (!named)
            return Tr::tr("The language \"%1\" is not available. Use en or zh_CN, or both for the "
                          "window, a report or a lesson.")
                .arg(parser.value("lang"));
        language.setLanguage(*named);
    }
    // Again, so that Qt words its complaint in the language asked for.
    if (!parser.parse(line))
        return Tr::tr("%1 See rackwright --help.").arg(parser.errorText());

    CommandResult result = dispatch(parser, out, err);
    out.flush();
    if (out.status() != QTextStream::Ok)
        return Tr::tr("The output could not be written. Check where it goes, and the free space.");
    return result;
}

} // namespace
} // namespace cli

bool isCommand(const QStringList& arguments)
{
    QStringList words;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (argument == "--lang" || argument.startsWith("--lang=")) {
            const QString code =
                argument == "--lang" ? arguments.value(++index) : argument.section('=', 1);
            if (!cli::languageNamed(code) && code.toLower() != cli::bothLanguages)
                return true;
        } else if (argument.startsWith("--") ||
                   (argument.startsWith('-') && argument.size() == 2)) {
            return true;
        } else if (argument.startsWith('-')) {
            // One of Qt's, such as -platform: what follows may be its value.
            break;
        } else {
            words.append(argument);
        }
    }
    if (words.size() != 1)
        return !words.isEmpty();
    const QString& word = words.first();
    const QList<cli::Command> all = cli::commands();
    if (std::ranges::find(all, word, &cli::Command::name) != all.end())
        return true;
    return !QFileInfo(word).isFile() && !word.contains('.') && !word.contains('/') &&
           !word.contains(':');
}

int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& err)
{
    LanguageSwitch language(languageOf(QLocale::system()));
    const cli::CommandResult result = cli::run(arguments, language, out, err);
    if (!result)
        err << "rackwright: " << cli::printable(result.error()) << '\n';
    err.flush();
    return static_cast<int>(result ? *result : cli::Status::BadInput);
}

} // namespace rackwright
