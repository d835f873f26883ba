#include "tests/support/every_view.h"
#include "views/theme/theme.h"
#include "views/widgets/parts.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QTextBrowser>

#include <cmath>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// WCAG 2's ratio.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// The share of the picture in colours that only the light theme has for its grounds.
double lightShare(const QImage& picture)
{
    using colors::lightScheme;
    int light = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            for (const QColor& ground : {lightScheme.panel, lightScheme.window, lightScheme.canvas,
                                         lightScheme.accentTint})
                light += picture.pixel(x, y) == ground.rgb() ? 1 : 0;
    return 1.0 * light / picture.width() / picture.height();
}

/// Those that Tab stops at. The parts of Qt's own compound controls go by their owner's name.
QList<QWidget*> stopsOf(const QWidget& window)
{
    QList<QWidget*> stops = window.findChildren<QWidget*>();
    stops.removeIf([&](const QWidget* each) {
        return each->window() != &window || !each->isVisible() || !each->isEnabled() ||
               !(each->focusPolicy() & Qt::TabFocus) || each->focusProxy() ||
               qobject_cast<const QTabBar*>(each->parent());
    });
    return stops;
}

QString nameOf(QWidget& control)
{
    // On Linux a combo box gives its value as its name.
    for (const QLabel* label : control.window()->findChildren<QLabel*>())
        if (label->buddy() == &control)
            return label->text();
    return qobject_cast<QComboBox*>(&control)
               ? control.accessibleName()
               : QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name);
}

} // namespace

class AppearanceTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;

private slots:
    void initTestCase() { applyTheme(*qApp); }
    void init() { m_settings.clear(); }
    void cleanup() { switchTheme(Theme::Light); }

    void textCanBeReadInBothThemes()
    {
        for (const colors::Scheme& it : {colors::lightScheme, colors::darkScheme})
            for (const QColor& ground : {it.panel, it.window, it.accentTint})
                for (const QColor& ink :
                     {it.text, it.mutedText, it.accent, it.good, it.warning, it.error})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + ground.name()));
    }

    void theDarkThemeReachesEveryViewButPaper()
    {
        WindowDriver user;
        openEverything(user);
        visitEveryView(user, [](QWidget& window, const QString& name) {
            QVERIFY2(lightShare(window.grab().toImage()) > 0.3, qPrintable(name));
        });
        user.action("darkTheme").trigger();
        QCOMPARE(Preferences().theme(), Theme::Dark);
        visitEveryView(user, [](QWidget& window, const QString& name) {
            // The report's preview draws its pages on a thread of its own.
            if (name == "study7")
                QTRY_COMPARE_GT(lightShare(window.grab().toImage()), 0.2);
            const QImage picture = window.grab().toImage();
            if (qEnvironmentVariableIsSet("RACKWRIGHT_PICTURES"))
                picture.save(qEnvironmentVariable("RACKWRIGHT_PICTURES") + '/' + name + ".png");
            const double light = lightShare(picture);
            QVERIFY2(name == "study7" || light < 0.002,
                     qPrintable(name + ' ' + QString::number(light)));
        });
    }

    void theGuideOpensWithThePagesThatItLinksTo()
    {
        WindowDriver user;
        user.action("guide").trigger();
        auto& manual = user.find<QTextBrowser>("manual");
        QVERIFY(manual.toPlainText().startsWith("User guide"));
        emit manual.anchorClicked(QUrl("guide/optimiser.md#sweep"));
        QVERIFY(manual.toPlainText().startsWith("Balance, sweep and find the limits"));
        QVERIFY(manual.verticalScrollBar()->value() > 0);
        emit manual.anchorClicked(QUrl("../../LICENSE"));
        QVERIFY(manual.toPlainText().startsWith("Balance, sweep and find the limits"));
    }

    void aMessageBoxShowsAllOfItsHeadline()
    {
        WindowDriver user;
        for (const int words : {1, 12, 16, 40}) {
            QMessageBox* box = parts::messageBox(user.window, QMessageBox::Warning,
                                                 QString("hall ").repeated(words).trimmed(), "Why.",
                                                 QMessageBox::Ok);
            box->open();
            QVERIFY(QTest::qWaitForWindowExposed(box));
            const auto* headline = box->findChild<QLabel*>("qt_msgbox_label");
            QVERIFY(headline->width() >= 360);
            if (headline->wordWrap())
                QVERIFY(headline->height() >= headline->heightForWidth(headline->width()));
            else
                QVERIFY(headline->width() >= headline->sizeHint().width());
            box->accept();
        }
    }

    void everyControlHasANameAndTabReachesIt()
    {
        WindowDriver user;
        openEverything(user);
        QSet<QString> faults;
        qsizetype controls = 0;
        visitEveryView(user, [&](QWidget& window, const QString& name) {
            const QList<QWidget*> stops =
                name.startsWith("open") ? QList<QWidget*>() : stopsOf(window);
            QSet<QWidget*> reached;
            for (qsizetype presses = 0; presses < 2 * stops.size() + 2; ++presses) {
                // A late result sets the report again, which disables its buttons meanwhile.
                user.settleAll();
                WindowDriver::press("Tab", window);
                reached << window.focusWidget();
            }
            for (QWidget* each : stops) {
                const QString place = QString(" %1 %2 in %3")
                                          .arg(each->metaObject()->className(), each->objectName(),
                                               each->parent()->metaObject()->className());
                if (nameOf(*each).isEmpty())
                    faults << "No name:" + place;
                // Arrows move among the buttons of a group.
                const auto* button = qobject_cast<QAbstractButton*>(each);
                if (!reached.contains(each) && each->isVisible() &&
                    !(button && (button->group() || button->autoExclusive())))
                    faults << "Not reached:" + place;
            }
            controls += stops.size();
        });
        QVERIFY(controls > 300);
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
