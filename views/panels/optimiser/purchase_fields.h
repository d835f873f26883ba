#pragma once

#include "core/studies/optimiser/site_plan.h"

#include <QCoreApplication>

namespace rackwright {

class CheckMenu;
class Document;
class NumberBox;
class QuestionBar;

/// The limit of a rack and the systems that may be bought, on a question's bar.
class PurchaseFields {
    Q_DECLARE_TR_FUNCTIONS(PurchaseFields)

public:
    /// `name` begins the object names. With `offersOwn`, the design's own racks are listed too.
    PurchaseFields(QuestionBar& bar, const Document& document, const QString& name, bool offersOwn);
    Q_DISABLE_COPY_MOVE(PurchaseFields)
    ~PurchaseFields() = default;

    /// For the document's current service.
    Purchase read();
    bool wantsOwn() const;

private:
    void listSystems();
    QStringList systems(bool withProjected) const;

    const Document& m_document;
    bool m_offersOwn;
    NumberBox* m_rackLimit;
    CheckMenu* m_systems;
};

} // namespace rackwright
