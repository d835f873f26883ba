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
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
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
    <message>
        <source>Into %1</source>
        <translation>放入“%1”</translation>
    </message>
    <message>
        <source>Its copies change from %1 to %2.</source>
        <translation>份数将由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>All %1 copies move. To move one, split it off first.</source>
        <translation>全部 %1 份一起移动。若只移动一份，请先将其拆出。</translation>
    </message>
    <message>
        <source>It leaves its block.</source>
        <translation>脱离原机柜组。</translation>
    </message>
    <message>
        <source>Its scale-up domain is split.</source>
        <translation>其纵向扩展域被拆开。</translation>
    </message>
    <message>
        <source>Drag a rack here by its name</source>
        <translation>按住机柜名称拖到此处</translation>
    </message>
    <message>
        <source>Site, static</source>
        <translation>站点（静态）</translation>
    </message>
    <message>
        <source>Site, dynamic</source>
        <translation>站点（动态）</translation>
    </message>
    <message>
        <source>A tray draws %1: %2 of its peak</source>
        <translation>每托盘功耗 %1，为峰值的 %2</translation>
    </message>
    <message>
        <source>Utilisation %1, clock %2</source>
        <translation>利用率 %1，频率 %2</translation>
    </message>
    <message>
        <source>Utilisation unknown</source>
        <translation>利用率未知</translation>
    </message>
    <message>
        <source>Drag the name to move the rack, also into another power group.</source>
        <translation>拖动名称可移动机柜，也可移入其他供电组。</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>供电容量 %1</translation>
    </message>
    <message>
        <source>Cooling %1</source>
        <translation>散热能力 %1</translation>
    </message>
    <message>
        <source>Shelves %1</source>
        <translation>电源框供电 %1</translation>
    </message>
    <message>
        <source>The feed binds at %1</source>
        <translation>受限于供电容量 %1</translation>
    </message>
    <message>
        <source>Cooling binds at %1</source>
        <translation>受限于散热能力 %1</translation>
    </message>
    <message>
        <source>The shelves bind at %1</source>
        <translation>受限于电源框 %1</translation>
    </message>
    <message>
        <source>The budget binds at %1</source>
        <translation>受限于功率预算 %1</translation>
    </message>
    <message>
        <source>%1 of the budget is kept in reserve (dotted)</source>
        <translation>预算的 %1 为预留余量（点状区域）</translation>
    </message>
    <message>
        <source>off: no power</source>
        <translation>功率不足，未上电</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 each, %2</source>
        <translation>每托盘 %1，%2</translation>
    </message>
    <message>
        <source>%1 used, clock %2</source>
        <translation>利用率 %1，频率 %2</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>%1: %2 off</source>
        <translation>%1：%2 未上电</translation>
    </message>
    <message>
        <source>Trays are coloured by their draw, as a share of their peak: from yellow at none to red at all.</source>
        <translation>托盘按实际功耗占峰值的比例着色：黄色为零，红色为满载。</translation>
    </message>
    <message>
        <source>Trays are coloured by their utilisation: from yellow at none to red at all.</source>
        <translation>托盘按利用率着色：黄色为零，红色为满载。</translation>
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
    <message>
        <source>Lower the power budget</source>
        <translation>降低功率预算</translation>
    </message>
    <message>
        <source>Raise the power budget</source>
        <translation>提高功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasKey</name>
    <message>
        <source>Draw / peak</source>
        <translation>功耗 / 峰值</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>What each tray draws, as a share of its own peak.</source>
        <translation>各托盘的实际功耗占其峰值功耗的比例。</translation>
    </message>
    <message>
        <source>The load on each tray&apos;s accelerators, as a share of the most that their pool can serve. Spare and stranded ones count as 0.</source>
        <translation>各托盘加速器的负载占其资源池最大处理能力的比例。备用和闲置的加速器按 0 计。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Roles go to</source>
        <translation>角色分配给</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What this design is for, and what it assumes</source>
        <translation>此方案的用途和所作的假设</translation>
    </message>
    <message>
        <source>Its trays carry its number. Click to see its results and give it roles; its number key gives it the selected trays.</source>
        <translation>它的托盘标有此编号。单击可查看其结果并为其分配角色；按对应数字键可把选中的托盘分给它。</translation>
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
    <message>
        <source>Colour the trays by role, by draw or by utilisation (V)</source>
        <translation>按角色、功耗或利用率为托盘着色（V）</translation>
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
<context>
    <name>rackwright::SiteActions</name>
    <message>
        <source>New power group</source>
        <translation>新建供电组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>供电组</translation>
    </message>
    <message>
        <source>A new power group with the selected racks, or an empty one (G)</source>
        <translation>用选中的机柜新建供电组；未选中时新建空供电组（G）</translation>
    </message>
    <message>
        <source>Move to the next power group</source>
        <translation>移到下一个供电组</translation>
    </message>
    <message>
        <source>Next colouring</source>
        <translation>切换着色方式</translation>
    </message>
    <message>
        <source>Colour by role</source>
        <translation>按角色着色</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>按角色</translation>
    </message>
    <message>
        <source>Colour by draw</source>
        <translation>按功耗着色</translation>
    </message>
    <message>
        <source>By draw</source>
        <translation>按功耗</translation>
    </message>
    <message>
        <source>Colour by utilisation</source>
        <translation>按利用率着色</translation>
    </message>
    <message>
        <source>By utilisation</source>
        <translation>按利用率</translation>
    </message>
    <message>
        <source>Give to service</source>
        <translation>分给服务</translation>
    </message>
    <message>
        <source>Move to power group</source>
        <translation>移到供电组</translation>
    </message>
    <message>
        <source>Now in %1.</source>
        <translation>已移入“%1”。</translation>
    </message>
</context>
</TS>
