#include "app/cli/arguments/optimiser_options.h"

#include "app/cli/arguments/setting.h"
#include "core/formats/input_causes.h"
#include "core/studies/text/records.h"

namespace rackwright::cli {
namespace {

QStringList listed(const QCommandLineParser& options, const QString& name)
{
    QStringList words = options.value(name).split(',');
    for (QString& word : words)
        word = word.trimmed();
    return words;
}

/// `usual` stands in for --systems.
Expected<Purchase, QString> purchaseOf(const QCommandLineParser& options,
                                       const ChosenDesign& chosen, const QString& usual)
{
    const auto service =
        wholeOption(options, "service", {1, static_cast<double>(chosen.design.services.size())});
    const auto rackW = wattsOption(options, "rack-kw", 1e3);
    if (!service || !rackW)
        return service ? rackW.error() : service.error();
    Purchase purchase{service->value_or(1) - 1, *rackW};
    const QStringList all = computeSystems(chosen.catalog);
    for (const QString& word :
         options.isSet("systems") ? listed(options, "systems") : QStringList(usual)) {
        if (const QStringList known = QStringList{"all", "measured"} + all;
            !known.contains(word) && word != usual)
            return *optionError(options, "systems",
                                errorText({FileCause::UnknownChoice, {word, known.join(", ")}}));
        for (const QString& id : all)
            if (word == id || word == "all" ||
                (word == "measured" && !isProjected(chosen.catalog.system(id), chosen.catalog)))
                purchase.systems.append(id);
    }
    purchase.systems.removeDuplicates();
    return purchase;
}

Expected<Demand, QString> demandOf(const QCommandLineParser& options)
{
    if (options.isSet("size-day"))
        return readDayCurve(options.value("size-day"));
    const bool isRate = options.isSet("size-rate");
    const auto peak = isRate ? realOption(options, "size-rate", ranges::requestsPerS)
                             : realOption(options, "size-users", ranges::users, Number::Whole);
    if (!peak)
        return peak.error();
    return Demand{isRate ? LoadKind::RequestRate : LoadKind::Users, **peak};
}

} // namespace

QList<Option> optimiserOptions()
{
    return {{{"objective"}, "NAME", Cli::tr("throughput (the default), tokens-per-watt or cost.")},
            {{"keep"},
             "LIST",
             Cli::tr("What balancing must not change: parallelism, batch, mtp, caps.")},
            {{"fill-mw"}, "MW", Cli::tr("Fill a site that has this IT power.")},
            {{"floor"}, "N", Cli::tr("The site's floor, in positions for a rack of 600 mm.")},
            {{"size-users"}, "N", Cli::tr("Find the fewest racks for so many concurrent users.")},
            {{"size-rate"}, "RATE", Cli::tr("The same for so many requests a second.")},
            {{"size-day"},
             "FILE",
             Cli::tr("The same for a day's load: CSV with hour, and users or requests_per_s."),
             true},
            {{"survive"}, "tray|rack", Cli::tr("Meet the targets even if one of these fails.")},
            {{"rack-kw"}, "KW", Cli::tr("The most that one rack may draw.")},
            {{"systems"},
             "LIST",
             Cli::tr("Ids, all, measured, or own for sizing. Default: all to fill, own to size.")},
            {{"limits"}, "", Cli::tr("Rank the gains from 10% more of each resource.")},
            {{"check"}, "", Cli::tr("Also check the best design at p99 with the simulator.")},
            {{"vary"},
             "KEY=LIST",
             Cli::tr("A key of --set with V1,V2,... or FROM..TO:POINTS. Twice for a map.")},
            {{"rebalance"},
             "",
             Cli::tr("Balance each design first: at each point of a sweep, and for each limit.")}};
}

Expected<Mode, QString> modeOf(const QCommandLineParser& options)
{
    Mode mode = Mode::Balance;
    QString asked;
    for (const auto& [name, meant] : {std::pair{"fill-mw", Mode::Fill},
                                      {"size-users", Mode::Size},
                                      {"size-rate", Mode::Size},
                                      {"size-day", Mode::Size},
                                      {"limits", Mode::Limits}}) {
        if (!options.isSet(name))
            continue;
        if (!asked.isEmpty())
            return Cli::tr("--%1 and --%2 ask different questions. Keep one.").arg(asked, name);
        asked = name;
        mode = meant;
    }
    const QStringList shared{"check", "output"};
    const QStringList buying{"rack-kw", "systems", "service"};
    const QMap<Mode, QStringList> taken{{Mode::Balance, shared + QStringList{"objective", "keep"}},
                                        {Mode::Fill, shared + buying + QStringList("floor")},
                                        {Mode::Size, shared + buying + QStringList("survive")},
                                        {Mode::Limits, {"rebalance"}}};
    for (const QStringList& names : taken)
        for (const QString& name : names)
            if (options.isSet(name) && !taken[mode].contains(name))
                return asked.isEmpty()
                           ? Cli::tr("--%1 does not apply to balancing. Leave it out, or see "
                                     "rackwright help optimize.")
                                 .arg(name)
                           : Cli::tr("--%1 does not apply to --%2. Leave it out.").arg(name, asked);
    return mode;
}

Expected<BalanceOptions, QString> balanceOptionsOf(const QCommandLineParser& options)
{
    BalanceOptions read;
    if (options.isSet("objective"))
        if (const auto error = readChoice(options.value("objective"), read.objective, objectiveIds))
            return *optionError(options, "objective", error);
    const QMap<QString, bool Freedom::*> parts{{"parallelism", &Freedom::parallelism},
                                               {"batch", &Freedom::batch},
                                               {"mtp", &Freedom::mtp},
                                               {"caps", &Freedom::caps}};
    for (const QString& word : options.isSet("keep") ? listed(options, "keep") : QStringList()) {
        if (!parts.contains(word))
            return *optionError(
                options, "keep",
                errorText({FileCause::UnknownChoice, {word, parts.keys().join(", ")}}));
        read.freedom.*parts[word] = false;
    }
    return read;
}

Expected<FillQuestion, QString> fillQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen)
{
    const auto purchase = purchaseOf(options, chosen, "all");
    const auto budgetW = wattsOption(options, "fill-mw", 1e6);
    const auto positions = realOption(options, "floor", floorPositionRange, Number::Whole);
    if (!purchase || !budgetW || !positions)
        return !purchase ? purchase.error() : !budgetW ? budgetW.error() : positions.error();
    return FillQuestion{*purchase, **budgetW, *positions};
}

Expected<SizeQuestion, QString> sizeQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen)
{
    const auto purchase = purchaseOf(options, chosen, "own");
    const auto demand = demandOf(options);
    if (!purchase || !demand)
        return purchase ? demand.error() : purchase.error();
    SizeQuestion question{*purchase,
                          !options.isSet("systems") || listed(options, "systems").contains("own"),
                          *demand};
    if (options.isSet("survive"))
        if (const auto error =
                readChoice<Redundancy, Redundancy>(options.value("survive"), question.redundancy,
                                                   {{Redundancy::None, "none"},
                                                    {Redundancy::Tray, "tray"},
                                                    {Redundancy::Rack, "rack"}}))
            return *optionError(options, "survive", error);
    return question;
}

} // namespace rackwright::cli
