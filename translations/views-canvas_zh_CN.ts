<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CanvasText</name>
    <message numerus="yes">
        <source>Move %n rack(s)</source>
        <translation>
            <numerusform>移动 %n 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n tray(s)</source>
        <translation>
            <numerusform>移动 %n 个托盘</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Into the block %1</source>
        <translation>并入机柜组 %1</translation>
    </message>
    <message>
        <source>As a block of its own</source>
        <translation>作为独立的机柜组</translation>
    </message>
    <message>
        <source>As a block in %1</source>
        <translation>作为 %1 中的机柜组</translation>
    </message>
    <message>
        <source>In a new rack</source>
        <translation>装入新机柜</translation>
    </message>
    <message>
        <source>Trays go into a rack.</source>
        <translation>托盘须放入机柜。</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2：%3</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>已加入缓存</translation>
    </message>
    <message>
        <source>Draws %1</source>
        <translation>功耗 %1</translation>
    </message>
    <message>
        <source>Limited to %1 a tray</source>
        <translation>每托盘功率上限 %1</translation>
    </message>
    <message>
        <source>Off: there is not enough power for it.</source>
        <translation>未上电：功率不足。</translation>
    </message>
    <message>
        <source>Stranded: it has accelerators that fit into no worker.</source>
        <translation>闲置：其中有加速器未能编入任何实例。</translation>
    </message>
    <message>
        <source>%1 copies. Rack figures are for one copy.</source>
        <translation>共 %1 份。机柜数据按单份计。</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>%1 空闲</translation>
    </message>
    <message>
        <source>Drag the handle to set a budget; to the far right for none.</source>
        <translation>拖动滑块设置功率预算；拖到最右端即取消预算。</translation>
    </message>
    <message>
        <source>Its accelerators talk through its switch trays. Each missing switch tray takes a share of their bandwidth.</source>
        <translation>域内加速器通过交换托盘互联。每缺一个交换托盘，带宽就按比例下降。</translation>
    </message>
    <message>
        <source>KV over scale-up</source>
        <translation>KV 经纵向扩展网络</translation>
    </message>
    <message>
        <source>KV over scale-out</source>
        <translation>KV 经横向扩展网络</translation>
    </message>
    <message>
        <source>KV %1 over scale-up</source>
        <translation>%1 的 KV 经纵向扩展网络</translation>
    </message>
    <message>
        <source>%1/s in all: %2 of what the links carry</source>
        <translation>合计 %1/s，占链路带宽的 %2</translation>
    </message>
    <message>
        <source>Drag a system here from the palette</source>
        <translation>从硬件库把系统拖到这里</translation>
    </message>
    <message>
        <source>It arrives with working roles, so results appear at once.</source>
        <translation>系统已预设角色，拖入即可看到结果。</translation>
    </message>
    <message>
        <source>Or start from an empty rack and fill it tray by tray.</source>
        <translation>也可以从空机柜开始，逐个装入托盘。</translation>
    </message>
    <message>
        <source>Draw unknown</source>
        <translation>功耗未知</translation>
    </message>
    <message>
        <source>Budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>未设预算</translation>
    </message>
    <message>
        <source>Peak %1 · shelves supply %2</source>
        <translation>峰值 %1 · 电源框可供 %2</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Power is holding this rack back.</source>
        <translation>该机柜的性能受限于功率。</translation>
    </message>
    <message>
        <source>Drop racks here</source>
        <translation>把机柜拖到这里</translation>
    </message>
    <message>
        <source>×%1, %2 off</source>
        <translation>×%1，%2 份未上电</translation>
    </message>
    <message>
        <source>Scale-up %1</source>
        <translation>纵向扩展 %1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>未上电</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Drag trays in from the palette</source>
        <translation>从硬件库拖入托盘</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>Scale-up domain of %1: %2 bandwidth</source>
        <translation>纵向扩展域（%1）：带宽仅 %2</translation>
    </message>
    <message>
        <source>Scale-up domain of %1</source>
        <translation>纵向扩展域：%1</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>无纵向扩展域</translation>
    </message>
    <message>
        <source>No switch trays: no scale-up domain</source>
        <translation>没有交换托盘，无纵向扩展域</translation>
    </message>
    <message>
        <source>%1 on the link</source>
        <translation>链路耗时 %1</translation>
    </message>
    <message>
        <source>%1 for each request: %2 on the link, without the software&apos;s hand-over</source>
        <translation>每请求 %1，链路耗时 %2（不含软件交接）</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasActions</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Join the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Leave the cache</source>
        <translation>移出缓存</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Join the previous block</source>
        <translation>并入前一个机柜组</translation>
    </message>
    <message>
        <source>Lower the rack&apos;s power budget</source>
        <translation>降低机柜功率预算</translation>
    </message>
    <message>
        <source>Raise the rack&apos;s power budget</source>
        <translation>提高机柜功率预算</translation>
    </message>
    <message>
        <source>The selected trays read prompts</source>
        <translation>所选托盘负责处理输入</translation>
    </message>
    <message>
        <source>The selected trays generate tokens</source>
        <translation>所选托盘负责生成 Token</translation>
    </message>
    <message>
        <source>The selected trays do both: aggregated serving</source>
        <translation>所选托盘同时负责预填充和解码（PD 混部）</translation>
    </message>
    <message>
        <source>The selected trays stand by</source>
        <translation>所选托盘留作备用</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The selected trays&apos; memory or storage holds reusable KV</source>
        <translation>所选托盘的内存或存储用于保存可复用的 KV</translation>
    </message>
    <message>
        <source>Next kind of accelerator</source>
        <translation>切换加速器类型</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the design</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy trays or racks first.</source>
        <translation>没有可粘贴的内容。请先复制托盘或机柜。</translation>
    </message>
    <message>
        <source>Set role: %1</source>
        <translation>设置角色：%1</translation>
    </message>
    <message>
        <source>Set the power budget</source>
        <translation>设置功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasPanel</name>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>All accelerators</source>
        <translation>全部加速器</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Rack canvas</source>
        <translation>机柜画布</translation>
    </message>
    <message>
        <source>Which accelerators of mixed trays take the role (K)</source>
        <translation>角色应用于混合托盘中的哪种加速器（K）</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasPointer</name>
    <message>
        <source>Set the power budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>未设预算</translation>
    </message>
</context>
</TS>
