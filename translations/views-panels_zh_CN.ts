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
        <source>One request does not fit in the memory left after the weights. Check the formats and the accelerators in each worker.</source>
        <translation>权重之外的显存放不下一个请求。请检查精度和每个实例的加速器数。</translation>
    </message>
    <message>
        <source>The chip cannot run this format of weights or KV cache.</source>
        <translation>该芯片不支持此权重或 KV 缓存精度。</translation>
    </message>
    <message>
        <source>The model cannot be split this way. Check the parallelism.</source>
        <translation>模型无法这样切分。请检查并行策略。</translation>
    </message>
    <message>
        <source>No rack in the catalog holds this chip, or the run needs more racks than a design may have.</source>
        <translation>硬件库中没有可装入此芯片的机柜，或该记录所需的机柜数超出了方案的上限。</translation>
    </message>
</context>
<context>
    <name>CacheCharts</name>
    <message>
        <source>An offline or overloaded service has no such figure.</source>
        <translation>离线或过载的服务没有此项数据。</translation>
    </message>
    <message>
        <source>cache size (TB)</source>
        <translation>缓存容量（TB）</translation>
    </message>
    <message>
        <source>Holds all that repeats</source>
        <translation>可容纳全部重复内容</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>prompt tokens found (%)</source>
        <translation>输入 Token 命中率（%）</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延%1</translation>
    </message>
    <message>
        <source>median TTFT (s)</source>
        <translation>首 Token 时延中位数（s）</translation>
    </message>
    <message>
        <source>Most throughput</source>
        <translation>最大吞吐量</translation>
    </message>
</context>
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
        <source>off</source>
        <translation>未上电</translation>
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
        <source>Into %1</source>
        <translation>放入“%1”</translation>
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
        <source>%1 × %2: %3</source>
        <translation>%1 × %2：%3</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>已加入缓存</translation>
    </message>
    <message>
        <source>A tray draws %1: %2 of its peak</source>
        <translation>每托盘功耗 %1，为峰值的 %2</translation>
    </message>
    <message>
        <source>Draw unknown</source>
        <translation>功耗未知</translation>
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
        <source>Limited to %1 a tray</source>
        <translation>每托盘功率上限 %1</translation>
    </message>
    <message>
        <source>Off: there is not enough power for it.</source>
        <translation>未上电：功率不足。</translation>
    </message>
    <message>
        <source>Stranded: some of its accelerators are not part of any worker.</source>
        <translation>闲置：其中有加速器未能编入任何实例。</translation>
    </message>
    <message>
        <source>%1 copies. Rack figures are for one copy.</source>
        <translation>共 %1 份。机柜数据按单份计。</translation>
    </message>
    <message>
        <source>Drag the name to move the rack, also into another power group.</source>
        <translation>拖动名称可移动机柜，也可移入其他供电组。</translation>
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
</context>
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
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Basis and assumptions</source>
        <translation>口径与假设</translation>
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
        <source>The catalog has %1.</source>
        <translation>硬件库价格为 %1。</translation>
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
        <source>The unit price; this design has %1. Clear it to go back to the catalog&apos;s price.</source>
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
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Fill in “%1”.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In Chinese</source>
        <translation>中文名称</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Where the figures come from, and what they assume</source>
        <translation>参数的出处和所做的假设</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Figures, dense and for one package</source>
        <translation>参数（稠密算力，按单个封装计）</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>以上都不是</translation>
    </message>
    <message>
        <source>Runs like</source>
        <translation>软件参照</translation>
    </message>
    <message>
        <source>It takes the software profiles of that chip&apos;s family. With figures of your own, its results are projected.</source>
        <translation>沿用该系列芯片的软件性能参数。使用自填参数时，结果标为“预估（无实测）”。</translation>
    </message>
    <message>
        <source>Dies addressed apart</source>
        <translation>独立寻址的裸片数</translation>
    </message>
    <message>
        <source>Software sees each die as one device.</source>
        <translation>在软件看来，每个裸片是一个设备。</translation>
    </message>
    <message>
        <source>Its FP4 is MXFP4, not NVFP4</source>
        <translation>FP4 格式为 MXFP4，而非 NVFP4</translation>
    </message>
    <message>
        <source>Known only from announcements</source>
        <translation>仅有发布信息，尚无实测</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Takes the trays of</source>
        <translation>托盘规格</translation>
    </message>
    <message>
        <source>No other rack</source>
        <translation>与其他机柜都不同</translation>
    </message>
    <message>
        <source>Needs power shelves</source>
        <translation>需要电源框</translation>
    </message>
    <message>
        <source>The rack is then limited to what its shelves supply.</source>
        <translation>此时机柜的供电能力取决于电源框。</translation>
    </message>
    <message>
        <source>Figures, without the accelerators</source>
        <translation>参数（不含加速器）</translation>
    </message>
    <message>
        <source>Compute tray or server</source>
        <translation>计算托盘或服务器</translation>
    </message>
    <message>
        <source>Switch tray</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Memory tray</source>
        <translation>内存托盘</translation>
    </message>
    <message>
        <source>SSD tray</source>
        <translation>SSD 托盘</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The label shown on the tray in a rack.</source>
        <translation>在机柜图中显示在托盘上的文字。</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>与名称相同</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>互联名称</translation>
    </message>
    <message>
        <source>It joins the compute trays that name the same fabric.</source>
        <translation>连接互联名称与之相同的计算托盘。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Fits these racks</source>
        <translation>适用的机柜类型</translation>
    </message>
    <message>
        <source>Add a kind of accelerator</source>
        <translation>添加一种加速器</translation>
    </message>
    <message>
        <source>Remove these accelerators</source>
        <translation>删除这些加速器</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Switch trays</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>The switch trays that connect it to other trays.</source>
        <translation>把它与其他托盘连接起来的交换托盘。</translation>
    </message>
    <message>
        <source>Link inside</source>
        <translation>内部互联</translation>
    </message>
    <message>
        <source>What connects its accelerators without switch trays.</source>
        <translation>没有交换托盘时，内部加速器的连接方式。</translation>
    </message>
    <message>
        <source>A switch</source>
        <translation>交换芯片</translation>
    </message>
    <message>
        <source>A mesh</source>
        <translation>全互联</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Add other racks</source>
        <translation>添加其他机柜</translation>
    </message>
    <message>
        <source>Remove these racks</source>
        <translation>删除这些机柜</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Racks like this</source>
        <translation>相同机柜的数量</translation>
    </message>
    <message>
        <source>Domain number</source>
        <translation>纵向扩展域编号</translation>
    </message>
    <message>
        <source>Racks with the same number share their switch trays, as one scale-up domain.</source>
        <translation>编号相同的机柜共用交换托盘，构成一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Add trays</source>
        <translation>添加托盘</translation>
    </message>
    <message>
        <source>Remove these trays</source>
        <translation>删除这些托盘</translation>
    </message>
    <message>
        <source>For reference</source>
        <translation>仅供参考</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>From unit</source>
        <translation>起始 U 位</translation>
    </message>
    <message>
        <source>They are stacked upwards. The lowest is 1.</source>
        <translation>自下而上依次安装，最底部为 U1。</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏层维度</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最大上下文长度</translation>
    </message>
    <message>
        <source>MTP layers</source>
        <translation>MTP 层数</translation>
    </message>
    <message>
        <source>The output head shares the embeddings</source>
        <translation>输出头与嵌入层共享权重</translation>
    </message>
    <message>
        <source>A layer is attention or feed-forward alone</source>
        <translation>每层只有注意力或只有前馈网络</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Add another kind of layer</source>
        <translation>添加另一种层</translation>
    </message>
    <message>
        <source>Remove these layers</source>
        <translation>删除这些层</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>前馈网络</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>稠密层数</translation>
    </message>
    <message>
        <source>Their width</source>
        <translation>稠密层中间维度</translation>
    </message>
    <message>
        <source>MoE layers</source>
        <translation>MoE 层数</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家数</translation>
    </message>
    <message>
        <source>Experts for a token</source>
        <translation>每 Token 激活专家数</translation>
    </message>
    <message>
        <source>Width of an expert</source>
        <translation>单个专家中间维度</translation>
    </message>
    <message>
        <source>Width of shared experts</source>
        <translation>共享专家中间维度之和</translation>
    </message>
    <message>
        <source>Gated: three matrices</source>
        <translation>门控结构（三个矩阵）</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>数值格式</translation>
    </message>
    <message>
        <source>Checkpoint&apos;s weights</source>
        <translation>权重文件的权重精度</translation>
    </message>
    <message>
        <source>The format that the weights run in unless a service chooses another. If none is set, each chip uses the lowest precision that it computes in.</source>
        <translation>服务未另选格式时，权重采用此格式。若不指定，则选用各芯片支持计算的最低精度。</translation>
    </message>
    <message>
        <source>Checkpoint&apos;s KV cache</source>
        <translation>权重文件的 KV 缓存精度</translation>
    </message>
    <message>
        <source>The format of the KV cache unless a service chooses another. With none, it is FP8 where the chip has it.</source>
        <translation>服务未另选格式时，KV 缓存采用此格式。若不指定，则在芯片支持时选用 FP8。</translation>
    </message>
    <message>
        <source>Least for attention</source>
        <translation>注意力下限</translation>
    </message>
    <message>
        <source>Quantised checkpoints keep attention at this precision or higher.</source>
        <translation>量化后的模型中，注意力部分至少保持这一精度。</translation>
    </message>
    <message>
        <source>Shipped in</source>
        <translation>发布格式</translation>
    </message>
    <message>
        <source>Used on chips without 4-bit arithmetic. MXFP4 is used on every chip that runs it.</source>
        <translation>用于不支持 4 比特运算的芯片。若为 MXFP4，则凡能运行它的芯片都使用它。</translation>
    </message>
    <message>
        <source>Grouped-query or multi-head</source>
        <translation>分组查询或多头注意力</translation>
    </message>
    <message>
        <source>Latent (MLA)</source>
        <translation>潜在注意力（MLA）</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性注意力</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>压缩注意力</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头数</translation>
    </message>
    <message>
        <source>Size of a query or key</source>
        <translation>Q/K 头维度</translation>
    </message>
    <message>
        <source>Size of a value</source>
        <translation>V 头维度</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Window, in tokens</source>
        <translation>窗口长度（Token）</translation>
    </message>
    <message>
        <source>Query rank</source>
        <translation>Q 低秩维度</translation>
    </message>
    <message>
        <source>KV rank</source>
        <translation>KV 低秩维度</translation>
    </message>
    <message>
        <source>Rotary size</source>
        <translation>旋转位置编码维度</translation>
    </message>
    <message>
        <source>Convolution kernel</source>
        <translation>卷积核大小</translation>
    </message>
    <message>
        <source>Tokens in an entry</source>
        <translation>每个条目的 Token 数</translation>
    </message>
    <message>
        <source>Output groups</source>
        <translation>输出分组数</translation>
    </message>
    <message>
        <source>Output rank</source>
        <translation>输出低秩维度</translation>
    </message>
    <message>
        <source>Sparse: entries attended</source>
        <translation>稀疏：选取的条目数</translation>
    </message>
    <message>
        <source>Sparse: index heads</source>
        <translation>稀疏：索引头数</translation>
    </message>
    <message>
        <source>Sparse: index size</source>
        <translation>稀疏：索引头维度</translation>
    </message>
    <message>
        <source>Has an output gate</source>
        <translation>带输出门控</translation>
    </message>
