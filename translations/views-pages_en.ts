<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>rackwright::Notice</name>
    <message numerus="yes">
        <source>%n more error(s) in the list of problems</source>
        <translation>
            <numerusform>%n more error in the list of problems</numerusform>
            <numerusform>%n more errors in the list of problems</numerusform>
        </translation>
    </message>
</context>
</TS>
