#pragma once

#include "core/catalog/catalog_json.h"
#include "core/design/project.h"
#include "core/validation/examples.h"
#include "views/document/document.h"

#include <QTest>

// For tests of views that show a document's results.

namespace rackwright::test {

inline Project gb300Project()
{
    const Catalog catalog = shippedCatalog();
    const QList<Example> all = examples(catalog);
    return {{std::ranges::find(all, QString("gb300-nvl72"), &Example::id)->design}, catalog};
}

inline void awaitOutcome(const Document& document)
{
    if (!QTest::qWaitFor([&] { return !document.isEvaluating(); }, 60'000))
        qFatal("The document's evaluation did not finish");
}

/// Makes one undo step of `change`, and waits for its outcome.
template <typename Change>
void editAndAwait(Document& document, Change change)
{
    Design design = document.design();
    change(design);
    document.edit("Edit", design);
    awaitOutcome(document);
}

} // namespace rackwright::test
