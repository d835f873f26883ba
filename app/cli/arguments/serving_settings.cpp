#include "app/cli/arguments/setting.h"
#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/design/json/design_json.h"
#include "core/design/lookup.h"

#include <QRegularExpression>

namespace rackwright::cli {
namespace {

bool isAutomatic(const QString& text)
{
    return text.compare("auto", Qt::CaseInsensitive) == 0;
}

std::optional<QString> setSoftware(SetDesign& target, const QString& text)
{
    QStringList known = mapped(target.catalog.profiles, &SoftwareProfile::software);
    known.removeDuplicates();
    known.sort();
    const QString software = known.contains(text) ? text : text.toLower();
    if (!isAutomatic(text) && !known.contains(software))
        return unknownChoice(text, known << "auto");
    for (Service& service : target.design.services)
        service.software = isAutomatic(text) ? QString() : software;
    return std::nullopt;
}

/// "tp4-pp2", or "DP32 · EP32" as the program prints it.
Expected<Layout, QString> layoutIn(const QString& text)
{
    static const QRegularExpression degree(R"(([tpsde])p(\d{1,9})[-+_·x× ]*)");
    static const QMap<QString, QString> keys{
        {"t", "tensor"}, {"p", "pipeline"}, {"s", "sequence"}, {"d", "data"}, {"e", "expert"}};
    QJsonObject json;
    qsizetype understood = 0;
    for (const QRegularExpressionMatch& match : degree.globalMatch(text.toLower())) {
        const QString key = keys[match.captured(1)];
        understood += json.contains(key) ? 0 : match.capturedLength();
        json[key] = match.captured(2).toInt();
    }
    if (understood != text.size())
        return Tr::tr("Write each degree once, such as tp4-pp2 or dp32-ep32, or write auto.");
    const auto layout = layoutFromJson(json);
    if (!layout)
        return errorText(layout.error());
    return *layout;
}

/// Of the pools with that role, or of all.
Apply setLayout(std::optional<Role> role)
{
    return [role](SetDesign& target, const QString& text) -> std::optional<QString> {
        const auto layout = isAutomatic(text) ? Layout() : layoutIn(text);
        if (!layout)
            return layout.error();
        bool hasPool = false;
        for (Service& service : target.design.services) {
            service.pinned.removeIf(
                [&](const PinnedLayout& pin) { return !role || pin.role == role; });
            for (const auto& [its, accelerator] :
                 poolsOf(target.design, target.catalog, service.id)) {
                const bool isMeant = !role || its == role;
                hasPool = hasPool || isMeant;
                if (isMeant && !isAutomatic(text))
                    service.pinned.append({its, accelerator, *layout});
            }
        }
        if (!hasPool)
            return Tr::tr("The design has no accelerators with this role. Set the layout of a "
                          "role that it has.");
        return std::nullopt;
    };
}

} // namespace

QList<Setting> servingSettings()
{
    QList<Setting> all{
        {"software", Tr::tr("The serving software, such as vllm, sglang or trtllm; or auto."),
         setSoftware},
        {"layout", Tr::tr("The parallelism of all workers, such as tp4-pp2 or dp32-ep32; or auto."),
         setLayout({})}};
    for (const Role role : workingRoles)
        all.append({choiceName(role, stored::roles) + "_layout",
                    Tr::tr("The same for the workers of this role only."), setLayout(role)});
    all.append(numberSetting(
        "tpot_target_ms", Tr::tr("The speed target, as the most milliseconds for an output token."),
        Number::Real, ranges::tpotTargetMs, [](Design& design, std::optional<double> ms) {
            for (Service& service : design.services)
                service.targets.tokensPerSPerUser = 1000 / *ms;
        }));
    return all;
}

} // namespace rackwright::cli
