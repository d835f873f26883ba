#include "core/formats/packed/workbook_reader.h"

#include "core/base/mapped.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/tables/csv_table.h"

#include <QDateTime>
#include <QRegularExpression>

namespace rackwright {
namespace {

constexpr qint64 mostPartBytes = 500'000'000;
constexpr int mostRows = 1 << 20; // a sheet's own limits
constexpr int mostColumns = 1 << 14;

QString attributeOf(const QXmlStreamReader& xml, const char* name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == QLatin1String(name))
            return attribute.value().toString();
    return {};
}

/// The value or the runs of text in the element, without its formula and its phonetic guides.
QString contentOf(QXmlStreamReader& xml, bool* hasFormula = nullptr)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (hasFormula && xml.isStartElement() && xml.name() == u"f")
            *hasFormula = true;
        if (xml.isEndElement())
            --depth;
        else if (!xml.isStartElement())
            continue;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            ++depth;
    }
    return text;
}

/// "B7" gives 2.
int columnNumber(const QString& reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3))
        if (letter.isUpper())
            column = 26 * column + letter.unicode() - 'A' + 1;
    return std::min(column, mostColumns);
}

/// The numbers are those of ECMA-376, part 1, 18.8.30.
bool isBuiltInDate(int format)
{
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
           (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
}

} // namespace

WorkbookReader::WorkbookReader(QString path) : m_path(std::move(path))
{
    const QList<Page> pages = visiblePages();
    findDateStyles();
    scan("xl/sharedStrings.xml", [this](QXmlStreamReader& xml) {
        if (xml.name() == u"si")
            m_strings.append(contentOf(xml));
    });
    QList<Page> tables = pages;
    tables.removeIf([&](const Page& page) { return pages.size() > 1 && !holdsTable(page); });
    if (tables.size() > 1)
        m_error = {PackedCause::SeveralSheets, mapped(tables, &Page::name)};
    else if (!pages.isEmpty())
        open(tables.value(0, pages.first()));
}

QByteArray WorkbookReader::read(qint64 bytes)
{
    QString text;
    while (text.size() < bytes) {
        const std::optional<QString> row = nextRow();
        if (!row)
            break;
        text += *row;
        if (m_unsavedCell)
            m_error = {PackedCause::UnsavedFormula, {*m_unsavedCell}};
    }
    return m_error ? QByteArray() : text.toUtf8();
}

void WorkbookReader::scan(const QString& part, const std::function<void(QXmlStreamReader&)>& visit)
{
    ArchiveReader member(m_path, mostPartBytes);
    QXmlStreamReader xml(&member);
    if (member.findMember(part))
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                visit(xml);
    check(member, xml);
}

QList<WorkbookReader::Page> WorkbookReader::visiblePages()
{
    constexpr int mostPages = 100;
    QHash<QString, QString> parts;
    scan("xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, "Target");
        parts[attributeOf(xml, "Id")] = target.startsWith('/') ? target.sliced(1) : "xl/" + target;
    });
    QList<Page> pages;
    scan(mainPart, [&](const QXmlStreamReader& xml) {
        if (xml.name() == u"workbookPr")
            m_countsFrom1904 = QStringList{"1", "true"}.contains(attributeOf(xml, "date1904"));
        if (xml.name() == u"sheet" && pages.size() < mostPages &&
            !attributeOf(xml, "state").contains("hidden", Qt::CaseInsensitive))
            pages.append({attributeOf(xml, "name"), parts.value(attributeOf(xml, "id"))});
    });
    return pages;
}

void WorkbookReader::findDateStyles()
{
    static const QRegularExpression literal(R"re("[^"]*"|\[[^\]]*\]|[\\_*].)re");
    static const QRegularExpression datePart("[ydhs]", QRegularExpression::CaseInsensitiveOption);
    QHash<int, bool> ownFormats;
    int style = -1;
    scan("xl/styles.xml", [&](const QXmlStreamReader& xml) {
        const int format = attributeOf(xml, "numFmtId").toInt();
        if (xml.name() == u"numFmt" && style < 0)
            ownFormats[format] = attributeOf(xml, "formatCode").remove(literal).contains(datePart);
        else if (xml.name() == u"cellXfs")
            style = 0;
        else if (xml.name() == u"xf" && style >= 0) {
            if (ownFormats.value(format, isBuiltInDate(format)))
                m_dateStyles.insert(style);
            ++style;
        }
    });
}

void WorkbookReader::open(const Page& page)
{
    auto sheet = std::make_unique<ArchiveReader>(m_path, mostPartBytes);
    sheet->findMember(page.part);
    m_xml.clear();
    m_xml.setDevice(sheet.get());
    m_sheet = std::move(sheet);
    m_row = 0;
    m_unsavedCell.reset();
}

bool WorkbookReader::holdsTable(const Page& page)
{
    constexpr int rowsLookedAt = 120;
    open(page);
    for (int row = 0; row < rowsLookedAt && nextRow(); ++row)
        if (m_numbersInRow >= 2)
            return true;
    return false;
}

std::optional<QString> WorkbookReader::nextRow()
{
    if (!m_sheet || m_error)
        return std::nullopt;
    while (!m_xml.atEnd() &&
           (m_xml.readNext() != QXmlStreamReader::StartElement || m_xml.name() != u"row")) {
    }
    check(*m_sheet, m_xml);
    if (m_xml.atEnd())
        return std::nullopt;
    const int number = std::max(m_row + 1, std::min(attributeOf(m_xml, "r").toInt(), mostRows));
    QString line(number - std::exchange(m_row, number) - 1, '\n');
    m_numbersInRow = 0;
    for (int column = 0; m_xml.readNextStartElement();) {
        const int own = std::max(column + 1, columnNumber(attributeOf(m_xml, "r")));
        line += QString(own - std::max(1, std::exchange(column, own)), ',');
        line += cellText();
    }
    return line + '\n';
}

QString WorkbookReader::cellText()
{
    const QString type = attributeOf(m_xml, "t");
    const bool isDate = m_dateStyles.contains(attributeOf(m_xml, "s").toInt());
    const QString cell = attributeOf(m_xml, "r");
    bool hasFormula = false;
    QString text = contentOf(m_xml, &hasFormula);
    if (hasFormula && text.isEmpty() && type != "str")
        m_unsavedCell = cell;
    if (text.isEmpty())
        return {};
    if (type == "b")
        return text == "1" ? "TRUE" : "FALSE";
    if (!type.isEmpty() && type != "n")
        return '"' +
               (type == "s" ? m_strings.value(text.toInt()) : text)
                   .simplified()
                   .replace('"', "\"\"") +
               '"';
    ++m_numbersInRow;
    const double value = text.toDouble();
    constexpr double lastDay = 2'958'465; // 9999-12-31
    if (!isDate || !(value >= 0 && value <= lastDay))
        return unambiguousNumber(QString::number(value, 'f', QLocale::FloatingPointShortest));
    const QDate start = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    const QDateTime moment = start.startOfDay(Qt::UTC).addMSecs(std::llround(value * 86'400'000));
    return moment.toString(moment.time().msec() > 0 ? u"yyyy-MM-dd HH:mm:ss.zzz"
                                                    : u"yyyy-MM-dd HH:mm:ss");
}

void WorkbookReader::check(const ArchiveReader& part, const QXmlStreamReader& xml)
{
    if (!m_error)
        m_error = part.error();
    if (!m_error && xml.hasError())
        m_error = {PackedCause::Damaged, {xml.errorString()}};
}

} // namespace rackwright
