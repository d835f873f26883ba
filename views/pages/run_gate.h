#pragma once

#include <QStackedWidget>

namespace rackwright {

class Document;
class Notice;

/// Shows its content while the design runs, and else why it does not and the fix.
class RunGate : public QStackedWidget {
    Q_OBJECT

public:
    RunGate(Document& document, QWidget* content);

signals:
    void message(const QString& text);

private:
    void refresh();

    Document& m_document;
    Notice* m_notice;
};

} // namespace rackwright
