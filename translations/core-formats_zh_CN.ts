<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>InputErrors</name>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>文件不存在。请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file. Name a file.</source>
        <translation>这是文件夹或设备，不是文件。请指定一个文件。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its permissions.</source>
        <translation>无法读取文件（%1）。请检查文件权限。</translation>
    </message>
    <message>
        <source>The file is empty. Restore it from a backup, or copy it again.</source>
        <translation>文件为空。请从备份恢复，或重新复制。</translation>
    </message>
    <message>
        <source>The file takes %1, and the limit is %2. Remove a trace, use copies in place of repeated racks, or split the project.</source>
        <translation>文件大小为 %1，超过上限 %2。请移除请求轨迹、用份数代替重复的机柜，或拆分工程。</translation>
    </message>
    <message>
        <source>This is not a Rackwright project or design, or its start is damaged. Choose a .rackplan or .json file that Rackwright saved.</source>
        <translation>这不是 Rackwright 工程或方案，或者文件开头已损坏。请选择由 Rackwright 保存的 .rackplan 或 .json 文件。</translation>
    </message>
    <message>
        <source>This SQLite database belongs to another program and is not a Rackwright project. Choose a file that Rackwright saved.</source>
        <translation>此 SQLite 数据库属于其他程序，不是 Rackwright 工程。请选择由 Rackwright 保存的文件。</translation>
    </message>
    <message>
        <source>This JSON is not a Rackwright design, which is an object with the key &quot;design&quot; and the format &quot;rackwright-design&quot;. To see one, export or convert an example.</source>
        <translation>此 JSON 不是 Rackwright 方案：方案应是含有“design”键、格式为“rackwright-design”的对象。可导出或转换一个示例作为参考。</translation>
    </message>
    <message>
        <source>The project is damaged: its end is missing. Copy it again, or restore it from a backup.</source>
        <translation>工程已损坏：文件不完整。请重新复制，或从备份恢复。</translation>
    </message>
    <message>
        <source>The project is damaged, or was changed by another program: this part is not as it was saved. Restore it from a backup.</source>
        <translation>工程已损坏或被其他程序修改：这部分内容与保存时不一致。请从备份恢复。</translation>
    </message>
    <message>
        <source>The project is damaged (%1). Restore it from a backup.</source>
        <translation>工程已损坏（%1）。请从备份恢复。</translation>
    </message>
    <message>
        <source>A newer Rackwright saved this file, in format version %1; this one reads up to version %2. Update Rackwright to open it.</source>
        <translation>此文件由较新版本的 Rackwright 保存，格式版本为 %1；当前程序最高支持版本 %2。请升级 Rackwright 后再打开。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.</source>
        <translation>文件不是 UTF-8 或 UTF-16 文本。请以 UTF-8 编码重新保存。</translation>
    </message>
    <message>
        <source>The JSON breaks off or is wrong at line %1, column %2, near: %3. Look for a missing or extra comma, quote or bracket; JSON has no comments.</source>
        <translation>JSON 在第 %1 行第 %2 列中断或有误，附近内容为：%3。请检查是否缺少或多出逗号、引号或括号；JSON 不支持注释。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %2 levels deep at line %1. Look for brackets that are never closed.</source>
        <translation>JSON 在第 %1 行处嵌套超过 %2 层。请检查是否有未闭合的括号。</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given a second time at line %1. Remove one of the two.</source>
        <translation>键“%2”在第 %1 行重复出现。请删除其中一个。</translation>
    </message>
    <message>
        <source>The name does not say which format to save. End it with .rackplan or .json.</source>
        <translation>无法从文件名判断保存格式。请以 .rackplan 或 .json 结尾。</translation>
    </message>
    <message>
        <source>A .json file holds one design, and this project has more. Save it as .rackplan.</source>
        <translation>.json 文件只能保存一个方案，而此工程有多个方案。请保存为 .rackplan。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Create it, or save somewhere else.</source>
        <translation>文件夹 %1 不存在。请先创建，或保存到其他位置。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1), and is as it was. Check the permissions and free space, or save somewhere else.</source>
        <translation>无法写入文件（%1），原文件未改动。请检查权限和剩余空间，或保存到其他位置。</translation>
    </message>
    <message>
        <source>Saving needs a temporary file in %1, which cannot be written (%2). Free some space there, or set TMPDIR to another folder.</source>
        <translation>保存时需要在 %1 中写入临时文件，但写入失败（%2）。请清理该处空间，或将 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install the package libqt6sql6-sqlite.</source>
        <translation>缺少 Qt 的 SQLite 驱动。请安装 libqt6sql6-sqlite 软件包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty. Give it a value.</source>
        <translation>缺少“%1”或其值为空。请为其赋值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known key. Use one of: %2.</source>
        <translation>“%1”不是有效的键。可用的键有：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to an entry of this kind. Remove it.</source>
        <translation>“%1”不适用于此类条目。请将其删除。</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 8192 or 0.5, without quotes, units or separators.</source>
        <translation>%1 不是数字。请写成 8192 或 0.5 的形式，不要带引号、单位或分隔符。</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Round it.</source>
        <translation>%1 不是整数。请取整。</translation>
    </message>
    <message>
        <source>%1 is not text. Write text in double quotes.</source>
        <translation>%1 不是文本。请将文本写在英文双引号内。</translation>
    </message>
    <message>
        <source>%1 is not true or false. Write one of the two, without quotes.</source>
        <translation>%1 不是 true 或 false。请填写二者之一，不要加引号。</translation>
    </message>
    <message>
        <source>%1 is not a list. Write a list in square brackets.</source>
        <translation>%1 不是列表。请将列表写在方括号内。</translation>
    </message>
    <message>
        <source>%1 is not an object. Write keys and values in curly brackets.</source>
        <translation>%1 不是对象。请将键和值写在花括号内。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation>%1 超出范围。请使用 %2 到 %3 之间的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use one of: %2.</source>
        <translation>此处无法识别“%1”。可用的值有：%2。</translation>
    </message>
    <message>
        <source>The text is too long. Shorten it to %1 characters.</source>
        <translation>文本过长。请缩短到 %1 个字符以内。</translation>
    </message>
    <message>
        <source>There are too many entries. The limit is %1.</source>
        <translation>条目过多，上限为 %1。</translation>
    </message>
    <message>
        <source>The list is empty. Give it at least one entry.</source>
        <translation>列表为空。请至少添加一个条目。</translation>
    </message>
    <message>
        <source>The id %1 is used twice. Give each entry its own.</source>
        <translation>ID %1 重复。请为每个条目使用不同的 ID。</translation>
    </message>
    <message>
        <source>The attention layers add up to %1, but dense_layers and moe_layers to %2. Make them equal.</source>
        <translation>注意力层合计 %1 层，而 dense_layers 与 moe_layers 合计 %2 层。请使二者相等。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a place</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The header row is missing. Add one with accelerator, model and the other columns of a table of runs.</source>
        <translation>找不到表头。请添加包含 accelerator、model 等实测记录表各列的表头。</translation>
    </message>
    <message>
        <source>A quote opens here and never closes. Close or remove it.</source>
        <translation>此处的引号没有闭合。请补全或删除。</translation>
    </message>
    <message>
        <source>This column is missing. Add it to the header.</source>
        <translation>缺少该列。请在表头中添加。</translation>
    </message>
    <message>
        <source>This column appears twice. Remove one of the two.</source>
        <translation>该列出现了两次。请删除其中一列。</translation>
    </message>
    <message>
        <source>This column is not known. Did you mean %1? If so, rename it and check its unit. If not, give it a clearly different name.</source>
        <translation>无法识别此列。是否应为 %1？如果是，请改名并核对单位；如果不是，请换一个明显不同的列名。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the header has %2. Put quotes around a cell that holds the separator.</source>
        <translation>该行有 %1 个单元格，而表头只有 %2 个。含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>The cell is empty. Give it a value, or remove the row.</source>
        <translation>单元格为空。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of this column&apos;s kind. Write it like 8192 or 0.5, without a unit.</source>
        <translation>“%1”不是该列要求的数字。请写成 8192 或 0.5 的形式，不带单位。</translation>
    </message>
    <message>
        <source>The separator in &quot;%1&quot; could be a thousands separator or a decimal mark. Write the number without thousands separators.</source>
        <translation>无法判断“%1”中的符号是千位分隔符还是小数点。请去掉千位分隔符。</translation>
    </message>
    <message>
        <source>This is not a text table. Save it as CSV in UTF-8.</source>
        <translation>这不是文本表格。请另存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>The file is empty. Save or copy it again.</source>
        <translation>文件为空。请重新保存或复制。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>NearNames</name>
    <message>
        <source>These columns are not read, and have no effect: %1.</source>
        <translation>以下列未被读取，不影响结果：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln 个加速器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 req/s</source>
        <translation>%1 请求/s</translation>
    </message>
</context>
</TS>
