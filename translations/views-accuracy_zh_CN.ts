<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AccuracyText</name>
    <message>
        <source>Aggregated</source>
        <translation>PD 混部</translation>
    </message>
    <message>
        <source>Disaggregated</source>
        <translation>PD 分离</translation>
    </message>
    <message>
        <source>Prefill only</source>
        <translation>仅预填充</translation>
    </message>
    <message>
        <source>Decode only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>TPOT</source>
        <translation>TPOT</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>TTFT</translation>
    </message>
    <message>
        <source>Accelerator watts</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Joules per token</source>
        <translation>每 Token 能耗</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>J, accelerators only</source>
        <translation>J，仅加速器</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Serving mode</source>
        <translation>部署方式</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公开实测</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a model, a chip</comment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln 并发</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>The weights do not fit in one worker. Check their format and the accelerators in each worker.</source>
        <translation>单个实例放不下权重。请检查权重精度和每个实例的加速器数。</translation>
    </message>
    <message>
        <source>One request does not fit beside the weights. Check the formats and the accelerators in each worker.</source>
        <translation>权重之外的显存放不下一个请求。请检查精度和每个实例的加速器数。</translation>
    </message>
    <message>
        <source>The chip cannot run this format of weights or KV cache.</source>
        <translation>该芯片不支持此权重或 KV 缓存精度。</translation>
    </message>
    <message>
        <source>No tray in the catalog holds this chip.</source>
        <translation>硬件库中没有搭载该芯片的托盘。</translation>
    </message>
    <message>
        <source>The model cannot be split this way. Check the parallelism.</source>
        <translation>模型无法这样切分。请检查并行策略。</translation>
    </message>
</context>
<context>
    <name>rackwright::AccuracyPanel</name>
    <message>
        <source>This run cannot be opened as a design.</source>
        <translation>无法将这条记录作为方案打开。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测与实测对比</translation>
    </message>
    <message>
        <source>Your runs (%1)</source>
        <translation>我的实测记录（%1）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
</context>
<context>
    <name>rackwright::ErrorPage</name>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>By chip</source>
        <translation>按芯片</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By software</source>
        <translation>按软件</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Held out: each run predicted by a fit that never saw its series</source>
        <translation>留出集：预测每条记录时，其所在测试组均未参与拟合</translation>
    </message>
    <message>
        <source>In-sample: predicted with this project’s profiles</source>
        <translation>样本内：使用本工程的性能参数预测</translation>
    </message>
    <message>
        <source>The shipped profiles were fitted to these published runs, so this error is lower than the one to expect on a new deployment.</source>
        <translation>内置性能参数正是用这些公开记录拟合的，因此这里的误差低于新部署的预期误差。</translation>
    </message>
    <message>
        <source>Loading the runs…</source>
        <translation>正在加载实测记录…</translation>
    </message>
    <message>
        <source>No run that passes the filters has this figure.</source>
        <translation>符合筛选条件的记录都没有该指标。</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>Of |predicted − measured| / measured</source>
        <translation>误差 = |预测值 − 实测值| / 实测值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more run(s) cannot be predicted.</source>
        <translation>
            <numerusform>另有 %Ln 条记录无法预测。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, yours</source>
        <translation>%1（我的）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Expect about this error, or somewhat more, on a new deployment of these chips and models. Your own runs are predicted with the shipped profiles.</source>
        <translation>用这些芯片和模型新建部署时，误差预计相当或略大。导入的记录按内置性能参数预测。</translation>
    </message>
    <message>
        <source>Published runs: an unofficial extract of SemiAnalysis InferenceX, with results from Huawei’s CloudMatrix384 paper, MLPerf Inference, the ML.ENERGY Leaderboard and the SGLang team.</source>
        <translation>公开实测：SemiAnalysis InferenceX 的非官方摘录，另含华为 CloudMatrix384 论文、MLPerf Inference、ML.ENERGY 排行榜和 SGLang 团队的结果。</translation>
    </message>
    <message>
        <source>With single rows held out: mean %1, median %2</source>
        <translation>按单行留出：平均 %1，中位数 %2</translation>
    </message>
    <message>
        <source>Few published series have watts, so their rows are also held out a fifth at a time, with the rest of each series in the fit.</source>
        <translation>带功耗数据的公开系列很少，因此另按行留出，每次五分之一，同系列的其余行参与拟合。</translation>
    </message>
</context>
<context>
    <name>rackwright::FilterBar</name>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测方式</translation>
    </message>
    <message>
        <source>Held out of the fit</source>
        <translation>留出集（未参与拟合）</translation>
    </message>
    <message>
        <source>This project’s profiles</source>
        <translation>本工程的性能参数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>清除筛选</translation>
    </message>
