<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>InputErrors</name>
    <message>
        <source>The file cannot be read (%1). Check its name and permissions.</source>
        <translation>无法读取文件（%1）。请检查文件名和权限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1. Split it.</source>
        <translation>文件超过 %1 的上限。请拆分。</translation>
    </message>
    <message>
        <source>The table has no rows below its header. Add a run.</source>
        <translation>表头下没有数据行。请添加实测记录。</translation>
    </message>
    <message>
        <source>No run has both a valid measurement and a layout that can run. Use predict to see each run&apos;s status and warnings.</source>
        <translation>没有一条记录既有可信的实测值又有能运行的并行策略。请用 predict 查看每条记录的状态和警告。</translation>
    </message>
    <message>
        <source>That makes more than the %1 runs that can be kept. Import fewer, or remove some.</source>
        <translation>实测记录最多保留 %1 条，现已超出。请减少导入的数量，或先删除一部分。</translation>
    </message>
    <message>
        <source>The JSON here is invalid or truncated. Fix or remove this result, or copy the file again.</source>
        <translation>此处的 JSON 有误或不完整。请修正或删除这条结果，或重新复制文件。</translation>
    </message>
    <message>
        <source>This JSON is not a result of vllm bench serve. Choose a file that its --save-result option wrote, or a CSV table of runs.</source>
        <translation>该 JSON 不是 vllm bench serve 的结果。请选择其 --save-result 选项生成的文件，或 CSV 格式的实测记录表。</translation>
    </message>
    <message>
        <source>This is a result of vllm bench latency or throughput, which use no server. Measure with vllm bench serve --save-result.</source>
        <translation>这是 vllm bench latency 或 throughput 的结果，测试未经过推理服务。请改用 vllm bench serve --save-result 测试。</translation>
    </message>
    <message>
        <source>The request rate rose during this run. Measure at one rate, without --ramp-up-strategy.</source>
        <translation>这次测试的请求速率是逐步上升的。请去掉 --ramp-up-strategy，以固定速率测试。</translation>
    </message>
    <message>
        <source>Only %1 of %2 requests completed, so the figures do not describe this load. Check the server&apos;s log and measure again.</source>
        <translation>%2 个请求中只有 %1 个完成，结果不能代表该负载。请检查服务端日志后重新测试。</translation>
    </message>
    <message>
        <source>The field %1 is missing or empty. Add it, or measure again with vllm bench serve --save-result.</source>
        <translation>字段 %1 缺失或为空。请补上，或用 vllm bench serve --save-result 重新测试。</translation>
    </message>
    <message>
        <source>The field %1 holds &quot;%2&quot;, which is not a number. Write it like 8192 or 0.5, without a unit.</source>
        <translation>字段 %1 的值“%2”不是数字。请写成 8192 或 0.5 的形式，不带单位。</translation>
    </message>
    <message>
        <source>The field %1 holds %2, which no run can have. Correct it, or measure again.</source>
        <translation>字段 %1 的值 %2 不合理。请更正，或重新测试。</translation>
    </message>
</context>
<context>
    <name>RunWarnings</name>
    <message>
        <source>The run is inconsistent: its throughput implies %1 requests/s, but only %2 were sent. Check that it counts only output tokens. Its TTFT, TPOT and throughput are excluded from fitting.</source>
        <translation>这条记录自相矛盾：其吞吐量相当于每秒 %1 个请求，但每秒只发送了 %2 个。请确认吞吐量只统计输出 Token。其首 Token 时延、每输出 Token 时延和吞吐量不参与拟合。</translation>
    </message>
    <message>
        <source>The run is inconsistent: TTFT + TPOT × output length is %1, but its throughput and concurrency imply only %2 per request. Check that TPOT does not include TTFT, and that the throughput counts only output tokens. These three figures are excluded from fitting.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求的耗时只有 %2。请确认 TPOT 不含 TTFT，且吞吐量只统计输出 Token。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The run is inconsistent: TTFT + TPOT × output length is %1, but its throughput and concurrency imply %2 per request. Check that the throughput is that of the whole deployment, and that the clients did not pause. These three figures are excluded from fitting.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求的耗时长达 %2。请确认吞吐量是整个部署的总量，且客户端在请求之间没有停顿。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The server was overloaded, or the run was very short: it served %1 of the %2 requests/s that were sent. Its TTFT may be mostly queueing time, and is excluded from fitting.</source>
        <translation>服务端过载，或测试时间过短：每秒发送 %2 个请求，但每秒只完成 %1 个。该记录的首 Token 时延可能主要是排队时间，因此这项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The run used speculative decoding, but this model has no multi-token prediction module. It is predicted without speculation, and is excluded from fitting.</source>
        <translation>这条记录使用了投机解码，但该模型没有多 Token 预测模块。预测时按不使用投机解码计算，且该记录不参与拟合。</translation>
    </message>
    <message>
        <source>A TPOT of %1 is not plausible. Give the times in seconds, not in milliseconds. The run&apos;s TTFT and TPOT are excluded from fitting.</source>
        <translation>TPOT 为 %1，不合常理。时间请以秒为单位，而不是毫秒。其首 Token 时延和每输出 Token 时延不参与拟合。</translation>
    </message>
    <message>
        <source>The concurrency has no effect, because the row also gives a request rate. Clear whichever of the two did not set the load.</source>
        <translation>该行同时给出了请求速率，因此并发数不起作用。请清空并未决定负载的那一项。</translation>
    </message>
    <message>
        <source>The draft tokens have no effect, because the speculation is none. Set speculation to mtp if the run used it.</source>
        <translation>speculation 为 none，因此草稿 Token 数不起作用。如果该次测试使用了投机解码，请将 speculation 设为 mtp。</translation>
    </message>
    <message>
        <source>The row gives workers for a pool that its mode does not have, and they have no effect. Set mode to disaggregated if the run had both pools.</source>
        <translation>该行填写了某个资源池的实例数，但其部署方式没有这个资源池，因此该值不起作用。如果该次测试同时使用了预填充和解码资源池，请将 mode 设为 disaggregated。</translation>
    </message>
</context>
</TS>
