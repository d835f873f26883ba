#include "core/formats/tables/csv_table.h"
#include "core/formats/text_decoding.h"

#include <QTest>

using namespace rackwright;

class TextDecodingTest : public QObject {
    Q_OBJECT

private slots:
    void unicodeAndGbkGiveTheSameText()
    {
        const QString text = "并发,µs\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(decodedText(QByteArray(QStringEncoder(encoding,
                                                           QStringConverter::Flag::WriteBom)(text)),
                                 OtherEncoding::None),
                     text);
        QCOMPARE(decodedText("\xb2\xa2\xb7\xa2,1\r\n", OtherEncoding::Gbk), "并发,1\n");
    }

    void bytesOfAnotherEncodingAreRefused()
    {
        QCOMPARE(decodedText("\xb2\xa2\xb7\xa2", OtherEncoding::None), std::nullopt);
        QCOMPARE(decodedText("caf\xe9,1\n", OtherEncoding::Gbk), std::nullopt);
    }

    void aQuotedCellKeepsItsSeparatorsQuotesAndLines()
    {
        const auto table = parseCsv("id;note\n1; \"a;\"\"b\"\"\nc\" \n2;d\n", "id");
        QCOMPARE(table->rows.size(), 2);
        QCOMPARE(table->rows[0].cells, QStringList({"1", "a;\"b\"\nc"}));
        QCOMPARE(table->rows[1].line, 4);
    }
};

QTEST_GUILESS_MAIN(TextDecodingTest)
#include "text_decoding_test.moc"