</context>
<context>
    <name>FiguresSection</name>
    <message>
        <source>Catalog figures</source>
        <translation>硬件库参数</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>已改 %1 项</translation>
    </message>
    <message>
        <source>%1 assumed</source>
        <translation>%1 项假设</translation>
    </message>
    <message>
        <source>Projected hardware: known only from announcements. Nobody has published a measurement of it.</source>
        <translation>预估（无实测）：参数仅来自发布信息，尚无公开的实测数据。</translation>
    </message>
    <message>
        <source>That conflicts with another figure of this entry.</source>
        <translation>该值与此硬件的其他参数冲突。</translation>
    </message>
    <message>
        <source>A figure that you type holds for this hardware in every design of the project, and is saved with it.</source>
        <translation>修改后的数值对本工程所有方案中的该硬件生效，并随工程保存。</translation>
    </message>
    <message>
        <source>This cannot be changed, because tray positions depend on it.</source>
        <translation>托盘的位置取决于此值，因此不能修改。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>For reference: no result depends on it.</source>
        <translation>仅供参考，不影响结果。</translation>
    </message>
    <message>
        <source>The built-in catalog has %1.</source>
        <translation>内置硬件库中为 %1。</translation>
    </message>
    <message>
        <source>Restore the catalog figure</source>
        <translation>恢复硬件库参数</translation>
    </message>
    <message>
        <source>Goes back to the built-in value and its source.</source>
        <translation>恢复内置数值及其来源。</translation>
    </message>
    <message>
        <source>Restore catalog figure</source>
        <translation>恢复硬件库参数</translation>
    </message>
</context>
<context>
    <name>GainBars</name>
    <message>
        <source>Gain from %1 more</source>
        <translation>增加 %1 的收益</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>等比例</translation>
    </message>
</context>
<context>
    <name>IncidentsForm</name>
    <message>
        <source>No longer in the design</source>
        <translation>已不在方案中</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Copies, of %1</source>
        <translation>份数（共 %1 份）</translation>
    </message>
    <message>
        <source>In how many copies of the block this happens. Leave it empty for all of them.</source>
        <translation>此事件在该机柜组的多少份中发生。留空表示全部。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>发生时刻</translation>
    </message>
    <message>
        <source>From the first counted request.</source>
        <translation>从第一个计入统计的请求到达时算起。</translation>
    </message>
    <message>
        <source>New budget</source>
        <translation>新预算</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A tray or rack fails or comes back, a budget changes, or the power controller loses its telemetry.</source>
        <translation>托盘或机柜发生故障或恢复、预算变更，或功率控制器遥测中断。</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
