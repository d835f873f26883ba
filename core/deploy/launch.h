#pragma once

// A target's rules, applied to one pool.

#include "core/deploy/plan.h"

#include <QJsonObject>

namespace rackwright::deploy {

/// One word of a command.
struct Word {
    QString text;
    /// Each ${NAME} in it stands for a variable of the script. No word that holds a user's text has
    /// any.
    bool hasVariables = false;

    bool operator==(const Word&) const = default;
};

/// A flag with its value, or what comes before the flags.
using Argument = QList<Word>;

struct Launch {
    QList<Argument> arguments;
    QList<std::pair<QString, Word>> environment;
    QJsonObject config; ///< for the pool's YAML file; empty if the target has none
    QStringList notes;
    QString refusal;
};

enum class Node { Head, Follower };

Launch launchOf(const Plan& plan, const PlannedPool& pool, Node node = Node::Head);

/// The words as that process gets them, with its host's name for its address.
QStringList commandOf(const Plan& plan, const PlannedPool& pool, const Process& process);

/// Where an operator's container finds the pool's YAML file.
inline constexpr auto mountedConfigFolder = "/etc/engine";

} // namespace rackwright::deploy
