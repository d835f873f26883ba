<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BudgetSlider</name>
    <message>
        <source>%1 slider</source>
        <translation>%1滑块</translation>
    </message>
    <message>
        <source>Drag to see the results follow. The right end removes the limit; Esc cancels a drag.</source>
        <translation>拖动时结果实时更新。拖到最右端即不限功率；按 Esc 取消本次拖动。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>ChoiceField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Change %1</source>
        <translation>修改“%1”</translation>
    </message>
</context>
<context>
    <name>InputFields</name>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假设值）</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>“%1” could mean %2 or %3. Type the number in full.</source>
        <translation>“%1”可能指 %2，也可能指 %3，请输入完整数值。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>A comma groups thousands; for decimals, use a point.</source>
        <translation>逗号用作千位分隔符，小数请用小数点。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>This field does not take the unit in “%1”.</source>
        <translation>此处不支持“%1”中的单位。</translation>
    </message>
    <message>
        <source>This cannot be negative.</source>
        <translation>不能为负数。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数值。</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>A file of this name exists.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be replaced. Choose another file.</source>
        <translation>不能替换“%1”。请另选文件。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>TypedField</name>
    <message>
        <source>This has %1 characters. Shorten it to %2 or fewer.</source>
        <translation>当前有 %1 个字符，请缩短到 %2 个以内。</translation>
    </message>
</context>
<context>
    <name>rackwright::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in English or Chinese</source>
        <translation>用中文或英文搜索</translation>
    </message>
    <message>
        <source>No term matches. Try fewer words.</source>
        <translation>没有匹配的术语。请减少关键词。</translation>
    </message>
</context>
</TS>
