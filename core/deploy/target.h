#pragma once

// What launch files can be written for. The entries are data, in resources/deploy/targets.json,
// and docs/reference/deploy.md explains their rules.

#include "core/formats/local_text.h"

#include <QStringList>

namespace rackwright::deploy {

/// It sets one option, or says that something cannot be expressed.
struct Rule {
    // Names of facts.
    QStringList ifAll;
    QStringList unlessAny;
    QStringList unlessAll;

    QString option;   ///< a flag, or a key of the configuration file; a dot leads into an object
    QString variable; ///< of the environment
    /// Empty for a switch. {NAME} stands for a fact, without which the rule does not apply.
    QString value;
    LocalText omission;
    LocalText refusal;
};

enum class Router { Proxy, Sglang, Trtllm };

struct Target {
    QString id;
    QString name;
    QString version;  ///< whose options the rules were read from
    QString software; ///< empty for an operator, which runs another target's workers
    QStringList vendors;
    QStringList command;
    QStringList operatorCommand;
    QString mpiLauncher; ///< if it is given, a worker on several nodes is one MPI job
    bool hasProcessForEachGroup = false; ///< of data-parallel attention, each with its own port
    Router router = Router::Proxy;
    QString proxy;
    int firstSidePort = 0; ///< for the transfer of KV cache
    QString image;         ///< %1 stands for the workers' target
    QList<Rule> rules;

    bool isOperator() const { return software.isEmpty(); }
};

const QList<Target>& targets();
/// Null if there is none.
const Target* findTarget(const QString& id);

} // namespace rackwright::deploy
