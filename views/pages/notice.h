#pragma once

#include "core/design/design.h"
#include "core/design/fix.h"
#include "core/engine/results/problem.h"
#include "views/widgets/parts.h"

#include <QIcon>
#include <QStackedWidget>
#include <QWidget>

namespace rackwright {

// What the list of problems and the results' notice have in common.

class Document;

/// Applies a fix from the document's outcome as one undo step, and returns what to tell the user.
/// Does nothing once the design has moved on from that outcome, as after a double click.
QString carryOutFix(Document& document, const Fix& fix);

QIcon severityIcon(Severity severity);

/// False for a design that has not been begun, whose lack of hardware is no fault to report.
bool hasRacks(const Design& design);

class Document;

/// Stands in for the figures when there are none: invites hardware into an empty design, or says
/// why a design cannot run and offers the fix.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(Document& document);

    /// Explains the document's outcome, which must exist and not run.
    void explain();
    /// Shows one quiet line, or nothing if it is empty.
    void wait(const QString& text);

signals:
    void message(const QString& text);

private:
    /// For a service that has no figures in a design that runs.
    void explainIdleService();
    void say(const QIcon& picture, const QString& title, const QString& text, const QString& more);

    Document& m_document;
    std::optional<Fix> m_fix;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_fixButton = parts::button("noticeFix", "primary");
    QLabel* m_more;
};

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