</context>
<context>
    <name>LimitsSection</name>
    <message>
        <source>Tray limit</source>
        <translation>托盘功率上限</translation>
    </message>
    <message>
        <source>Rack budget</source>
        <translation>机柜功率预算</translation>
    </message>
    <message>
        <source>Budget of %1</source>
        <translation>“%1”的功率预算</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Rack feed</source>
        <translation>机柜供电容量</translation>
    </message>
    <message>
        <source>Rack cooling</source>
        <translation>机柜散热能力</translation>
    </message>
    <message>
        <source>Power shelves</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>%1功率上限</translation>
    </message>
    <message>
        <source>%1 share</source>
        <translation>%1功率份额</translation>
    </message>
    <message>
        <source>%1 (%2) slows accelerators.</source>
        <translation>%1（%2）使加速器降频。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps some trays powered off and slows the rest.</source>
        <translation>%1（%2）使部分托盘未上电，其余降频。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps some trays powered off.</source>
        <translation>%1（%2）使部分托盘未上电。</translation>
    </message>
    <message>
        <source>Draws %1 · %2 an accelerator</source>
        <translation>实际功耗 %1 · 单卡 %2</translation>
    </message>
    <message>
        <source>Draw unknown</source>
        <translation>功耗未知</translation>
    </message>
    <message>
        <source>Role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>The most that each accelerator of this role may draw, in every service. The site&apos;s accelerator cap holds too.</source>
        <translation>该角色每个加速器的功率上限，对所有服务生效。站点的单卡功率上限同时有效。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>The most that this role&apos;s accelerators and their hosts may draw together, as a share of the site&apos;s budget, or of its provisioned power if it has none.</source>
        <translation>该角色的加速器及其主机合计最多可用的功率，按站点功率预算的比例计；未设预算时按站点预留功率计。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The share comes to</source>
        <translation>份额折合</translation>
    </message>
    <message>
        <source>The role&apos;s share, in watts.</source>
        <translation>该角色的份额折合成的功率。</translation>
    </message>
    <message>
        <source>No limit binds.</source>
        <translation>未触及任何功率限制。</translation>
    </message>
    <message>
        <source>Limits by role</source>
        <translation>按角色限制功率</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No accelerator has a role yet.</source>
        <translation>尚未给任何加速器分配角色。</translation>
    </message>
    <message>
        <source>Feed, cooling and shelves</source>
        <translation>供电、散热与电源框</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>The most that the building&apos;s supply delivers to each rack, whatever its budget.</source>
        <translation>机房能向每个机柜提供的最大功率，与其功率预算无关。</translation>
    </message>
    <message>
        <source>Cooling limit</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>The most heat that can be taken out of each rack. Every watt drawn becomes heat.</source>
        <translation>每个机柜最多能带走的热量。功耗全部转化为热量。</translation>
    </message>
    <message>
        <source>Spare shelves</source>
        <translation>冗余电源框</translation>
    </message>
    <message>
        <source>Power shelves kept for redundancy. This many shelves, largest first, do not count towards the rack&apos;s supply.</source>
        <translation>留作冗余的电源框数量。从容量最大的算起，不计入机柜的供电能力。</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Counted from the shape, with the embeddings and the output head, without MTP and vision modules. Some publishers leave the embeddings out of the active count.</source>
        <translation>按模型结构计算，含词嵌入和输出头，不含 MTP 和视觉模块。部分发布方公布的激活参数量不含词嵌入。</translation>
    </message>
    <message>
        <source>%1, %2 active</source>
        <translation>%1，激活 %2</translation>
    </message>
    <message>
        <source>What a token adds to the KV cache of all layers, in BF16. FP8 takes half.</source>
        <translation>每个 Token 在所有层的 KV 缓存中增加的字节数，按 BF16 计。FP8 减半。</translation>
    </message>
    <message>
        <source>Each request also holds a state of %1.</source>
        <translation>每个请求另需 %1 显存保存状态。</translation>
    </message>
    <message>
        <source>KV per token (BF16)</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Once windows are full</source>
        <translation>窗口填满后</translation>
    </message>
    <message>
        <source>What a token adds to the KV cache in a long context, once sliding-window layers have stopped growing.</source>
        <translation>长上下文中每个 Token 增加的字节数，此时滑动窗口层的 KV 缓存不再增长。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The language model that is served. Other inputs stay as they are.</source>
        <translation>要部署的语言模型。其他输入保持不变。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Import config.json…</source>
        <translation>导入 config.json…</translation>
    </message>
    <message>
        <source>Adds a model from its Hugging Face config.json, and runs it in this service. You can also drop the file on the window.</source>
        <translation>从 Hugging Face 的 config.json 添加模型，并用于此服务。也可以把文件直接拖到窗口中。</translation>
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
    <name>PoolCard</name>
    <message>
        <source>No accelerator of this kind has this role now, so the pinned layout is not used.</source>
        <translation>当前没有此型号的加速器承担该角色，固定的并行策略未被使用。</translation>
    </message>
    <message>
        <source>TP × PP × SP × DP would be %1 ranks, and a worker has at most %2. Lower another degree first.</source>
        <translation>TP × PP × SP × DP 将达到 %1 个 Rank，而每个实例最多 %2 个。请先调低其他并行度。</translation>
    </message>
    <message>
        <source>EP has to divide TP × SP × DP, and %1 does not divide %2.</source>
        <translation>EP 须能整除 TP × SP × DP，而 %1 不能整除 %2。</translation>
    </message>
    <message>
        <source>Pin layout</source>
        <translation>固定并行策略</translation>
    </message>
    <message>
        <source>Unpin layout</source>
        <translation>取消固定并行策略</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Automatic searches for the best layout after every edit. Pinned keeps the degrees that you give.</source>
        <translation>自动：每次编辑后搜索最优并行策略。固定：始终使用指定的并行度。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Tensor (TP)</source>
        <translation>张量并行 TP</translation>
    </message>
    <message>
        <source>Ranks that share each layer&apos;s matrices.</source>
        <translation>切分每层权重矩阵的 Rank 数。</translation>
    </message>
    <message>
        <source>Pipeline (PP)</source>
        <translation>流水线并行 PP</translation>
    </message>
    <message>
        <source>Stages that each hold some of the layers.</source>
        <translation>流水线级数，每级承载一部分层。</translation>
    </message>
    <message>
        <source>Sequence (SP)</source>
        <translation>序列并行 SP</translation>
    </message>
    <message>
        <source>Ranks that one prompt is split over.</source>
        <translation>切分单条输入序列的 Rank 数。</translation>
    </message>
    <message>
        <source>Data (DP)</source>
        <translation>数据并行 DP</translation>
    </message>
    <message>
        <source>Groups that run attention on their own requests and share the experts.</source>
        <translation>数据并行的组数：各组独立计算自身请求的注意力，专家则由各组共用。</translation>
    </message>
    <message>
        <source>Expert (EP)</source>
        <translation>专家并行 EP</translation>
    </message>
    <message>
        <source>The number of ranks that the experts are distributed over. It has to divide TP × SP × DP.</source>
        <translation>分担专家的 Rank 数，须能整除 TP × SP × DP。</translation>
    </message>
    <message>
        <source>Worker limit</source>
        <translation>实例数上限</translation>
    </message>
    <message>
        <source>The maximum number of this pool&apos;s workers in each copy of its block. Any accelerators left over are stranded.</source>
        <translation>此资源池在每份机柜组中的最大实例数。多出的加速器将闲置。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Independent copies of the model, and how each is spread over ranks. A rank is a die that software sees as a device.</source>
        <translation>独立的模型副本数及各副本的并行策略。Rank 指软件视为一个设备的裸片。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The formats of the weights and of the KV cache.</source>
        <translation>权重和 KV 缓存的格式。</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>Weights per rank</source>
        <translation>每 Rank 权重</translation>
    </message>
    <message>
        <source>Memory that the model takes on each rank.</source>
        <translation>模型权重在每个 Rank 上占用的显存。</translation>
    </message>
    <message>
        <source>KV room per rank</source>
        <translation>每 Rank KV 空间</translation>
    </message>
    <message>
        <source>Memory left for the KV cache. It limits the batch.</source>
        <translation>可供 KV 缓存使用的显存，决定批大小的上限。</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Accelerators with this role that are in no worker.</source>
        <translation>已分配此角色但不属于任何实例的加速器。</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>互联</translation>
    </message>
    <message>
        <source>A worker reaches beyond one scale-up domain, so its ranks talk over the slower scale-out fabric.</source>
        <translation>实例跨越了多个纵向扩展域，各 Rank 需经较慢的横向扩展网络通信。</translation>
    </message>
    <message>
        <source>Spans the scale-out fabric</source>
        <translation>跨横向扩展网络</translation>
    </message>
    <message>
        <source>Draw per accelerator</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Mean power at the operating point.</source>
        <translation>工作点下的平均功耗。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>A power limit holds these accelerators below full speed.</source>
        <translation>受功率上限约束，这些加速器无法全速运行。</translation>
    </message>
    <message>
        <source>Throttled to %1</source>
        <translation>降频至 %1</translation>
    </message>
    <message>
        <source>Batch per worker</source>
        <translation>每实例批大小</translation>
    </message>
    <message>
        <source>Requests in decode, compared with the most that fit in a batch.</source>
        <translation>正在解码的请求数与可容纳的最大请求数。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The share of this pool&apos;s highest request rate.</source>
        <translation>当前请求速率占该资源池最大处理能力的比例。</translation>
    </message>
    <message>
        <source>Pools and parallelism</source>
        <translation>资源池与并行策略</translation>
    </message>
    <message>
        <source>No accelerator works for this service yet. Select trays and give them a role.</source>
        <translation>此服务还没有加速器。请选择托盘并分配角色。</translation>
    </message>
    <message>
        <source>KV link</source>
        <translation>KV 链路</translation>
    </message>
    <message>
        <source>What each request sends from prefill to decode, and its time on the link. The software&apos;s hand-over adds to that: see Explain. The bar shows how busy the path is.</source>
        <translation>每个请求从预填充传到解码的数据量，及其链路耗时。软件交接耗时另计，详见“解析”。进度条表示链路利用率。</translation>
    </message>
    <message>
        <source>%1, %2 on the link</source>
        <translation>%1，链路耗时 %2</translation>
    </message>
</context>
<context>
    <name>PowerSection</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Drawn, held back by the limit</source>
        <translation>实际功耗（已受限）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at the limit, or at the peak if that is lower.</source>
        <translation>工作点下的 IT 功耗。满格对应功率上限与峰值功耗中的较小者。</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>The power set aside for it: what its parts reserve, or its limit if that is lower.</source>
        <translation>为其预留的功率：各部件预留功率之和；若功率上限更低，则取上限。</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn at the operating point.</source>
        <translation>已预留但在工作点未用到的功率。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空载功耗</translation>
    </message>
    <message>
        <source>What it draws switched on, with no load.</source>
        <translation>上电但无负载时的功耗。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>What it would draw with every part at its rated power.</source>
        <translation>所有部件均达到额定功率时的功耗。</translation>
    </message>
    <message>
        <source>Power shelves supply</source>
        <translation>电源框供电能力</translation>
    </message>
    <message>
        <source>The rack cannot draw more than its power shelves deliver.</source>
        <translation>机柜功耗不能超过电源框的供电能力。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What this power group is called, such as a row or a feed.</source>
        <translation>供电组的名称，如某一列机柜或某一路供电。</translation>
    </message>
    <message>
        <source>Group budget</source>
        <translation>供电组功率预算</translation>
    </message>
    <message>
        <source>The most that all copies of the group&apos;s blocks may draw together.</source>
        <translation>供电组内全部机柜组的总功率上限，按所有份数合计。</translation>
    </message>
</context>
<context>
    <name>PurchaseFields</name>
    <message>
        <source>Limit per rack (kW)</source>
        <translation>单柜功率上限（kW）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Only measured</source>
        <translation>仅选有实测的</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>This design&apos;s racks</source>
        <translation>本方案的机柜</translation>
    </message>
    <message>
        <source>%1 (projected)</source>
        <translation>%1（预估）</translation>
    </message>
</context>
<context>
    <name>RolesSection</name>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Add to the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Take out of the cache</source>
        <translation>移出缓存</translation>
    </message>
    <message>
        <source>Storage is in the cache</source>
        <translation>存储用作缓存</translation>
    </message>
    <message>
        <source>Host memory is in the cache</source>
        <translation>主机内存用作缓存</translation>
    </message>
    <message>
        <source>The cache keeps the KV of earlier prompts for all services. It helps only a workload with prefix reuse.</source>
        <translation>缓存为所有服务保存历史输入的 KV，仅在存在前缀复用时有收益。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Prefill reads prompts, decode writes answers, and one pool can do both. Spare accelerators idle.</source>
        <translation>预填充处理输入，解码生成输出，也可由同一资源池混部。备用加速器保持空载。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The service that these accelerators work for.</source>
        <translation>这些加速器所属的服务。</translation>
    </message>
