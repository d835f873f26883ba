#pragma once

#include "core/catalog/catalog_json.h"
#include "core/catalog/ranges.h"
#include "core/design/edits/edits.h"
#include "views/document/document.h"
#include "views/panels/inspector/inspector_panel.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace rackwright::test {

/// An inspector on screen over one system, worked by object name as a user would work it.
class InspectorBench {
public:
    explicit InspectorBench(const QString& systemId = "gb300-nvl72")
        : document({{designWith(systemId)}, shippedCatalog()}),
          panel(new InspectorPanel(document, &window))
    {
        (new QVBoxLayout(&window))->addWidget(panel);
        window.resize(340, 600);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not become active");
        settle();
    }

    static Design designWith(const QString& systemId)
    {
        const Design design = emptyDesign();
        return addSystem(design, shippedCatalog(), systemId, design.services.first().id)->design;
    }

    const Design& design() const { return document.design(); }
    const Block& block() const { return design().site.groups.first().blocks.first(); }
    const Rack& rack() const { return block().racks.first(); }
    int steps() { return document.undoStack().index(); }

    void settle()
    {
        if (!QTest::qWaitFor([this] { return !document.isEvaluating(); }, 60'000))
            qFatal("The evaluation did not end");
        QCoreApplication::processEvents();
    }

    /// Null if it is not on screen.
    template <typename Widget = QWidget>
    Widget* shown(const QString& name) const
    {
        for (Widget* widget : panel->findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    template <typename Widget = QWidget>
    Widget& get(const QString& name) const
    {
        Widget* widget = shown<Widget>(name);
        if (!widget)
            qFatal("The inspector shows no \"%s\"", qUtf8Printable(name));
        return *widget;
    }

    /// What a field, label, readout or badge says; empty if it is not on screen.
    QString text(const QString& name) const
    {
        const QWidget* widget = shown(name);
        if (!widget)
            return {};
        for (const char* property : {"currentText", "text", "plainText"})
            if (widget->property(property).isValid())
                return widget->property(property).toString();
        return name.endsWith(".badge") ? widget->accessibleName() : widget->accessibleDescription();
    }

    /// Replaces the field's text, and leaves it unconfirmed.
    void type(const QString& name, const QString& typed) const
    {
        QWidget& editor = get(name);
        editor.setFocus();
        QTest::keySequence(&editor, QKeySequence::SelectAll);
        QTest::keyClick(&editor, Qt::Key_Delete);
        QTest::keyClicks(&editor, typed);
    }
    void enter(const QString& name, const QString& typed) const
    {
        type(name, typed);
        QTest::keyClick(&get(name), Qt::Key_Return);
    }
    void click(const QString& name) const
    {
        auto& button = get<QAbstractButton>(name);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }
    void choose(const QString& name, const QString& option) const
    {
        auto& box = get<QComboBox>(name);
        const int index = box.findText(option, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
        if (index < 0)
            qFatal("\"%s\" has no option \"%s\"", qUtf8Printable(name), qUtf8Printable(option));
        box.setCurrentIndex(index);
        emit box.activated(index);
    }
    /// Opens every section of the current page.
    void unfold() const
    {
        for (QAbstractButton* button : panel->findChildren<QAbstractButton*>())
            if (button->isVisible() && !button->isChecked() &&
                button->parent()->objectName().endsWith(".section"))
                button->click();
    }

    Document document;
    QWidget window;
    InspectorPanel* panel;
};

} // namespace rackwright::test
