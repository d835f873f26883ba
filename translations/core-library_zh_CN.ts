<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Library</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The calibration of %1 (%2)</source>
        <translation>%1 的校准参数（%2）</translation>
    </message>
    <message>
        <source>The price of %1</source>
        <translation>%1 的价格</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>Time to read all of it</source>
        <translation>读完全部显存的耗时</translation>
    </message>
    <message>
        <source>Ridge in %1</source>
        <translation>%1 Roofline 拐点</translation>
    </message>
    <message>
        <source>%1 FLOP/byte</source>
        <translation>%1 FLOP/字节</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Accelerator memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>每 Token 激活参数量</translation>
    </message>
    <message>
        <source>KV per token (BF16)</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Height for trays</source>
        <translation>可装托盘的高度</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Trays</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 is not a file of hardware: it lacks &quot;format&quot;: &quot;%2&quot;. Choose one that the library exported.</source>
        <translation>%1 不是硬件文件：其中没有 &quot;format&quot;: &quot;%2&quot;。请选择从“我的库”导出的文件。</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2. Check that its disk has room and that you may write to it, or move the file away to start a new one.</source>
        <translation>无法使用库文件 %1：%2。请检查磁盘是否有空间、是否有写入权限；也可以移走该文件，重新建库。</translation>
    </message>
    <message>
        <source>%1 is not a Rackwright library. Move it away to start a new one.</source>
        <translation>%1 不是 Rackwright 的库文件。移走该文件即可重新建库。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>A library holds at most %1 entries. Remove some first.</source>
        <translation>库中最多保存 %1 个条目，请先删除一些。</translation>
    </message>
    <message>
        <source>“%1” has the id of a built-in entry, %2. Give it an id of its own.</source>
        <translation>“%1”的 ID（%2）与内置条目相同，请换一个 ID。</translation>
    </message>
    <message>
        <source>“%1” is made with it. Change or remove that first.</source>
        <translation>“%1”用到了它，请先修改或删除该条目。</translation>
    </message>
    <message>
        <source>The design “%1” would no longer be valid: %2</source>
        <translation>方案“%1”将因此失效：%2</translation>
    </message>
</context>
</TS>
