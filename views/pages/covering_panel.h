#pragma once

#include "views/widgets/parts.h"

#include <QTabBar>
#include <QWidget>

namespace rackwright {

class Document;

/// A view that covers the canvas: a title, tabs, a choice of service and the way back, over a body.
class CoveringPanel : public QWidget {
    Q_OBJECT

public:
    virtual void focusPage() { m_inView->setFocus(); }

signals:
    void dismissed();
    void message(const QString& text);

protected:
    /// `name` begins the object names of its parts.
    CoveringPanel(Document& document, const QString& name);

    /// Called when the document, the tab or the language has changed.
    virtual void presentHead() = 0;
    /// Of those that were offered. Unless overridden, makes it the document's.
    virtual void chooseService(int index);

    Document& document() const { return m_document; }
    QTabBar& tabs() const { return *m_tabs; }
    void setBody(QWidget* body, int tabCount);
    /// A body with a tab for each.
    void setPages(const QList<QWidget*>& pages);
    void setTitles(const QString& title, const QStringList& tabTitles);
    /// That of the document's result.
    void showConfidence(bool shown);
    /// The choice is hidden unless there are several.
    void offerServices(const QString& label, const QStringList& names, int current);
    void offerDocumentServices(const QString& label);

    /// Passes the page's messages on.
    template <typename Page>
    Page* heard(Page* page)
    {
        connect(page, &Page::message, this, &CoveringPanel::message);
        return page;
    }

    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& m_document;
    QLabel* m_title = parts::label("", "title");
    QTabBar* m_tabs = new QTabBar;
    QLabel* m_confidence = parts::label("studyConfidence", "muted");
    QLabel* m_serviceLabel = parts::label("", "muted");
    QComboBox* m_service = parts::choice("", 16);
    QPushButton* m_back = parts::button("");
    QWidget* m_inView = nullptr; ///< the body, or its current page
};

} // namespace rackwright
