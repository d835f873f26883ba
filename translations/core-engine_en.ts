<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln compute tray(s) switched off to stay within the power limit.</source>
        <translation>
            <numerusform>%Ln compute tray is switched off to stay within the power limit.</numerusform>
            <numerusform>%Ln compute trays are switched off to stay within the power limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set %Ln tray(s) to “%1”</source>
        <translation>
            <numerusform>Set %Ln tray to “%1”</numerusform>
            <numerusform>Set %Ln trays to “%1”</numerusform>
        </translation>
    </message>
</context>
</TS>