</context>
<context>
    <name>rackwright::FitDialog</name>
    <message>
        <source>Fit a Profile</source>
        <translation>拟合性能参数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1</source>
        <translation>
            <numerusform>%1 的 %Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile describes one software.</source>
        <translation>一组性能参数只对应一种软件。</translation>
    </message>
    <message>
        <source>Fit a profile to your runs</source>
        <translation>用实测记录拟合性能参数</translation>
    </message>
    <message>
        <source>Keep in project</source>
        <translation>保存到工程</translation>
    </message>
    <message>
        <source>Keep fitted profile</source>
        <translation>保存拟合的性能参数</translation>
    </message>
    <message>
        <source>“%1” is now in the project, among the inspector’s choices of software.</source>
        <translation>“%1”已加入工程，可在属性面板的“软件”中选用。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>拟合前</translation>
    </message>
    <message>
        <source>Fitting: %1 of %2 fits done…</source>
        <translation>正在拟合：已完成 %1 / %2 轮…</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>“After” is in-sample only: the profile is scored on the runs that it was fitted to, and will do worse on others. Add a second series, such as other lengths, to test it.</source>
        <translation>“拟合后”仅为样本内误差：评估所用的正是参与拟合的记录，用于其他场景时误差会更大。再添加一个测试组（如换用其他输入输出长度）即可验证。</translation>
    </message>
    <message>
        <source>On series that it did not see, the fit predicts %1 no better than before. It may not carry over to other designs.</source>
        <translation>在未参与拟合的测试组上，以下指标的预测并未改善：%1。这组参数未必适用于其他方案。</translation>
    </message>
    <message>
        <source>After, held out</source>
        <translation>拟合后（留出集）</translation>
    </message>
    <message>
        <source>After, in-sample</source>
        <translation>拟合后（样本内）</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>我的 %1</translation>
    </message>
    <message>
        <source>Mean / median error</source>
        <translation>平均误差 / 误差中位数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Use it for the current service</source>
        <translation>用于当前服务</translation>
    </message>
    <message>
        <source>The current service runs on other chips</source>
        <translation>当前服务使用其他芯片，不适用</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>This name is taken.</source>
        <translation>该名称已被使用。</translation>
    </message>
    <message>
        <source>“Held out” predicts each series by a fit that did not see it. That is the better guide to the error on other designs.</source>
        <translation>“留出集”指预测每个测试组时，该组未参与拟合；它更能反映用于其他方案时的误差。</translation>
    </message>
    <message>
        <source>None of these runs has both a sound measurement and a layout that can run. The list of your runs says what stops each.</source>
        <translation>这些记录中，没有一条既有可信的实测值又有能运行的并行策略。“我的实测”列表会说明每条的原因。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln run(s) with no sound measurement, or a layout that cannot run.</source>
        <translation>
            <numerusform>有 %Ln 条记录缺少可信的实测值或并行策略无法运行，未参与拟合。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rackwright::OwnRunsPage</name>
    <message>
        <source>Not in this project: %1</source>
        <translation>本工程中没有 %1</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>正在读取实测记录…</translation>
    </message>
    <message>
        <source>Errors are those of this project’s profile for each run’s software. A profile that is fitted to your runs carries what they show to other designs.</source>
        <translation>误差按本工程中各记录所用软件的性能参数计算。用这些记录拟合性能参数后，可将实测结果推广到其他方案。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Check the predictions against your own benchmarks</source>
        <translation>用自己的测试结果检验预测</translation>
    </message>
    <message>
        <source>Import or drop the JSON files that vllm bench serve --save-result writes, or a CSV table with one run a row.
A table needs the columns accelerator, model, software, weights, input_tokens, output_tokens, concurrency, mode, decode_workers and decode_devices,
and measurements such as tpot_p50_s, ttft_p50_s and output_tokens_per_s.</source>
        <translation>导入或拖入 vllm bench serve --save-result 生成的 JSON 文件，或每行一条记录的 CSV 表格。
表格须包含 accelerator、model、software、weights、input_tokens、output_tokens、concurrency、mode、decode_workers 和 decode_devices 列，
以及 tpot_p50_s、ttft_p50_s、output_tokens_per_s 等实测值。</translation>
    </message>
    <message>
        <source>Your runs are kept for every project, in %1</source>
        <translation>实测记录由所有工程共用，保存在 %1</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Workers and parallelism</source>
        <translation>实例与并行策略</translation>
    </message>
    <message>
        <source>Tokens in / out</source>
        <translation>输入 / 输出 Token</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Your runs cannot be read, and their file is left as it is. %1</source>
        <translation>无法读取已保存的实测记录，文件未作改动。%1</translation>
    </message>
    <message>
        <source>Export selected…</source>
        <translation>导出所选…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fit a profile to selected…</source>
        <translation>用所选记录拟合…</translation>
    </message>
    <message>
        <source>Fit a profile…</source>
        <translation>拟合性能参数…</translation>
    </message>
    <message>
        <source>Import Runs</source>
        <translation>导入实测记录</translation>
    </message>
    <message>
        <source>Runs (*.csv *.tsv *.txt *.json *.jsonl)</source>
        <translation>实测记录 (*.csv *.tsv *.txt *.json *.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>No run was imported.</source>
        <translation>未导入任何记录。</translation>
    </message>
    <message>
        <source>Some runs are left out.</source>
        <translation>部分记录未导入。</translation>
    </message>
    <message>
        <source>The runs could not be kept.</source>
        <translation>无法保存实测记录。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln run(s).</source>
        <translation>
            <numerusform>已导入 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)?</source>
        <translation>
            <numerusform>要删除 %Ln 条记录吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo does not bring runs back. The files that they came from, and profiles that were fitted to them, stay.</source>
        <translation>删除后无法撤销。原始文件和已拟合的性能参数不受影响。</translation>
    </message>
    <message>
        <source>The runs could not be removed.</source>
        <translation>无法删除实测记录。</translation>
    </message>
    <message>
        <source>Export Runs</source>
        <translation>导出实测记录</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>The runs could not be exported.</source>
        <translation>无法导出实测记录。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln run(s), and skipped %1 that you already have.</source>
        <translation>
            <numerusform>已导入 %Ln 条记录，跳过 %1 条重复记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no profile for this chip, so the preferred software stands in.</source>
        <translation>%1 在该芯片上没有性能参数，暂用首选软件代替。</translation>
    </message>
    <message>
        <source>The table gives the reasons.</source>
        <translation>原因详见表格。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln run(s) cannot be predicted. %2</source>
        <translation>
            <numerusform>%1有 %Ln 条记录无法预测。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Marked runs: %1. Select one to see why it is marked.</source>
        <translation>共有 %1 条记录带有标记。选中一条即可查看原因。</translation>
    </message>
