<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ShortlistText</name>
    <message numerus="yes">
        <source>It ties with %n other(s): their 80% ranges overlap.</source>
        <translation>
            <numerusform>It ties with %n other: their 80% ranges overlap.</numerusform>
            <numerusform>It ties with %n others: their 80% ranges overlap.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message numerus="yes">
        <source>%1 misses its targets or cannot run at %n point(s).</source>
        <translation>
            <numerusform>%1 misses its targets or cannot run at %n point.</numerusform>
            <numerusform>%1 misses its targets or cannot run at %n points.</numerusform>
        </translation>
    </message>
</context>
</TS>
