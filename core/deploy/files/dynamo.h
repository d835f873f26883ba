#pragma once

#include "core/deploy/files/file_text.h"

namespace rackwright::deploy {

/// The name of the deployment, from which the operator makes those of its services.
QString deploymentName(const Plan& plan);

/// A DynamoGraphDeployment, and a ConfigMap if the workers read a file.
QList<File> dynamoFiles(const Plan& plan);

} // namespace rackwright::deploy
