<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>NearNames</name>
    <message>
        <source>These columns are not read, and have no effect: %1.</source>
        <translation>以下列未被读取，不影响结果：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>RunWarnings</name>
    <message>
        <source>The run contradicts itself: its throughput comes to %1 requests/s, but only %2 were offered. Check that it counts output tokens alone. Its TTFT, TPOT and throughput stay out of a fit.</source>
        <translation>这条记录自相矛盾：其吞吐量相当于每秒 %1 个请求，但每秒只发送了 %2 个。请确认吞吐量只统计输出 Token。其首 Token 时延、每输出 Token 时延和吞吐量不参与拟合。</translation>
    </message>
    <message>
        <source>The run contradicts itself: TTFT + TPOT × output length is %1, but its throughput and concurrency leave a request only %2. Check that TPOT does not include TTFT, and that the throughput counts output tokens alone. These three figures stay out of a fit.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求只有 %2。请确认 TPOT 不含 TTFT，且吞吐量只统计输出 Token。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The run contradicts itself: TTFT + TPOT × output length is %1, but its throughput and concurrency give a request %2. Check that the throughput is that of the whole deployment, and that the clients did not pause. These three figures stay out of a fit.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求长达 %2。请确认吞吐量是整个部署的总量，且客户端在请求之间没有停顿。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The server was overloaded, or the run was very short: it served %1 of the %2 requests/s that were offered. Its TTFT may be mostly a queue, and stays out of a fit.</source>
        <translation>服务端已过载，或测试时间过短：每秒发送 %2 个请求，只完成了 %1 个。其首 Token 时延可能主要是排队时间，因此不参与拟合。</translation>
    </message>
    <message>
        <source>The run used speculation, but this model has no multi-token prediction module. It is predicted without speculation, and stays out of a fit.</source>
        <translation>这条记录使用了投机解码，但该模型没有多 Token 预测模块。预测时按不使用投机解码计算，且该记录不参与拟合。</translation>
    </message>
    <message>
        <source>The draft tokens have no effect, because the speculation is none. Set speculation to mtp if the run used it.</source>
        <translation>speculation 为 none，因此草稿 Token 数不起作用。如果该次测试使用了投机解码，请将 speculation 设为 mtp。</translation>
    </message>
    <message>
        <source>The row gives workers for a pool that its mode does not have, and they have no effect. Set mode to disaggregated if the run had both pools.</source>
        <translation>该行为其部署模式中不存在的资源池填写了实例数，这些实例不起作用。如果该次测试同时有两个资源池，请将 mode 设为 disaggregated。</translation>
    </message>
    <message>
        <source>A TPOT of %1 is not plausible. Give the times in seconds, not in milliseconds. Its TTFT and TPOT stay out of a fit.</source>
        <translation>TPOT 为 %1，不合常理。时间请以秒为单位，而不是毫秒。其首 Token 时延和每输出 Token 时延不参与拟合。</translation>
    </message>
    <message>
        <source>The concurrency has no effect, because the row also gives a request rate. Empty the one that did not set the load.</source>
        <translation>该行同时给出了请求速率，因此并发数不起作用。请清空并未决定负载的那一项。</translation>
    </message>
</context>
<context>
    <name>RunsErrors</name>
    <message>
        <source>The file cannot be read (%1). Check its name and permissions.</source>
        <translation>无法读取文件（%1）。请检查文件名和权限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1. Split it.</source>
        <translation>文件超过 %1 的上限。请拆分。</translation>
    </message>
    <message>
        <source>This is not a text table. Save it as CSV in UTF-8.</source>
        <translation>这不是文本表格。请另存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>No line names the columns. Add a header with accelerator, model and the other columns of a table of runs.</source>
        <translation>找不到表头。请添加包含 accelerator、model 等实测记录表各列的表头。</translation>
    </message>
    <message>
        <source>A quote opens here and never closes. Close or remove it.</source>
        <translation>此处的引号没有闭合。请补全或删除。</translation>
    </message>
    <message>
        <source>This column is missing. Add it to the header.</source>
        <translation>缺少该列。请在表头中添加。</translation>
    </message>
    <message>
        <source>This column appears twice. Remove one of the two.</source>
        <translation>该列出现了两次。请删除其中一列。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the header has %2. Put quotes around a cell that holds the separator.</source>
        <translation>该行有 %1 个单元格，而表头只有 %2 个。含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of this column&apos;s kind. Write it like 8192 or 0.5, without a unit.</source>
        <translation>“%1”不是该列要求的数字。请写成 8192 或 0.5 的形式，不带单位。</translation>
    </message>
    <message>
        <source>The mark in &quot;%1&quot; could group thousands or begin decimals. Write the number without grouping.</source>
        <translation>无法判断“%1”中的符号是千位分隔符还是小数点。请去掉千位分隔符。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation>%1 超出范围。请使用 %2 到 %3 之间的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use one of: %2.</source>
        <translation>无法识别“%1”。可用的值有：%2。</translation>
    </message>
    <message>
        <source>The table has no rows below its header. Add a run.</source>
        <translation>表头下没有数据行。请添加实测记录。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>That makes more than the %1 runs that can be kept. Import fewer, or remove some.</source>
        <translation>实测记录最多保留 %1 条，现已超出。请减少导入的数量，或先删除一部分。</translation>
    </message>
    <message>
        <source>The JSON here is broken or cut short. Mend or remove this result, or copy the file again.</source>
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
    <message>
        <source>, </source>
        <comment>between the parts of a place</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>The file is empty. Save or copy it again.</source>
        <translation>文件为空。请重新保存或复制。</translation>
    </message>
    <message>
        <source>The cell is empty. Give it a value, or remove the row.</source>
        <translation>单元格为空。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>This column is not known. Did you mean %1? If so, rename it and check its unit. If not, give it a clearly different name.</source>
        <translation>无法识别此列。是否应为 %1？如果是，请改名并核对单位；如果不是，请换一个明显不同的列名。</translation>
    </message>
    <message>
        <source>No run has both a sound measurement and a layout that can run. Use predict to see the status and the warnings of each.</source>
        <translation>没有一条记录既有可信的实测值又有能运行的并行策略。请用 predict 查看每条记录的状态和警告。</translation>
    </message>
</context>
</TS>
