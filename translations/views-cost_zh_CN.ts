<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CostInputs</name>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假设值）</translation>
    </message>
    <message>
        <source>Entered as %1.</source>
        <translation>输入值为 %1。</translation>
    </message>
    <message>
        <source>Basis and assumptions</source>
        <translation>口径与假设</translation>
    </message>
    <message>
        <source>Cost basis</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>An all-in hourly rate already holds capital, housing and electricity. A purchase price is spread over the lifetime, and electricity is added to it.</source>
        <translation>全包小时单价已含设备折旧、机房托管和电费。采购价则按使用年限折旧，电费另计。</translation>
    </message>
    <message>
        <source>All-in hourly rate</source>
        <translation>全包小时单价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Of the results, and of a price typed without one.</source>
        <translation>结果所用的币种；输入价格时未注明币种的，也按此币种。</translation>
    </message>
    <message>
        <source>US dollar ($)</source>
        <translation>美元（$）</translation>
    </message>
    <message>
        <source>Chinese yuan (¥)</source>
        <translation>人民币（¥）</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Yuan for one US dollar. It is never fetched.</source>
        <translation>1 美元兑换的人民币金额。不会联网更新。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The share of all hours spent at the operating point. The other hours draw idle power and make no tokens.</source>
        <translation>处于工作点的时间占比。其余时间只有空载功耗，不产生 Token。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>The purchase price is spread evenly over these years, with no interest and no resale value.</source>
        <translation>采购价在此年限内按直线法折旧，不计利息和残值。</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Paid on the facility&apos;s draw: IT power × PUE.</source>
        <translation>按机房总功耗计费，即 IT 功耗 × PUE。</translation>
    </message>
    <message>
        <source>Facility watts for each IT watt. It is the site&apos;s, and is applied once.</source>
        <translation>机房总功耗与 IT 功耗之比。即站点的 PUE，只计一次。</translation>
    </message>
    <message>
        <source>Purchase prices</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>All-in hourly rates</source>
        <translation>全包小时单价</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺 %1 项</translation>
    </message>
    <message>
        <source>The design has no hardware to price yet.</source>
        <translation>方案中还没有可计价的硬件。</translation>
    </message>
    <message>
        <source>An accelerator&apos;s price includes its share of hosts, switches and rack: divide a system&apos;s price by its accelerators.</source>
        <translation>单卡价格含分摊的主机、交换机和机柜，即整套系统的价格除以卡数。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The catalog has no published price. Enter your own.</source>
        <translation>硬件库中没有公开价格，请自行填写。</translation>
    </message>
    <message>
        <source>Converted from %1.</source>
        <translation>由 %1 换算。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>For one of the %1 in this design. Empty it to go back to the catalog&apos;s price.</source>
        <translation>此处为单价，本方案共 %1 个。清空即恢复硬件库价格。</translation>
    </message>
    <message>
        <source>Change the price of %1</source>
        <translation>修改 %1 的价格</translation>
    </message>
    <message>
        <source>Restore the catalog price</source>
        <translation>恢复硬件库价格</translation>
    </message>
    <message>
        <source>Goes back to the catalog&apos;s price and source.</source>
        <translation>恢复为硬件库中的价格及其来源。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The catalog has %1.</source>
        <translation>硬件库价格为 %1。</translation>
    </message>
    <message>
        <source>CNY/USD</source>
        <translation>元/美元</translation>
    </message>
</context>
<context>
    <name>MoneyField</name>
    <message>
        <source>USD</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>CNY</source>
        <translation>元</translation>
    </message>
    <message>
        <source>This names both currencies. Keep one.</source>
        <translation>同时写了两种币种，请只保留一种。</translation>
    </message>
    <message>
        <source>Start with $ or ¥ to give the currency. An amount keeps the currency that it was typed in.</source>
        <translation>可用 $ 或 ¥ 开头注明币种。金额始终保持输入时的币种。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>rackwright::CostResults</name>
    <message>
        <source>The design cannot run, so it has no cost per token.</source>
        <translation>方案无法运行，因此没有 Token 成本。</translation>
    </message>
    <message>
        <source>Speed: %1 · Power: %2</source>
        <translation>速度：%1 · 功耗：%2</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>成本构成</translation>
    </message>
    <message>
        <source>By service</source>
        <translation>各服务成本</translation>
    </message>
    <message>
        <source>Idle memory bandwidth in prefill</source>
        <translation>预填充的闲置显存带宽</translation>
    </message>
    <message>
        <source>This design has no prefill pool of its own.</source>
        <translation>本方案没有独立的预填充资源池。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
</context>
</TS>
