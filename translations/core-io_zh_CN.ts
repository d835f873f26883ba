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
        <source>The file cannot be read (%1). Check its permissions.</source>
        <translation>无法读取文件（%1）。请检查文件权限。</translation>
    </message>
    <message>
        <source>The file is empty. Restore it from a backup, or copy it again.</source>
        <translation>文件为空。请从备份恢复，或重新复制。</translation>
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
        <source>No rack has the id %1. List the ids of racks in this design.</source>
        <translation>没有 ID 为 %1 的机柜。请填写本方案中机柜的 ID。</translation>
    </message>
    <message>
        <source>No service has the id %1. Use the id of a service, or leave it out for the first one.</source>
        <translation>没有 ID 为 %1 的服务。请填写某个服务的 ID，或省略以使用第一个服务。</translation>
    </message>
    <message>
        <source>Another tray already takes unit %1. Move one of the two.</source>
        <translation>U%1 已被其他托盘占用。请移动其中一个。</translation>
    </message>
    <message>
        <source>The tray reaches unit %1, and the rack ends at unit %2. Move it down.</source>
        <translation>托盘顶部位于 U%1，而机柜只有 %2U。请将其下移。</translation>
    </message>
    <message>
        <source>The tray &quot;%1&quot; does not fit the rack &quot;%2&quot;. Use a rack of its own type.</source>
        <translation>托盘“%1”无法装入机柜“%2”。请使用与之匹配的机柜。</translation>
    </message>
    <message>
        <source>The number of roles is %1 and should be %2: one for each kind of accelerator in the tray.</source>
        <translation>角色数为 %1，应为 %2：托盘中每种加速器对应一个角色。</translation>
    </message>
    <message>
        <source>The trays given roles add up to %1 and should add up to %2, all the compute trays of the system. Give any left over the role &quot;spare&quot;.</source>
        <translation>分配了角色的托盘合计 %1 个，应等于系统的计算托盘总数 %2。多余的托盘可设为“spare”角色。</translation>
    </message>
    <message>
        <source>The tray &quot;%1&quot; has no memory or storage to give to the cache. Remove &quot;cache&quot;.</source>
        <translation>托盘“%1”没有可用作缓存的内存或存储。请删除“cache”。</translation>
    </message>
    <message>
        <source>A design holds at most %1 racks. Use &quot;copies&quot; for racks that repeat.</source>
        <translation>一个方案最多包含 %1 个机柜。重复的机柜请使用“copies”。</translation>
    </message>
    <message>
        <source>The rack with the id %1 is listed twice. Put each rack in one scale-up domain.</source>
        <translation>ID 为 %1 的机柜被列出了两次。每个机柜只能属于一个纵向扩展域。</translation>
    </message>
    <message>
        <source>This scale-up domain has racks of different blocks. Put them in one block, or split the domain.</source>
        <translation>此纵向扩展域包含不同机柜组的机柜。请将它们放入同一机柜组，或拆分该域。</translation>
    </message>
    <message>
        <source>This role and accelerator already have a pinned layout. Remove one of the two.</source>
        <translation>该角色和加速器已有固定的并行策略。请删除其中一个。</translation>
    </message>
    <message>
        <source>The layout takes %1 ranks, and the limit is %2. Lower one of its degrees.</source>
        <translation>此并行策略需要 %1 个 Rank，上限为 %2。请降低某个并行度。</translation>
    </message>
    <message>
        <source>The attention layers add up to %1, but dense_layers and moe_layers to %2. Make them equal.</source>
        <translation>注意力层合计 %1 层，而 dense_layers 与 moe_layers 合计 %2 层。请使二者相等。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file takes %1, and the limit is %2. Remove a trace, use copies in place of repeated racks, or split the project.</source>
        <translation>文件大小为 %1，超过上限 %2。请移除请求轨迹、用份数代替重复的机柜，或拆分工程。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %2 levels deep at line %1. Look for brackets that are never closed.</source>
        <translation>JSON 在第 %1 行处嵌套超过 %2 层。请检查是否有未闭合的括号。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file. Name a file.</source>
        <translation>这是文件夹或设备，不是文件。请指定一个文件。</translation>
    </message>
</context>
<context>
    <name>OutputGuard</name>
    <message>
        <source>It is another kind of file: a Rackwright project.</source>
        <translation>它是另一类文件：Rackwright 工程。</translation>
    </message>
    <message>
        <source>It is another kind of file: a Rackwright design.</source>
        <translation>它是另一类文件：Rackwright 方案。</translation>
    </message>
    <message>
        <source>It is another kind of file: software profiles.</source>
        <translation>它是另一类文件：软件性能参数。</translation>
    </message>
    <message>
        <source>It is another kind of file: exported hardware.</source>
        <translation>它是另一类文件：导出的硬件。</translation>
    </message>
    <message>
        <source>It is another kind of file: a lesson.</source>
        <translation>它是另一类文件：课程。</translation>
    </message>
    <message>
        <source>It is another kind of file: a PDF document.</source>
        <translation>它是另一类文件：PDF 文档。</translation>
    </message>
    <message>
        <source>It is another kind of file: a picture.</source>
        <translation>它是另一类文件：图片。</translation>
    </message>
    <message>
        <source>It is another kind of file: a table that this output did not write.</source>
        <translation>它是另一类文件：并非由此项输出生成的表格。</translation>
    </message>
    <message>
        <source>It is another kind of file, which Rackwright did not write.</source>
        <translation>它是另一类文件，并非由 Rackwright 生成。</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>它是此命令的输入文件。</translation>
    </message>
    <message>
        <source>It is your hardware library.</source>
        <translation>它是“我的库”的存储文件。</translation>
    </message>
    <message>
        <source>It holds your stored benchmark runs.</source>
        <translation>它存放着你保存的实测记录。</translation>
    </message>
    <message>
        <source>It is damaged or from a newer version of Rackwright, so what it holds cannot be checked.</source>
        <translation>它已损坏，或由更新版本的 Rackwright 保存，因此无法检查其中的内容。</translation>
    </message>
    <message>
        <source>It holds work that the new file lacks, which would be lost.</source>
        <translation>它含有新文件中没有的内容，替换后这些内容会丢失。</translation>
    </message>
</context>
<context>
    <name>ProjectItemText</name>
    <message>
        <source>Designs: %1.</source>
        <translation>方案：%1。</translation>
    </message>
    <message>
        <source>Traces: %1.</source>
        <translation>请求轨迹：%1。</translation>
    </message>
    <message>
        <source>Lessons: %1.</source>
        <translation>课程：%1。</translation>
    </message>
    <message>
        <source>Hardware: %1.</source>
        <translation>硬件：%1。</translation>
    </message>
    <message>
        <source>Models: %1.</source>
        <translation>模型：%1。</translation>
    </message>
    <message>
        <source>Software profiles: %1.</source>
        <translation>软件性能参数：%1。</translation>
    </message>
    <message>
        <source>Prices for: %1.</source>
        <translation>以下硬件的价格：%1。</translation>
    </message>
    <message>
        <source>Pinned layouts for: %1.</source>
        <translation>以下加速卡的固定并行策略：%1。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>未命名课程</translation>
    </message>
</context>
</TS>
