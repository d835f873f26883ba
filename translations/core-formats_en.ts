<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Quantities</name>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln accelerator</numerusform>
            <numerusform>%Ln accelerators</numerusform>
        </translation>
    </message>
</context>
</TS>
