#pragma once

#include "core/design/service.h"
#include "core/storage/user_catalog/entry.h"
#include "views/widgets/drawing.h"
#include "views/widgets/form/form.h"
#include "views/widgets/latest_job.h"

#include <QWidget>

namespace rackwright {
struct Outcome;
} // namespace rackwright

namespace rackwright::library {

/// A picture of an entry, and what follows from its figures. A system is also tried on a job.
class EntryPreview : public QWidget {
    Q_OBJECT

public:
    EntryPreview();

    /// `catalog` has the entry.
    void present(const Catalog& catalog, const Key& key, const Service& job);
    /// For an entry that is not sound.
    void clear();

private:
    void showFacts(const Catalog& catalog, const Key& key, const Outcome* trial);
    void describeTrial(const Outcome& trial);

    Drawing* m_picture = new Drawing("entryPicture");
    Form* m_facts = new Form(this, [] {});
    LatestJob m_trying;
};

} // namespace rackwright::library
