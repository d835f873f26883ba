<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CanvasText</name>
    <message>
        <source>off</source>
        <translation>未上电</translation>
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
        <source>%1 on the link</source>
        <translation>链路耗时 %1</translation>
    </message>
    <message>
        <source>%1 for each request: %2 on the link, without the software&apos;s hand-over</source>
        <translation>每请求 %1，链路耗时 %2（不含软件交接）</translation>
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
        <source>Draws %1</source>
        <translation>功耗 %1</translation>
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
        <source>Limited by the feed to %1</source>
        <translation>受限于供电容量 %1</translation>
    </message>
    <message>
        <source>Limited by cooling to %1</source>
        <translation>受限于散热能力 %1</translation>
    </message>
    <message>
        <source>Limited by shelves to %1</source>
        <translation>受限于电源框 %1</translation>
    </message>
    <message>
        <source>Limited by budget to %1</source>
        <translation>受限于功率预算 %1</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>%1 of the budget is kept in reserve (dotted)</source>
        <translation>预算的 %1 为预留余量（点状区域）</translation>
    </message>
    <message>
        <source>Trays are coloured by their draw as a share of their peak, from yellow at 0% to red at 100%.</source>
        <translation>托盘按实际功耗占峰值的比例着色：黄色为零，红色为满载。</translation>
    </message>
    <message>
        <source>Trays are coloured by their utilisation, from yellow at 0% to red at 100%.</source>
        <translation>托盘按利用率着色：黄色为零，红色为满载。</translation>
    </message>
    <message>
        <source>×%1, %2 off</source>
        <translation>×%1，%2 份未上电</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>无纵向扩展域</translation>
    </message>
    <message>
        <source>Scale-up %1</source>
        <translation>纵向扩展 %1</translation>
    </message>
    <message>
        <source>off: no power</source>
        <translation>功率不足，未上电</translation>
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
        <source>Drag trays in from the palette</source>
        <translation>从硬件库拖入托盘</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>No switch trays: no scale-up domain</source>
        <translation>没有交换托盘，无纵向扩展域</translation>
    </message>
    <message>
        <source>Scale-up domain of %1: %2 bandwidth</source>
        <translation>纵向扩展域（%1）：带宽仅 %2</translation>
    </message>
    <message>
        <source>Scale-up domain of %1</source>
        <translation>纵向扩展域：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteDelegate</name>
    <message>
        <source>Projected</source>
        <translation>预估</translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteModel</name>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1U · needs power shelves</source>
        <translation>%1U · 需要电源框</translation>
    </message>
    <message>
        <source>%1U · needs no shelves</source>
        <translation>%1U · 无需电源框</translation>
    </message>
    <message>
        <source>supplies %1</source>
        <translation>供电 %1</translation>
    </message>
    <message>
        <source>%1 make a full set</source>
        <translation>满配 %1 个</translation>
    </message>
    <message>
        <source>%1 of cache</source>
        <translation>%1 缓存</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Rack-scale systems</source>
        <translation>机柜级系统</translation>
    </message>
    <message>
        <source>Racks of servers</source>
        <translation>服务器机柜</translation>
    </message>
    <message>
        <source>Empty racks</source>
        <translation>空机柜</translation>
    </message>
    <message>
        <source>Compute trays and servers</source>
        <translation>计算托盘与服务器</translation>
    </message>
    <message>
        <source>Cache trays</source>
        <translation>缓存托盘</translation>
    </message>
    <message>
        <source>Switches and power</source>
        <translation>交换与供电</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>自定义硬件</translation>
    </message>
    <message>
        <source>Projected: the engine is not fitted to any measurement of this hardware.</source>
        <translation>预估：引擎未经该硬件的实测数据拟合。</translation>
    </message>
</context>
</TS>
