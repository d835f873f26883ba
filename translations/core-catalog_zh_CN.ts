<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Figures</name>
    <message>
        <source>BF16 peak</source>
        <translation>BF16 峰值算力</translation>
    </message>
    <message>
        <source>FP8 peak</source>
        <translation>FP8 峰值算力</translation>
    </message>
    <message>
        <source>INT8 peak</source>
        <translation>INT8 峰值算力</translation>
    </message>
    <message>
        <source>FP4 peak</source>
        <translation>FP4 峰值算力</translation>
    </message>
    <message>
        <source>Softmax rate</source>
        <translation>Softmax 速率</translation>
    </message>
    <message>
        <source>Memory, as marketed</source>
        <translation>标称显存</translation>
    </message>
    <message>
        <source>Memory, usable</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>Scale-up link, one way</source>
        <translation>纵向扩展链路（单向）</translation>
    </message>
    <message>
        <source>Host link, one way</source>
        <translation>主机链路（单向）</translation>
    </message>
    <message>
        <source>TDP</source>
        <translation>TDP</translation>
    </message>
    <message>
        <source>Lowest power cap</source>
        <translation>最低功率上限</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>空载功耗</translation>
    </message>
    <message>
        <source>Scale-out per accelerator</source>
        <translation>单卡横向扩展带宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>NIC ports</source>
        <translation>网卡端口数</translation>
    </message>
    <message>
        <source>NIC speed</source>
        <translation>网卡速率</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Read bandwidth</source>
        <translation>读取带宽</translation>
    </message>
    <message>
        <source>Trays in a full set</source>
        <translation>满配托盘数</translation>
    </message>
    <message>
        <source>Accelerators joined</source>
        <translation>可互联加速器数</translation>
    </message>
    <message>
        <source>Power supplied</source>
        <translation>供电功率</translation>
    </message>
    <message>
        <source>Unit height</source>
        <translation>每 U 高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>额定功率</translation>
    </message>
    <message>
        <source>Host idle power</source>
        <translation>主机空载功耗</translation>
    </message>
    <message>
        <source>Host peak power</source>
        <translation>主机峰值功耗</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Host memory bandwidth</source>
        <translation>主机内存带宽</translation>
    </message>
    <message>
        <source>Scale-out per %1</source>
        <translation>每个 %1 的横向扩展带宽</translation>
    </message>
</context>
<context>
    <name>InputErrors</name>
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
</context>
<context>
    <name>Names</name>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Prefill + decode</source>
        <translation>PD 混部</translation>
    </message>
</context>
</TS>
