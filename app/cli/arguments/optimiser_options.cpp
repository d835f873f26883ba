#include "app/cli/arguments/optimiser_options.h"

#include "app/cli/arguments/setting.h"
#include "core/design/design_names.h"
#include "core/studies/text/records.h"

namespace rackwright::cli {
namespace {

/// `usual` stands in for --systems.
Purchase allowedPurchase(OptionReader& read, const ChosenDesign& chosen, const QString& usual)
{
    Purchase purchase{read.index("service", chosen.design.services.size()),
                      read.watts("rack-kw", 1e3)};
    const QStringList all = computeSystems(chosen.catalog);
    const QStringList known = QStringList{"all", "measured"} + all;
    const QStringList given = read.list("systems");
    for (const QString& word : given.isEmpty() ? QStringList(usual) : given) {
        if (!known.contains(word) && word != usual)
            read.fail("systems", unknownChoice(word, known));
        for (const QString& id : all)
            if (word == id || word == "all" ||
                (word == "measured" && !isProjected(chosen.catalog.system(id), chosen.catalog)))
                purchase.systems.append(id);
    }
    purchase.systems.removeDuplicates();
    return purchase;
}

} // namespace

QList<Option> optimiserOptions()
{
    return {{{"objective"}, "NAME", Tr::tr("throughput (the default), tokens-per-watt or cost.")},
            {{"keep"},
             "LIST",
             Tr::tr("What balancing must not change: parallelism, batch, mtp, caps.")},
            {{"fill-mw"}, "MW", Tr::tr("Fill a site that has this IT power.")},
            {{"floor"}, "N", Tr::tr("The site's floor, in positions for a rack of 600 mm.")},
            {{"size-users"}, "N", Tr::tr("Find the fewest racks for so many concurrent users.")},
            {{"size-rate"}, "RATE", Tr::tr("The same for so many requests a second.")},
            {{"size-day"},
             "FILE",
             Tr::tr("The same for a day's load: CSV with hour, and users or requests_per_s."),
             true},
            {{"survive"}, "tray|rack", Tr::tr("Meet the targets even if one of these fails.")},
            {{"rack-kw"}, "KW", Tr::tr("The most that one rack may draw.")},
            {{"systems"},
             "LIST",
             Tr::tr("Ids, all, measured, or own for sizing. Default: all to fill, own to size.")},
            {{"limits"}, "", Tr::tr("Rank the gains from 10% more of each resource.")},
            {{"check"},
             "",
             Tr::tr("Also print the best design's simulation, after any failure to survive.")},
            {{"unconfirmed"}, "", Tr::tr("Answer at once, without simulating the best design.")},
            {{"vary"},
             "KEY=LIST",
             Tr::tr("A key of --set with V1,V2,... or FROM..TO:POINTS. Twice for a map.")},
            {{"rebalance"},
             "",
             Tr::tr("Balance each design first: at each point of a sweep, and for each limit.")}};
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
            return Tr::tr("--%1 and --%2 ask different questions. Keep one.").arg(asked, name);
        asked = name;
        mode = meant;
    }
    const QStringList shared{"check", "unconfirmed", "output"};
    const QStringList buying{"rack-kw", "systems", "service"};
    const QMap<Mode, QStringList> taken{{Mode::Balance, shared + QStringList{"objective", "keep"}},
                                        {Mode::Fill, shared + buying + QStringList("floor")},
                                        {Mode::Size, shared + buying + QStringList("survive")},
                                        {Mode::Limits, {"rebalance"}}};
    for (const QStringList& names : taken)
        for (const QString& name : names)
            if (options.isSet(name) && !taken[mode].contains(name))
                return asked.isEmpty()
                           ? Tr::tr("--%1 does not apply to balancing. Leave it out, or see "
                                    "rackwright help optimize.")
                                 .arg(name)
                           : Tr::tr("--%1 does not apply to --%2. Leave it out.").arg(name, asked);
    return mode;
}

Expected<BalanceOptions, QString> balanceOptionsOf(const QCommandLineParser& options)
{
    OptionReader read(options);
    BalanceOptions wanted;
    read.choice("objective", wanted.objective, objectiveIds);
    const QMap<QString, bool Freedom::*> parts{{"parallelism", &Freedom::parallelism},
                                               {"batch", &Freedom::batch},
                                               {"mtp", &Freedom::mtp},
                                               {"caps", &Freedom::caps}};
    for (const QString& word : read.list("keep"))
        if (parts.contains(word))
            wanted.freedom.*parts[word] = false;
        else
            read.fail("keep", unknownChoice(word, parts.keys()));
    return read.orError(wanted);
}

Expected<FillQuestion, QString> fillQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen)
{
    OptionReader read(options);
    return read.orError(FillQuestion{allowedPurchase(read, chosen, "all"),
                                     read.watts("fill-mw", 1e6).value_or(0),
                                     read.number("floor", ranges::floorPositions, Number::Whole)});
}

Expected<SizeQuestion, QString> sizeQuestionOf(const QCommandLineParser& options,
                                               const ChosenDesign& chosen)
{
    OptionReader read(options);
    SizeQuestion question{allowedPurchase(read, chosen, "own"),
                          !options.isSet("systems") || read.list("systems").contains("own")};
    if (const auto rate = read.number("size-rate", ranges::requestsPerS))
        question.demand = {LoadKind::RequestRate, *rate};
    if (const auto users = read.number("size-users", ranges::users, Number::Whole))
        question.demand = {LoadKind::Users, *users};
    if (options.isSet("size-day")) {
        const auto day = readDayCurve(options.value("size-day"));
        if (!day)
            return read.error().value_or(day.error());
        question.demand = *day;
    }
    read.choice("survive", question.redundancy, stored::redundancies);
    return read.orError(question);
}

} // namespace rackwright::cli
