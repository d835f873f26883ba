#pragma once

#include <QLineEdit>
#include <QTabBar>

namespace rackwright {

class DesignList;
class Document;

/// One tab for each design of the project, with the actions of the Design menu.
class DesignTabs : public QTabBar {
    Q_OBJECT

public:
    DesignTabs(Document& document, DesignList& designs, QWidget& window);

    QAction* newAction() const { return m_new; }
    /// Those that change the current design's tab, and those that go to another.
    QList<QAction*> editActions() const;
    QList<QAction*> switchActions() const { return {m_next, m_previous}; }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followDocument();
    void followDrag(int from, int to);
    void beginRename();
    void endRename(bool keep);

    Document& m_document;
    DesignList& m_designs;
    QLineEdit* m_nameField = new QLineEdit(this);
    std::optional<int> m_renamed;
    bool m_following = false;
    bool m_dragging = false;

    QAction* m_new = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_moveLeft = nullptr;
    QAction* m_moveRight = nullptr;
    QAction* m_close = nullptr;
    QAction* m_next = nullptr;
    QAction* m_previous = nullptr;
};

} // namespace rackwright
