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
<context>
    <name>Tr</name>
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
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln accelerator</numerusform>
            <numerusform>%Ln accelerators</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln user</numerusform>
            <numerusform>%Ln users</numerusform>
        </translation>
    </message>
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
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln rack</numerusform>
            <numerusform>%Ln racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln compute tray(s)</source>
        <translation>
            <numerusform>%Ln compute tray</numerusform>
            <numerusform>%Ln compute trays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln server</numerusform>
            <numerusform>%Ln servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n system(s)</source>
        <translation>
            <numerusform>%n system</numerusform>
            <numerusform>%n systems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quote(s)</source>
        <translation>
            <numerusform>%n quote</numerusform>
            <numerusform>%n quotes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n worker</numerusform>
            <numerusform>%n workers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dot is %n request(s)</source>
        <translation>
            <numerusform>A dot is %n request</numerusform>
            <numerusform>A dot is %n requests</numerusform>
        </translation>
    </message>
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
        <source>%Ln moved cabinet(s) cannot stand there, because of a wall, an obstacle, a walkway or another cabinet.</source>
        <translation>
            <numerusform>%Ln moved cabinet cannot stand there, because of a wall, an obstacle, a walkway or another cabinet.</numerusform>
            <numerusform>%Ln moved cabinets cannot stand there, because of a wall, an obstacle, a walkway or another cabinet.</numerusform>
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
    <name>rackwright::Notice</name>
    <message numerus="yes">
        <source>%n more error(s) in the list of problems</source>
        <translation>
            <numerusform>%n more error in the list of problems</numerusform>
            <numerusform>%n more errors in the list of problems</numerusform>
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
    <message numerus="yes">
        <source>Remove %Ln run(s)?</source>
        <translation>
            <numerusform>Remove %Ln run?</numerusform>
            <numerusform>Remove %Ln runs?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteModel</name>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n rack</numerusform>
            <numerusform>%n racks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::ProblemsPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::ServerDialog</name>
    <message numerus="yes">
        <source>Import %Ln run(s)</source>
        <translation>
            <numerusform>Import %Ln run</numerusform>
            <numerusform>Import %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::report::ReportPage</name>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>%n page.</numerusform>
            <numerusform>%n pages.</numerusform>
        </translation>
    </message>
</context>
</TS>