</context>
<context>
    <name>ScenarioForm</name>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>1 is each service&apos;s steady-state operating point.</source>
        <translation>1 对应各服务的稳态工作点。</translation>
    </message>
    <message>
        <source>1 is the steady state&apos;s operating point: %1, at a concurrency of %2.</source>
        <translation>倍数为 1 即稳态工作点：%1，并发数 %2。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>The project keeps the traces that it imports.</source>
        <translation>导入的请求轨迹保存在工程中。</translation>
    </message>
    <message>
        <source>Drop an Azure, BurstGPT or Mooncake trace on the window, or any CSV or JSONL file of requests.</source>
        <translation>把 Azure、BurstGPT 或 Mooncake 请求轨迹，或任意记录请求的 CSV、JSONL 文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>目标服务</translation>
    </message>
    <message>
        <source>The other services keep their own load.</source>
        <translation>其他服务保持各自的负载。</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Use it as the service&apos;s job</source>
        <translation>用作服务的请求特征和负载</translation>
    </message>
    <message>
        <source>The live results and Design for Me then take its mean lengths, reuse and rate.</source>
        <translation>实时结果和“为我设计”将采用它的平均长度、复用率和速率。</translation>
    </message>
    <message>
        <source>Import a trace…</source>
        <translation>导入请求轨迹…</translation>
    </message>
    <message>
        <source>Or drop its file on the window.</source>
        <translation>也可以把文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Remove it from the project</source>
        <translation>从工程中移除</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>The trace has only %1, and is replayed once.</source>
        <translation>请求轨迹只有 %1 个请求，且只回放一遍。</translation>
    </message>
    <message>
        <source>Routing and control</source>
        <translation>路由与控制</translation>
    </message>
    <message>
        <source>The defaults are assumptions.</source>
        <translation>默认值均为假设值。</translation>
    </message>
</context>
<context>
    <name>SelectionPage</name>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择对象</translation>
    </message>
    <message>
        <source>Click a tray, a rack or a block on the canvas to set its roles and power budget, and to see its figures and where they come from.</source>
        <translation>在画布上单击托盘、机柜或机柜组，即可设置角色和功率预算，并查看各项参数及其来源。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s)</source>
        <translation>
            <numerusform>%Ln 个托盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1，U%2</translation>
    </message>
    <message numerus="yes">
        <source>Block of %Ln rack(s)</source>
        <translation>
            <numerusform>机柜组，含 %Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s) switched off for lack of power.</source>
        <translation>
            <numerusform>%Ln 个托盘因功率不足而未上电。</numerusform>
        </translation>
    </message>
    <message>
        <source>Power group</source>
        <translation>供电组</translation>
    </message>
    <message>
        <source>Budget per group</source>
        <translation>每组功率预算</translation>
    </message>
    <message>
        <source>Each selected group gets this limit.</source>
        <translation>所选的每个供电组都使用此上限。</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>机柜功率</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Leave it empty to number the rack by its place.</source>
        <translation>留空则按机柜位置编号。</translation>
    </message>
    <message>
        <source>Power budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Budget per rack</source>
        <translation>每机柜功率预算</translation>
    </message>
    <message>
        <source>The most that a rack may draw, in each copy of its block.</source>
        <translation>单个机柜的功率上限，对机柜组的每一份分别生效。</translation>
    </message>
    <message>
        <source>Tray power</source>
        <translation>托盘功率</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Limit per tray</source>
        <translation>每托盘功率上限</translation>
    </message>
    <message>
        <source>The most that a tray may draw, its host included.</source>
        <translation>单个托盘的功率上限，含主机。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>机柜组</translation>
    </message>
    <message>
        <source>A block is a set of racks that is repeated as one. Leave it empty to call it after its system.</source>
        <translation>机柜组是整体复制的一组机柜。留空则以所属系统命名。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many copies of the block the site has. Rack and tray limits apply to each copy; group and site budgets apply to all copies together.</source>
        <translation>该机柜组在站点中部署的份数。机柜和托盘的上限按每份计，供电组和站点的预算按所有份数合计。</translation>
    </message>
    <message>
        <source>The group whose budget this block shares. Groups are added on the Site tab.</source>
        <translation>该机柜组所属的供电组。可在“站点”页添加供电组。</translation>
    </message>
    <message>
        <source>Copies switched off</source>
        <translation>未上电的份数</translation>
    </message>
    <message>
        <source>The power budget has no room for them.</source>
        <translation>功率预算不足，无法为其供电。</translation>
    </message>
    <message>
        <source>Split one copy off</source>
        <translation>拆出一份</translation>
    </message>
    <message>
        <source>Makes one copy a block of its own, so that it can differ.</source>
        <translation>把其中一份拆成独立的机柜组，以便单独修改。</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Racks that share their switch trays.</source>
        <translation>共用交换托盘的机柜数。</translation>
    </message>
    <message>
        <source>Accelerators on switch trays</source>
        <translation>接入交换托盘的加速器</translation>
    </message>
    <message>
        <source>Other accelerators communicate directly only within their tray, and over the scale-out fabric between trays.</source>
        <translation>其余加速器只在本托盘内互联，跨托盘则经横向扩展网络。</translation>
    </message>
    <message>
        <source>Link bandwidth</source>
        <translation>链路带宽</translation>
    </message>
    <message>
        <source>The share of the full scale-up speed that the switch trays present can carry.</source>
        <translation>现有交换托盘可提供的带宽占纵向扩展满配带宽的比例。</translation>
    </message>
    <message>
        <source>These racks are in different domains, and talk over the scale-out fabric.</source>
        <translation>这些机柜分属不同的域，彼此经横向扩展网络通信。</translation>
    </message>
    <message>
        <source>Join the whole block</source>
        <translation>整组并为一个域</translation>
    </message>
    <message>
        <source>Join into one</source>
        <translation>合并为一个域</translation>
    </message>
    <message>
        <source>Puts the racks into one scale-up domain.</source>
        <translation>把这些机柜并入同一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Join scale-up domains</source>
        <translation>合并纵向扩展域</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Gives each selected rack a scale-up domain of its own.</source>
        <translation>让所选的每个机柜各自成为一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Separate scale-up domains</source>
        <translation>拆分纵向扩展域</translation>
    </message>
</context>
<context>
    <name>ServicePage</name>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The current service: this tab edits it, roles are assigned to it, and its results are shown.</source>
        <translation>当前服务：本页的设置、角色分配和显示的结果都针对它。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Leave it empty to call the service after its model.</source>
        <translation>留空则以模型名称命名。</translation>
    </message>
    <message>
        <source>Add service</source>
        <translation>添加服务</translation>
    </message>
    <message>
        <source>Remove service</source>
        <translation>删除服务</translation>
    </message>
    <message>
        <source>Run another model or workload on part of the hardware. It starts with this service&apos;s settings and no accelerators.</source>
        <translation>用部分硬件运行另一个模型或另一类请求。新服务沿用当前服务的设置，初始没有加速器。</translation>
    </message>
    <message>
        <source>Its accelerators become spare. One service always remains.</source>
        <translation>其加速器将转为备用。至少保留一个服务。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>The share of prompt tokens read from the cache.</source>
        <translation>从缓存读取的输入 Token 占比。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>性能目标</translation>
    </message>
    <message>
        <source>not used offline</source>
        <translation>离线时不使用</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>推理优化</translation>
    </message>
    <message>
        <source>defaults</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>This model has no multi-token prediction, so it drafts nothing.</source>
        <translation>此模型不支持多 Token 预测，不会生成草稿。</translation>
    </message>
    <message>
        <source>This model is dense, so the two expert settings change nothing.</source>
        <translation>此模型为稠密模型，两项专家设置不起作用。</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Sets every technique back to its default.</source>
        <translation>把所有优化设置恢复为默认值。</translation>
    </message>
    <message>
        <source>Restore default techniques</source>
        <translation>恢复默认优化设置</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1（截至 %2）</translation>
    </message>
    <message>
        <source>%1: not fitted to any measurement.</source>
        <translation>%1：未经实测数据拟合。</translation>
    </message>
    <message>
        <source>%1: fitted to %2, running %3, with prompts of up to %4 tokens.</source>
        <translation>%1：按 %2 运行 %3 的实测数据拟合，输入最长 %4 Token。</translation>
    </message>
    <message>
        <source>Precision and software</source>
        <translation>精度与软件</translation>
    </message>
    <message>
        <source>%1 (not available for these chips)</source>
        <translation>%1（不适用于当前芯片）</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>The serving stack whose efficiency is assumed. Automatic takes the preferred one for each chip family.</source>
        <translation>按哪个推理框架的效率估算。自动模式为每个芯片系列选用首选框架。</translation>
    </message>
</context>
<context>
    <name>SimulationCharts</name>
    <message>
        <source>No finished request has this figure.</source>
        <translation>已完成的请求都没有此项数据。</translation>
    </message>
    <message>
        <source>requests within it (%)</source>
        <translation>累计请求占比（%）</translation>
    </message>
    <message>
        <source>Finished requests</source>
        <translation>已完成的请求</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>TTFT（s）</translation>
    </message>
    <message>
        <source>Time per output token</source>
        <translation>每输出 Token 时延</translation>
    </message>
    <message>
        <source>TPOT (ms)</source>
        <translation>TPOT（ms）</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端到端时延</translation>
    </message>
    <message>
        <source>time to the last token (s)</source>
        <translation>至最后一个 Token 的时延（s）</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>In prefill</source>
        <translation>预填充中</translation>
    </message>
    <message>
        <source>In decode</source>
        <translation>解码中</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>KV use and cache hits</source>
        <translation>KV 占用与缓存命中</translation>
    </message>
    <message>
        <source>share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>KV room in use</source>
        <translation>KV 空间占用率</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>site IT power (kW)</source>
        <translation>站点 IT 功耗（kW）</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>平均功耗</translation>
    </message>
    <message>
        <source>Peak draw</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
