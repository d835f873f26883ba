<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>SelectionPage</name>
    <message numerus="yes">
        <source>%Ln tray(s)</source>
        <translation>
            <numerusform>%Ln tray</numerusform>
            <numerusform>%Ln trays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln rack</numerusform>
            <numerusform>%Ln racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block of %Ln rack(s)</source>
        <translation>
            <numerusform>Block of %Ln rack</numerusform>
            <numerusform>Block of %Ln racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s) switched off for lack of power.</source>
        <translation>
            <numerusform>%Ln tray is switched off for lack of power.</numerusform>
            <numerusform>%Ln trays are switched off for lack of power.</numerusform>
        </translation>
    </message>
</context>
</TS>