</context>
<context>
    <name>rackwright::RunCard</name>
    <message>
        <source>Click a point, or choose a row below, to see the run and open it as a design.</source>
        <translation>单击数据点或下表中的行，可查看记录并作为方案打开。</translation>
    </message>
    <message>
        <source>its TTFT is mostly queueing</source>
        <translation>TTFT 主要是排队时间</translation>
    </message>
    <message>
        <source>%1 tokens in / out · %2</source>
        <translation>输入 / 输出 %1 Token · %2</translation>
    </message>
    <message>
        <source>Open as design</source>
        <translation>作为方案打开</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Throughput includes ramp and drain: 3% to 12% under the design’s steady state.</source>
        <translation>吞吐量含压测的爬坡和收尾阶段，比方案的稳态值低 3%～12%。</translation>
    </message>
</context>
<context>
    <name>rackwright::ScatterPlot</name>
    <message>
        <source>predicted = measured</source>
        <translation>预测 = 实测</translation>
    </message>
    <message>
        <source>80% range: measured is %1 to %2 × predicted</source>
        <translation>80% 区间：实测为预测的 %1～%2 倍</translation>
    </message>
    <message>
        <source>Measured %1</source>
        <translation>实测 %1</translation>
    </message>
    <message>
        <source>Predicted %1 (%2)</source>
        <translation>预测 %1（%2）</translation>
    </message>
    <message>
        <source>%1, measured (%2)</source>
        <translation>实测值：%1（%2）</translation>
    </message>
    <message>
        <source>Predicted (%1)</source>
        <translation>预测值（%1）</translation>
    </message>
</context>
<context>
    <name>rackwright::ServerDialog</name>
    <message>
        <source>Import vLLM Results</source>
        <translation>导入 vLLM 测试结果</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Model served</source>
        <translation>服务端模型</translation>
    </message>
    <message>
        <source>Tokens in / out</source>
        <translation>输入 / 输出 Token</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>What did these run on?</source>
        <translation>这些结果是在哪种配置下测得的？</translation>
    </message>
    <message>
        <source>vLLM’s results do not record the server. Tick those that share one; you are asked about the others next.</source>
        <translation>vLLM 的结果文件不记录服务端配置。请勾选配置相同的结果，其余的随后再填。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Length spread</source>
        <translation>长度波动</translation>
    </message>
    <message>
        <source>MTP draft tokens</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Accelerators in each</source>
        <translation>每实例加速器数</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力并行</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行度</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The accelerators that the experts are spread over</source>
        <translation>专家分布在多少个加速器上</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) sent all requests at once. Each request counts as a user, and TTFT is left out.</source>
        <translation>
            <numerusform>有 %Ln 条结果一次性发出了全部请求：并发数按请求数计，不采用其 TTFT。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) had fewer than three requests a user. Predictions assume about ten.</source>
        <translation>
            <numerusform>有 %Ln 条结果的请求数不足并发数的 3 倍，而预测按约 10 倍计。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln run(s)</source>
        <translation>
            <numerusform>导入 %Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick at least one result.</source>
        <translation>请至少勾选一条结果。</translation>
    </message>
    <message>
        <source>Choose the chip, the model and the weights.</source>
        <translation>请选择芯片、模型和权重精度。</translation>
    </message>
    <message>
        <source>Choose the format of the KV cache. vLLM’s “auto” is FP8 if the checkpoint asks for it, as most ModelOpt checkpoints do, and otherwise BF16.</source>
        <translation>请选择 KV 缓存的格式。如果权重文件指定了 FP8（多数 ModelOpt 权重文件如此），vLLM 的“auto”就是 FP8，否则是 BF16。</translation>
    </message>
</context>
</TS>