</context>
<context>
    <name>SitePage</name>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shown on the design&apos;s tab. Leave it empty to call the design after its first system.</source>
        <translation>显示在方案标签页上。留空则以第一个系统命名。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Saved with the design. They change no result.</source>
        <translation>随方案保存，不影响结果。</translation>
    </message>
    <message>
        <source>Notes: purpose, assumptions, open questions</source>
        <translation>备注：用途、假设、待定问题</translation>
    </message>
    <message>
        <source>Site power</source>
        <translation>站点功率</translation>
    </message>
    <message>
        <source>Sharing the power</source>
        <translation>功率分配</translation>
    </message>
    <message>
        <source>The reservation has no effect while the policy is dynamic.</source>
        <translation>当前为动态策略，每托盘预留功率不起作用。</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>功耗构成</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>The packages, with their memory.</source>
        <translation>加速器封装，含显存。</translation>
    </message>
    <message>
        <source>Hosts and other trays</source>
        <translation>主机及其他托盘</translation>
    </message>
    <message>
        <source>CPUs, memory, NICs, fans and conversion loss, with memory, SSD and management trays.</source>
        <translation>CPU、内存、网卡、风扇和电源转换损耗，以及内存、SSD 和管理托盘。</translation>
    </message>
    <message>
        <source>Scale-up switches</source>
        <translation>纵向扩展交换机</translation>
    </message>
    <message>
        <source>The switch trays in the racks.</source>
        <translation>机柜内的交换托盘。</translation>
    </message>
    <message>
        <source>Scale-out fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Switches and optics outside the racks.</source>
        <translation>机柜之外的交换机和光模块。</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>Drawn IT power × PUE: with cooling and losses.</source>
        <translation>实际 IT 功耗 × PUE，含制冷和供电损耗。</translation>
    </message>
    <message>
        <source>Power groups</source>
        <translation>供电组</translation>
    </message>
    <message>
        <source>Remove power group</source>
        <translation>删除供电组</translation>
    </message>
    <message>
        <source>Its racks move to the neighbouring group.</source>
        <translation>其中的机柜将移入相邻的供电组。</translation>
    </message>
    <message>
        <source>Only the first %1 groups are listed. Select any other on the canvas to edit it.</source>
        <translation>仅列出前 %1 个供电组，其余请在画布上选中后编辑。</translation>
    </message>
    <message>
        <source>Add power group</source>
        <translation>添加供电组</translation>
    </message>
    <message>
        <source>Racks that share one feed and its limit. Drag racks into it on the canvas.</source>
        <translation>共用一路供电及其功率上限的机柜。在画布上把机柜拖入即可。</translation>
    </message>
    <message>
        <source>Still at assumed defaults: %1. Enter your network&apos;s own figures if you know them.</source>
        <translation>以下各项仍为默认的假设值：%1。如已知实际网络参数，请填入。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>StudyCharts</name>
    <message>
        <source>trays: %1</source>
        <translation>%1 个托盘</translation>
    </message>
    <message>
        <source>lowest clock %1</source>
        <translation>最低频率 %1</translation>
    </message>
    <message>
        <source>compute trays in the budget</source>
        <translation>预算内的计算托盘数</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>首 Token 时延（s）</translation>
    </message>
    <message>
        <source>Dynamic policy (latencies: median)</source>
        <translation>动态策略（时延取中位数）</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>median tokens/s per user</source>
        <translation>单用户 Token/s 中位数</translation>
    </message>
    <message>
        <source>This service has no such figure at this load.</source>
        <translation>该服务在此负载下没有这项指标。</translation>
    </message>
    <message>
        <source>cap on each accelerator (W)</source>
        <translation>单卡功率上限（W）</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>draws %1</source>
        <translation>实际功耗 %1</translation>
    </message>
    <message>
        <source>misses a target</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Present cap</source>
        <translation>当前上限</translation>
    </message>
    <message>
        <source>Most tokens per watt</source>
        <translation>每瓦吞吐量最高</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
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
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Your runs (%1)</source>
        <translation>我的实测记录（%1）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
</context>
<context>
    <name>rackwright::BalancePage</name>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>MTP</source>
        <translation>MTP</translation>
    </message>
    <message>
        <source>Power caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Besides the roles, it may change</source>
        <translation>除角色外，还可调整</translation>
    </message>
    <message>
        <source>This design has no racks to balance. Add some, or try Fill a site.</source>
        <translation>此方案没有可优化的机柜。请添加机柜，或试试“填满站点”。</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetModel</name>
    <message>
        <source>off</source>
        <translation>未上电</translation>
    </message>
    <message>
        <source>× %1 of %2</source>
        <translation>× %1 / %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 %2, binds</source>
        <translation>%2 %1，已触及</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Switched off for lack of power.</source>
        <translation>因功率不足而未上电。</translation>
    </message>
    <message>
        <source>A rack and its trays are given for one copy.</source>
        <translation>机柜及其托盘的数值按一份计。</translation>
    </message>
    <message>
        <source>Double-click, or type a number, to set a budget. Leave it empty for none.</source>
        <translation>双击或直接输入数字以设置预算；留空表示不设预算。</translation>
    </message>
    <message>
        <source>The lowest of its own limits, after the reserve.</source>
        <translation>本级各项限制中最低的一项，已扣除预留余量。</translation>
    </message>
    <message>
        <source>The power provisioned for it: its peak under any caps, or its limit if that is lower.</source>
        <translation>为其预留的功率：计入功率上限后的峰值功耗；若本级上限更低，则取该上限。</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at what is provisioned.</source>
        <translation>工作点的实际 IT 功耗。满格表示预留功率。</translation>
    </message>
    <message>
        <source>What it would draw with every part on, at its rated power.</source>
        <translation>所有部件上电并以额定功率运行时的功耗。</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn.</source>
        <translation>已预留但未使用的功率。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>生效的上限</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Set a budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Remove a budget</source>
        <translation>取消功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetSummary</name>
    <message>
        <source>A service is switched off.</source>
        <translation>有服务已关闭。</translation>
    </message>
    <message>
        <source>A target is missed.</source>
        <translation>有目标未满足。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>Where the watts go: %1</source>
        <translation>功耗构成：%1</translation>
    </message>
    <message>
        <source>It draws nothing.</source>
        <translation>没有功耗。</translation>
    </message>
    <message>
        <source>Cooling is the rest of the facility at a PUE of %1. It is outside the budgets, which are IT power.</source>
        <translation>“制冷”指机房中 IT 设备以外的全部功耗，按 PUE %1 计算。预算只计 IT 功耗，不含此项。</translation>
    </message>
    <message>
        <source>%1 × %2:</source>
        <translation>%1 × %2:</translation>
    </message>
    <message>
        <source>The site&apos;s draw by role, with hosts</source>
        <translation>站点各角色的功耗（含主机）</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetsPage</name>
    <message>
        <source>The budget stays as it was. %1</source>
        <translation>预算保持不变。%1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No power is drawn until the design can run.</source>
        <translation>方案无法运行，暂无实际功耗。</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Double-click a budget, or type a number on its row, to change it. Racks and trays are given for one copy.</source>
        <translation>双击预算，或选中该行后直接输入数字，即可修改。机柜和托盘的数值按一份计。</translation>
    </message>
</context>
<context>
    <name>rackwright::CachePage</name>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Another cache tray, or another prefill tray?</source>
        <translation>该加缓存托盘，还是预填充托盘？</translation>
    </message>
    <message>
        <source>Apply to the design</source>
        <translation>应用到方案</translation>
    </message>
