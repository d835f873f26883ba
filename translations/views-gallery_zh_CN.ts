<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>rackwright::ExampleCard</name>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
</context>
<context>
    <name>rackwright::GalleryPanel</name>
    <message>
        <source>Plan an inference system</source>
        <translation>规划推理系统</translation>
    </message>
    <message>
        <source>Drag a system here from the palette, or start from an example.</source>
        <translation>从硬件库把系统拖到这里，或从示例开始。</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Drop it here to start a design</source>
        <translation>松开鼠标即可新建方案</translation>
    </message>
</context>
</TS>
