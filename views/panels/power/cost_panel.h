#pragma once

#include <QWidget>

namespace rackwright {

class Document;

/// What the current design costs: its prices and assumptions on the left, the results on the right.
class CostPanel : public QWidget {
    Q_OBJECT

public:
    explicit CostPanel(Document& document);
};

} // namespace rackwright
