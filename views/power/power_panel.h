#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace rackwright {

class Document;

/// The Power and cost view: the current design's budgets, policies, caps and cost, a tab for each.
class PowerPanel : public QWidget {
    Q_OBJECT

public:
    explicit PowerPanel(Document& document, QWidget* parent = nullptr);

    void focusPage();

signals:
    void dismissed();
    void message(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPages();
    void presentHead();

    Document& m_document;
    QLabel* m_title;
    QTabBar* m_tabs;
    QLabel* m_confidence;
    QLabel* m_serviceLabel;
    QComboBox* m_service;
    QPushButton* m_back;
    QStackedWidget* m_pages;
};

} // namespace rackwright
