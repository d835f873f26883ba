#pragma once

#include "core/formats/glossary.h"

#include <QObject>

namespace rackwright {

/// While it lives, the tooltip of any label, button, tab or table heading in the program also
/// explains the glossary's terms in its text.
class TermTips : public QObject {
    Q_OBJECT

public:
    explicit TermTips(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Glossary m_glossary;
};

} // namespace rackwright