</context>
<context>
    <name>rackwright::CandidateCard</name>
    <message>
        <source>Add as new</source>
        <translation>添加为新方案</translation>
    </message>
    <message>
        <source>Add it to the project as another design</source>
        <translation>将它作为另一个方案加入工程</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>It has only one of this design&apos;s services. Add it as a new design.</source>
        <translation>它只包含本方案的一项服务。请将它添加为新方案。</translation>
    </message>
    <message>
        <source>Replace the current design with this one. You can undo this.</source>
        <translation>用所选方案替换当前方案，可撤销。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>已应用 %1。</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check p99</source>
        <translation>检验 p99</translation>
    </message>
    <message>
        <source>Replay its load request by request, and check p99 against the targets</source>
        <translation>逐请求仿真其负载，检验 p99 是否达标</translation>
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
        <source>Lower the power budget</source>
        <translation>降低功率预算</translation>
    </message>
    <message>
        <source>Raise the power budget</source>
        <translation>提高功率预算</translation>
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
        <source>Its trays show its number. Click to see its results and assign roles to it. Press its number key to assign the selected trays to it.</source>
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
        <source>Colour the trays by role, by draw or by utilisation (V)</source>
        <translation>按角色、功耗或利用率为托盘着色（V）</translation>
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
<context>
    <name>rackwright::CapsPage</name>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>The caps with the most tokens per watt</source>
        <translation>每瓦吞吐量最高的功率上限</translation>
    </message>
    <message>
        <source>Each line varies one role&apos;s cap and leaves the other caps unchanged. Caps that meet the targets are preferred. Click a point or a row to choose it.</source>
        <translation>每条曲线只改变该角色的功率上限，其他上限不变；优先选取满足目标的上限。单击数据点或表格行即可选择。</translation>
    </message>
    <message>
        <source>%1 at %2: this is the design as it is.</source>
        <translation>%1的功率上限为 %2，与当前方案相同。</translation>
    </message>
    <message>
        <source>Apply this cap</source>
        <translation>应用此上限</translation>
    </message>
    <message>
        <source>Cap %1 at %2</source>
        <translation>将%1的功率上限设为 %2</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>Tick the designs to compare under Designs, or add some from a file.</source>
        <translation>请在“方案”中勾选要对比的方案，或从文件添加。</translation>
    </message>
    <message>
        <source>At most %1 designs can be compared. Untick some under Designs.</source>
        <translation>最多可对比 %1 个方案。请在“方案”中取消一些勾选。</translation>
    </message>
    <message>
        <source>To compare it, tick others under Designs.</source>
        <translation>如需对比，请在“方案”中勾选其他方案。</translation>
    </message>
    <message>
        <source>Align with the Baseline</source>
        <translation>与基准对齐</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>各项配置均相同。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>配置差异</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>PDF Report…</source>
        <translation>PDF 报告…</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>配置差异</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparisonForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Other projects</source>
        <translation>其他工程</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比方式</translation>
    </message>
    <message>
        <source>At IT power (MW)</source>
        <translation>IT 功率（MW）</translation>
    </message>
    <message>
        <source>baseline&apos;s</source>
        <translation>同基准方案</translation>
    </message>
    <message>
        <source>At tokens/s per user</source>
        <translation>单用户速度（Token/s）</translation>
    </message>
    <message>
        <source>own targets</source>
        <translation>各自的目标</translation>
    </message>
    <message>
        <source>The baseline&apos;s job</source>
        <translation>基准方案的任务</translation>
    </message>
    <message>
        <source>Balanced roles</source>
        <translation>优化后的配比</translation>
    </message>
    <message>
        <source>Give every design, here only</source>
        <translation>所有方案统一采用（仅用于对比）</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Its model, workload, targets, load and terms of cost</source>
        <translation>即其模型、请求特征、目标、负载和成本口径</translation>
    </message>
    <message>
        <source>The roles and settings that give the most throughput</source>
        <translation>吞吐量最高的角色分配和设置</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Compare with Another Project</source>
        <translation>与其他工程对比</translation>
    </message>
    <message>
        <source>Projects and designs (*.rackplan *.json)</source>
        <translation>工程和方案 (*.rackplan *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Its designs were not added.</source>
        <translation>未能添加其中的方案。</translation>
    </message>
</context>
<context>
    <name>rackwright::CostResults</name>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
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
        <source>Expect about this error, or somewhat more, on a new deployment of these chips and models. Your own runs are predicted with the shipped profiles.</source>
        <translation>用这些芯片和模型新建部署时，误差预计相当或略大。导入的记录按内置性能参数预测。</translation>
    </message>
    <message>
        <source>The shipped profiles were fitted to these published runs, so this error is lower than the one to expect on a new deployment.</source>
        <translation>内置性能参数正是用这些公开记录拟合的，因此这里的误差低于新部署的预期误差。</translation>
    </message>
    <message>
        <source>Published runs: an unofficial extract of SemiAnalysis InferenceX, with results from Huawei’s CloudMatrix384 paper, MLPerf Inference, the ML.ENERGY Leaderboard and the SGLang team.</source>
        <translation>公开实测：SemiAnalysis InferenceX 的非官方摘录，另含华为 CloudMatrix384 论文、MLPerf Inference、ML.ENERGY 排行榜和 SGLang 团队的结果。</translation>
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
    <message>
        <source>With single rows held out: mean %1, median %2</source>
        <translation>按单行留出：平均 %1，中位数 %2</translation>
    </message>
    <message>
        <source>Few published series include power, so their rows are also held out 20% at a time, while the rest of each series stays in the fit.</source>
        <translation>带功耗数据的公开系列很少，因此另按行留出，每次五分之一，同系列的其余行参与拟合。</translation>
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
</context>
<context>
    <name>rackwright::ExampleCard</name>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
</context>
<context>
    <name>rackwright::ExplainPage</name>
    <message>
        <source>Where time and memory go</source>
        <translation>耗时与显存构成</translation>
    </message>
</context>
<context>
    <name>rackwright::FillPage</name>
    <message>
        <source>IT power (MW)</source>
        <translation>IT 功率（MW）</translation>
    </message>
    <message>
        <source>Floor (600 mm rack positions)</source>
        <translation>机位数（600 mm 宽）</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Choose at least one system.</source>
        <translation>请至少选择一个系统。</translation>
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
        <source>A profile covers one serving stack.</source>
        <translation>一组性能参数只对应一种推理软件。</translation>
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
        <source>None of these runs has both a valid measurement and a layout that can run. The list of your runs gives the reason for each.</source>
        <translation>这些记录中，没有一条既有可信的实测值又有能运行的并行策略。各条记录的具体原因见“我的实测记录”列表。</translation>
    </message>
    <message>
        <source>“After” is in-sample only: the profile is scored on the runs that it was fitted to, and will do worse on others. Add a second series, such as other lengths, to test it.</source>
        <translation>“拟合后”仅为样本内误差：评估所用的正是参与拟合的记录，用于其他场景时误差会更大。再添加一个测试组（如换用其他输入输出长度）即可验证。</translation>
    </message>
    <message>
        <source>On held-out series, the fit predicts %1 no better than before. It may not generalise to other designs.</source>
        <translation>在未参与拟合的测试组上，以下指标的预测并未改善：%1。这组参数未必适用于其他方案。</translation>
    </message>
    <message>
        <source>“Held out” predicts each series by a fit that did not see it. That is the better guide to the error on other designs.</source>
        <translation>“留出集”指预测每个测试组时，该组未参与拟合；它更能反映用于其他方案时的误差。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln run(s) with no sound measurement, or a layout that cannot run.</source>
        <translation>
            <numerusform>有 %Ln 条记录缺少可信的实测值或并行策略无法运行，未参与拟合。</numerusform>
        </translation>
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
</context>
<context>
    <name>rackwright::GalleryPanel</name>
    <message>
        <source>Plan an inference system</source>
        <translation>规划推理系统</translation>
    </message>
    <message>
        <source>Start from an example with a job, or drag in a system from the palette. Design for Me finds the best roles for either.</source>
        <translation>从带有任务的示例开始，或从硬件库拖入一套系统，再用“为我设计”找出最佳角色配比。</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Drop it here to start a design</source>
        <translation>松开鼠标即可新建方案</translation>
    </message>
</context>
<context>
    <name>rackwright::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Model, workload, targets and parallelism</source>
        <translation>模型、请求特征、目标和并行策略</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Roles, power and catalog figures of what is selected</source>
        <translation>所选对象的角色、功率和硬件库参数</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Power budget, power groups and network of the whole design</source>
        <translation>整个方案的功率预算、供电组和网络</translation>
    </message>
</context>
<context>
    <name>rackwright::LatencyPage</name>
    <message>
        <source>(and %1 more)</source>
        <translation>（另有 %1 项）</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Save requests as CSV…</source>
        <translation>将请求明细保存为 CSV…</translation>
    </message>
    <message>
        <source>Highest rate at p99</source>
        <translation>p99 达标的最高速率</translation>
    </message>
    <message>
        <source>Highest rate, no events</source>
        <translation>最高速率（不含事件）</translation>
    </message>
    <message>
        <source>no rate holds</source>
        <translation>任何速率都不达标</translation>
    </message>
    <message>
        <source>takes several runs</source>
        <translation>需多次仿真</translation>
    </message>
    <message>
        <source>needs a target</source>
        <translation>需先设定目标</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Simulates several loads, without the events, and with Poisson arrivals in place of a closed loop.</source>
        <translation>在多个负载下仿真；不含事件，闭环改用泊松到达。</translation>
    </message>
    <message>
        <source>Save Requests</source>
        <translation>保存请求明细</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The requests were not saved.</source>
        <translation>请求明细未能保存。</translation>
    </message>
</context>
<context>
    <name>rackwright::LimitsPage</name>
    <message>
        <source>Balance the design before and after</source>
        <translation>增加资源前后均优化配比</translation>
    </message>
    <message>
        <source>The gain from %1 more of each resource</source>
        <translation>每种资源增加 %1 的收益</translation>
    </message>
    <message>
        <source>What limits %1</source>
        <translation>%1 的瓶颈</translation>
    </message>
    <message>
        <source>This design cannot run. Balance it, or go back and see its problems.</source>
        <translation>此方案无法运行。请优化其配比，或返回查看其问题。</translation>
    </message>
    <message>
        <source>Each bar changes only one resource, and the engine chooses the layouts again. The gains cannot be added together. Power covers every budget, feed, shelf and cap, but not the TDP.</source>
        <translation>每个条形只改变一种资源，并重新选择并行策略。各项收益不能相加。“功率”涵盖所有功率预算、供电容量、电源框容量和功率上限，但不含 TDP。</translation>
    </message>
</context>
<context>
    <name>rackwright::LossCard</name>
    <message>
        <source>If I lose %1% of my power, which role should give it up?</source>
        <translation>如果可用功率减少 %1%，应由哪个角色让出？</translation>
    </message>
</context>
<context>
    <name>rackwright::LossPage</name>
    <message>
        <source>Losing power</source>
        <translation>削减功耗</translation>
    </message>
    <message>
        <source>Give up power: %1</source>
        <translation>削减功耗：%1</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>rackwright::OptimiserPanel</name>
    <message>
        <source>Design for me</source>
        <translation>为我设计</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>优化配比</translation>
    </message>
    <message>
        <source>Fill a site</source>
        <translation>填满站点</translation>
    </message>
    <message>
        <source>Size for demand</source>
        <translation>按需求定规模</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>What limits me?</source>
        <translation>瓶颈在哪里？</translation>
    </message>
    <message>
        <source>For the job of</source>
        <translation>目标服务</translation>
    </message>
</context>
<context>
    <name>rackwright::OwnRunsPage</name>
    <message>
        <source>Not in this project: %1</source>
        <translation>本工程中没有 %1</translation>
    </message>
    <message>
        <source>%1 has no profile for this chip, so the preferred software is used instead.</source>
        <translation>%1 在该芯片上没有性能参数，暂用首选软件代替。</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>正在读取实测记录…</translation>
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
        <source>Errors are computed with this project’s profile for each run’s software. Fit a profile to your runs to apply their results to other designs.</source>
        <translation>误差按本工程中各记录所用软件的性能参数计算。用这些记录拟合性能参数后，可将实测结果推广到其他方案。</translation>
    </message>
    <message>
        <source>Your runs cannot be read, and their file is left as it is. %1</source>
        <translation>无法读取已保存的实测记录，文件未作改动。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Marked runs: %1. Select one to see why it is marked.</source>
        <translation>共有 %1 条记录带有标记。选中一条即可查看原因。</translation>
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
        <source>Imported %Ln run(s), and skipped %1 that you already have.</source>
        <translation>
            <numerusform>已导入 %Ln 条记录，跳过 %1 条重复记录。</numerusform>
        </translation>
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
</context>
<context>
    <name>rackwright::PalettePanel</name>
    <message>
        <source>Search hardware</source>
        <translation>搜索硬件</translation>
    </message>
    <message>
        <source>Hardware to drag onto the canvas, or to add with Enter</source>
        <translation>可拖到画布上或按 Enter 添加的硬件</translation>
    </message>
    <message>
        <source>No hardware matches. Try a chip, such as “H200”, or a kind, such as “switch”.</source>
        <translation>没有匹配的硬件。可尝试芯片名（如“H200”）或类别（如“交换”）。</translation>
    </message>
    <message>
        <source>Own hardware…</source>
        <translation>自定义硬件…</translation>
    </message>
</context>
<context>
    <name>rackwright::PolicyPage</name>
    <message>
        <source>Use the static policy</source>
        <translation>采用静态策略</translation>
    </message>
    <message>
        <source>Use the dynamic policy</source>
        <translation>采用动态策略</translation>
    </message>
    <message>
        <source>This design under each policy</source>
        <translation>本方案在两种策略下的表现</translation>
    </message>
    <message>
        <source>Latencies are compared with each working accelerator at the load that it would carry with no budget. With “Most that meets the targets”, they would stay at the target and hide the cost.</source>
        <translation>比较时延时，工作中的加速器均保持不设预算时的单卡负载。若采用“满足目标的最大负载”，时延会停在目标值上，看不出代价。</translation>
    </message>
    <message>
        <source>Static is in use</source>
        <translation>正在使用静态策略</translation>
    </message>
    <message>
        <source>Dynamic is in use</source>
        <translation>正在使用动态策略</translation>
    </message>
    <message>
        <source>How many more trays fit?</source>
        <translation>还能多容纳多少托盘？</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Set the budget</source>
        <translation>设置预算</translation>
    </message>
</context>
<context>
    <name>rackwright::PowerPanel</name>
    <message>
        <source>Power and cost</source>
        <translation>功率与成本</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>静态与动态对比</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Latencies of</source>
        <translation>时延所属服务</translation>
    </message>
</context>
<context>
    <name>rackwright::ProblemEntry</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提示：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>暂无可检查的内容</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现问题</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedBanner</name>
    <message>
        <source>Edited: this is no longer the published deployment.</source>
        <translation>已修改：当前方案已不同于公开部署案例。</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测值：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedSection</name>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Open one as racks, and see the prediction beside the published figure.</source>
        <translation>打开案例即可查看机柜，并对照预测值与公布值。</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedTable</name>
    <message>
        <source>Computing the predictions…</source>
        <translation>正在计算预测值…</translation>
    </message>
    <message>
        <source>Select a row to see its source.</source>
        <translation>选择一行可查看其来源。</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Figures that vendors and benchmarks have published, beside what the engine computes for the same racks. Only those that are not fitted are an independent check.</source>
        <translation>将厂商和基准测试的公布值与引擎对相同机柜的预测值对照。只有未参与拟合的数据才算独立验证。</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>About this deployment</source>
        <translation>部署说明</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Error (bars span ±%1)</source>
        <translation>误差（满刻度 ±%1）</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Open as a design</source>
        <translation>作为方案打开</translation>
    </message>
</context>
<context>
    <name>rackwright::RackLoad</name>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Always in a step</source>
        <translation>持续忙碌</translation>
    </message>
    <message>
        <source>Failed, off or loading</source>
        <translation>故障、未上电或加载中</translation>
    </message>
    <message>
        <source>The first %1 of %2 racks</source>
        <translation>前 %1 个机柜（共 %2 个）</translation>
    </message>
</context>
<context>
    <name>rackwright::ResultsHeader</name>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>One service:</source>
        <translation>单个服务：</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The figures at every load</source>
        <translation>各负载下的指标</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copy or save this page, or its data</source>
        <translation>复制或保存本页的图表、数据</translation>
    </message>
    <message>
        <source>The service whose results are shown</source>
        <translation>当前显示结果的服务</translation>
    </message>
</context>
<context>
    <name>rackwright::ResultsPanel</name>
    <message>
        <source>Explain the Result</source>
        <translation>结果解析</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Where time and memory go at the operating point (F7)</source>
        <translation>工作点处的耗时与显存构成（F7）</translation>
    </message>
    <message>
        <source>Results of All Services</source>
        <translation>所有服务的结果</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Every service side by side, and the site&apos;s total (Shift+F7)</source>
        <translation>并排查看各服务及站点合计（Shift+F7）</translation>
    </message>
    <message>
        <source>Overlay Measured Runs</source>
        <translation>叠加实测记录</translation>
    </message>
    <message>
        <source>Measured runs</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>Show the measured runs near this design (F8)</source>
        <translation>显示与本方案相近的实测记录（F8）</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Calculating… These figures are from before your edit.</source>
        <translation>正在计算…当前显示的是编辑前的结果。</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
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
        <source>Throughput includes ramp and drain: 3% to 12% under the design’s steady state.</source>
        <translation>吞吐量含压测的爬坡和收尾阶段，比方案的稳态值低 3%～12%。</translation>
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
        <source>vLLM’s results do not record the server&apos;s configuration. Tick the results that share one configuration; you are asked about the others next.</source>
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
<context>
    <name>rackwright::ServicesPage</name>
    <message>
        <source>See the problems list.</source>
        <translation>详见问题列表。</translation>
    </message>
    <message>
        <source>No hardware</source>
        <translation>没有硬件</translation>
    </message>
    <message>
        <source>Off: no power for it</source>
        <translation>功率不足，未上电</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>未设</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>Latencies do not add up across services.</source>
        <translation>各服务的时延不能相加。</translation>
    </message>
    <message>
        <source>%1 of %2 met</source>
        <translation>%1/%2 达标</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s/user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>IT power is the power added by a service&apos;s own work, plus a share of the idle draw in proportion to its accelerator count.</source>
        <translation>IT 功耗：服务自身负载增加的功耗，加上按加速器数量分摊的空载功耗。</translation>
    </message>
    <message>
        <source>Tokens/s/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Results of each service</source>
        <translation>各服务的结果</translation>
    </message>
    <message>
        <source>TTFT and speed are medians</source>
        <translation>时延和速度均为中位数</translation>
    </message>
    <message>
        <source>Tokens/s/W: %1</source>
        <translation>Token/s/W：%1</translation>
    </message>
    <message>
        <source>Double-click a service for its plots</source>
        <translation>双击服务查看其曲线</translation>
    </message>
</context>
<context>
    <name>rackwright::ShortlistPage</name>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Balancing %1</source>
        <translation>优化 %1 的配比</translation>
    </message>
    <message>
        <source>Filling a site</source>
        <translation>填满站点</translation>
    </message>
    <message>
        <source>Sizing for demand</source>
        <translation>按需求定规模</translation>
    </message>
</context>
<context>
    <name>rackwright::SimulationPanel</name>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>全部服务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>开始仿真</translation>
    </message>
    <message>
        <source>Out of date: the design has changed since this run. Simulate again.</source>
        <translation>结果已过期：方案在此次仿真后有改动。请重新仿真。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>Replay traffic, request by request</source>
        <translation>逐条回放请求</translation>
    </message>
    <message>
        <source>A simulation shows what a steady state cannot: tail latency, queues in a burst, and what happens when a tray fails or the budget drops. Choose the traffic on the left and press Simulate.</source>
        <translation>仿真能显示稳态分析看不到的情况：尾时延、突发时的排队，以及托盘故障或预算下调的影响。请在左侧选择流量，然后点击“开始仿真”。</translation>
    </message>
    <message>
        <source>Nothing was simulated</source>
        <translation>未能仿真</translation>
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
<context>
    <name>rackwright::SizePage</name>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>Peak users</source>
        <translation>峰值用户数</translation>
    </message>
    <message>
        <source>Peak requests/s</source>
        <translation>峰值请求/s</translation>
    </message>
    <message>
        <source>Over the day</source>
        <translation>日负载曲线</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>容错要求</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>不考虑故障</translation>
    </message>
    <message>
        <source>One failed tray</source>
        <translation>单托盘故障</translation>
    </message>
    <message>
        <source>One failed rack</source>
        <translation>单机柜故障</translation>
    </message>
    <message>
        <source>A day&apos;s load</source>
        <translation>日负载数据</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>导入 CSV…</translation>
    </message>
    <message>
        <source>A table with the columns hour, and users or requests_per_s</source>
        <translation>包含 hour 列，以及 users 或 requests_per_s 列的表格</translation>
    </message>
    <message>
        <source>The trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>Size for it</source>
        <translation>按它定规模</translation>
    </message>
    <message>
        <source>Give the service the trace&apos;s mean lengths, reuse and rate</source>
        <translation>让服务采用请求轨迹的平均长度、复用率和速率</translation>
    </message>
    <message>
        <source>%1 · These are not the lengths of the trace.</source>
        <translation>%1 · 此处的长度与请求轨迹不同。</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>A typical day (assumed)</source>
        <translation>典型日（假设）</translation>
    </message>
    <message>
        <source>Import a Day&apos;s Load</source>
        <translation>导入日负载</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The day&apos;s load was not imported.</source>
        <translation>未能导入日负载。</translation>
    </message>
    <message>
        <source>The day&apos;s load was imported.</source>
        <translation>已导入日负载。</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Balance at each point</source>
        <translation>逐点优化配比</translation>
    </message>
    <message>
        <source>No: keep the roles</source>
        <translation>否：保持角色</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>当前业务设定</translation>
    </message>
    <message>
        <source>The most load</source>
        <translation>最大负载</translation>
    </message>
    <message>
        <source>Give every design</source>
        <translation>所有方案统一使用</translation>
    </message>
    <message>
        <source>Or ask</source>
        <translation>常见问题</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>扫描变量</translation>
    </message>
    <message>
        <source>And, for a map</source>
        <translation>第二变量（二维图）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The current service&apos;s model, workload, targets and load, and this design&apos;s prices</source>
        <translation>当前服务的模型、请求特征、目标和负载，以及本方案的价格</translation>
    </message>
    <message>
        <source>The most load that meets the targets, in place of a fixed one</source>
        <translation>用满足目标的最大负载代替固定负载</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepPage</name>
    <message>
        <source>Choose from 1 to %1 designs.</source>
        <translation>请选择 1 到 %1 个方案。</translation>
    </message>
    <message>
        <source>This design has no racks. Choose other designs, or ask one of the questions above.</source>
        <translation>此方案没有机柜。请选择其他方案，或点击上方的常见问题。</translation>
    </message>
    <message>
        <source>That makes %1 points, and the most is %2. Choose fewer points or designs.</source>
        <translation>这将产生 %1 个点，而上限为 %2。请减少点数或方案。</translation>
    </message>
    <message>
        <source>Add the chosen row as a design</source>
        <translation>将所选行添加为方案</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>The design cannot take this value.</source>
        <translation>该方案不接受此取值。</translation>
    </message>
    <message>
        <source>Misses its targets: %1</source>
        <translation>未达标：%1</translation>
    </message>
    <message>
        <source>Points of the sweep</source>
        <translation>扫描点</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Except as varied: %1</source>
        <translation>除扫描变量外：%1</translation>
    </message>
    <message>
        <source>Each design is balanced at each point: %1.</source>
        <translation>每个方案在每个点上都重新优化配比：%1。</translation>
    </message>
    <message>
        <source>Each design keeps its roles.</source>
        <translation>每个方案保持其角色不变。</translation>
    </message>
</context>
<context>
    <name>rackwright::TimelinePage</name>
    <message>
        <source>Load on the racks</source>
        <translation>机柜负载</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>取值为 %1 时：%2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>rackwright::TraceDialog</name>
    <message>
        <source>Import Trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Each row is a request. Choose the columns of its time and its lengths.</source>
        <translation>每行是一个请求。请选择时间和长度所在的列。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 Token 数</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 Token 数</translation>
    </message>
    <message>
        <source>Prefix blocks</source>
        <translation>前缀块</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>按文件判断</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Tokens in a block</source>
        <translation>每块 Token 数</translation>
    </message>
</context>
<context>
    <name>rackwright::TraceImporter</name>
    <message>
        <source>Import Trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.jsonl *.ndjson *.json)</source>
        <translation>请求轨迹 (*.csv *.tsv *.txt *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>No trace was imported.</source>
        <translation>未导入请求轨迹。</translation>
    </message>
    <message>
        <source>Imported “%1”. Requests: %2.</source>
        <translation>已导入“%1”，共 %2 个请求。</translation>
    </message>
</context>
<context>
    <name>rackwright::library::EntryPreview</name>
    <message>
        <source>With these roles, on %1 and the current workload and targets:</source>
        <translation>按图中的角色运行 %1，采用当前的请求特征和性能目标：</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
</context>
<context>
    <name>rackwright::library::HardwareDialog</name>
    <message>
        <source>Own Hardware and Models</source>
        <translation>自定义硬件和模型</translation>
    </message>
    <message>
        <source>Kinds of entry</source>
        <translation>条目类型</translation>
    </message>
    <message>
        <source>This project differs.</source>
        <translation>本工程的版本与库中不同。</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New from the Selected Racks</source>
        <translation>用所选机柜新建</translation>
    </message>
    <message>
        <source>Import Hardware</source>
        <translation>导入硬件</translation>
    </message>
    <message>
        <source>Hardware (*.json)</source>
        <translation>硬件 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save to the Library</source>
        <translation>保存到我的库</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save “%1” to the library?</source>
        <translation>要把“%1”保存到“我的库”吗？</translation>
    </message>
    <message>
        <source>It will be lost if you do not.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的库</translation>
    </message>
    <message>
        <source>Only in this project</source>
        <translation>仅在本工程中</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>This entry is built in. Editing it creates your own copy.</source>
        <translation>内置条目。修改后会自动生成你自己的副本。</translation>
    </message>
    <message>
        <source>Its id in files is %1.</source>
        <translation>它在文件中的 ID 是 %1。</translation>
    </message>
    <message>
        <source>Put it in a copy of a system…</source>
        <translation>用它搭建系统（选择模板）…</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>未能保存。</translation>
    </message>
    <message>
        <source>Saved. Choose it on the Service tab.</source>
        <translation>已保存，可在“服务”页中选用。</translation>
    </message>
    <message>
        <source>Saved. To use it, make a system with it, or put it in a tray.</source>
        <translation>已保存。用它搭建系统，或把它装入托盘，即可使用。</translation>
    </message>
    <message>
        <source>Saved. It is in the palette.</source>
        <translation>已保存，可在左侧硬件库中找到。</translation>
    </message>
    <message>
        <source>Remove “%1” from the library?</source>
        <translation>要从“我的库”中删除“%1”吗？</translation>
    </message>
    <message>
        <source>Projects that use it keep their copies.</source>
        <translation>用到它的工程仍保留各自的副本。</translation>
    </message>
    <message>
        <source>It was not removed.</source>
        <translation>未能删除。</translation>
    </message>
    <message>
        <source>All these entries are already in the library.</source>
        <translation>“我的库”中已有这些条目。</translation>
    </message>
    <message>
        <source>Saved to the library.</source>
        <translation>已保存到“我的库”。</translation>
    </message>
    <message>
        <source>No system was made.</source>
        <translation>未能生成系统。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未能导入。</translation>
    </message>
    <message>
        <source>Replace the library&apos;s versions with the file&apos;s?</source>
        <translation>要用文件中的版本替换“我的库”中的版本吗？</translation>
    </message>
</context>
<context>
    <name>rackwright::library::UpdateDialog</name>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>%1 output tokens/s at %2</source>
        <translation>输出 %1 Token/s，功耗 %2</translation>
    </message>
    <message>
        <source>%1 input tokens/s at %2</source>
        <translation>输入 %1 Token/s，功耗 %2</translation>
    </message>
    <message>
        <source>Update Catalog Figures</source>
        <translation>更新硬件库参数</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Keep the Project&apos;s</source>
        <translation>保留工程的参数</translation>
    </message>
    <message>
        <source>This project keeps the figures that it was saved with, but the catalog or your library has changed since. Your own changes to built-in figures are kept.</source>
        <translation>本工程沿用保存时的参数，而内置硬件库或“我的库”中的数值已有变化。你在内置条目上手动修改过的参数不受影响。</translation>
    </message>
    <message>
        <source>Update catalog figures</source>
        <translation>更新硬件库参数</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>工程中</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Working out the effect…</source>
        <translation>正在计算影响…</translation>
    </message>
    <message>
        <source>%1, as it is: %2.
Updated: %3.</source>
        <translation>%1，更新前：%2。
更新后：%3。</translation>
    </message>
</context>
<context>
    <name>rackwright::library::UserLibrary</name>
    <message>
        <source>Change own hardware</source>
        <translation>修改自定义硬件</translation>
    </message>
    <message>
        <source>It is saved, but this project keeps the earlier version. %1</source>
        <translation>已保存，但本工程仍沿用先前的版本。%1</translation>
    </message>
    <message>
        <source>Remove own hardware</source>
        <translation>删除自定义硬件</translation>
    </message>
</context>
</TS>
