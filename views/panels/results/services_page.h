#pragma once

#include "views/document/document.h"
#include "views/theme/colors.h"
#include "views/widgets/text_line.h"

#include <QTreeWidget>
#include <QWidget>

namespace rackwright {

/// Every service of the design in a row of its own, and their total. Choosing a row makes that
/// service the current one.
class ServicesPage : public QWidget {
    Q_OBJECT

public:
    explicit ServicesPage(Document& document);

    /// The document must have an outcome.
    void present(EfficiencyBasis basis);

signals:
    /// A row was double-clicked, or Enter pressed on it.
    void serviceOpened();
    void copyRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitColumns();

    Document& m_document;
    QTreeWidget* m_table = new QTreeWidget;
    TextLine* m_note = new TextLine(colors::mutedText);
    bool m_presenting = false;
};

} // namespace rackwright
