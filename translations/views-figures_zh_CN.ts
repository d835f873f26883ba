<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ComparisonCharts</name>
    <message>
        <source>Misses a target</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Operating point</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>No design has this figure.</source>
        <translation>所有方案都没有这项指标。</translation>
    </message>
    <message>
        <source>%1, first service only</source>
        <translation>%1（仅第一项服务）</translation>
    </message>
    <message>
        <source>%1, of each first service</source>
        <translation>%1（各取第一项服务）</translation>
    </message>
    <message>
        <source>curves are for a fixed number of users; points for other loads lie off them</source>
        <translation>曲线对应固定用户数；其他负载的工作点不在曲线上</translation>
    </message>
    <message>
        <source>%1, scaled</source>
        <translation>%1（已折算）</translation>
    </message>
</context>
<context>
    <name>ShortlistCharts</name>
    <message>
        <source>Misses</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 against speed</source>
        <translation>%1与生成速度</translation>
    </message>
    <message>
        <source>No candidate can run and includes decode, so there is no Pareto front to draw.</source>
        <translation>没有可运行且包含解码的候选方案，无法绘制帕累托前沿。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Workers needed, hour by hour</source>
        <translation>各时段所需实例</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>% of the role&apos;s workers</source>
        <translation>占该角色实例的比例（%）</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1（共 %2 个）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>SweepCharts</name>
    <message>
        <source>No design has this figure at any point.</source>
        <translation>所有方案在各点上都没有这项指标。</translation>
    </message>
    <message>
        <source>Misses its targets</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>80%: %1–%2</source>
        <translation>80% 区间：%1–%2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>%1, as a multiple</source>
        <translation>%1（倍数）</translation>
    </message>
    <message>
        <source>Break-even price</source>
        <translation>盈亏平衡价格</translation>
    </message>
    <message>
        <source>Price of %1, as % of %2</source>
        <translation>%1 与 %2 的价格之比（%）</translation>
    </message>
    <message>
        <source>Pays below %1</source>
        <translation>低于 %1 时划算</translation>
    </message>
</context>
<context>
    <name>WinnerMap</name>
    <message>
        <source>%1. A dash means that the targets are missed.</source>
        <translation>%1。短横线表示未达标。</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>唯一达标</translation>
    </message>
    <message>
        <source>%1, tie</source>
        <translation>%1，难分高下</translation>
    </message>
    <message>
        <source>%1: the lead over the runner-up. Pale means too close to call. A dash means that no design both meets the targets and has this figure.</source>
        <translation>%1：相对第二名的领先幅度。浅色表示难分高下；短横线表示没有达标且该指标已知的方案。</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparisonTable</name>
    <message>
        <source>Click to make it the baseline</source>
        <translation>点击可设为基准</translation>
    </message>
</context>
</TS>
