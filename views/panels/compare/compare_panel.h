#pragma once

#include "views/pages/covering_panel.h"

namespace rackwright {

class ComparePage;

/// The Compare view.
class ComparePanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

    ComparePage& page() const { return *m_page; }
    void focusPage() override;

private:
    void presentHead() override;

    ComparePage* m_page;
};

} // namespace rackwright
