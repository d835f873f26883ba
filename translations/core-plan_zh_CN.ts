<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Presets</name>
    <message>
        <source>The spread of lengths is an assumption.</source>
        <translation>长度的分布为假设值。</translation>
    </message>
    <message>
        <source>The prompt length and the spread of lengths are assumptions.</source>
        <translation>输入长度及长度的分布为假设值。</translation>
    </message>
    <message>
        <source>Its lengths, reuse and targets are assumptions.</source>
        <translation>其长度、复用率和目标均为假设值。</translation>
    </message>
    <message>
        <source>The benchmark runs %1, and this service runs %2.</source>
        <translation>该基准测试运行的是 %1，而此服务运行的是 %2。</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>No rack in the catalog takes it.</source>
        <translation>硬件库中没有适配的机柜。</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>适配的机柜：%1。</translation>
    </message>
    <message>
        <source>Select trays or racks first.</source>
        <translation>请先选择托盘或机柜。</translation>
    </message>
    <message>
        <source>That item is no longer in the design.</source>
        <translation>该项已不在方案中。</translation>
    </message>
    <message>
        <source>This project&apos;s catalog has no “%1”.</source>
        <translation>本工程的硬件库中没有“%1”。</translation>
    </message>
    <message>
        <source>No rack here takes %1. %2</source>
        <translation>现有机柜都无法安装 %1。%2</translation>
    </message>
    <message>
        <source>Wrong rack type: %1 does not fit %2. %3</source>
        <translation>机柜类型不符：%1 无法装入 %2。%3</translation>
    </message>
    <message>
        <source>No room: %1 needs a free gap of %2U. Remove a tray or add a rack.</source>
        <translation>空间不足：%1 需要 %2U 连续空位。请移除托盘或添加机柜。</translation>
    </message>
    <message>
        <source>No room: U%1 holds %2. Choose a free slot.</source>
        <translation>空间不足：U%1 已装有 %2。请选择其他空位。</translation>
    </message>
    <message>
        <source>No room: that would stick out of the rack.</source>
        <translation>空间不足：会超出机柜范围。</translation>
    </message>
    <message>
        <source>There is no free place further that way.</source>
        <translation>该方向已没有空位。</translation>
    </message>
    <message>
        <source>Roles go to accelerators. Select compute trays, or their rack.</source>
        <translation>角色只能分配给加速器。请选择计算托盘或其所在机柜。</translation>
    </message>
    <message>
        <source>Only host memory, memory trays and SSD trays can join the cache.</source>
        <translation>只有主机内存、内存托盘和 SSD 托盘可以加入缓存。</translation>
    </message>
    <message>
        <source>The value must be from %1 to %2.</source>
        <translation>取值须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A design holds at most %1 racks. Raise a block&apos;s copies instead.</source>
        <translation>一个方案最多 %1 个机柜。请改为增加机柜组的份数。</translation>
    </message>
    <message>
        <source>A design holds at most %1 power groups.</source>
        <translation>一个方案最多 %1 个供电组。</translation>
    </message>
    <message>
        <source>A design runs at most %1 services.</source>
        <translation>一个方案最多运行 %1 个服务。</translation>
    </message>
    <message>
        <source>A design needs at least one service.</source>
        <translation>方案至少需要一个服务。</translation>
    </message>
    <message>
        <source>This block has only one copy. Raise its copies first.</source>
        <translation>该机柜组只有一份。请先增加份数。</translation>
    </message>
    <message>
        <source>A scale-up domain stays inside one block. Drag the racks into the same block first.</source>
        <translation>纵向扩展域不能跨机柜组。请先把这些机柜拖入同一机柜组。</translation>
    </message>
    <message>
        <source>The clipboard&apos;s racks or trays cannot be read. Copy them again.</source>
        <translation>无法读取剪贴板中的机柜或托盘。请重新复制。</translation>
    </message>
</context>
</TS>
