#include "core/deploy/target.h"

#include "core/formats/data_files.h"

namespace rackwright::deploy {
namespace {

void describeRule(JsonFields& fields, Rule& rule)
{
    fields.texts("if", rule.ifAll);
    fields.texts("unless", rule.unlessAny);
    fields.texts("unless_all", rule.unlessAll);
    fields.text("set", rule.option);
    fields.text("env", rule.variable);
    fields.text("to", rule.value);
    fields.text("list", rule.omission);
    fields.text("refuse", rule.refusal);
}

void describeTarget(JsonFields& fields, Target& target)
{
    constexpr int mostRules = 200;
    fields.text("id", target.id, JsonFields::Required);
    fields.text("name", target.name, JsonFields::Required);
    fields.text("version", target.version, JsonFields::Required);
    fields.text("software", target.software);
    fields.texts("vendors", target.vendors, JsonFields::Required);
    fields.texts("command", target.command);
    fields.texts("operator_command", target.operatorCommand);
    fields.text("mpi_launcher", target.mpiLauncher);
    fields.flag("process_for_each_group", target.hasProcessForEachGroup);
    fields.choice("router", target.router,
                  Choices<Router>{{Router::Proxy, "proxy"},
                                  {Router::Sglang, "sglang"},
                                  {Router::Trtllm, "trtllm"}});
    fields.text("proxy", target.proxy);
    fields.number("first_side_port", target.firstSidePort, {0, 65'535});
    fields.text("image", target.image);
    fields.list("rules", target.rules, describeRule, mostRules);
}

} // namespace

const QList<Target>& targets()
{
    static const QList<Target> all = [] {
        constexpr int mostTargets = 20;
        QList<Target> read;
        readBuiltIn("deploy/targets.json", [&](JsonFields& fields) {
            fields.list("targets", read, describeTarget, mostTargets);
        });
        return read;
    }();
    return all;
}

const Target* findTarget(const QString& id)
{
    const auto found = std::ranges::find(targets(), id, &Target::id);
    return found == targets().end() ? nullptr : &*found;
}

} // namespace rackwright::deploy
