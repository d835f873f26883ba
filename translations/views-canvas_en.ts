<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CanvasText</name>
    <message numerus="yes">
        <source>Move %n rack(s)</source>
        <translation>
            <numerusform>Move %n rack</numerusform>
            <numerusform>Move %n racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n tray(s)</source>
        <translation>
            <numerusform>Move %n tray</numerusform>
            <numerusform>Move %n trays</numerusform>
        </translation>
    </message>
</context>
</TS>
