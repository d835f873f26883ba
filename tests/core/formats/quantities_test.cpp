#include "core/formats/language.h"
#include "core/formats/quantities.h"

#include <QTest>

using namespace rackwright;

class QuantitiesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThreeDigits()
    {
        const LanguageSwitch language(Language::English);
        QCOMPARE(numberText(0.41234), "0.412");
        QCOMPARE(numberText(9.996), "10.0");
        QCOMPARE(numberText(61'437), "61,400");
        QCOMPARE(countText(131'072), "131,072");
        QCOMPARE(wattsText(999.7), "1.00 kW");
        QCOMPARE(secondsText(0.0494), "49.4 ms");
        QCOMPARE(secondsText(1250), "1,250 s");
        QCOMPARE(bytesText(70'272), "70.3 kB");
        QCOMPARE(percentText(0.004), "0.4%");
    }

    void followsTheLanguage()
    {
        LanguageSwitch language(Language::English);
        QCOMPARE(acceleratorsText(1), "1 accelerator");
        QCOMPARE(acceleratorsText(1152), "1,152 accelerators");
        language.setLanguage(Language::Chinese);
        QCOMPARE(acceleratorsText(72), "72 个加速器");
    }

    void picksTheLanguageOfALocale()
    {
        QCOMPARE(languageOf(QLocale("zh_CN")), Language::Chinese);
        QCOMPARE(languageOf(QLocale("de_DE")), Language::English);
    }
};

QTEST_GUILESS_MAIN(QuantitiesTest)
#include "quantities_test.moc"
