<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>the hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>the roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>the cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>the power settings</source>
        <translation>功率设置</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>the workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>the targets</source>
        <translation>性能目标</translation>
    </message>
    <message>
        <source>the load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>the precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>MTP&apos;s drafts</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>the other techniques</source>
        <translation>其他推理优化</translation>
    </message>
    <message>
        <source>the parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>the hardware&apos;s figures or prices</source>
        <translation>硬件参数或价格</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. &quot;rackwright examples&quot; lists them.</source>
        <translation>没有名为“%1”的示例。可用“rackwright examples”列出全部示例。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends too soon. Complete it.</source>
        <translation>“%1”不完整。请补全。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read at &quot;%2&quot;. Use numbers, CASE.FIGURE, + - * /, brackets, &lt; &lt;= &gt; &gt;= and &quot;and&quot;.</source>
        <translation>“%1”在“%2”处无法解析。可使用数字、CASE.FIGURE、+ - * /、括号、&lt; &lt;= &gt; &gt;= 和 and。</translation>
    </message>
    <message>
        <source>An expression may have at most %1 characters. Shorten it.</source>
        <translation>表达式最多 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>TTFT, median</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>Tokens/s per user, median</source>
        <translation>单用户生成速度中位数（Token/s）</translation>
    </message>
    <message>
        <source>Cost per million tokens</source>
        <translation>每百万 Token 成本</translation>
    </message>
    <message>
        <source>Low end of the 80% range of throughput</source>
        <translation>吞吐量 80% 区间的下限</translation>
    </message>
    <message>
        <source>High end of the 80% range of throughput</source>
        <translation>吞吐量 80% 区间的上限</translation>
    </message>
    <message>
        <source>Tokens in a prompt</source>
        <translation>输入长度（Token）</translation>
    </message>
    <message>
        <source>Tokens in an answer</source>
        <translation>输出长度（Token）</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>Target of tokens/s per user</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>Power budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Meets its targets (1 or 0)</source>
        <translation>是否达标（1 或 0）</translation>
    </message>
    <message>
        <source>Is projected (1 or 0)</source>
        <translation>是否为预估（1 或 0）</translation>
    </message>
    <message>
        <source>The published figure</source>
        <translation>公布的数值</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>KV cache sent for a request</source>
        <translation>每个请求传输的 KV 缓存</translation>
    </message>
    <message>
        <source>KV transfer, on the link</source>
        <translation>KV 传输的链路耗时</translation>
    </message>
    <message>
        <source>TTFT: queue</source>
        <translation>首 Token 时延：排队</translation>
    </message>
    <message>
        <source>TTFT: cache read</source>
        <translation>首 Token 时延：缓存读取</translation>
    </message>
    <message>
        <source>TTFT: prefill</source>
        <translation>首 Token 时延：预填充</translation>
    </message>
    <message>
        <source>TTFT: KV transfer</source>
        <translation>首 Token 时延：KV 传输</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>accelerators</source>
        <translation>加速器数</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>requests in a worker&apos;s batch</source>
        <translation>每个实例的批大小</translation>
    </message>
    <message>
        <source>the largest batch that fits</source>
        <translation>批大小上限</translation>
    </message>
    <message>
        <source>share of its capacity in use</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>draw of one accelerator</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>use of peak compute</source>
        <translation>峰值算力利用率</translation>
    </message>
    <message>
        <source>use of peak memory bandwidth</source>
        <translation>峰值显存带宽利用率</translation>
    </message>
    <message>
        <source>weights on a rank</source>
        <translation>每个 Rank 上的权重</translation>
    </message>
    <message>
        <source>KV cache on a rank</source>
        <translation>每个 Rank 上的 KV 缓存</translation>
    </message>
    <message>
        <source>memory of a rank</source>
        <translation>每个 Rank 的显存</translation>
    </message>
    <message>
        <source>pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>degree of expert parallelism</source>
        <translation>专家并行度</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>tokens in a step</source>
        <translation>每步 Token 数</translation>
    </message>
    <message>
        <source>communication, as a share of a step</source>
        <translation>通信占单步耗时的比例</translation>
    </message>
    <message>
        <source>FLOPs per byte</source>
        <translation>计算强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>the roofline&apos;s ridge, in FLOPs per byte</source>
        <translation>Roofline 拐点（FLOP/字节）</translation>
    </message>
    <message>
        <source>the chip&apos;s BF16 TFLOPS</source>
        <translation>芯片的 BF16 算力（TFLOPS）</translation>
    </message>
    <message>
        <source>the chip&apos;s TFLOPS in the formats used</source>
        <translation>芯片在所用精度下的算力（TFLOPS）</translation>
    </message>
    <message>
        <source>the chip&apos;s memory bandwidth, in TB/s</source>
        <translation>芯片的显存带宽（TB/s）</translation>
    </message>
    <message>
        <source>the chip&apos;s TDP</source>
        <translation>芯片的 TDP</translation>
    </message>
    <message>
        <source>Break-even prompt length, in tokens</source>
        <translation>盈亏平衡点的输入长度（Token）</translation>
    </message>
    <message>
        <source>TTFT at p99, simulated</source>
        <translation>首 Token 时延 p99（仿真）</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>其他开销</translation>
    </message>
    <message>
        <source>No earlier case is called &quot;%1&quot;. Add it to &quot;cases&quot;, or use one of: %2.</source>
        <translation>前面没有名为“%1”的算例。请把它加入 &quot;cases&quot;，或改用以下之一：%2。</translation>
    </message>
    <message>
        <source>Give it an id of its own, of letters, digits and underscores, other than &quot;mine&quot;.</source>
        <translation>请给它一个不重复的 ID，由字母、数字和下划线组成，且不能是 &quot;mine&quot;。</translation>
    </message>
    <message>
        <source>Give just one of &quot;example&quot;, &quot;from&quot; and &quot;design&quot;.</source>
        <translation>&quot;example&quot;、&quot;from&quot; 和 &quot;design&quot; 必须且只能给出一个。</translation>
    </message>
    <message>
        <source>The lesson has no steps. Add one.</source>
        <translation>此课程没有步骤。请添加一个。</translation>
    </message>
    <message>
        <source>%1 is not a lesson: it lacks &quot;format&quot;: &quot;%2&quot;. Choose a lesson file.</source>
        <translation>%1 不是课程文件：缺少 &quot;format&quot;: &quot;%2&quot;。请选择课程文件。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Case &quot;%1&quot;: %2</source>
        <translation>算例“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no case. Write CASE.FIGURE with one of the lesson&apos;s designs, %2; or {{ for a plain brace.</source>
        <translation>“%1”不是算例名。请写成“算例.指标”，算例取自本课程的方案：%2；普通的花括号请写成 {{。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no figure. &quot;rackwright lesson --figures&quot; lists them.</source>
        <translation>“%1”没有对应的指标。可用“rackwright lesson --figures”列出全部指标。</translation>
    </message>
    <message>
        <source>The engine&apos;s results do not support the claim %1.</source>
        <translation>引擎的结果不支持断言 %1。</translation>
    </message>
    <message>
        <source>%1 is unknown: the design cannot run, or does not have that figure.</source>
        <translation>%1 未知：该方案无法运行，或没有这项指标。</translation>
    </message>
    <message>
        <source>Exactly one choice must be true, but none or several are.</source>
        <translation>必须恰有一个选项成立，目前却没有选项成立，或有多个成立。</translation>
    </message>
    <message>
        <source>The solution does not meet the goals, or changes something that is not allowed.</source>
        <translation>参考答案未达成目标，或改动了不允许改动的内容。</translation>
    </message>
    <message>
        <source>The example mistake also meets the goals.</source>
        <translation>错误示例也达成了目标。</translation>
    </message>
</context>
</TS>
