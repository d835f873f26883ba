<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AccuracyText</name>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln user</numerusform>
            <numerusform>%Ln users</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::ErrorPage</name>
    <message numerus="yes">
        <source>%Ln more run(s) cannot be predicted.</source>
        <translation>
            <numerusform>%Ln more run cannot be predicted.</numerusform>
            <numerusform>%Ln more runs cannot be predicted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::FitDialog</name>
    <message numerus="yes">
        <source>%Ln run(s) of %1</source>
        <translation>
            <numerusform>%Ln run of %1</numerusform>
            <numerusform>%Ln runs of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln run(s) with no sound measurement, or a layout that cannot run.</source>
        <translation>
            <numerusform>Left out: %Ln run with no sound measurement, or a layout that cannot run.</numerusform>
            <numerusform>Left out: %Ln runs with no sound measurement, or a layout that cannot run.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::OwnRunsPage</name>
    <message numerus="yes">
        <source>Imported %Ln run(s).</source>
        <translation>
            <numerusform>Imported %Ln run.</numerusform>
            <numerusform>Imported %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)?</source>
        <translation>
            <numerusform>Remove %Ln run?</numerusform>
            <numerusform>Remove %Ln runs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln run(s), and skipped %1 that you already have.</source>
        <translation>
            <numerusform>Imported %Ln run, and skipped %1 that you already have.</numerusform>
            <numerusform>Imported %Ln runs, and skipped %1 that you already have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln run(s) cannot be predicted. %2</source>
        <translation>
            <numerusform>%1 %Ln run cannot be predicted. %2</numerusform>
            <numerusform>%1 %Ln runs cannot be predicted. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::ServerDialog</name>
    <message numerus="yes">
        <source>%Ln run(s) sent all requests at once. Each request counts as a user, and TTFT is left out.</source>
        <translation>
            <numerusform>%Ln run sent all requests at once. Each request counts as a user, and TTFT is left out.</numerusform>
            <numerusform>%Ln runs sent all requests at once. Each request counts as a user, and TTFT is left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) had fewer than three requests a user. Predictions assume about ten.</source>
        <translation>
            <numerusform>%Ln run had fewer than three requests a user. Predictions assume about ten.</numerusform>
            <numerusform>%Ln runs had fewer than three requests a user. Predictions assume about ten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln run(s)</source>
        <translation>
            <numerusform>Import %Ln run</numerusform>
            <numerusform>Import %Ln runs</numerusform>
        </translation>
    </message>
</context>
</TS>
