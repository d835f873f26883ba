#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTabBar;

namespace rackwright {

class Document;

/// A view of the current design that covers the canvas: a title, tabs, a choice of service and the
/// way back, over a body.
class CoveringPanel : public QWidget {
    Q_OBJECT

public:
    virtual void focusPage() = 0;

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
    QLabel* m_title;
    QTabBar* m_tabs;
    QLabel* m_confidence;
    QLabel* m_serviceLabel;
    QComboBox* m_service;
    QPushButton* m_back;
};

} // namespace rackwright
